"""One row per person and finished game, and what can be asked of them."""

from collections import Counter
from itertools import takewhile
from sqlite3 import Connection
from typing import NamedTuple


class Result(NamedTuple):
    guild_id: int
    number: int
    user_id: int
    table_id: int
    game: str
    variant: str
    board: str
    counted: bool
    void: bool
    at: float
    day: str
    season: int
    place: int
    won: bool
    points: int
    word: str | None
    word_points: int
    mu: float | None = None
    sigma: float | None = None
    mu_all: float | None = None
    sigma_all: float | None = None
    answered: bool = True


class Rivalry(NamedTuple):
    user_id: int
    name: str
    ahead: int
    behind: int
    level: int


def put(conn: Connection, results: list[Result], *, replace: bool = False) -> None:
    marks = ", ".join("?" * len(Result._fields))
    conn.executemany(f"{'REPLACE' if replace else 'INSERT'} INTO results VALUES ({marks})", results)


def next_number(conn: Connection, guild_id: int) -> int:
    [[last]] = conn.execute("SELECT max(number) FROM results WHERE guild_id = ?", (guild_id,))
    return int(last or 0) + 1


def of_table(conn: Connection, guild_id: int, table_id: int) -> list[Result]:
    rows = conn.execute(
        "SELECT * FROM results WHERE table_id = ? AND +guild_id = ?", (table_id, guild_id)
    )
    return [Result(*row) for row in rows]


def game_from(conn: Connection, guild_id: int, number: int) -> list[Result]:
    """The results of a server's first game with that number or a later one."""
    rows = conn.execute(
        "SELECT * FROM results WHERE guild_id = ?1 AND number ="
        " (SELECT min(number) FROM results WHERE guild_id = ?1 AND number >= ?2)",
        (guild_id, number),
    )
    return [Result(*row) for row in rows]


def set_ratings(conn: Connection, results: list[Result]) -> None:
    conn.executemany(
        "UPDATE results SET mu = ?, sigma = ?, mu_all = ?, sigma_all = ?"
        " WHERE guild_id = ? AND number = ? AND user_id = ?",
        [(r.mu, r.sigma, r.mu_all, r.sigma_all, r.guild_id, r.number, r.user_id) for r in results],
    )


def stale_from(conn: Connection, guild_id: int) -> int | None:
    """The first of a server's games whose ratings are out of date."""
    query = "SELECT number FROM stale_ratings WHERE guild_id = ?"
    row = conn.execute(query, (guild_id,)).fetchone()
    return int(row[0]) if row else None


def stalest(conn: Connection) -> tuple[int, int] | None:
    """The server whose ratings have waited longest, and the game to go on from."""
    row: tuple[int, int] | None = conn.execute(
        "SELECT guild_id, number FROM stale_ratings ORDER BY since LIMIT 1"
    ).fetchone()
    return row


def mark_stale(conn: Connection, guild_id: int, number: int, now: float) -> None:
    conn.execute("REPLACE INTO stale_ratings VALUES (?, ?, ?)", (guild_id, number, now))


def mark_fresh(conn: Connection, guild_id: int) -> None:
    conn.execute("DELETE FROM stale_ratings WHERE guild_id = ?", (guild_id,))


def latest_with_names(
    conn: Connection, guild_id: int, offset: int, limit: int
) -> list[tuple[Result, str]]:
    rows = conn.execute(
        "SELECT results.*, coalesce(name, '') FROM results LEFT JOIN members"
        " USING (guild_id, user_id) WHERE guild_id = ?"
        " ORDER BY number DESC, user_id DESC LIMIT ? OFFSET ?",
        (guild_id, limit, offset),
    )
    return [(Result(*row[:-1]), row[-1]) for row in rows]


def of_person(conn: Connection, user_id: int, guild_id: int) -> list[Result]:
    """A person's results in a server, oldest first."""
    rows = conn.execute(
        "SELECT * FROM results INDEXED BY results_person WHERE user_id = ? AND guild_id = ?"
        " ORDER BY number",
        (user_id, guild_id),
    )
    return [Result(*row) for row in rows]


def days_played(conn: Connection, user_id: int, guild_id: int) -> set[str]:
    rows = conn.execute(
        "SELECT DISTINCT day FROM results INDEXED BY results_person"
        " WHERE user_id = ? AND guild_id = ? AND answered AND NOT void",
        (user_id, guild_id),
    )
    return {row[0] for row in rows}


def meetings(conn: Connection, user_id: int, guild_id: int, since: float) -> Counter[int]:
    """How many rated games a person has had with each opponent since then."""
    rows = conn.execute(
        "SELECT number, at, mu NOT NULL FROM results INDEXED BY results_person"
        " WHERE user_id = ? AND guild_id = ? ORDER BY number DESC",
        (user_id, guild_id),
    )
    numbers = [number for number, _, rated in takewhile(lambda row: row[1] > since, rows) if rated]
    rows.close()
    query = "SELECT user_id FROM results WHERE guild_id = ? AND number = ? AND user_id != ?"
    return Counter(row[0] for n in numbers for row in conn.execute(query, (guild_id, n, user_id)))


def skill(
    conn: Connection, guild_id: int, user_id: int, board: str, game: str, before: int = 2**62
) -> tuple[float, float] | None:
    """A person's mu and sigma before a game number, at one game or ('') over all."""
    row: tuple[float, float] | None = conn.execute(
        f"SELECT {'mu, sigma' if game else 'mu_all, sigma_all'} FROM results"
        " INDEXED BY results_person WHERE user_id = ?1 AND guild_id = ?2 AND number < ?3"
        " AND board = ?4 AND ?5 IN ('', game) AND mu NOT NULL ORDER BY number DESC LIMIT 1",
        (user_id, guild_id, before, board, game),
    ).fetchone()
    return row


def rivals(conn: Connection, guild_id: int, user_id: int, game: str, limit: int) -> list[Rivalry]:
    """How a person has placed against those they play most."""
    rows = conn.execute(
        "SELECT them.user_id, name, sum(me.place < them.place), sum(me.place > them.place),"
        " sum(me.place = them.place) FROM results AS me INDEXED BY results_person"
        " CROSS JOIN results AS them USING (guild_id, number)"
        " CROSS JOIN members ON members.guild_id = me.guild_id AND members.user_id = them.user_id"
        " WHERE me.user_id = ?1 AND me.guild_id = ?2 AND them.user_id != ?1 AND NOT me.void"
        " AND ?3 IN ('', me.game) GROUP BY them.user_id ORDER BY count(*) DESC LIMIT ?4",
        (user_id, guild_id, game, limit),
    )
    return [Rivalry(*row) for row in rows]


def anonymise(conn: Connection, user_id: int) -> int:
    """Cut a person's results loose from them, and give the number that they go by instead.

    The rows stay, as others' ratings rest on them.
    """
    [[lowest]] = conn.execute("SELECT min(0, coalesce(min(user_id), 0)) FROM results")
    conn.execute(
        "UPDATE results SET user_id = ?, word = NULL, word_points = 0 WHERE user_id = ?",
        (lowest - 1, user_id),
    )
    return int(lowest) - 1
