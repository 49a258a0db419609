"""Leaderboards: running totals by board, game and period, and seasons."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from db.results import Result

MAIN, RELAXED, PRACTICE = "main", "relaxed", "practice"
RANKED = (MAIN, RELAXED)
SOLITAIRE = "solitaire"
"""The board of records, where `points` is a person's best score and not their sum."""


class Board(NamedTuple):
    guild_id: int
    board: str
    game: str
    period: str


class Line(NamedTuple):
    rank: int
    user_id: int
    name: str
    games: int
    wins: int
    points: int


_WHERE = "guild_id = ? AND board = ? AND game = ? AND period = ?"


def periods(day: date, season: int) -> dict[str, str]:
    """The stored name of each period that a day falls in."""
    return {
        "all": "all",
        "season": f"season {season}",
        "month": f"{day:%Y-%m}",
        "week": f"{day:%G-W%V}",
    }


def add(conn: Connection, results: Iterable[Result]) -> None:
    """Count results into every total that they belong to."""
    conn.executemany(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET"
        " games = games + 1, wins = wins + excluded.wins, points ="
        f" iif(board = '{SOLITAIRE}', max(points, excluded.points), points + excluded.points)",
        [
            (r.guild_id, r.board, game, period, r.user_id, r.won, r.points)
            for r in results
            if r.counted and r.user_id > 0
            for period in periods(date.fromisoformat(r.day), r.season).values()
            for game in (r.game, "")
        ],
    )


def clear(conn: Connection, guild_id: int, user_ids: Iterable[int]) -> None:
    """Take people off all of a server's boards."""
    marks = ", ".join(str(int(user_id)) for user_id in user_ids)
    conn.execute(f"DELETE FROM totals WHERE guild_id = ? AND user_id IN ({marks})", (guild_id,))


def size(conn: Connection, board: Board) -> int:
    return int(conn.execute(f"SELECT count(*) FROM totals WHERE {_WHERE}", board).fetchone()[0])


def page(conn: Connection, board: Board, offset: int, limit: int) -> list[Line]:
    """Lines by wins, then points. People level on both share a rank."""
    rows = conn.execute(
        "SELECT user_id, name, games, wins, points FROM (SELECT guild_id, user_id, games, wins,"
        f" points FROM totals WHERE {_WHERE} ORDER BY wins DESC, points DESC, user_id"
        " LIMIT ? OFFSET ?) JOIN members USING (guild_id, user_id)"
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
