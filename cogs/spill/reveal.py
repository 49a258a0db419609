"""What the channel is told: the roll for first turn, the crosswords and par."""

import discord

from bot.games.contract import places
from bot.games.spill.messages import Entry, ParFound, Revealed, Rolled
from bot.games.spill.standings import percent
from bot.games.spill.state import Par
from bot.transport.message import Message, Upload
from cogs import art
from cogs.spill import wording
from cogs.spill.wording import View
from cogs.text import medal

SMALL_TABLE = 4
PICTURED = 3
"""How many crosswords are drawn at a table that is not small."""
LISTED = 20


def rolled(scene: View, event: Rolled) -> Message:
    first, *again = (
        ", ".join(f"{scene.name(seat)} rolls **{letter}**" for seat, letter in throw.items())
        for throw in event.throws
    )
    lines = [first, *(f"Tied, so again: {throw}" for throw in again[-2:])]
    lines.append(
        f"**{scene.name(event.first)}** is nearest to A and starts the race to "
        f"{scene.state.options.target}."
    )
    return Message(embeds=[wording.embed("🎲 Rolling for first turn", lines)])


def crosswords(scene: View, event: Revealed) -> Message:
    """A picture to an embed, so that each has a phone's whole width."""
    state, entries = scene.state, event.entries
    place = places({e.seat: (e.layout is not None, e.points) for e in entries})
    lines = [wording.cubes(event.letters)]
    for entry in entries[:LISTED]:
        rank = f"{medal(place[entry.seat])} " if len(entries) > 1 and entry.layout else ""
        lines.append(rank + _line(scene, entry, event.par, event.number > 1))
    if len(entries) > LISTED:
        lines.append(f"…and {len(entries) - LISTED} more.")
    title = f"{wording.EMOJI} {wording.round_name(state, event.number)}: the reveal"
    embeds = [wording.embed(title, lines)]
    uploads: list[Upload] = []

    for entry in entries if len(entries) <= SMALL_TABLE else entries[:PICTURED]:
        if entry.layout:
            picture = wording.crossword_picture(
                scene,
                entry.layout,
                f"crossword{len(uploads) + 1}",
                art.drawable(scene.label(entry.seat), f"Player {entry.seat + 1}", 36, 720),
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
    score = event.par.layout.score
    shares = [
        f"{scene.name(seat)} · {percent(points, score)}% of par"
        for seat, points in list(event.scores.items())[:LISTED]
    ]
    embed, picture = _par(scene, event.par, [f"From {wording.cubes(event.letters)}", *shares])
    return Message(embeds=[embed], uploads=[picture])


def _line(scene: View, entry: Entry, par: Par | None, with_total: bool) -> str:
    parts = [f"**{scene.name(entry.seat)}**"]
    parts += [] if entry.layout else ["no crossword"]
    parts += [wording.amount(scene.state, entry.points)] if entry.layout or entry.points else []
    if par and entry.layout:
        share = percent(entry.points, par.layout.score)
        parts.append(f"{share}% of par" + " 🎯" * (share >= 100))
    if with_total and entry.total != entry.points:
        parts.append(f"total {wording.number(entry.total)}")
    return " · ".join(parts)


def _par(scene: View, par: Par, more: list[str]) -> tuple[discord.Embed, Upload]:
    claim, layout = "Best possible" if par.proven else "Best found", par.layout
    picture = wording.crossword_picture(scene, layout, "par", claim, str(layout.score), art.PLUM)
    lines = [f"**Par, the {claim.lower()}**: {wording.arithmetic(scene, layout)}", *more]
    return wording.embed(None, lines, picture), picture
