"""The reply to all that a player sends: what it did, and where they stand."""

from bot.games.spill.messages import Clue, Note, Receipt, Shown
from bot.games.spill.standings import bar, percent
from bot.games.spill.state import SpillState
from bot.text import mark, say
from bot.transport.message import Button, Message
from cogs.controls import Style
from cogs.spill import private, wording
from cogs.spill.wording import View
from cogs.text import clip, when

_NOTES: dict[Note, str] = {
    "talk": mark("I took that for talk, so nothing has changed."),
    "help": mark("Send me the words of one crossword."),
    "more_time": mark("I cannot add time in this game. Send what you have: your best try counts."),
    "stop": mark("To quit this game, press **Leave**. To end just this turn, press **Done**."),
    "no_hints": mark("There are no hints here. Practice has them: `/spill play mode:practice`."),
    "wait": mark("I am still looking for the best crossword. Ask again in a moment."),
    "no_sum": mark("Send words that count first, then the score that you work out for them."),
    "confirm_done": mark("You have several games open. Press **Done** if you meant this one."),
}


def receipt(scene: View, event: Receipt) -> Message:
    """The verdict on the latest try, and which one counts."""
    state, best = scene.state, event.best
    title, lines, shown = _lead(scene, event)
    if event.note:
        lines.append(say(_NOTES[event.note]))
    if event.note == "help":
        lines += private.instructions(state)
    if best and (shown is None or shown.layout != best.layout):
        lines.append(f"\n{_still_counts(scene, best)}")
    if event.par is not None and (shown or event.done):
        share = percent(best.points or 0, event.par) if best else 0
        against = say("**{share}%** of par, which is {par}.", share=share, par=event.par)
        lines.append(f"{bar(share)}\n{against}")
    if not event.closed:
        lines.append(f"-# {say('Your cubes')}\n{wording.cubes(event.letters)}")
    lines += _status(state, event)
    rows = [] if event.closed else [_buttons(scene.but(step=event.step, in_place=True), event)]
    return Message(f"-# {scene.where}", [wording.embed(title, lines)], rows)


def _lead(scene: View, event: Receipt) -> tuple[str | None, list[str], Shown | None]:
    """A title, the first lines, and the crossword that they show."""
    if event.reasons or event.fault:
        return f"❌ {say('That does not count')}", _faults(scene, event), None
    if event.clue:
        return f"💡 {say('A hint')}", _clue(scene, event.clue), None
    if event.note and not event.latest:
        return None, [], None
    shown = event.latest or event.best
    if shown is None or (event.checking and not event.latest):
        return say("Checking your words") if event.checking else say("No crossword yet"), [], None
    if shown.points is None and (event.closed or not event.latest):
        return f"✅ {say('Your best crossword')}", [wording.grid(scene, shown.layout)], shown
    return *_crossword(scene, shown), shown


def _faults(scene: View, event: Receipt) -> list[str]:
    lines = [scene.text(clip(event.fault or " ".join(map(str, event.reasons)), 900))]
    for typed, meant in event.hints.items():
        word = scene.text(clip(typed, 30))
        lines.append("💡 " + say("{typed}: did you mean **{meant}**?", typed=word, meant=meant))
    return lines


def _clue(scene: View, clue: Clue) -> list[str]:
    if clue.layout:
        return [wording.grid(scene, clue.layout) + wording.arithmetic(scene, clue.layout)]
    if len(clue.words) == 1:
        lead = say("The longest word of the best crossword:")
    else:
        lead = say("The words of the best crossword:")
    return [lead, *map(wording.cubes, clue.words)]


def _crossword(scene: View, shown: Shown) -> tuple[str, list[str]]:
    layout = shown.layout
    grid, left = wording.grid(scene, layout), wording.left_over(scene, layout)
    if shown.points is None:
        task = say(
            "Square the length of each word and add them up. Take off the square of the number "
            "of cubes left over. **Send me your answer.**"
        )
        title = say("It fits! What does it score?")
        return f"🧮 {title}", [grid + wording.words(scene, layout), left, task]
    lines = [grid + wording.arithmetic(scene, layout), left]
    if shown.claimed in (layout.score, shown.points):
        praise = (
            say("You have put it right!") if shown.corrected else say("You worked it out right!")
        )
        lines.append(f"⭐ {praise}")
    elif shown.claimed is not None:
        claimed = wording.number(shown.claimed)
        lines.append(say("You made it {score}. Can you see the slip?", score=claimed))
    elif layout.score < 0 and not scene.state.cubes_count:
        lines.append("-# " + say("Cubes left over cost a lot: cross it with another word."))
    return f"✅ {wording.amount(scene.state, shown.points)}", lines


def _still_counts(scene: View, best: Shown) -> str:
    crossword = wording.words(scene, best.layout)
    if best.points is not None:
        crossword += f", **{wording.amount(scene.state, best.points)}**"
    return say("Your best still counts: {crossword}.", crossword=crossword)


def _status(state: SpillState, event: Receipt) -> list[str]:
    if event.closed:
        return ["⏳ " + say("The reveal is coming.")]
    lines = [wording.deadline(when(event.until))] if event.until else []
    if event.done:
        lines.append(say("You are done, but a better try still counts."))
    elif not event.note:
        lines.append(say("Try again, or press **Done**."))
    return lines


def _buttons(scene: View, event: Receipt) -> list[Button]:
    buttons = private.buttons(scene, done=event.done, built=bool(event.best))
    if event.doubted is not None and event.latest:
        buttons.append(scene.button(say("That was just talk"), "talk", event.doubted))
    elif event.doubted is not None:
        buttons.append(scene.button(say("Those were my words"), "words", event.doubted))
    if event.note == "stop":
        buttons.append(scene.button(say("Leave"), "leave", style=Style.danger))
    return buttons
