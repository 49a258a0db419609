"""Players who have sent nothing this round, and players who are no longer in the server."""

from sqlite3 import Connection

from bot.games.messages import Forget, Said
from bot.tables import lobby
from bot.tables.deadlines import SLACK
from bot.tables.editor import TableEditor
from bot.tables.table import Snapshot
from bot.tables.transaction import Transaction
from db import waits


def _typed(conn: Connection, snapshot: Snapshot) -> list[Said]:
    """What has been typed since the table began to wait for it."""
    return [Said.from_json(body) for body in waits.logged(conn, snapshot.table.id, Said.kind)]


def writers(conn: Connection, snapshot: Snapshot) -> set[int]:
    """The players who have typed something this round."""
    seats = (snapshot.table.seats[said.seat] for said in _typed(conn, snapshot))
    return {seat.user_id for seat in seats if seat.user_id and not seat.left}


def silent(conn: Connection, snapshot: Snapshot, now: float) -> set[int]:
    """The players whose time is up, who could have answered by DM, and have not been heard."""
    reached = {seat.user_id for seat in snapshot.table.seats if seat.user_id and not seat.no_dms}
    overdue = reached.intersection(waits.overdue(conn, snapshot.table.id, now + SLACK))
    return overdue and overdue - writers(conn, snapshot)


def unseat(tx: Transaction, table_id: int, user_id: int) -> None:
    """Somebody has left the server: their seat goes, and what they typed with it."""
    editor = TableEditor(tx, table_id)
    seat = editor.table.seat_of(user_id)
    if not editor.table.is_open or seat is None:
        return
    lobby.leave(editor, user_id)
    if editor.table.status == "playing":
        editor.act(Forget(seat=seat))
