"""Each person's own choices, their DM channel and their name in each server."""

from sqlite3 import Connection
from typing import NamedTuple


class Person(NamedTuple):
    id: int
    dm_channel: int | None = None
    zone: str | None = None
    reminders: bool = True
    dms: bool = True
    quiet_from: int = 22
    quiet_until: int = 8


def get(conn: Connection, user_id: int) -> Person:
    row = conn.execute("SELECT * FROM people WHERE id = ?", (user_id,)).fetchone()
    return Person(*row) if row else Person(user_id)


def put(conn: Connection, person: Person) -> None:
    conn.execute("REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?)", person)


def set_dm_channel(conn: Connection, user_id: int, channel_id: int) -> None:
    put(conn, get(conn, user_id)._replace(dm_channel=channel_id))


def set_name(conn: Connection, guild_id: int, user_id: int, name: str) -> None:
    conn.execute("REPLACE INTO members VALUES (?, ?, ?)", (guild_id, user_id, name))


def names(conn: Connection, user_id: int) -> dict[int, str]:
    """Their name in each server where they have played."""
    return dict(conn.execute("SELECT guild_id, name FROM members WHERE user_id = ?", (user_id,)))


def erase(conn: Connection, user_id: int) -> None:
    """Remove a person from everything but tables and results. A bar on them stays."""
    for statement in (
        "DELETE FROM people WHERE id = ?",
        "DELETE FROM person_locales WHERE user_id = ?",
        "DELETE FROM members WHERE user_id = ?",
        "DELETE FROM closings WHERE user_id = ?",
        "DELETE FROM inbox WHERE user_id = ?",
        "DELETE FROM outbox WHERE user_id = ? AND NOT prompt",
        "UPDATE log SET user_id = NULL WHERE user_id = ?",
        "UPDATE log SET target_id = 0 WHERE target_id = ?",
    ):
        conn.execute(statement, (user_id,))
