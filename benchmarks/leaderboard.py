"""How long `/leaderboard` takes with a million stored results, all in one server."""

import argparse
import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from itertools import accumulate, product
from pathlib import Path
from random import Random

from bot.tables.catalogue import games
from cogs.records.leaderboard import draw
from db import boards, guilds, people, results
from db.connection import Database
from db.migrate import migrate

LIMIT_MS = 50
GUILD, SEATS, DAYS = 1, 4, 730
FIRST_DAY = date(2025, 1, 1)


def fill(path: Path, count: int, members: int) -> None:
    """Two years of four-player games, in which a few people play most."""
    rng, keys = Random(1), list(games())
    weights = list(accumulate(rank**-0.7 for rank in range(1, members + 1)))
    with closing(sqlite3.connect(path)) as conn:
        migrate(conn, path)
        conn.execute("PRAGMA cache_size = -1000000")
        guilds.ensure(conn, GUILD)
        for user_id in range(1, members + 1):
            people.set_name(conn, GUILD, user_id, f"Player {user_id}")
        for number in range(1, count // SEATS + 1):
            players: set[int] = set()
            while len(players) < SEATS:
                players.update(rng.choices(range(1, members + 1), cum_weights=weights))
            day = FIRST_DAY + timedelta(days=(number - 1) * SEATS * DAYS // count)
            game, board = rng.choice(keys), rng.choice(["main"] * 9 + ["relaxed"])
            rows = [
                results.Result(
                    *(GUILD, number, user_id, number, game, "", board, True, False, number),
                    *(day.isoformat(), 1, place, place == 1, rng.randrange(25), None, 0),
                    *(25.0, 5.0, 25.0, 5.0),
                )
                for place, user_id in enumerate(rng.sample(sorted(players), SEATS), 1)
            ]
            results.put(conn, rows)
            boards.add(conn, rows)
        conn.commit()


async def measure(path: Path, members: int) -> list[float]:
    """Milliseconds from the request to a message ready to send, for every kind of page."""
    db, times = Database(path), []
    await db.open()
    periods = boards.periods(FIRST_DAY + timedelta(days=DAYS - 1), 1).values()
    for name, game, period, page, asker in product(
        ("main", "relaxed"), ("", *games()), periods, (1, 500, 10**6), (1, members)
    ):
        began = time.perf_counter()
        board = boards.Board(GUILD, name, game, period)
        message = await db.read(partial(draw, board=board, page=page, user_id=asker))
        await message.arguments()
        times.append((time.perf_counter() - began) * 1000)
        assert "**Player" in str(message.embeds[0].description)
    await db.close()
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--members", type=int, default=50_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rumpus.db"
        fill(path, arguments.results, arguments.members)
        times = asyncio.run(measure(path, arguments.members))
    print(
        f"{arguments.results:,} results, {arguments.members:,} members, {len(times)} pages: "
        f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms (limit {LIMIT_MS})"
    )
    return int(max(times) >= LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
