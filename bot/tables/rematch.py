"""A rematch keeps everybody's seat. A kept seat is dealt in, but counts only once it is used."""

from collections.abc import Mapping
from contextlib import suppress

from bot.games.contract import Refusal, Wait
from bot.tables import admission, lobby
from bot.tables.editor import TableEditor
from bot.tables.events import Note
from bot.tables.records import nights
from bot.tables.settings import Member
from bot.tables.table import Seat, Table
from bot.tables.transaction import Transaction
from bot.text import phrase
from db import tables

KEPT_LIVE, KEPT_LONG = 12 * 3600, 7 * 86_400
"""Seconds after a game for which its Rematch keeps the seats."""


def join(tx: Transaction, old: Table, venue: lobby.Venue, member: Member, seed: int) -> TableEditor:
    """Take a seat at the rematch of a finished game, opening it if this is the first press."""
    origin = f"rematch {old.id}"
    if (table_id := tables.opened_by(tx.conn, origin)) is not None:
        editor = TableEditor(tx, table_id)
        if editor.table.status not in ("lobby", "cancelled"):
            raise Refusal(
                "That rematch has gone ahead. Open a new table with /{game} play.", game=old.game
            )
        lobby.check_open(editor.table)
    else:
        lobby.check_may_open(tx.conn, venue, member)
        editor = lobby.open_table(tx, old.rules, venue, origin, seed, *old.chosen)
        _carry_over(editor, old, member.id)
    lobby.join(editor, member)
    return editor


def _carry_over(editor: TableEditor, old: Table, opener: int) -> None:
    table, tx = editor.table, editor.tx
    row = tables.get(tx.conn, old.id)
    assert row is not None
    since = tx.now - (old.ended_at or row.touched)
    table.language, table.teams, table.teams_drawn = old.language, old.teams, old.teams_drawn
    if since < KEPT_LIVE and not old.night_over:
        nights.carry(old, table)
        table.night_teams = dict(old.night_teams)
    recent = since < (KEPT_LIVE if old.pace == "live" else KEPT_LONG)
    room = table.seat_range[1] - 1  # One seat is the opener's.
    for seat in old.seats:
        is_opener = seat.user_id == opener
        stays = seat.level or (seat.user_id and (recent or is_opener))
        if stays and not (seat.left or seat.kept) and (room or is_opener):
            with suppress(Refusal):
                table.seats.append(_keep(editor, seat, old))
                room -= not is_opener


def _keep(editor: TableEditor, seat: Seat, old: Table) -> Seat:
    if seat.user_id is None:
        return seat.but()
    admission.check(editor.tx.conn, editor.table, seat.user_id)
    return seat.but(kept=True, hosted=seat.user_id == old.host_id, no_dms=False)


def go_on_without(editor: TableEditor) -> None:
    """The host knows that they have gone, and does not wait for the clock."""
    if not (seats := editor.snapshot.held_up_by):
        raise Refusal("No kept seat is holding up the table.")
    _free(editor, seats)


def free_lapsed(editor: TableEditor, before: Mapping[int, Wait]) -> None:
    """Free the kept seats whose time to act, as it stood `before` a deadline, has run out."""
    table = editor.table
    if not (kept := table.kept_seats):
        return
    after = table.rules.waiting(editor.state)
    if len(before) == 1 and len(after) > 1 and all(wait.owed for wait in after.values()):
        return  # Only a preliminary was missed, such as picking the letter for all.
    owing = [seat for seat in kept if seat in before and before[seat].owed]
    _free(editor, [seat for seat in owing if after.get(seat) != before[seat]])


def _free(editor: TableEditor, seats: list[int]) -> None:
    table = editor.table
    text = phrase(
        "I have freed your seat at the rematch of {game}, as you had not played. "
        "It is no loss, and I won't write again.",
        game=table.where,
    )
    for user_id in [table.seats[seat].user_id for seat in seats]:
        assert user_id is not None
        if table.status == "playing":
            editor.tx.queue(Note(text=text), None, user_id)
        lobby.leave(editor, user_id)
