"""A night's totals, and its podium."""

from collections import Counter
from typing import Any

import discord

from bot.games.contract import Refusal, counted, places
from bot.tables.editor import TableEditor
from bot.tables.records import nights
from bot.tables.table import Snapshot, Table, Tally
from bot.text import say, say_plural
from bot.transport.message import Message
from cogs import podium
from cogs.responder import Responder
from cogs.table import teams
from cogs.table.scene import Scene
from cogs.text import COLOUR, medal

LISTED, NAMED = 5, 30
"""How many get a line of their own, and how many are named at all."""


def wins(count: int) -> str:
    return say_plural("{count} win", "{count} wins", count)


def leaders(table: Table) -> list[tuple[int, Tally]]:
    """Each person's place and total, by wins and then points."""
    order = places({user: (tally.wins, tally.points) for user, tally in table.night.items()})
    return [(order[user], table.night[user]) for user in sorted(order, key=order.__getitem__)]


def team_wins(table: Table) -> list[str]:
    """Empty unless these teams have played each other tonight."""
    won = Counter(team for winners in table.night_teams.values() for team in winners)
    playing = sorted({seat.team for seat in table.seats if seat.team is not None} | set(won))
    ranked = sorted(playing, key=lambda team: -won[team]) if won else []
    return [f"{teams.name(team)} ({wins(won[team])})" for team in ranked]


def messages(scene: Scene[Any]) -> list[Message]:
    """None for a night on which nobody scored."""
    table, ranked = scene.table, leaders(scene.table)
    if not any(tally.wins or tally.points for _, tally in ranked):
        return []
    champions = [scene.text(tally.name) for place, tally in ranked if place == 1]
    headline = say_plural(
        "{names} wins the night!",
        "{names} share the night!",
        len(champions),
        names=[*champions[:5]],
    )
    lines = [f"## 🏆 {headline}"]
    lines += [f"{medal(n)} **{scene.text(t.name)}** · {_score(t)}" for n, t in ranked[:LISTED]]
    rest = [f"{n}.\u00a0{scene.text(tally.name)}" for n, tally in ranked[LISTED:NAMED]]
    if rest:
        lines.append("-# " + " · ".join(rest))
    if sides := team_wins(table):
        lines += ["", *sides]
    winners = [podium.Winner(n, scene.masked(t.name), _score(t)) for n, t in ranked[:3]]
    picture = podium.picture(say("Tonight's champions"), winners)
    title = say_plural(
        "That was the night: {count} game", "That was the night: {count} games", table.night_games
    )
    embed = discord.Embed(title=f"🌙 {title}", description="\n".join(lines), colour=COLOUR)
    return [Message(embeds=[embed.set_image(url=picture.url)], uploads=[picture])]


async def end(responder: Responder, snapshot: Snapshot) -> None:
    table = snapshot.table
    if responder.user_id != table.host_id and not await responder.is_moderator():
        raise Refusal("Only the host or a moderator ends the night. Left alone, it ends by itself.")
    await responder.write(lambda tx: nights.end_now(tx, TableEditor(tx, table.id).snapshot))


def _score(tally: Tally) -> str:
    points = str(counted(tally.points))
    return f"{wins(tally.wins)} · {points}" if tally.wins else points
