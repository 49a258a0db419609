"""A stand-in with a bot connected to it, for tests and measurements that kill nothing."""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from benchmarks.wire.launcher import RUMPUS, Life, Order, cold_start
from benchmarks.wire.model import Channel
from benchmarks.wire.party import Parties
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn, stand_in, until
from db import guilds, people

ROOMS_PER_SERVER = 5


@dataclass
class Session:
    discord: StandIn
    order: Order
    life: Life
    parties: Parties
    rooms: list[Channel]


def add_rooms(discord: StandIn, count: int) -> list[Channel]:
    servers = -(-count // ROOMS_PER_SERVER)
    guilds = [discord.world.add_guild(ROOMS_PER_SERVER) for _ in range(servers)]
    return [room for guild in guilds for room in guild.channels][:count]


async def connected(discord: StandIn, order: Order, life: Life) -> None:
    """Wait for the bot to be listening; fail with its log if it ends instead."""
    await until(lambda: discord.gateway.connected or life.ended.done(), 60, 0.002)
    if life.ended.done():
        raise RuntimeError(f"the bot did not start:\n{order.log.read_text()}")


async def quiet(discord: StandIn, seconds: float = 1.0) -> None:
    """Wait until the bot has made no request for a while."""
    spent = -1
    while spent != discord.spent:
        spent = discord.spent
        await asyncio.sleep(seconds)


def scratch() -> tempfile.TemporaryDirectory[str]:
    """A folder on a real disk: /tmp is often in memory, where a commit costs nothing."""
    disk = "/var/tmp" if os.access("/var/tmp", os.W_OK) else None
    return tempfile.TemporaryDirectory(prefix="rumpus-", dir=disk)


@asynccontextmanager
async def session(
    rooms: int, *, entry: str = RUMPUS, limits: bool = False, hooks: Sequence[str] = ()
) -> AsyncIterator[Session]:
    with scratch() as folder:
        async with stand_in(limits=limits) as discord:
            channels = add_rooms(discord, rooms)
            order = Order(discord.port, Path(folder), entry, hooks=hooks, paced=limits)
            async with cold_start(order) as life:
                await connected(discord, order, life)
                yield Session(discord, order, life, Parties(discord), channels)


def set_option(order: Order, room: Channel, key: str, value: object) -> None:
    """Store a channel's setting, as its moderators might have."""
    assert room.guild is not None
    with closing(sqlite3.connect(order.database, timeout=10)) as conn, conn:
        guilds.ensure(conn, room.guild)
        guilds.set_setting(conn, room.guild, room.id, key, value)


def introduce(order: Order, persons: Iterable[Person]) -> None:
    """Store people's DM channels, as an earlier game with them would have."""
    with closing(sqlite3.connect(order.database, timeout=10)) as conn, conn:
        conn.execute("BEGIN IMMEDIATE")
        for person in persons:
            people.set_dm_channel(conn, person.id, person.dm.id)
