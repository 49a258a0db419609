"""The moments that Skip stops at."""

import re
from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

import discord
from simcord.backend import Backend
from simcord.backend.models import Message

from bot.client import Rumpus
from bot.playground.offers import offers, only_for, words
from db import daily, nudges, schedules, timetable, waits

COUNTDOWN = re.compile(r"(?<!\\)<t:(\d+):R>")
GRACE = 1
"""Seconds from the end of a countdown until the bot acts on it."""


class Stop(NamedTuple):
    at: float
    what: str


async def upcoming(bot: discord.Client, backend: Backend, now: float) -> list[Stop]:
    """Soonest first. A table's come from the database, since old messages show dead timers."""
    stops = {
        Stop(int(stamp) + GRACE, "deadline")
        for message in _current(backend)
        if (found := offers(message)) and not any(offer.table for offer in found)
        for stamp in COUNTDOWN.findall(words(message))
    }
    if isinstance(bot, Rumpus):
        stops.update(await bot.db.read(_stored))
    return sorted(stop for stop in stops if stop.at > now)


def _stored(conn: Connection) -> list[Stop]:
    times = {
        "deadline": timetable.next_deadline(conn, GRACE),
        "reminder": waits.next_reminder(conn),
        "daily’s end": daily.next_due(conn),
        "nudge": nudges.next_due(conn),
        "scheduled game": schedules.next_due(conn),
    }
    return [Stop(at, what) for what, at in times.items() if at is not None]


def _current(backend: Backend) -> Iterator[Message]:
    """The bot's messages in the server, and the newest that each person has elsewhere."""
    for channel_id, messages in backend.messages.items():
        in_server = backend.get_channel(channel_id).guild_id is not None
        newest: dict[int | None, Message] = {}
        for message in messages.values():
            if message.author_id != backend.bot_user.id:
                continue
            if in_server and not message.is_ephemeral:
                yield message
            else:
                newest[only_for(message)] = message
        yield from newest.values()
