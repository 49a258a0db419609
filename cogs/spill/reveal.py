"""What the channel is told: the roll for first turn, the crosswords and par."""

import discord

from bot.games.contract import places
from bot.games.spill import rounds
from bot.games.spill.messages import Entry, ParFound, Revealed, Rolled
from bot.games.spill.standings import percent
from bot.games.spill.state import Par
from bot.text import say
from bot.transport.message import Message, Upload
from cogs import art
from cogs.spill import wording
from cogs.spill.wording import View
from cogs.table import teams
from cogs.text import medal

SMALL_TABLE = 4
PICTURED = 3
"""How many crosswords are drawn at a table that is not small."""
LISTED = 20


def rolled(scene: View, event: Rolled) -> Message:
    first, *again = (
        ", ".join(
            say("{name} rolls **{letter}**", name=scene.name(seat), letter=letter)
            for seat, letter in throw.items()
        )
        for throw in event.throws
    )
    lines = [first, *(say("Tied, so again: {rolls}", rolls=throw) for throw in again[-2:])]
    lines.append(
        say(
            "**{name}** is nearest to A and starts the race to {target}.",
            name=scene.name(event.first),
            target=scene.state.options.target,
        )
    )
    return Message(embeds=[wording.embed("🎲 " + say("Rolling for first turn"), lines)])


def crosswords(scene: View, event: Revealed) -> Message:
    """A picture to an embed, so that each has a phone's whole width."""
    state, entries = scene.state, event.entries
    place = places({e.seat: (e.layout is not None, e.points) for e in entries})
    lines = [wording.cubes(event.letters)]
    for entry in entries[:LISTED]:
        rank = f"{medal(place[entry.seat])} " if len(entries) > 1 and entry.layout else ""
        lines.append(rank + _line(scene, entry, event.par, with_total=event.number > 1))
    if len(entries) > LISTED:
        lines.append(wording.and_more(len(entries) - LISTED))
    lines += _teams(scene, event)
    title = f"{wording.EMOJI} " + say(
        "{round}: the reveal", round=wording.round_name(state, event.number)
    )
    embeds = [wording.embed(title, lines)]
    uploads: list[Upload] = []

    for entry in entries if len(entries) <= SMALL_TABLE else entries[:PICTURED]:
        if entry.layout:
            picture = wording.crossword_picture(
                scene,
                entry.layout,
                f"crossword{len(uploads) + 1}",
                art.drawable(
                    scene.label(entry.seat), say("Player {number}", number=entry.seat + 1), 36, 720
                ),
                wording.amount(state, entry.points) if state.cubes_count else str(entry.points),
                art.CORAL if place[entry.seat] == 1 else art.TEAL,
            )
            sum_ = wording.arithmetic(scene, entry.layout)
            uploads.append(picture)
            if len(entries) == 1:
                embeds = [wording.embed(title, [*lines, sum_], picture)]
            else:
                embeds.append(
                    wording.embed(None, [f"**{scene.name(entry.seat)}**: {sum_}"], picture)
                )
    if event.par:
        embed, picture = _par(scene, event.par, [])
        embeds.append(embed)
        uploads.append(picture)
    return Message(embeds=embeds, uploads=uploads)


def late_par(scene: View, event: ParFound) -> Message:
    shares = [
        f"{scene.name(seat)} · {_share(points, event.par)}"
        for seat, points in list(event.scores.items())[:LISTED]
    ]
    embed, picture = _par(scene, event.par, [wording.cubes(event.letters), *shares])
    return Message(embeds=[embed], uploads=[picture])


def _teams(scene: View, event: Revealed) -> list[str]:
    """After the last spill, the game's result has the teams' totals."""
    state = scene.state
    if not scene.table.teams or state.round is None:
        return []
    if state.round.number == event.number and not rounds.has_more(state, state.round):
        return []
    points = {seat: player.total for seat, player in enumerate(state.players) if player.turns}
    return ["", *teams.totals(scene, points, scene.table.rules.rounds_played(state))]


def _line(scene: View, entry: Entry, par: Par | None, *, with_total: bool) -> str:
    parts = [f"**{scene.name(entry.seat)}**"]
    if entry.layout is None:
        parts.append(say("no crossword"))
    if entry.layout or entry.points:
        parts.append(wording.amount(scene.state, entry.points))
    if par and entry.layout:
        parts.append(_share(entry.points, par))
    if with_total and entry.total != entry.points:
        parts.append(say("total {total}", total=wording.number(entry.total)))
    return " · ".join(parts)


def _share(points: int, par: Par) -> str:
    share = percent(points, par.layout.score)
    text = say("{share}% of par", share=share)
    return f"{text} 🎯" if share >= 100 else text


def _par(scene: View, par: Par, more: list[str]) -> tuple[discord.Embed, Upload]:
    layout, sum_ = par.layout, wording.arithmetic(scene, par.layout)
    claim, line = say("Best found"), say("**Par, the best found**: {sum}", sum=sum_)
    if par.proven:
        claim, line = say("Best possible"), say("**Par, the best possible**: {sum}", sum=sum_)
    picture = wording.crossword_picture(scene, layout, "par", claim, str(layout.score), art.PLUM)
    return wording.embed(None, [line, *more], picture), picture
