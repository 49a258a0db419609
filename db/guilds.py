"""Servers: whether the bot is still in them, their settings, bars, log and memory."""

import json
from collections.abc import Collection
from sqlite3 import Connection
from typing import Any, NamedTuple


class Deed(NamedTuple):
    at: float
    user_id: int | None
    deed: str
    target_id: int | None


def ensure(conn: Connection, guild_id: int) -> None:
    """Note that the bot is in this server; everything stored for it hangs from this row."""
    conn.execute(
        "INSERT INTO guilds VALUES (?, NULL) ON CONFLICT DO UPDATE SET removed_at = NULL",
        (guild_id,),
    )


def known(conn: Connection) -> dict[int, bool]:
    """Every stored server, and whether the bot was in it when last seen."""
    return {row[0]: row[1] is None for row in conn.execute("SELECT id, removed_at FROM guilds")}


def mark_removed(conn: Connection, guild_id: int, now: float) -> None:
    conn.execute(
        "UPDATE guilds SET removed_at = ? WHERE id = ? AND removed_at IS NULL", (now, guild_id)
    )


def is_removed(conn: Connection, guild_id: int) -> bool:
    cursor = conn.execute("SELECT 1 FROM guilds WHERE id = ? AND removed_at NOT NULL", (guild_id,))
    return cursor.fetchone() is not None


def earliest_removal(conn: Connection) -> float | None:
    at: float | None = conn.execute("SELECT min(removed_at) FROM guilds").fetchone()[0]
    return at


def erase_removed(conn: Connection, before: float) -> None:
    conn.execute("DELETE FROM guilds WHERE removed_at <= ?", (before,))


def erase(conn: Connection, guild_id: int) -> None:
    conn.execute("DELETE FROM guilds WHERE id = ?", (guild_id,))


def settings(conn: Connection, guild_id: int, channel_id: int) -> dict[str, Any]:
    """The values set for exactly this channel, or for the server if it is 0."""
    rows = conn.execute(
        "SELECT key, value FROM settings WHERE guild_id = ? AND channel_id = ?",
        (guild_id, channel_id),
    )
    return {key: json.loads(value) for key, value in rows}


def set_setting(conn: Connection, guild_id: int, channel_id: int, key: str, value: Any) -> None:
    conn.execute(
        "REPLACE INTO settings VALUES (?, ?, ?, ?)", (guild_id, channel_id, key, json.dumps(value))
    )


def clear_settings(conn: Connection, guild_id: int, channel_id: int, keys: Collection[str]) -> None:
    conn.executemany(
        "DELETE FROM settings WHERE guild_id = ? AND channel_id = ? AND key = ?",
        [(guild_id, channel_id, key) for key in keys],
    )


def is_barred(conn: Connection, guild_id: int, user_id: int) -> bool:
    cursor = conn.execute(
        "SELECT 1 FROM bars WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    )
    return cursor.fetchone() is not None


def set_barred(conn: Connection, guild_id: int, user_id: int, barred: bool) -> None:
    if barred:
        conn.execute("REPLACE INTO bars VALUES (?, ?)", (guild_id, user_id))
    else:
        conn.execute("DELETE FROM bars WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))


def log(conn: Connection, guild_id: int, deed: Deed) -> None:
    conn.execute("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)", (guild_id, *deed))


def deeds(conn: Connection, guild_id: int, offset: int, limit: int) -> list[Deed]:
    """The moderators' log, newest first."""
    rows = conn.execute(
        "SELECT at, user_id, deed, target_id FROM log WHERE guild_id = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        (guild_id, limit, offset),
    )
    return [Deed(*row) for row in rows]


def remember(conn: Connection, guild_id: int, topic: str, facts: dict[str, str], most: int) -> None:
    """Store facts, keeping only the newest `most` of their topic."""
    conn.executemany(
        "REPLACE INTO memory VALUES (?, ?, ?, ?)",
        [(guild_id, topic, key, value) for key, value in facts.items()],
    )
    conn.execute(
        "DELETE FROM memory WHERE rowid IN (SELECT rowid FROM memory"
        " WHERE guild_id = ? AND topic = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (guild_id, topic, most),
    )


def recall(conn: Connection, guild_id: int, topic: str) -> dict[str, str]:
    """A topic's facts, oldest first."""
    return dict(
        conn.execute(
            "SELECT key, value FROM memory WHERE guild_id = ? AND topic = ? ORDER BY rowid",
            (guild_id, topic),
        )
    )


def forget(conn: Connection, guild_id: int, topic: str) -> int:
    return conn.execute(
        "DELETE FROM memory WHERE guild_id = ? AND topic = ?", (guild_id, topic)
    ).rowcount
