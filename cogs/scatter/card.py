"""The table's card in each phase. It shows who has answered, and never what."""

from typing import Any

import discord

from bot.games.scatter import pacing, placing, rolling, seating, stop
from bot.games.window import CLOSE
from bot.text import duration, say, say_plural
from bot.transport.message import Button, Message
from cogs.controls import Select, Style, option
from cogs.scatter import pickers, verdicts, wording
from cogs.scatter.wording import View

SHOWN_DISPUTES = 6


def card(scene: View) -> Message:
    state = scene.state
    title = f"🎲 {say(scene.table.rules.title)}"
    rows: list[list[Any]] = []
    if state.phase == "over":
        body = say("This game is over.")
    else:
        title += f" · {wording.round_name(state, len(state.rounds))}"
        drawers = {"star": _star, "review": _review, "breather": _breather}
        body, rows = drawers.get(state.phase, _answering)(scene)
    embed = discord.Embed(title=title, description=body, colour=wording.COLOUR)
    embed.set_footer(text=say("Table {number}", number=scene.table.id))
    return Message(embeds=[embed], rows=rows)


Parts = tuple[str, list[list[Any]]]


def letter_selects(scene: View) -> list[list[Select]]:
    """Two, as the alphabet is one letter longer than a select."""
    letters = rolling.pickable(scene.state)
    return [
        [
            scene.select(
                say("Pick a letter, {first} to {last}", first=half[0], last=half[-1]),
                [option(letter, letter) for letter in half],
                "letter",
                half[0],
            )
        ]
        for half in (letters[: len(letters) // 2], letters[len(letters) // 2 :])
    ]


def category_list(scene: View) -> str:
    return "\n".join(f"{n}. {scene.text(name)}" for n, name in enumerate(scene.state.categories, 1))


def open_button(scene: View) -> Button:
    return scene.button(say("Open"), "open", style=Style.primary, emoji="🔓")


def wanting_time(scene: View) -> str:
    state = scene.state
    assert state.window is not None
    return say(
        "{some} of {all} want more time.", some=len(state.want_time), all=len(state.window.seats)
    )


def rolled_again(scene: View) -> str:
    return say("🎲 The host rolled again, so {letter} is out.", letter=scene.state.round.rejected)


def host(scene: View) -> int | None:
    return scene.table.seat_of(scene.table.host_id) if scene.table.host_id else None


def round_buttons(scene: View, seat: int | None) -> list[Button]:
    """Stop where it can be called, and the host's re-roll while there is time."""
    state, buttons = scene.state, []
    if stop.applies(state) and not state.stop:
        buttons.append(scene.button(say("Stop!"), "stop", style=Style.danger))
    if rolling.may_roll_again(state, scene.now) and seat == host(scene):
        buttons.append(scene.button(say("Roll again"), "reroll", emoji="🎲"))
    return buttons


def challenge_button(scene: View) -> Button:
    return scene.button(say("Challenge"), "settle", pickers.EVERY, emoji="⚖️")


def vote_button(scene: View) -> Button:
    return scene.button(say("Vote"), "ballot", emoji="🗳️")


def ready_button(scene: View, *, disabled: bool = False) -> Button:
    return scene.button(say("Ready"), "ready", style=Style.success, disabled=disabled)


def review_buttons(scene: View) -> list[Button]:
    return [challenge_button(scene), vote_button(scene), ready_button(scene)]


def hold_button(scene: View) -> list[Button]:
    state = scene.state
    if state.pace != "live":
        return []
    if state.on_hold is None:
        return [scene.button(say("Hold"), "hold", state.shown or 0, 1, emoji="⏸️")]
    return [scene.button(say("Carry on"), "hold", state.shown or 0, 0, emoji="▶️")]


def next_button(scene: View) -> list[Button]:
    """For a paced reveal."""
    if scene.state.shown is None:
        return []
    label = say("Scores") if pacing.all_out(scene.state) else say("Next")
    return [scene.button(label, "next", scene.state.shown, style=Style.primary)]


def join_button(scene: View) -> list[Button]:
    is_offered = seating.takes_latecomers(scene.state) and not scene.state.drop_in
    return [scene.button(say("Join"), "join")] if is_offered else []


def breather_buttons(scene: View) -> list[Button]:
    start = scene.button(say("Start next round"), "next", 0, style=Style.primary)
    return [start, *hold_button(scene), *join_button(scene)]


def what_follows(scene: View, due: str) -> str:
    if pacing.all_out(scene.state):
        return say("Scores are final {when}, or as soon as everyone is ready.", when=due)
    return say("⏳ Next category: {when}", when=due)


def on_hold(until: str) -> str:
    return say("⏸️ The host is holding the game. It carries on by itself {when}.", when=until)


def _star(scene: View) -> Parts:
    state = scene.state
    body = say(
        "# ⭐ Wild Star\n{name} picks the key letter, or the die does {when}.",
        name=scene.name(state.roller),
        when=scene.countdown(state.deadlines[rolling.STAR]),
    )
    return body, letter_selects(scene)


def _answering(scene: View) -> Parts:
    state, window = scene.state, scene.state.window
    assert window is not None
    sealed = state.pace == "sealed"
    if sealed:
        lines = [
            say("## 🔒 Sealed"),
            say(
                "Press **Open** when you have {timer} to spare: it shows "
                "you the list and starts your own timer.",
                timer=duration(window.timer),
            ),
        ]
    else:
        lines = [f"# {wording.letters(state.round)}", category_list(scene)]
    lines.append("")
    if state.round.tiebreak:
        lines.append(say("Only {names} play this one.", names=scene.names(state.round.seats)))
    if state.round.rejected:
        lines.append(rolled_again(scene))
    if state.stop:
        lines.append(say("🛑 {name} has called Stop!", name=scene.name(state.stop.seat)))
    if state.phase == "placing":
        lines.append(
            say(
                "⏳ Time is up. {names} must place some answers; the reveal is {when}.",
                names=scene.names(placing.unsure(state)),
                when=scene.countdown(state.deadlines[placing.PLACING]),
            )
        )
    elif CLOSE not in state.deadlines:
        lines.append(say("⏳ Time is up. The reveal is coming."))
    else:
        lines.append(say("⏳ Deadline: {when}", when=scene.countdown(state.deadlines[CLOSE])))
    if answered := [seat for seat in window.seats if seat in state.sheets]:
        lines.append(f"✅ {scene.names(answered)}")
    if thinking := [seat for seat in window.seats if seat not in state.sheets]:
        lines.append(f"✏️ {scene.names(thinking)}")
    if state.want_time and not state.extended:
        lines.append(f"🙋 {wanting_time(scene)}")
    lines.append(say("-# Answer by DM, or in private with the Answer button."))
    return "\n".join(lines), _answering_rows(scene)


def _answering_rows(scene: View) -> list[list[Button]]:
    state = scene.state
    if state.pace == "sealed":
        playing = [open_button(scene), scene.button(say("Answer"), "form")]
    else:
        playing = [scene.button(say("Answer"), "form", style=Style.primary)]
    playing.append(scene.button(say("Done"), "done"))
    if state.pace == "live":
        playing.append(scene.button(say("More time"), "more", disabled=state.extended))
    return [[*playing, *round_buttons(scene, host(scene))], _seat_buttons(scene)]


def _seat_buttons(scene: View) -> list[Button]:
    return [*join_button(scene), scene.button(say("Leave"), "leave")]


def _review(scene: View) -> Parts:
    state = scene.state
    heading = say("## Review · {letters}", letters=wording.letters(state.round))
    if state.shown is not None:
        # Each category's post carries the clock, so that the card need not be redrawn for it.
        voting = [challenge_button(scene), vote_button(scene)] if pacing.review_time(state) else []
        text = say("The answers follow, one category at a time.")
        return f"{heading}\n{text}", [[*voting, *_seat_buttons(scene)]]
    lines = [heading, _clock(scene)]
    for dispute in state.disputes[-SHOWN_DISPUTES:]:
        if dispute.upheld is None:
            lines.append(f"❓ {verdicts.question(scene, state.round, dispute)}")
        else:
            lines.append(verdicts.decided(scene, state.round, dispute))
    if (more := len(state.disputes) - SHOWN_DISPUTES) > 0:
        lines.append(say_plural("…and {count} other.", "…and {count} others.", more))
    return "\n".join(lines), [review_buttons(scene), [*hold_button(scene), *_seat_buttons(scene)]]


def _breather(scene: View) -> Parts:
    return _clock(scene), [[*breather_buttons(scene), scene.button(say("Leave"), "leave")]]


def _clock(scene: View) -> str:
    due = scene.countdown(pacing.clock(scene.state))
    if scene.state.on_hold is not None:
        return on_hold(due)
    if scene.state.phase == "breather":
        return say("☕ The next round starts {when}.", when=due)
    return what_follows(scene, due)
