"""100,000 waiting long games against 100."""

import asyncio
import shutil
import sqlite3
import statistics
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.load.figures import Figure, cpu_seconds, megabytes
from benchmarks.load.pace import seat_everybody
from benchmarks.load.traffic import Traffic
from benchmarks.wire.launcher import Order, cold_start
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn, until
from benchmarks.wire.session import connected, session

FEW, MANY, ANSWERS, TRIALS = 100, 100_000, 1500, 7

# Copy n of a table has its id raised by n * FEW, and its people's ids by n * 1000.
_SEATS = ", ".join(
    f"'$.seats[{seat}].user_id', json_extract(frame, '$.seats[{seat}].user_id') + n * 1000"
    for seat in range(5)
)
_COPIES = {
    "tables": {
        "id": f"id + n * {FEW}",
        "origin": "origin || ' copy ' || n",
        "frame": f"json_set(frame, '$.id', id + n * {FEW}, {_SEATS})",
    },
    "actions": {"table_id": f"table_id + n * {FEW}"},
    "seats": {"table_id": f"table_id + n * {FEW}", "user_id": "user_id + n * 1000"},
    "waits": {"table_id": f"table_id + n * {FEW}", "user_id": "user_id + n * 1000"},
}


def multiply(database: Path) -> None:
    """Copy the games that were opened through the wire, each with five new people."""
    with closing(sqlite3.connect(database)) as conn, conn:
        conn.execute("PRAGMA cache_size = -500000")
        conn.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        conn.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, MANY // FEW)])
        for table, changes in _COPIES.items():
            columns = [row[1] for row in conn.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(column, column) for column in columns)
            conn.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            conn.execute(f"INSERT INTO {table} SELECT {values} FROM copies, first_{table}")


async def waiting() -> list[Figure]:
    """Start-up, the cost of an answer and memory, with 100 and with 100,000 long games."""
    async with session(FEW) as bot:
        people = await seat_everybody(bot, pace="relaxed")
        await asyncio.sleep(1)
        await bot.life.stop()
        orders = {FEW: bot.order, MANY: replace(bot.order, folder=bot.order.folder / "many")}
        orders[MANY].folder.mkdir()
        shutil.copy(orders[FEW].database, orders[MANY].database)
        multiply(orders[MANY].database)
        with orders[MANY].peek() as conn:
            [[stored]] = conn.execute("SELECT count(*) FROM tables WHERE status = 'playing'")
        traffic = Traffic(bot.discord)
        trials: dict[int, list[tuple[float, float, float]]] = {FEW: [], MANY: []}
        for _ in range(TRIALS):
            for count, order in orders.items():
                trials[count].append(await _one_life(bot.discord, order, traffic, people))
    few, many = ([statistics.median(v) for v in zip(*trials[n], strict=True)] for n in trials)
    figures = [Figure("waiting games", stored, least=MANY)]
    for count, (start, cost, memory) in ((FEW, few), (MANY, many)):
        figures += [
            Figure(f"{count:,} games: launch to first receipt", start, "s"),
            Figure(f"{count:,} games: processor time for an answer", cost * 1000, "ms"),
            Figure(f"{count:,} games: peak memory", memory, "MB", most=400),
        ]
    return [
        *figures,
        Figure("start-up, many ÷ few", many[0] / few[0], most=1.2),
        Figure("cost of an answer, many ÷ few", many[1] / few[1], most=1.2),
        Figure("memory, many − few", many[2] - few[2], "MB", most=20),
    ]


async def _one_life(
    discord: StandIn, order: Order, traffic: Traffic, people: list[Person]
) -> tuple[float, float, float]:
    await until(lambda: not discord.gateway.connected)
    for person in people:
        person.dm.messages.clear()  # Each database has seen only its own trials' DMs.
    began = time.time()
    async with cold_start(order) as life:
        await connected(discord, order, life)
        traffic.send(people[0])
        await traffic.settle()
        start_up = time.time() - began
        # A person's first DM after a restart also reads their history.
        await traffic.flat_out(people, len(people))
        before = cpu_seconds(life.pid)
        await traffic.flat_out(people, ANSWERS)
        cost, memory = (cpu_seconds(life.pid) - before) / ANSWERS, megabytes(life.pid)
        await life.stop()
    return start_up, cost, memory
