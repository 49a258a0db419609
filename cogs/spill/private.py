"""What a player is given in private: the prompt and the form."""

from bot.games.contract import Refusal
from bot.games.spill import hands
from bot.games.spill.rules import GAME
from bot.games.spill.state import SpillState
from bot.games.window import CLOSE
from bot.text import duration, say
from bot.transport.message import Button, Message
from cogs.controls import Field, Style
from cogs.spill import wording
from cogs.spill.wording import View


def prompt(scene: View, seat: int) -> list[Message]:
    """The cubes, or word that sealed ones are waiting."""
    state, round_ = scene.state, scene.state.round
    if round_ is None:
        return []
    window, where = round_.window, f"-# {scene.where}"
    if not window.may_see(seat) and CLOSE in state.deadlines:
        lines = [
            where,
            f"## 🔒 {say('A sealed spill is waiting')}",
            how_to_open(window.timer),
            wording.deadline(scene.countdown(state.deadlines[CLOSE])),
        ]
        return [Message("\n".join(lines), rows=[[open_button(scene.but(in_place=True))]])]
    if (deadline := window.deadline(state, seat)) is None:
        return []
    clock = (
        say("There is no timer.") if state.untimed else wording.deadline(scene.countdown(deadline))
    )
    lines = [*wording.spill_lines(round_), say("Send me the words of one crossword."), clock]
    if state.players[seat].turns == 0:
        lines += instructions(state)
    elif state.mode == "classic":
        total = wording.number(state.players[seat].total)
        lines.append(say("You have {total} of {target}.", total=total, target=state.options.target))
    picture = wording.spill_picture(round_.letters)
    title = f"{wording.EMOJI} {wording.round_name(state, round_.number)}"
    row = buttons(scene, done=seat in window.done, built=seat in round_.built)
    return [Message(where, [wording.embed(title, lines, picture)], [row], [picture])]


def form(scene: View, seat: int) -> Field:
    """It names the cubes, since a form hides the channel on a phone."""
    state, round_ = scene.state, scene.state.round
    if round_ is None or round_.phase != "building":
        raise Refusal("This spill has closed. The reveal is coming.")
    if why := GAME.why_idle(state, seat):
        raise Refusal(why)
    round_.window.check(state, seat, scene.now)
    hint = say("The words of one crossword, or a grid with dots for gaps.")
    if state.mode == "classroom":
        hint = say("The words of one crossword, then = and the score that you work out.")
    best = hands.best(state, round_.sent_by(seat))
    so_far = " ".join(best.layout.words) if best and best.layout else ""
    return Field(" ".join(round_.letters), so_far, hint, wording.example(state.spoken), long=True)


def instructions(state: SpillState) -> list[str]:
    """In small print."""
    example = wording.example(state.spoken)
    lines = [
        say(
            "Type them like `{example}` and I will fit them together, or type a grid.",
            example=example,
        )
    ]
    if state.cubes_count:
        lines.append(say("Short, simple words are fine. Whoever uses the most cubes wins."))
    else:
        lines.append(
            say(
                "Each word scores its length squared, less the square of the cubes left over: "
                "49 + 9 + 9 − 16 = 51. Try as often as you like; your best counts."
            )
        )
    if state.mode == "classroom":
        lines.append(say("You work out your own score, and then I show the sum."))
    if spellings := wording.spellings(state.spoken):
        lines.append(say("On the cubes, {spellings}.", spellings=spellings))
    return [f"-# {line}" for line in lines]


def how_to_open(timer: int) -> str:
    return say(
        "Press **Open** when you have {time} to spare: it shows you the cubes and starts your "
        "own timer.",
        time=duration(timer),
    )


def open_button(scene: View) -> Button:
    return scene.button(say("Open"), "open", style=Style.primary, emoji="🔓")


def buttons(scene: View, *, done: bool, built: bool) -> list[Button]:
    """Done is green only once there is a crossword: before that it gives up the turn."""
    style = Style.success if built else Style.secondary
    row = [
        scene.button(say("Done"), "done", style=style, disabled=done),
        scene.button(say("Answer"), "form"),
    ]
    if scene.state.mode == "practice":
        row.append(scene.button(say("Hint"), "hint", emoji="💡"))
    return row
