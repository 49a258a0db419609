"""Leaderboards: running totals by board, game and period, and seasons."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from db.results import Result

MAIN, RELAXED, PRACTICE = "main", "relaxed", "practice"
RANKED = (MAIN, RELAXED)
SOLITAIRE = "solitaire"
"""The boards of records begin so. On them `points` is a person's best score and not their sum."""


class Board(NamedTuple):
    guild_id: int
    board: str
    game: str
    period: str


class Line(NamedTuple):
    rank: int
    user_id: int
    name: str
    """Empty for somebody who has erased their data."""
    games: int
    wins: int
    points: int


_Key = tuple[int, str, str, str, int]
_WHERE = "guild_id = ? AND board = ? AND game = ? AND period = ?"


def periods(day: date, season: int) -> dict[str, str]:
    """The stored name of each period that a day falls in."""
    return {
        "all": "all",
        "season": f"season {season}",
        "month": f"{day:%Y-%m}",
        "week": f"{day:%G-W%V}",
    }


def of_records(seconds: int | None) -> str:
    """The solitaire board of one length of timer. None is the usual length."""
    return SOLITAIRE if seconds is None else f"{SOLITAIRE} {seconds}"


def holds_records(board: str) -> bool:
    return board.startswith(SOLITAIRE)


def timer_of(board: str) -> int | None:
    """The reverse of `of_records`."""
    _, _, seconds = board.partition(" ")
    return int(seconds) if seconds else None


def _totals(results: Iterable[Result]) -> Iterator[tuple[_Key, Result]]:
    """Every total that each result counts towards."""
    for r in results:
        if r.counted:
            for period in periods(date.fromisoformat(r.day), r.season).values():
                for game in (r.game, ""):
                    yield (r.guild_id, r.board, game, period, r.user_id), r


def add(conn: Connection, results: Iterable[Result]) -> None:
    """Count results into every total that they belong to."""
    conn.executemany(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET"
        " games = games + 1, wins = wins + excluded.wins, points = iif("
        f"board LIKE '{SOLITAIRE}%', max(points, excluded.points), points + excluded.points)",
        [(*key, r.won, r.points) for key, r in _totals(results) if r.user_id > 0],
    )


def amend(conn: Connection, old: Sequence[Result], new: Sequence[Result]) -> None:
    """Count one game's new results in place of its old ones, on a board of sums."""
    shift = (
        "UPDATE totals SET games = games + ?, wins = wins + ?, points = points + ?"
        f" WHERE {_WHERE} AND user_id = ?"
    )
    conn.executemany(shift, [(-1, -r.won, -r.points, *key) for key, r in _totals(old)])
    add(conn, new)
    # An erased person has only the totals that `anonymise` left.
    erased = [r for r in new if r.user_id < 0]
    conn.executemany(shift, [(1, r.won, r.points, *key) for key, r in _totals(erased)])
    conn.executemany(
        f"DELETE FROM totals WHERE {_WHERE} AND user_id = ? AND games = 0",
        [key for key, _ in _totals(old)],
    )


def clear(conn: Connection, results: Iterable[Result]) -> None:
    """Delete the totals that these results count towards."""
    keys = {key for key, _ in _totals(results)}
    conn.executemany(f"DELETE FROM totals WHERE {_WHERE} AND user_id = ?", keys)


def anonymise(conn: Connection, results: Sequence[Result], alias: int) -> None:
    """Take a person off one server's boards, by their results there.

    In a season that has ended their ranked line stays, nameless, so that its podium stands.
    """
    season = current_season(conn, results[0].guild_id) if results else 0
    ended = {f"season {number}" for number in range(1, season)}
    conn.executemany(
        f"UPDATE totals SET user_id = ? WHERE {_WHERE} AND user_id = ?",
        {(alias, *key) for key, r in _totals(results) if r.board in RANKED and key[3] in ended},
    )
    clear(conn, results)


def in_use(conn: Connection, guild_id: int, game: str, period: str) -> list[str]:
    """The boards that have somebody on them, in their usual order."""
    names, last = [], ""
    query = "SELECT min(board) FROM totals WHERE guild_id = ? AND board > ?"
    while last := conn.execute(query, (guild_id, last)).fetchone()[0]:
        board = Board(guild_id, last, game, period)
        if conn.execute(f"SELECT 1 FROM totals WHERE {_WHERE} LIMIT 1", board).fetchone():
            names.append(last)
    return sorted(
        names, key=lambda name: (name not in RANKED, name == PRACTICE, timer_of(name) or 0)
    )


def size(conn: Connection, board: Board) -> int:
    return int(conn.execute(f"SELECT count(*) FROM totals WHERE {_WHERE}", board).fetchone()[0])


def page(conn: Connection, board: Board, offset: int, limit: int) -> list[Line]:
    """Lines by wins, then points. People level on both share a rank."""
    rows = conn.execute(
        "SELECT user_id, coalesce(name, ''), games, wins, points FROM (SELECT guild_id, user_id,"
        f" games, wins, points FROM totals WHERE {_WHERE}"
        " ORDER BY wins DESC, points DESC, user_id LIMIT ? OFFSET ?)"
        " LEFT JOIN members USING (guild_id, user_id)"
        " ORDER BY wins DESC, points DESC, user_id",
        (*board, limit, offset),
    ).fetchall()
    lines: list[Line] = []
    for position, row in enumerate(rows, offset + 1):
        if not lines:
            rank = _rank(conn, board, *row[3:])
        elif row[3:] != lines[-1][4:]:
            rank = position
        lines.append(Line(rank, *row))
    return lines


def line(conn: Connection, board: Board, user_id: int) -> Line | None:
    row = conn.execute(
        "SELECT user_id, name, games, wins, points FROM totals JOIN members"
        f" USING (guild_id, user_id) WHERE {_WHERE} AND user_id = ?",
        (*board, user_id),
    ).fetchone()
    return Line(_rank(conn, board, *row[3:]), *row) if row else None


def _rank(conn: Connection, board: Board, wins: int, points: int) -> int:
    [[ahead]] = conn.execute(
        f"SELECT count(*) FROM totals WHERE {_WHERE} AND (wins, points) > (?, ?)",
        (*board, wins, points),
    )
    return int(ahead) + 1


def current_season(conn: Connection, guild_id: int) -> int:
    [[ended]] = conn.execute("SELECT count(*) FROM seasons WHERE guild_id = ?", (guild_id,))
    return int(ended) + 1


def end_season(conn: Connection, guild_id: int, number: int, now: float) -> None:
    conn.execute("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, now))
