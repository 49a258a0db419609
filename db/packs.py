"""A server's own category lists, question decks and words."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

DRAFTS_KEPT = 10


class Draft(NamedTuple):
    """A pack that awaits Save. `typed` is None for a file, and `body` if it could not be read."""

    id: int
    name: str
    typed: str | None
    body: str | None


def packs(conn: Connection, guild_id: int) -> dict[str, str]:
    """Each pack's JSON, by name."""
    return dict(
        conn.execute("SELECT name, body FROM packs WHERE guild_id = ? ORDER BY name", (guild_id,))
    )


def get(conn: Connection, guild_id: int, name: str) -> str | None:
    query = "SELECT body FROM packs WHERE guild_id = ? AND name = ?"
    row = conn.execute(query, (guild_id, name)).fetchone()
    return row[0] if row else None


def put(conn: Connection, guild_id: int, name: str, body: str) -> None:
    conn.execute(
        "REPLACE INTO packs (guild_id, name, body) VALUES (?, ?, ?)", (guild_id, name, body)
    )


def remove(conn: Connection, guild_id: int, name: str) -> None:
    conn.execute("DELETE FROM packs WHERE guild_id = ? AND name = ?", (guild_id, name))


def draft(conn: Connection, guild_id: int, draft_id: int) -> Draft | None:
    query = "SELECT id, name, typed, body FROM drafts WHERE guild_id = ? AND id = ?"
    row = conn.execute(query, (guild_id, draft_id)).fetchone()
    return Draft(*row) if row else None


def put_draft(conn: Connection, guild_id: int, new: Draft) -> None:
    """Store a draft and drop the server's oldest beyond `DRAFTS_KEPT`."""
    conn.execute("INSERT INTO drafts VALUES (?, ?, ?, ?, ?)", (guild_id, *new))
    conn.execute(
        "DELETE FROM drafts WHERE guild_id = :guild AND id NOT IN"
        " (SELECT id FROM drafts WHERE guild_id = :guild ORDER BY id DESC LIMIT :kept)",
        {"guild": guild_id, "kept": DRAFTS_KEPT},
    )


def remove_draft(conn: Connection, guild_id: int, draft_id: int) -> None:
    conn.execute("DELETE FROM drafts WHERE guild_id = ? AND id = ?", (guild_id, draft_id))


def words(conn: Connection, guild_id: int, *, allowed: bool) -> list[str]:
    rows = conn.execute(
        "SELECT word FROM words WHERE guild_id = ? AND allowed = ? ORDER BY word",
        (guild_id, allowed),
    )
    return [row[0] for row in rows]


def put_words(conn: Connection, guild_id: int, new: Iterable[str], *, allowed: bool) -> int:
    """Allow or ban words; returns how many the server now has of both kinds."""
    conn.executemany("REPLACE INTO words VALUES (?, ?, ?)", ((guild_id, w, allowed) for w in new))
    query = "SELECT count(*) FROM words WHERE guild_id = ?"
    return int(conn.execute(query, (guild_id,)).fetchone()[0])


def clear_word(conn: Connection, guild_id: int, word: str) -> None:
    conn.execute("DELETE FROM words WHERE guild_id = ? AND word = ?", (guild_id, word))
