"""The one path for every change to a table: open it, act on it, store all that follows."""

from bot.games.contract import Job, Refusal, Setup, Turn
from bot.games.messages import (
    Action,
    Event,
    Forget,
    Left,
    Move,
    Post,
    Private,
    Remember,
    Reply,
    Retime,
    Said,
)
from bot.tables.events import Announcement, Card
from bot.tables.outline import Outline, outline, save_waits
from bot.tables.records import results
from bot.tables.table import Snapshot, read_snapshot
from bot.tables.transaction import Transaction, isolate_faults
from bot.text import Phrase
from db import guilds, outbox, tables, waits

MOST_REMEMBERED = 5000
"""Facts kept per server and topic."""


class TableEditor:
    """A table opened within a transaction. It is stored when the transaction ends."""

    def __init__(self, tx: Transaction, table_id: int) -> None:
        row = tables.get(tx.conn, table_id)
        if row is None:
            raise Refusal("That table is long gone. Open a new one with /help.")
        assert table_id not in tx.saves, "a table is opened once per transaction"
        self.tx, self._row = tx, row
        self._events: list[Event] = []
        self._redraw = self._acted = self._all_waits = False
        with isolate_faults(table_id):
            self.table, self.state = read_snapshot(row.frame, row.state)
            self._before = outline(self.snapshot)
            self._was_busy = bool(self._jobs())
        tx.saves[table_id] = self._save

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.table, self.state)

    @property
    def touched(self) -> float:
        """When it was last changed."""
        return self._row.touched

    def begin(self, setup: Setup) -> None:
        """Deal the game. Its first state is entry 0 of the action log."""
        rules, turn = self.table.rules, Turn(self.tx.now, self.table.chance(0))
        with isolate_faults(self.table.id):
            self.state = rules.start(setup, self.table.game_options, turn)
        self.table.status = "playing"
        self._log("start", self.state.to_json(), turn)

    def act(self, action: Action) -> None:
        """Apply and log an action. After a `Refusal`, the editor must not be saved."""
        turn = Turn(self.tx.now, self.table.chance(self.table.actions + 1))
        with isolate_faults(self.table.id):
            self.table.rules.advance(self.state, action, turn)
        self.table.actions += 1
        self._log(action.kind, action.to_json(), turn)
        if isinstance(action, Move) and not isinstance(action, Left | Forget):
            self.table.seats[action.seat].kept = False
        if isinstance(action, Said) and (user_id := self.table.seats[action.seat].user_id):
            waits.mark_heard(self.tx.conn, user_id, self.table.id, self.tx.now)

    def redraw(self, *, needed: bool = True) -> None:
        """The card is out of date; or is not, because the caller will post it."""
        self._redraw = needed

    def announce(self, text: str | Phrase) -> None:
        self._events.append(Announcement(text=text))

    def call_off(self) -> None:
        """End it with no result."""
        self.table.status = "cancelled"

    def rewrite_waits(self) -> None:
        """Store every wait again, so that reminders follow a changed preference."""
        self._all_waits = True

    def _log(self, kind: str, body: str, turn: Turn) -> None:
        entry = tables.Entry(self.table.actions, turn.now, kind, body)
        tables.append(self.tx.conn, self.table.id, entry)
        self._events += turn.events
        self._acted = True

    def _jobs(self) -> list[Job]:
        if self.table.status not in ("playing", "over") or self.state is None:
            return []
        jobs = self.table.rules.jobs(self.state)
        return [job for job in jobs if job.replies or not self.table.paused]

    def _save(self) -> None:
        tx, table, before = self.tx, self.table, self._before
        with isolate_faults(table.id):
            self._dispatch()
            self._finish()
            if not table.is_open:
                table.shut_out = []
            awaiting_prompts = self._mind_timers()
            after, jobs = outline(self.snapshot), self._jobs()
            moved_on = (before.status, before.step) != (after.status, after.step)
            resting = after.status == "playing" and table.rules.resting(self.state)
            changed = self._redraw or (moved_on and not resting) or self._retimed(before, after)
            ticked = (self._acted and after.glance is None) or after.glance != before.glance
            ticked |= after.held_up != before.held_up
            if changed and not awaiting_prompts:
                tx.queue(Card(down=table.buried and table.is_open), self.snapshot)
                table.buried = False
            elif ticked and not (awaiting_prompts or resting):
                tx.redraws.append(table)
            state = self.state.to_json() if self._acted else self._row.state
            row = tables.Row(table.id, self._row.version, tx.now, table.to_json(), state)
        tables.save(tx.conn, row)
        index = (after.status, after.due, after.short, bool(jobs))
        if not row.version or index != (before.status, before.due, before.short, self._was_busy):
            tables.index(
                tx.conn, table.id, after.status, after.due, short=after.short, busy=bool(jobs)
            )
            tx.wake(after.due)
            tx.short_timers |= after.short
        if after.named != before.named:
            was, now = set(filter(None, before.named)), set(filter(None, after.named))
            tables.change_people(tx.conn, table.id, added=now - was, gone=was - now)
        save_waits(tx, table, before, after, all_of_them=self._all_waits)
        tx.jobs += [(table, job) for job in jobs]
        if table.is_crowded:
            tx.crowded.append(table)

    def _retimed(self, before: Outline, after: Outline) -> bool:
        """Whether a deadline has moved, other than to fire now."""
        return before.deadlines != after.deadlines and any(
            before.deadlines.get(name, due) != due and (due is None or due > self.tx.now + 0.01)
            for name, due in after.deadlines.items()
        )

    def _dispatch(self) -> None:
        tx, table = self.tx, self.table
        for event in self._events:
            if isinstance(event, Remember):
                facts = {event.key: event.value}
                guilds.remember(tx.conn, table.guild_id, event.topic, facts, MOST_REMEMBERED)
            elif isinstance(event, Private):
                seat = table.seats[event.seat]
                if not seat.user_id or seat.left:
                    continue
                theirs = tx.origin.direct and tx.origin.user_id == seat.user_id
                if theirs and isinstance(event, Reply):
                    tx.replies.append((self.snapshot, event))
                else:
                    tx.queue(event, self.snapshot, seat.user_id)
            else:
                table.buried |= isinstance(event, Post)
                tx.queue(event, self.snapshot)
        self._events.clear()

    def _finish(self) -> None:
        """File the results of a game that has ended, or that a ruling has since changed."""
        if not self._acted or self.table.status not in ("playing", "over"):
            return
        if (standings := self.table.rules.standings(self.state)) is not None:
            results.file(self.tx, self.snapshot, standings)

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
            if outbox.has_prompts(self.tx.conn, self.table.id):
                return True
            self.act(Retime(how="release"))
            self.redraw()
        return False
