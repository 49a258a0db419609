"""A server's own category lists, question decks and words."""

from sqlite3 import Connection


def packs(conn: Connection, guild_id: int) -> dict[str, str]:
    """Each pack's JSON, by name."""
    return dict(
        conn.execute("SELECT name, body FROM packs WHERE guild_id = ? ORDER BY name", (guild_id,))
    )


def words(conn: Connection, guild_id: int, *, allowed: bool) -> list[str]:
    rows = conn.execute(
        "SELECT word FROM words WHERE guild_id = ? AND allowed = ? ORDER BY word",
        (guild_id, allowed),
    )
    return [row[0] for row in rows]
