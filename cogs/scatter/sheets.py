"""What a player sees in private while answering: the prompt and the form."""

from typing import Any

from bot.games.contract import Refusal
from bot.games.scatter import rolling
from bot.games.window import CLOSE
from bot.text import duration, say
from bot.transport.message import Message
from cogs.controls import Field, Style
from cogs.scatter import card, wording
from cogs.scatter.wording import View
from cogs.text import chunks


def star(scene: View) -> Message:
    deadline = scene.countdown(scene.state.deadlines[rolling.STAR])
    text = say(
        "## ⭐ You rolled the Wild Star\n"
        "Send any letter to make it the key letter, or the die picks {when}.",
        when=deadline,
    )
    return Message(
        f"-# {scene.where}\n{text}\n{card.category_list(scene)}", rows=card.letter_selects(scene)
    )


def prompt(scene: View, seat: int) -> list[Message]:
    """Plain text, which phones can copy. All prose stands above the list, where it is ignored."""
    state, window = scene.state, scene.state.window
    deadline = window and window.deadline(state, seat)
    if window and not window.may_see(seat) and CLOSE in state.deadlines:
        text = say(
            "## 🔒 A sealed list is waiting\nOpen it when you have {timer} to spare: "
            "that starts your own timer. The round closes {when}.",
            timer=duration(window.timer),
            when=scene.countdown(state.deadlines[CLOSE]),
        )
        return [Message(f"-# {scene.where}\n{text}", rows=[[card.open_button(scene)]])]
    if not deadline:
        return []
    lines = [
        f"-# {scene.where}",
        f"## 🎲 {wording.letters(state.round)} · {wording.round_name(state, len(state.rounds))}",
        say("⏳ Deadline: {when}", when=scene.countdown(deadline)),
        say("DM me one answer a line, and a dash to skip. Edit or send more to change your mind."),
    ]
    if state.round.rejected:
        lines.insert(2, card.rolled_again(scene))
    if len(state.rounds) == 1:
        numbers = say("Numbers work in any order, such as `3. zebra`.")
        lines.append(f"-# {wording.scoring(state.options)} {numbers}")
    lines += [f"{n + 1}. {scene.text(name)}:" for n, name in enumerate(categories(scene))]
    return [Message(text, rows=[buttons(scene, seat)]) for text in chunks(lines, 2000)]


def form(scene: View, seat: int) -> Field:
    state = scene.state
    if state.phase != "answering" or state.window is None:
        raise Refusal("Time is up for this round. Watch the channel for the reveal.")
    state.window.check(state, seat, scene.now)
    answers = state.sheet(seat).answers
    lines = [f"{n + 1}. {name}: {answers.get(n, '')}" for n, name in enumerate(categories(scene))]
    hint = say("Type each answer after its colon.")
    return Field(wording.letters(state.round), "\n".join(lines), hint, long=True)


def categories(scene: View) -> list[str]:
    state = scene.state
    if len(state.round.letters) == 1:
        return state.categories
    size = len(state.categories) * len(state.round.letters)
    return [wording.category(state, state.round, slot) for slot in range(size)]


def buttons(scene: View, seat: int) -> list[Any]:
    state = scene.state
    done = bool(state.window and seat in state.window.done)
    row = [
        scene.button(say("Done"), "done", style=Style.success, disabled=done),
        scene.button(say("Answer"), "form"),
    ]
    if state.pace == "live" and not state.extended:
        row.append(scene.button(say("More time"), "more", disabled=seat in state.want_time))
    return [*row, *card.round_buttons(scene, seat)]
