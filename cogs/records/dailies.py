"""The dailies' and the ladder's part of `/stats`."""

from sqlite3 import Connection
from statistics import mean

import discord

from bot.daily import playing
from bot.daily.attempt import Visitor
from bot.daily.overview import KINDS, Record, record
from bot.games.spill.standings import percent
from bot.text import say, say_plural
from cogs.alone import ladder
from cogs.daily import wording
from db import daily_boards
from db import ladder as climbed
from db.daily import Kind

TRACED = 14
WEEK = 7
_BARS = "▁▂▃▄▅▆▇█"
_GAMES: dict[Kind, str] = {"spill": "spill", "list": "scatter"}


def add_fields(
    embed: discord.Embed, conn: Connection, asker: Visitor, user_id: int, game: str, now: float
) -> None:
    """With a `game`, only what is played under its rules.

    These span every chat, so another person's are shown only where they are on the daily board.
    """
    chats = {board.chat_id for board, _ in daily_boards.of_person(conn, user_id)}
    if user_id != asker.user_id and asker.chat_id not in chats:
        return
    today = playing.today(conn, asker.but(user_id=user_id), now)
    for kind in KINDS:
        theirs = record(conn, user_id, kind, today)
        if theirs.scores and game in ("", _GAMES[kind]):
            name = f"{wording.EMOJI[kind]} {wording.name(kind)}"
            embed.add_field(name=name, value="\n".join(_lines(theirs, kind)), inline=False)
    ladder.add_field(embed, climbed.of_person(conn, user_id), game)


def _lines(theirs: Record, kind: Kind) -> list[str]:
    shares = [percent(points, out_of) for points, out_of in theirs.scores]
    played = say_plural("{count} day", "{count} days", len(shares))
    streak = say("streak {now}, longest {longest}", now=theirs.streak, longest=theirs.longest)
    trace = "".join(_BARS[min(share, 99) * len(_BARS) // 100] for share in shares[-TRACED:])
    lately, before = shares[-WEEK:], shares[-2 * WEEK : -WEEK]
    if kind == "spill":
        trend = say("{share}% of par lately", share=round(mean(lately)))
    else:
        trend = say("{share}% of the points lately", share=round(mean(lately)))
    if before:
        change = round(mean(lately)) - round(mean(before))
        trend += f" ({'↗' if change > 0 else '↘' if change < 0 else '→'} {change:+})"
    return [f"{played} · 🔥 {streak}", f"`{trace}` {trend}"]
