"""What a Daily List costs the bot on a board of 50 and on one of 5,000.

An answer is a DM of six lines, from its arrival to its receipt ready to send, with its marking and
both commits. The two boards take turns, so that a busy machine slows both alike.
"""

import itertools
import sqlite3
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import TypeVar

from benchmarks.load.figures import Figure
from benchmarks.wire.session import scratch
from bot.daily import attempt as attempts
from bot.daily import boards, dms, marking, playing, puzzles, results
from bot.daily.attempt import Play, Visitor
from bot.daily.events import Receipt
from bot.daily.sheet import Line, ListWork
from bot.games.scatter.content import known_answers
from bot.tables.routing import DM
from bot.tables.transaction import Origin, Transaction
from cogs.daily import attempts as screens
from cogs.daily import board
from db.migrate import migrate

T = TypeVar("T")
NOW, CHAT = 1_800_000_000.0, 1
SAMPLES = 150
SMALL, LARGE = 50, 5000
NOISE = 1.15
"""How much dearer an answer may measure on the larger board."""


class Chat:
    """One chat's daily, in a database of its own."""

    def __init__(self, conn: sqlite3.Connection) -> None:
        self._conn, self._rng, self._ids = conn, Random(1), itertools.count(1)
        self.costs: defaultdict[str, list[float]] = defaultdict(list)
        self._commit(lambda tx: puzzles.keep_secret(tx.conn, 1))

    def play(self) -> None:
        """Somebody new plays it through, and looks at the board."""
        who, play, dm = self._newcomer()
        self._time("answer", lambda: self._answer(dm, play.attempt.id))
        self._time("result", lambda: self._finish(who, play.attempt.id))
        self._time("board", lambda: self._draw_board(who, play))

    def steps_to_answer(self) -> int:
        """The instructions that SQLite runs for a newcomer's answer, which no load can vary."""
        _, play, dm = self._newcomer()
        steps: list[None] = []
        self._conn.set_progress_handler(lambda: steps.append(None), 1)
        self._answer(dm, play.attempt.id)
        self._conn.set_progress_handler(None, 1)
        return len(steps)

    def copy_first(self) -> None:
        """Somebody new joins the board with a part of the first player's sheet, at little cost."""
        who = Visitor(user_id=next(self._ids), name="Player", chat_id=CHAT)
        work = self._read(1).attempt.work
        assert isinstance(work, ListWork)
        lines = [line if self._rng.random() < 0.7 else Line() for line in work.lines]

        def play(tx: Transaction) -> None:
            begun = playing.begin(tx, who, "list", "en")
            begun.attempt.work = work.but(lines=lines)
            playing.finish(tx, begun, NOW)
            marking.close(tx, begun.attempt.id)

        self._commit(play)

    def _newcomer(self) -> tuple[Visitor, Play, DM]:
        who = Visitor(user_id=next(self._ids), name="Player", chat_id=CHAT)
        play = self._commit(lambda tx: playing.begin(tx, who, "list", "en"))
        lines = (self._rng.choice(known_answers(name)) for name in play.puzzle.categories)
        return who, play, DM(next(self._ids), who.user_id, 1, "\n".join(lines), NOW, NOW)

    def _answer(self, dm: DM, attempt_id: int) -> None:
        self._commit(lambda tx: dms.receive(tx, dm, caught_up=True))
        play = self._read(attempt_id)
        marked = play.attempt.work.marked(play.puzzle)

        def note(tx: Transaction) -> object:
            marking.note_marks(tx, attempt_id, play.attempt.changes, marked)
            return tx.outgoing[0].event

        receipt = self._commit(note)
        assert isinstance(receipt, Receipt)
        screens.position(receipt.play)

    def _finish(self, who: Visitor, attempt_id: int) -> None:
        self._commit(lambda tx: playing.finish(tx, self._read(attempt_id), NOW))
        self._commit(lambda tx: marking.close(tx, attempt_id))
        screens.result(results.outcome(self._conn, self._read(attempt_id), who, NOW))

    def _draw_board(self, who: Visitor, play: Play) -> None:
        key = play.puzzle.key
        standings = boards.standings(self._conn, who, "week", key, board.SHOWN)
        board.message({key: standings}, "week", public=False)

    def _read(self, attempt_id: int) -> Play:
        play = attempts.by_id(self._conn, attempt_id)
        assert play is not None
        return play

    def _commit(self, change: Callable[[Transaction], T]) -> T:
        with self._conn:
            return change(Transaction(self._conn, NOW, 0, Origin()))

    def _time(self, name: str, work: Callable[[], None]) -> None:
        began = time.process_time()
        work()
        self.costs[name].append((time.process_time() - began) * 1000)


def open_database(path: Path) -> sqlite3.Connection:
    """Waiting for the disk takes no processor time, so it is left out."""
    conn = sqlite3.connect(path)
    migrate(conn, path)
    conn.execute("PRAGMA synchronous = OFF")
    return conn


def measure(folder: Path, small: int, large: int) -> dict[int, dict[str, float]]:
    """Median milliseconds. The small board is made afresh before it has doubled."""
    costs: defaultdict[str, list[float]] = defaultdict(list)
    with closing(open_database(folder / "large.db")) as conn:
        big = _filled(conn, large)
        for number in range(-(-SAMPLES // small)):
            with closing(open_database(folder / f"small-{number}.db")) as other:
                little = _filled(other, small // 2)
                for _ in range(small):
                    little.play()
                    big.play()
            for name, times in little.costs.items():
                costs[name] += times
    return {
        size: {name: statistics.median(times) for name, times in each.items()}
        for size, each in ((small, costs), (large, big.costs))
    }


def _filled(conn: sqlite3.Connection, players: int) -> Chat:
    chat = Chat(conn)
    chat.play()
    for _ in range(players - 1):
        chat.copy_first()
    chat.costs.clear()
    return chat


async def daily() -> list[Figure]:
    """The processor time of playing a daily, on a board of 50 and on one of 5,000."""
    with scratch() as folder:
        medians = measure(Path(folder), SMALL, LARGE)
    costs = [
        Figure(f"a board of {size:,}: {name}", cost, "ms")
        for size, each in medians.items()
        for name, cost in each.items()
    ]
    growth = medians[LARGE]["answer"] / medians[SMALL]["answer"]
    return [*costs, Figure(f"an answer, {LARGE:,} ÷ {SMALL}", growth, most=NOISE)]
