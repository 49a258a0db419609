"""The one path for every change to a table: open it, act on it, store all that follows."""

import sqlite3

from msgspec import Struct
from msgspec.structs import replace

from bot.games.contract import Job, Refusal, Setup, Turn, Wait
from bot.games.messages import Action, Event, Post, Private, Remember, Reply, Retime
from bot.tables import reminders, results
from bot.tables.events import Announcement, Card
from bot.tables.table import Status, View, read_view
from bot.tables.work import TableFault, Work
from db import guilds, outbox, tables, waits

MOST_REMEMBERED = 5000
"""Facts kept per server and topic."""
_NO_BUG = (Refusal, TableFault, sqlite3.OperationalError)


class _Outline(Struct):
    """What is compared before and after a change, so that only differences are written."""

    status: Status
    step: int | None
    deadlines: dict[str, float | None]
    due: float | None
    short: bool
    waits: dict[int, Wait]
    people: set[int]
    glance: object


class blame(Struct):
    """`with blame(table_id)` turns a bug in a game into a fault of its table."""

    table_id: int

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, _NO_BUG):
            raise TableFault(self.table_id) from error


class Sitting:
    """A table opened within a transaction. It is stored when the transaction ends."""

    def __init__(self, work: Work, table_id: int) -> None:
        row = tables.get(work.conn, table_id)
        if row is None:
            raise Refusal("That table is long gone. Open a new one with /help.")
        assert table_id not in work.saves, "a table is opened once per transaction"
        self.work, self._row = work, row
        self._events: list[Event] = []
        self._redraw = self._acted = False
        with blame(table_id):
            self.table, self.state = read_view(row.frame, row.state)
            self._before = self._outline()
            self._was_busy = bool(self._jobs())
        work.saves[table_id] = self._save

    @property
    def view(self) -> View:
        return View(self.table, self.state)

    @property
    def touched(self) -> float:
        """When it was last changed."""
        return self._row.touched

    def begin(self, setup: Setup) -> None:
        """Deal the game. Its first state is entry 0 of the action log."""
        rules, turn = self.table.rules, Turn(self.work.now, self.table.chance(0))
        with blame(self.table.id):
            self.state = rules.start(setup, rules.options_type(**self.table.options), turn)
        self.table.status = "playing"
        self._log("start", self.state.to_json(), turn)

    def act(self, action: Action) -> None:
        """Apply and log an action. After a `Refusal`, the sitting must not be saved."""
        turn = Turn(self.work.now, self.table.chance(self.table.actions + 1))
        with blame(self.table.id):
            self.table.rules.advance(self.state, action, turn)
        self.table.actions += 1
        self._log(action.kind, action.to_json(), turn)

    def redraw(self, needed: bool = True) -> None:
        """The card is out of date; or is not, because the caller will post it."""
        self._redraw = needed

    def announce(self, text: str) -> None:
        self._events.append(Announcement(text=text))

    def call_off(self, reason: str | None) -> None:
        """End it with no result."""
        self.table.status = "cancelled"
        if reason:
            self.announce(reason)

    def rewrite_waits(self) -> None:
        """Store every wait again, so that reminders follow a changed preference."""
        self._before.waits = dict.fromkeys(self._before.waits, Wait(False, False, False, None))

    def _log(self, kind: str, body: str, turn: Turn) -> None:
        entry = tables.Entry(self.table.actions, turn.now, kind, body)
        tables.append(self.work.conn, self.table.id, entry)
        self._events += turn.events
        self._acted = True

    def _jobs(self) -> list[Job]:
        if self.table.status not in ("playing", "over") or self.state is None:
            return []
        jobs = self.table.rules.jobs(self.state)
        return [job for job in jobs if job.replies or not self.table.paused]

    def _outline(self) -> _Outline:
        table, state = self.table, self.state
        people = {seat.user_id for seat in table.seats if seat.user_id}.union(table.night)
        if table.status != "playing":
            due = table.lobby_until if table.status == "lobby" else None
            return _Outline(table.status, None, {}, due, False, {}, people, ())
        deadlines = {name: deadline.due for name, deadline in state.deadlines.items()}
        due = min((at for at in deadlines.values() if at is not None), default=None)
        short = any(deadline.short for deadline in state.deadlines.values())
        rules, seats = table.rules, table.seats
        waiting = {
            user_id: replace(wait, until=None) if table.paused else wait
            for seat, wait in rules.waiting(state).items()
            if (user_id := seats[seat].user_id) and not seats[seat].left
        }
        glance = rules.glance(state)
        return _Outline(table.status, state.step, deadlines, due, short, waiting, people, glance)

    def _save(self) -> None:
        work, table, before = self.work, self.table, self._before
        with blame(table.id):
            self._dispatch()
            self._finish()
            awaiting_prompts = self._mind_timers()
            after, jobs = self._outline(), self._jobs()
            moved_on = (before.status, before.step) != (after.status, after.step)
            changed = self._redraw or moved_on or self._retimed(before, after)
            if changed and not awaiting_prompts:
                work.queue(Card(down=table.buried and table.is_open), self.view)
                table.buried = False
            elif (self._acted and after.glance is None) or after.glance != before.glance:
                work.redraws += [] if awaiting_prompts else [table]
            state = self.state.to_json() if self._acted else self._row.state
            row = tables.Row(table.id, self._row.version, work.now, table.to_json(), state)
        tables.save(work.conn, row)
        index = (after.status, after.due, after.short, bool(jobs))
        if not row.version or index != (before.status, before.due, before.short, self._was_busy):
            tables.index(work.conn, table.id, *index)
            work.wakes += [] if after.due is None else [after.due]
            work.short_timers |= after.short
        if not row.version or after.people != before.people:
            tables.set_people(work.conn, table.id, after.people)
        if moved_on or after.waits != before.waits:
            self._save_waits(before, after)
        work.jobs += [(table, job) for job in jobs]

    def _retimed(self, before: _Outline, after: _Outline) -> bool:
        """Whether a deadline has moved, other than to fire now."""
        return before.deadlines != after.deadlines and any(
            before.deadlines.get(name, due) != due and (due is None or due > self.work.now + 0.01)
            for name, due in after.deadlines.items()
        )

    def _dispatch(self) -> None:
        work, table = self.work, self.table
        for event in self._events:
            if isinstance(event, Remember):
                facts = {event.key: event.value}
                guilds.remember(work.conn, table.guild_id, event.topic, facts, MOST_REMEMBERED)
            elif isinstance(event, Private):
                seat = table.seats[event.seat]
                if not seat.user_id or seat.left:
                    continue
                theirs = work.origin.direct and work.origin.user_id == seat.user_id
                if theirs and isinstance(event, Reply):
                    work.replies.append((self.view, event))
                else:
                    work.queue(event, self.view, seat.user_id)
            else:
                table.buried |= isinstance(event, Post)
                work.queue(event, self.view)
        self._events.clear()

    def _finish(self) -> None:
        """File the results of a game that has ended, or that a ruling has since changed."""
        if not self._acted or self.table.status not in ("playing", "over"):
            return
        if (standings := self.table.rules.standings(self.state)) is None:
            return
        variant = self.table.rules.variant(self.state)
        finished = results.file(self.work, self.table, variant, standings)
        self.table.status = "over"
        if finished:
            self.work.queue(finished, self.view)

    def _mind_timers(self) -> bool:
        """Hold timers through a pause and start them once no prompt is left to send.

        True if they are still waiting for prompts; the card then waits too, for their real time.
        """
        if self.table.status != "playing":
            return False
        held = [deadline.held is not None for deadline in self.state.deadlines.values()]
        if self.table.paused:
            if not all(held):
                self.act(Retime(how="hold"))
        elif any(held):
            if outbox.has_prompts(self.work.conn, self.table.id):
                return True
            self.act(Retime(how="release"))
            self.redraw()
        return False

    def _save_waits(self, before: _Outline, after: _Outline) -> None:
        work, table, old = self.work, self.table, before.waits
        if after.step != before.step:
            waits.drop(work.conn, table.id)
            old = {}
        for user_id in old.keys() - after.waits.keys():
            waits.drop(work.conn, table.id, user_id)
        rows = []
        for user_id, wait in after.waits.items():
            if old.get(user_id) != wait:
                at = reminders.plan(work, table, user_id, wait)
                work.wakes += [] if at is None else [at]
                wanted = (self.state.step, wait.owed, wait.listening, wait.short, wait.until)
                rows.append(waits.Row(user_id, table.id, *wanted, work.now, work.epoch, at))
        if rows:
            waits.put(work.conn, rows)
