"""The dailies: each day's puzzles, and a row for each attempt at one."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

Kind = Literal["spill", "list"]


class Key(NamedTuple):
    """Which daily."""

    number: int
    kind: Kind
    language: str


class Row(NamedTuple):
    id: int
    user_id: int
    number: int
    kind: Kind
    language: str
    started: float
    epoch: int
    due: float | None
    points: int | None
    out_of: int | None
    answered: bool
    body: str | None

    @property
    def key(self) -> Key:
        return Key(self.number, self.kind, self.language)


_IS_KEY = "number = ? AND kind = ? AND language = ?"


def puzzle(conn: Connection, key: Key) -> str | None:
    row = conn.execute(f"SELECT body FROM daily_puzzles WHERE {_IS_KEY}", key).fetchone()
    return row[0] if row else None


def put_puzzle(conn: Connection, key: Key, body: str) -> None:
    conn.execute("REPLACE INTO daily_puzzles VALUES (?, ?, ?, ?)", (*key, body))


def puzzles_like(conn: Connection, key: Key) -> list[str]:
    """The stored puzzles of this kind and language."""
    rows = conn.execute("SELECT body FROM daily_puzzles WHERE kind = ? AND language = ?", key[1:])
    return [row[0] for row in rows]


def oldest_puzzle(conn: Connection) -> int | None:
    number: int | None = conn.execute("SELECT min(number) FROM daily_puzzles").fetchone()[0]
    return number


def delete_day(conn: Connection, number: int) -> None:
    """Delete a day's puzzles and answers. The scores stay."""
    conn.execute("DELETE FROM daily_puzzles WHERE number = ?", (number,))
    conn.execute("UPDATE daily_attempts SET body = NULL, due = NULL WHERE number = ?", (number,))


def create(conn: Connection, user_id: int, key: Key, now: float, epoch: int) -> int:
    cursor = conn.execute(
        "INSERT INTO daily_attempts (user_id, number, kind, language, started, epoch)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (user_id, *key, now, epoch),
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def save(conn: Connection, attempt_id: int, body: str, due: float | None) -> None:
    conn.execute(
        "UPDATE daily_attempts SET body = ?, due = ? WHERE id = ?", (body, due, attempt_id)
    )


def put_off(conn: Connection, attempt_id: int, due: float) -> None:
    conn.execute("UPDATE daily_attempts SET due = ? WHERE id = ?", (due, attempt_id))


def score(conn: Connection, attempt_id: int, points: int, out_of: int, *, answered: bool) -> None:
    conn.execute(
        "UPDATE daily_attempts SET points = ?, out_of = ?, answered = ? WHERE id = ?",
        (points, out_of, answered, attempt_id),
    )


def _rows(conn: Connection, where: str, *values: object) -> list[Row]:
    return [
        Row(*row) for row in conn.execute(f"SELECT * FROM daily_attempts WHERE {where}", values)
    ]


def get(conn: Connection, attempt_id: int) -> Row | None:
    return next(iter(_rows(conn, "id = ?", attempt_id)), None)


def find(conn: Connection, user_id: int, key: Key) -> Row | None:
    return next(iter(_rows(conn, f"user_id = ? AND {_IS_KEY}", user_id, *key)), None)


def of_person(conn: Connection, user_id: int, since: int = 0) -> list[Row]:
    """Their attempts from that day on, oldest first."""
    return _rows(conn, "user_id = ? AND number >= ? ORDER BY number, id", user_id, since)


def latest(conn: Connection, user_id: int) -> Row | None:
    """The attempt that they began last. Two people's clocks are never three days apart."""
    newest = "SELECT max(number) FROM daily_attempts WHERE user_id = ?1"
    where = f"user_id = ?1 AND number > ({newest}) - 3 ORDER BY +id DESC LIMIT 1"
    return next(iter(_rows(conn, where, user_id)), None)


def unread(conn: Connection, user_id: int, epoch: int) -> Row | None:
    """Their open attempt, if DMs sent to it may have been missed."""
    row = latest(conn, user_id)
    return row if row and row.due is not None and row.epoch < epoch else None


def mark_read(conn: Connection, user_id: int, epoch: int) -> None:
    if row := unread(conn, user_id, epoch):
        conn.execute("UPDATE daily_attempts SET epoch = ? WHERE id = ?", (epoch, row.id))


def mark_unread(conn: Connection, attempt_id: int) -> None:
    conn.execute("UPDATE daily_attempts SET epoch = epoch - 1 WHERE id = ?", (attempt_id,))


def open_attempts(conn: Connection, due_by: float = 1e18, limit: int = -1) -> list[int]:
    rows = conn.execute("SELECT id FROM daily_attempts WHERE due <= ? LIMIT ?", (due_by, limit))
    return [row[0] for row in rows]


def next_due(conn: Connection) -> float | None:
    at: float | None = conn.execute(
        "SELECT min(due) FROM daily_attempts WHERE due IS NOT NULL"
    ).fetchone()[0]
    return at


def days_answered(conn: Connection, user_id: int, kind: Kind | None = None) -> set[int]:
    rows = conn.execute(
        "SELECT number FROM daily_attempts"
        " WHERE user_id = ?1 AND answered AND (?2 IS NULL OR kind = ?2)",
        (user_id, kind),
    )
    return {row[0] for row in rows}


def place_among_all(conn: Connection, key: Key, points: int) -> tuple[int, int]:
    """The place of these points among everybody's, and how many have finished."""
    ahead, count = conn.execute(
        f"SELECT total(points > ?), count(points) FROM daily_attempts WHERE {_IS_KEY}",
        (points, *key),
    ).fetchone()
    return int(ahead) + 1, count


def erase(conn: Connection, user_id: int) -> None:
    conn.execute("DELETE FROM daily_attempts WHERE user_id = ?", (user_id,))


def note_erased(conn: Connection, digest: bytes, expires: float) -> None:
    conn.execute("REPLACE INTO daily_erased VALUES (?, ?)", (digest, expires))


def was_erased(conn: Connection, digest: bytes) -> bool:
    cursor = conn.execute("SELECT 1 FROM daily_erased WHERE digest = ?", (digest,))
    return cursor.fetchone() is not None


def next_expiry(conn: Connection) -> float | None:
    at: float | None = conn.execute("SELECT min(expires) FROM daily_erased").fetchone()[0]
    return at


def delete_expired(conn: Connection, now: float) -> None:
    conn.execute("DELETE FROM daily_erased WHERE expires <= ?", (now,))
