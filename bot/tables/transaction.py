"""One transaction's changes. All of this runs on the database's thread."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sqlite3 import Connection, OperationalError

from msgspec import Struct

from bot.games.contract import Job, Refusal
from bot.games.messages import Event, Prompt
from bot.languages import Language
from bot.tables import spoken
from bot.tables.table import Snapshot, Table
from db import inbox, outbox

Replies = list[tuple[Snapshot, Event]]


class Origin(Struct, frozen=True):
    """Where an action came from, which decides where its reply goes."""

    direct: bool = False
    """A button or form: replies are handed back, not queued."""
    user_id: int | None = None
    dm_channel: int | None = None
    guessed: int | None = None
    """The DM, if it reached this table only because it was the one on a short timer."""


class Outgoing(Struct):
    """A queued event, with what is already at hand for sending it."""

    row: outbox.Row
    event: Event
    snapshot: Snapshot | None = None
    dm_channel: int | None = None
    recovered: bool = False
    """Queued by an earlier process, which may have sent it."""
    language: Language | None = None
    """For a DM. All else is in its table's language."""
    failures: int = 0
    first_tried: float | None = None


class Transaction(Struct):
    """A transaction, and what must follow once it has committed."""

    conn: Connection
    now: float
    epoch: int
    origin: Origin
    outgoing: list[Outgoing] = []
    replies: Replies = []
    jobs: list[tuple[Table, Job]] = []
    redraws: list[Table] = []
    crowded: list[Table] = []
    """The big tables that it has changed."""
    wake_at: float = math.inf
    """The earliest moment at which something that it stored falls due."""
    short_timers: bool = False
    attempts: list[int] = []
    """The attempts at a daily that may need marking or closing."""
    erases: bool = False
    """What it deletes must leave the write-ahead log too."""
    saves: dict[int, Callable[[], None]] = {}
    """How to store each table opened so far."""

    def queue(
        self,
        event: Event,
        snapshot: Snapshot | None,
        user_id: int | None = None,
        *,
        language: str | None = None,
    ) -> None:
        """Put an event in the outbox, for a person or else for the table's channel.

        `language` serves where there is no table and the person's own is unknown.
        """
        theirs = user_id == self.origin.user_id
        row = outbox.Row(
            id=0,
            table_id=snapshot.table.id if snapshot else None,
            user_id=user_id,
            kind=event.kind,
            body=event.to_json(),
            at=self.now,
            step=snapshot.state.step if snapshot and snapshot.state else 0,
            prompt=isinstance(event, Prompt),
            guessed=self.origin.guessed if theirs else None,
            part=0,
        )
        outbox.add(self.conn, row)
        channel = self.origin.dm_channel if theirs else None
        self.send(Outgoing(row, event, snapshot, channel), language=language)

    def send(self, outgoing: Outgoing, *, language: str | None = None) -> None:
        """Have something that is in the outbox sent after the commit."""
        if (user_id := outgoing.row.user_id) is not None:
            likely = outgoing.snapshot.table.language if outgoing.snapshot else language
            outgoing.language = spoken.by_person(self.conn, user_id, otherwise=likely)
        self.outgoing.append(outgoing)

    def wake(self, at: float | None) -> None:
        if at is not None:
            self.wake_at = min(self.wake_at, at)

    def once(self, interaction_id: int, user_id: int) -> None:
        """Refuse an interaction that Discord has delivered before."""
        if inbox.get(self.conn, interaction_id):
            raise Repeated
        inbox.put(self.conn, inbox.Row(interaction_id, user_id, self.now))

    def save(self) -> None:
        """Store every table that was opened."""
        while self.saves:
            self.saves.pop(next(iter(self.saves)))()


class Repeated(Refusal):
    """The same press again; its first arrival was answered."""


class TableFault(Exception):
    """A bug in one table's game. That table is stopped and the others play on."""

    def __init__(self, table_id: int) -> None:
        super().__init__(table_id)
        self.table_id = table_id


@contextmanager
def isolate_faults(table_id: int) -> Iterator[None]:
    """Turn a bug in a game into a fault of its table."""
    try:
        yield
    except (Refusal, TableFault, OperationalError):
        raise
    except Exception as error:
        raise TableFault(table_id) from error
