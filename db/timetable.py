"""When the games in progress will next move on by themselves, for the playground's Skip."""

from sqlite3 import Connection


def next_deadline(conn: Connection, grace: float) -> float | None:
    """The timer of a player who is done does not count while somebody else is waited for."""
    at: float | None = conn.execute(
        "SELECT min(max(due, coalesce("
        " (SELECT min(until) + ? FROM waits WHERE table_id = tables.id AND owed), due"
        "))) FROM tables WHERE status = 'playing' AND due IS NOT NULL",
        (grace,),
    ).fetchone()[0]
    return at
