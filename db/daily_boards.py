"""Each chat's daily boards. Whoever a server has barred is left off its boards."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

from db.daily import Kind

Span = Literal["day", "week"]


class Board(NamedTuple):
    chat_id: int
    span: Span
    number: int
    kind: Kind
    language: str


class Line(NamedTuple):
    place: int
    user_id: int
    name: str
    points: int
    days: int


_ENTERED = (
    "FROM daily_boards WHERE chat_id = ?1 AND span = ?2 AND number = ?3 AND kind = ?4"
    " AND language = ?5"
)
_BARRED = "user_id IN (SELECT user_id FROM bars WHERE guild_id = ?1)"
_ON_BOARD = f"{_ENTERED} AND NOT {_BARRED}"


def enter(conn: Connection, day: Board, week: Board, user_id: int, name: str, points: int) -> None:
    """Put a result on its day's board and add it to its week's, unless it is there already."""
    insert = "INSERT INTO daily_boards VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT DO"
    if conn.execute(f"{insert} NOTHING", (*day, user_id, name, points)).rowcount:
        conn.execute(
            f"{insert} UPDATE SET points = points + excluded.points, days = days + 1,"
            " name = excluded.name",
            (*week, user_id, name, points),
        )


def top(conn: Connection, board: Board, limit: int) -> list[Line]:
    """Equal points share the better place."""
    rows = conn.execute(
        f"SELECT user_id, name, points, days {_ON_BOARD} ORDER BY points DESC LIMIT ?6",
        (*board, limit),
    ).fetchall()
    points = [row[2] for row in rows]
    return [Line(points.index(row[2]) + 1, *row) for row in rows]


def line_of(conn: Connection, board: Board, user_id: int) -> Line | None:
    row = conn.execute(
        f"SELECT user_id, name, points, days {_ON_BOARD} AND user_id = ?6", (*board, user_id)
    ).fetchone()
    if row is None:
        return None
    return Line(count(conn, board, above=row[2]) + 1, *row)


def count(conn: Connection, board: Board, *, above: int = -1) -> int:
    """How many have more points. The few who are barred are taken off, not looked for in each."""
    query = (
        f"SELECT (SELECT count(*) {_ENTERED} AND points > ?6)"
        f" - (SELECT count(*) {_ENTERED} AND {_BARRED} AND +points > ?6)"
    )
    return int(conn.execute(query, (*board, above)).fetchone()[0])


def of_person(conn: Connection, user_id: int) -> list[tuple[Board, str]]:
    """The day's boards that they are on, each with the name that it shows."""
    rows = conn.execute(
        "SELECT chat_id, span, number, kind, language, name FROM daily_boards"
        " WHERE user_id = ? AND span = 'day' ORDER BY number",
        (user_id,),
    )
    return [(Board(*row[:-1]), row[-1]) for row in rows]


def erase(conn: Connection, user_id: int) -> None:
    conn.execute("DELETE FROM daily_boards WHERE user_id = ?", (user_id,))


def delete_up_to(conn: Connection, number: int) -> None:
    conn.execute("DELETE FROM daily_boards WHERE number <= ?", (number,))
