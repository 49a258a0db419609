"""Recurring rounds and game nights."""

from sqlite3 import Connection
from typing import NamedTuple


class Schedule(NamedTuple):
    id: int
    guild_id: int
    guild_name: str
    channel_id: int
    game: str
    drop_in: bool
    weekday: int | None
    minute: int
    zone: str
    role_id: int | None
    next_at: float

    @property
    def slot(self) -> tuple[object, ...]:
        """What it posts, where and when. No two schedules share one."""
        return self.channel_id, self.game, self.drop_in, self.weekday, self.minute, self.zone

    def origin(self, at: float) -> str:
        """That of the table which it opens then. `spent` finds its tables by it."""
        return f"schedule {self.id} at {at:.0f}"


def add(conn: Connection, schedule: Schedule) -> None:
    conn.execute("INSERT INTO schedules VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", schedule[1:])


def of_guild(conn: Connection, guild_id: int) -> list[Schedule]:
    rows = conn.execute("SELECT * FROM schedules WHERE guild_id = ? ORDER BY id", (guild_id,))
    return [Schedule(*row) for row in rows]


def remove(conn: Connection, guild_id: int, schedule_id: int) -> bool:
    cursor = conn.execute(
        "DELETE FROM schedules WHERE guild_id = ? AND id = ?", (guild_id, schedule_id)
    )
    return cursor.rowcount == 1


def remove_in_channel(conn: Connection, channel_id: int) -> None:
    conn.execute("DELETE FROM schedules WHERE channel_id = ?", (channel_id,))


def next_due(conn: Connection) -> float | None:
    at: float | None = conn.execute("SELECT min(next_at) FROM schedules").fetchone()[0]
    return at


def due(conn: Connection, now: float, limit: int) -> list[Schedule]:
    rows = conn.execute("SELECT * FROM schedules WHERE next_at <= ? LIMIT ?", (now, limit))
    return [Schedule(*row) for row in rows]


def spent(conn: Connection) -> list[Schedule]:
    """Those whose tables have all ended."""
    rows = conn.execute(
        "SELECT * FROM schedules WHERE NOT EXISTS (SELECT 1 FROM tables"
        " WHERE origin LIKE 'schedule ' || schedules.id || ' at %'"
        " AND guild_id = schedules.guild_id AND status IN ('lobby', 'playing'))"
    )
    return [Schedule(*row) for row in rows]


def set_zone(conn: Connection, schedule_id: int, zone: str) -> None:
    conn.execute("UPDATE schedules SET zone = ? WHERE id = ?", (zone, schedule_id))


def later_than(conn: Connection, at: float) -> list[Schedule]:
    return [
        Schedule(*row) for row in conn.execute("SELECT * FROM schedules WHERE next_at > ?", (at,))
    ]


def set_next(conn: Connection, schedule_id: int, at: float) -> None:
    conn.execute("UPDATE schedules SET next_at = ? WHERE id = ?", (at, schedule_id))
