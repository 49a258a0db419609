"""How far each person has climbed each game's ladder."""

from sqlite3 import Connection


def of_person(conn: Connection, user_id: int) -> dict[str, int]:
    """The highest rung that they have won, by game."""
    return dict(conn.execute("SELECT game, rung FROM ladder WHERE user_id = ?", (user_id,)))


def note_win(conn: Connection, user_id: int, game: str, rung: int) -> None:
    conn.execute(
        "INSERT INTO ladder VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET rung = max(rung, excluded.rung)",
        (user_id, game, rung),
    )


def erase(conn: Connection, user_id: int) -> None:
    conn.execute("DELETE FROM ladder WHERE user_id = ?", (user_id,))
