"""One transaction's changes. All of this runs on the database's thread."""

from collections.abc import Callable
from sqlite3 import Connection

from msgspec import Struct

from bot.games.contract import Job, Refusal
from bot.games.messages import Event, Prompt
from bot.tables.table import Table, View
from db import inbox, outbox


class Origin(Struct, frozen=True):
    """Where an action came from, which decides where its reply goes."""

    direct: bool = False
    """A button or form: replies are handed back, not queued."""
    user_id: int | None = None
    dm_channel: int | None = None
    guessed: int | None = None
    """The DM, if it reached this table only because it was the one on a short timer."""


class Letter(Struct):
    """A queued event, with what is already at hand for sending it."""

    row: outbox.Row
    event: Event
    view: View | None = None
    dm_channel: int | None = None
    recovered: bool = False
    """Queued by an earlier process, which may have sent it."""


class Work(Struct):
    """A transaction, and what must follow once it has committed."""

    conn: Connection
    now: float
    epoch: int
    origin: Origin
    letters: list[Letter] = []
    replies: list[tuple[View, Event]] = []
    jobs: list[tuple[Table, Job]] = []
    redraws: list[Table] = []
    wakes: list[float] = []
    short_timers: bool = False
    saves: dict[int, Callable[[], None]] = {}
    """How to store each table opened so far."""

    def queue(self, event: Event, view: View | None, user_id: int | None = None) -> None:
        """Put an event in the outbox, for a person or else for the table's channel."""
        theirs = user_id == self.origin.user_id
        row = outbox.Row(
            id=0,
            table_id=view.table.id if view else None,
            user_id=user_id,
            kind=event.kind,
            body=event.to_json(),
            at=self.now,
            step=view.state.step if view and view.state else 0,
            prompt=isinstance(event, Prompt),
            guessed=self.origin.guessed if theirs else None,
            part=0,
        )
        outbox.add(self.conn, row)
        self.letters.append(Letter(row, event, view, self.origin.dm_channel if theirs else None))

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
