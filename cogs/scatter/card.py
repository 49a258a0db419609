"""The table's card in each phase. It shows who has answered, and never what."""

from string import ascii_uppercase

import discord

from bot.games.scatter import answering, marks, review, rounds
from bot.games.window import CLOSE
from bot.text import duration, say, say_plural
from bot.transport.message import Button, Message
from cogs.controls import Select, Style, option
from cogs.scatter import wording
from cogs.scatter.wording import View

SHOWN_DISPUTES = 6


def card(scene: View) -> Message:
    state = scene.state
    title = f"🎲 {say(scene.table.rules.title)}"
    rows: list[list[Button]] | list[list[Select]]
    if state.phase == "over":
        winners = [seat for seat, place in marks.ranking(state).items() if place == 1]
        body, rows = say("This game is over. Nobody played."), []
        if winners:
            body = say(
                "This game is over. Top of the table: {names}.", names=scene.names(winners, 5)
            )
    else:
        title += f" · {wording.round_name(state, len(state.rounds))}"
        body, rows = {"star": _star, "review": _review}.get(state.phase, _answering)(scene)
    embed = discord.Embed(title=title, description=body, colour=wording.COLOUR)
    embed.set_footer(text=say("Table {number}", number=scene.table.id))
    return Message(embeds=[embed], rows=rows)


Parts = tuple[str, list[list[Button]] | list[list[Select]]]


def letter_selects(scene: View) -> list[list[Select]]:
    """Two, as the alphabet is one letter longer than a select."""
    used = rounds.used_letters(scene.state)
    return [
        [
            scene.select(
                say("Pick a letter, {first} to {last}", first=half[0], last=half[-1]),
                [option(letter, letter) for letter in half if letter not in used],
                "letter",
                half[0],
            )
        ]
        for half in (ascii_uppercase[:13], ascii_uppercase[13:])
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


def review_buttons(scene: View) -> list[Button]:
    return [
        scene.button(say("Challenge"), "answers", 0, emoji="⚖️"),
        scene.button(say("Vote"), "ballot", emoji="🗳️"),
        scene.button(say("Ready"), "ready", style=Style.success),
    ]


def _star(scene: View) -> Parts:
    state = scene.state
    body = say(
        "# ⭐ Wild Star\n{name} picks the key letter, or the die does {when}.",
        name=scene.name(state.roller),
        when=scene.countdown(state.deadlines[rounds.STAR]),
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
    if state.phase == "placing":
        lines.append(
            say(
                "⏳ Time is up. {names} must place some answers; the reveal is {when}.",
                names=scene.names(answering.unsure(state)),
                when=scene.countdown(state.deadlines[answering.PLACING]),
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
    seating = [scene.button(say("Leave"), "leave")]
    if not (state.drop_in or state.round.tiebreak):
        seating.insert(0, scene.button(say("Join"), "join"))
    return [playing, seating]


def _review(scene: View) -> Parts:
    state = scene.state
    lines = [
        say("## Review · {letters}", letters=wording.letters(state.round)),
        say(
            "Scores are final {when}, or as soon as everyone is ready.",
            when=scene.countdown(state.deadlines[review.REVIEW]),
        ),
    ]
    for dispute in state.disputes[-SHOWN_DISPUTES:]:
        if dispute.upheld is None:
            lines.append(f"❓ {wording.question(scene, state.round, dispute)}")
        else:
            lines.append(f"⚖️ {wording.decided(scene, state.round, dispute)}")
    if (more := len(state.disputes) - SHOWN_DISPUTES) > 0:
        lines.append(say_plural("…and {count} other.", "…and {count} others.", more))
    return "\n".join(lines), [[*review_buttons(scene), scene.button(say("Leave"), "leave")]]
