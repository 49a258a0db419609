"""What a game of Scattergories costs the bot with 20 players and with 200.

Run `python -m benchmarks.scatter`. Each table plays five rounds of twelve categories. A press is
timed from reading its table to its reply ready to send, with the commit but without Discord's
share, which `make bench` adds. It exits non-zero if the larger table's state passes its limit.
"""

import itertools
import sqlite3
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from benchmarks.load.daily import open_database
from benchmarks.wire.session import scratch
from benchmarks.wire.words import everyday_words
from bot.games.messages import Action, Expired, Post, Said
from bot.games.scatter import messages as m
from bot.games.scatter import pacing
from bot.games.scatter.content import known_answers
from bot.games.scatter.rules import GAME
from bot.tables import lobby
from bot.tables.editor import TableEditor
from bot.tables.settings import Member
from bot.tables.table import Snapshot, read_snapshot
from bot.tables.transaction import Origin, Transaction
from cogs.scatter.events import render
from cogs.table.scene import Scene
from db import outbox, tables

SMALL, BIG = 20, 200
OPTIONS = {"rounds": 5, "categories": 12, "star": False}
NOW, TABLE = 1_800_000_000.0, 1
MOST_STATE = 400
"""Kilobytes."""


class Night:
    """One table, in a database of its own."""

    def __init__(self, conn: sqlite3.Connection, size: int) -> None:
        self._conn, self._seats = conn, range(size)
        self._rng, self._ids = Random(1), itertools.count(1)
        self.costs: defaultdict[str, float] = defaultdict(float)
        self.largest_state = self.largest_event = 0
        with self._transaction(Origin()) as tx:
            editor = lobby.open_table(tx, GAME, lobby.Venue(1, "Club", 1, 1), "", 1, {}, OPTIONS)
            for seat in self._seats:
                lobby.join(editor, Member(seat + 1, f"Player {seat}"))
            lobby.start(editor)

    def play_round(self) -> None:
        self._burst("sheets", [self._sheet(seat) for seat in self._seats])
        self._act(Expired(name="close"))
        while not (jobs := GAME.jobs(self._read().state)):
            self._act(Expired(name="placing"))
        judged = jobs[0].work({})
        with self._timing("the reveal"):
            self._act(judged)
            while not pacing.all_out(state := self._read().state):
                self._act(Expired(name=pacing.clock_name(state)))
        last = len(state.round.answers) - 1
        self._act(m.Challenge(seat=0, charge="fit", answer=last))
        number = len(self._read().state.disputes) - 1
        votes = [m.Vote(seat=seat, dispute=number, uphold=seat % 2 == 0) for seat in self._seats]
        self._burst("votes", [*votes[1:]])
        self._burst("Ready", [m.Ready(seat=seat) for seat in self._seats[1:]])
        with self._timing("the scores"):
            self._act(m.Ready(seat=0))
        self._act(Expired(name=pacing.BREATHER))

    def _sheet(self, seat: int) -> Action:
        """Half of the answers are from the bank, and so often shared."""
        banks = [known_answers(name) for name in self._read().state.categories]
        texts = [self._rng.choice(self._rng.choice([bank, everyday_words()])) for bank in banks]
        text = "\n".join(f"{number}. {text}" for number, text in enumerate(texts, 1))
        return Said(seat=seat, message=next(self._ids), text=text, stamp=NOW)

    def _burst(self, name: str, actions: list[Action]) -> None:
        with self._timing(name):
            for action in actions:
                self._read()
                self._act(action)

    def _act(self, action: Action) -> None:
        origin = Origin(direct=True, user_id=getattr(action, "seat", -1) + 1)
        with self._transaction(origin) as tx:
            TableEditor(tx, TABLE).act(action)
        posts = [
            (each.snapshot, each.event) for each in tx.outgoing if isinstance(each.event, Post)
        ]
        for snapshot, event in (*tx.replies, *posts):
            assert snapshot is not None
            render(Scene(snapshot.table, snapshot.state, NOW, snapshot.state.step), event)

    def _read(self) -> Snapshot:
        row = tables.get(self._conn, TABLE)
        assert row is not None and row.state is not None
        self.largest_state = max(self.largest_state, len(row.state))
        return read_snapshot(row.frame, row.state)

    @contextmanager
    def _transaction(self, origin: Origin) -> Iterator[Transaction]:
        """Whatever it queues is taken as sent."""
        tx = Transaction(self._conn, NOW, 0, origin)
        with self._conn:
            yield tx
            tx.save()
            for each in tx.outgoing:
                self.largest_event = max(self.largest_event, len(each.row.body))
                outbox.remove(self._conn, each.row.id)

    @contextmanager
    def _timing(self, name: str) -> Iterator[None]:
        began = time.process_time()
        yield
        self.costs[name] += (time.process_time() - began) * 1000 / OPTIONS["rounds"]


def main() -> int:
    with (
        scratch() as folder,
        closing(open_database(Path(folder) / "small.db")) as first,
        closing(open_database(Path(folder) / "big.db")) as second,
    ):
        small, big = Night(first, SMALL), Night(second, BIG)
        for _ in range(OPTIONS["rounds"]):
            small.play_round()
            big.play_round()
    print(f"Processor time in a round, with {SMALL} players and with {BIG}:")
    for name, cost in small.costs.items():
        print(
            f"  {name}: {cost:,.0f} ms, {big.costs[name]:,.0f} ms ({big.costs[name] / cost:.1f}×)"
        )
    print(
        f"The largest state: {small.largest_state / 1000:.0f} KB, {big.largest_state / 1000:.0f} KB"
    )
    print(
        f"The largest event: {small.largest_event / 1000:.0f} KB, {big.largest_event / 1000:.0f} KB"
    )
    return int(big.largest_state > MOST_STATE * 1000)


if __name__ == "__main__":
    sys.exit(main())
