"""What a player sees in private: the prompt, the form and the receipts."""

from bot.games.contract import Refusal
from bot.games.spill import tries
from bot.games.spill.messages import Receipt, Shown
from bot.games.spill.state import SpillState
from bot.games.window import CLOSE
from bot.text import duration
from bot.transport.message import Button, Message
from cogs.controls import Field, Style
from cogs.spill import wording
from cogs.spill.wording import View
from cogs.text import clip, when

EXAMPLE = "jealous jot sip"


def prompt(scene: View, seat: int) -> list[Message]:
    """The cubes, or word that sealed ones are waiting."""
    state, round_ = scene.state, scene.state.round
    if round_ is None:
        return []
    window, where = round_.window, f"-# {scene.where}"
    if not window.may_see(seat) and CLOSE in state.deadlines:
        text = (
            f"{where}\n## 🔒 A sealed spill is waiting\nOpen it when you have "
            f"{duration(window.timer)} to spare: that starts your own timer.\n"
            f"⏳ Deadline: {scene.countdown(state.deadlines[CLOSE])}"
        )
        button = scene.but(in_place=True).button("Open", "open", style=Style.primary, emoji="🔓")
        return [Message(text, rows=[[button]])]
    if (deadline := window.deadline(state, seat)) is None:
        return []
    clock = "There is no timer." if state.untimed else f"⏳ Deadline: {scene.countdown(deadline)}"
    lines = [*wording.spill_lines(round_), "Send me the words of one crossword.", clock]
    if state.players[seat].turns == 0:
        lines += _first_time(state)
    elif state.mode == "classic":
        lines.append(
            f"You have {wording.number(state.players[seat].total)} of {state.options.target}."
        )
    picture = wording.spill_picture(round_.letters)
    title = f"{wording.EMOJI} {wording.round_name(state, round_.number)}"
    embed = wording.embed(title, lines, picture)
    buttons = _buttons(scene, seat in window.done, tries.has_built(round_, seat))
    return [Message(where, [embed], [buttons], [picture])]


def form(scene: View, seat: int) -> Field:
    """It names the cubes, since a form hides the channel on a phone."""
    state, round_ = scene.state, scene.state.round
    if round_ is None or round_.phase != "building":
        raise Refusal("Time is up for this spill. Watch the channel for the reveal.")
    round_.window.check(state, seat, scene.now)
    hint = "The words of one crossword, or a grid with dots for gaps."
    if state.mode == "classroom":
        hint = "The words of one crossword, then = and the score that you work out."
    best = tries.best(state, round_.hands.get(seat))
    so_far = " ".join(best.layout.words) if best and best.layout else ""
    return Field(" ".join(round_.letters), so_far, hint, EXAMPLE, long=True)


def receipt(scene: View, event: Receipt) -> Message:
    """The verdict on the latest try, and which one counts."""
    state, shown = scene.state, event.latest or event.best
    if event.fault:
        title, lines = "❌ That does not count", [scene.text(clip(event.fault, 900))]
        lines += [
            f"💡 {scene.text(clip(typed, 30))}: did you mean **{meant}**?"
            for typed, meant in event.hints.items()
        ]
    elif shown and shown.points is None and (event.closed or not event.latest):
        title, lines = "✅ Your best crossword", [wording.grid(scene, shown.layout)]
    elif shown:
        title, lines = _crossword(scene, shown)
    else:
        title, lines = "Checking your words" if event.checking else "No crossword yet", []

    best = event.best
    if best and (event.fault or (event.latest and event.latest.layout != best.layout)):
        points = "" if best.points is None else f", **{wording.amount(state, best.points)}**"
        lines.append(f"\nYour best still counts: {wording.words(scene, best.layout)}{points}.")
    if not event.closed:
        lines.append(f"-# Your cubes\n{wording.cubes(event.letters)}")
    lines.append(_status(state, event))
    buttons = _buttons(scene.but(step=event.step, in_place=True), event.done, bool(best))
    rows = [] if event.closed else [buttons]
    return Message(f"-# {scene.where}", [wording.embed(title, lines)], rows)


def _first_time(state: SpillState) -> list[str]:
    lines = [f"-# Type them like `{EXAMPLE}` and I will fit them together, or type a grid."]
    if state.cubes_count:
        return [*lines, "-# Short, simple words are fine. Whoever uses the most cubes wins."]
    lines.append(
        "-# Each word scores its length squared, less the square of the cubes left over: "
        "49 + 9 + 9 − 16 = 51. Try as often as you like; your best counts."
    )
    if state.mode == "classroom":
        lines.append("-# You work out your own score, and then I show the sum.")
    return lines


def _crossword(scene: View, shown: Shown) -> tuple[str, list[str]]:
    layout = shown.layout
    grid, left = wording.grid(scene, layout), wording.left_over(layout)
    if shown.points is None:
        return "🧮 It fits! What does it score?", [
            grid + wording.words(scene, layout),
            left,
            "Square the length of each word and add them up. Take off the square of the number "
            "of cubes left over. **Send me your answer.**",
        ]
    lines = [grid + wording.arithmetic(scene, layout), left]
    if shown.claimed in (layout.score, shown.points):
        lines.append("⭐ You worked it out right!")
    elif shown.claimed is not None:
        lines.append(f"You made it {wording.number(shown.claimed)}. Can you see the slip?")
    elif layout.score < 0 and not scene.state.cubes_count:
        lines.append("-# Cubes left over cost a lot: cross it with another word.")
    return f"✅ {wording.amount(scene.state, shown.points)}", lines


def _status(state: SpillState, event: Receipt) -> str:
    if event.closed:
        return "⏳ Watch the channel for the reveal."
    clock = f"⏳ Deadline: {when(event.until)}\n" if event.until else ""
    if event.done:
        return f"{clock}You are done, but a better try still counts."
    return clock + ("Try again any time." if state.drop_in else "Try again, or press **Done**.")


def _buttons(scene: View, done: bool, built: bool) -> list[Button]:
    """Done is green only once there is a crossword: before that it gives up the turn."""
    return [
        scene.button(
            "Done", "done", style=Style.success if built else Style.secondary, disabled=done
        ),
        scene.button("Answer", "form"),
    ]
