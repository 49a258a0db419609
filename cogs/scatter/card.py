"""The table's card in each phase. It shows who has answered, and never what."""

from string import ascii_uppercase

import discord

from bot.games.scatter import answering, marks, review, rounds
from bot.games.window import CLOSE
from bot.text import duration
from bot.transport.message import Button, Message
from cogs.controls import Select, Style, option
from cogs.scatter import wording
from cogs.scatter.wording import View
from cogs.text import plural

SHOWN_DISPUTES = 6


def card(scene: View) -> Message:
    state = scene.state
    title = f"🎲 {scene.table.rules.title}"
    rows: list[list[Button]] | list[list[Select]]
    if state.phase == "over":
        winners = [seat for seat, place in marks.ranking(state).items() if place == 1]
        ending = f"Top of the table: {scene.names(winners, 5)}." if winners else "Nobody played."
        body, rows = f"This game is over. {ending}", []
    else:
        title += f" · {wording.round_name(state, len(state.rounds))}"
        body, rows = {"star": _star, "review": _review}.get(state.phase, _answering)(scene)
    embed = discord.Embed(title=title, description=body, colour=wording.COLOUR)
    embed.set_footer(text=f"Table {scene.table.id}")
    return Message(embeds=[embed], rows=rows)


Parts = tuple[str, list[list[Button]] | list[list[Select]]]


def letter_selects(scene: View) -> list[list[Select]]:
    """Two, as the alphabet is one letter longer than a select."""
    used = rounds.used_letters(scene.state)
    return [
        [
            scene.select(
                f"Pick a letter, {half[0]} to {half[-1]}",
                [option(letter, letter) for letter in half if letter not in used],
                "letter",
                half[0],
            )
        ]
        for half in (ascii_uppercase[:13], ascii_uppercase[13:])
    ]


def category_list(scene: View) -> str:
    return "\n".join(f"{n}. {scene.text(name)}" for n, name in enumerate(scene.state.categories, 1))


def review_buttons(scene: View) -> list[Button]:
    return [
        scene.button("Challenge", "answers", 0, emoji="⚖️"),
        scene.button("Vote", "ballot", emoji="🗳️"),
        scene.button("Ready", "ready", style=Style.success),
    ]


def _star(scene: View) -> Parts:
    state = scene.state
    body = (
        f"# ⭐ Wild Star\n{scene.name(state.roller)} picks the key letter, or the die does "
        f"{scene.countdown(state.deadlines[rounds.STAR])}."
    )
    return body, letter_selects(scene)


def _answering(scene: View) -> Parts:
    state, window = scene.state, scene.state.window
    assert window is not None
    sealed = state.pace == "sealed"
    if sealed:
        lines = [
            "## 🔒 Sealed",
            f"Press **Open** when you have {duration(window.timer)} to spare: it shows "
            "you the list and starts your own timer.",
        ]
    else:
        lines = [f"# {wording.letters(state.round)}", category_list(scene)]
    lines.append("")
    if state.round.tiebreak:
        lines.append(f"Only {scene.names(state.round.seats)} play this one.")
    if state.phase == "placing":
        lines.append(
            f"⏳ Time is up. {scene.names(answering.unsure(state))} must place some answers; "
            f"the reveal is {scene.countdown(state.deadlines[answering.PLACING])}."
        )
    elif CLOSE not in state.deadlines:
        lines.append("⏳ Time is up. The reveal is coming.")
    else:
        lines.append(f"⏳ Deadline: {scene.countdown(state.deadlines[CLOSE])}")
    if answered := [seat for seat in window.seats if seat in state.sheets]:
        lines.append(f"✅ {scene.names(answered)}")
    if thinking := [seat for seat in window.seats if seat not in state.sheets]:
        lines.append(f"✏️ {scene.names(thinking)}")
    if state.want_time and not state.extended:
        lines.append(f"🙋 {len(state.want_time)} of {len(window.seats)} want more time.")
    lines.append("-# Answer by DM, or in private with the Answer button.")
    buttons = [scene.button("Open", "open", style=Style.primary, emoji="🔓")] if sealed else []
    style = Style.secondary if sealed else Style.primary
    buttons += [scene.button("Answer", "form", style=style), scene.button("Done", "done")]
    if state.pace == "live":
        buttons.append(scene.button("More time", "more", disabled=state.extended))
    seats = [] if state.drop_in or state.round.tiebreak else [scene.button("Join", "join")]
    return "\n".join(lines), [buttons, [*seats, scene.button("Leave", "leave")]]


def _review(scene: View) -> Parts:
    state = scene.state
    lines = [
        f"## Review · {wording.letters(state.round)}",
        f"Scores are final {scene.countdown(state.deadlines[review.REVIEW])}, "
        "or as soon as everyone is ready.",
    ]
    for dispute in state.disputes[-SHOWN_DISPUTES:]:
        if dispute.upheld is None:
            lines.append(f"❓ {wording.question(scene, state.round, dispute)}")
        else:
            lines.append(f"⚖️ {wording.decided(scene, state.round, dispute)}")
    if (more := len(state.disputes) - SHOWN_DISPUTES) > 0:
        lines.append(f"…and {plural(more, 'other')}.")
    return "\n".join(lines), [[*review_buttons(scene), scene.button("Leave", "leave")]]
