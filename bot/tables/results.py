"""Filing a finished game on the right board, and taking it off again."""

import hashlib
from collections.abc import Sequence
from datetime import date, datetime
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal, Standing, places
from bot.tables import ratings, settings
from bot.tables.events import Finished
from bot.tables.table import Table, Tally
from bot.tables.work import Work
from db import boards, results
from db.results import Result

MAIN, RELAXED, PRACTICE = "main", "relaxed", "practice"
RANKED = (MAIN, RELAXED)
DAILY_LIMIT = 3
"""Games in any 24 hours that rank for the same set of people."""


def local_day(conn: Connection, guild_id: int, at: float) -> date:
    return datetime.fromtimestamp(at, ZoneInfo(settings.house(conn, guild_id).zone)).date()


def board_for(table: Table, variant: str) -> str:
    """Only games between two or more people, with no computer, rank."""
    if variant == boards.SOLITAIRE:
        return boards.SOLITAIRE
    if len(table.seats) < 2 or any(seat.level for seat in table.seats):
        return PRACTICE
    return RELAXED if table.pace == "relaxed" else MAIN


def file(work: Work, table: Table, variant: str, standings: Sequence[Standing]) -> Finished | None:
    """Store a game's results, or amend them. Returns what to announce, if anything changed."""
    conn, board = work.conn, board_for(table, variant)
    place = places({s.seat: (not table.seats[s.seat].left, -s.place) for s in standings})
    ranked = [s.model_copy(update={"place": place[s.seat]}) for s in standings]
    ranked.sort(key=lambda standing: standing.place)
    theirs = {user: s for s in ranked if (user := table.seats[s.seat].user_id)}
    played = any(standing.points > 0 or standing.place > 1 for standing in standings)
    outcomes = {
        user: (s.place, played and s.place == 1 and len(ranked) > 1, s.points)
        for user, s in theirs.items()
    }
    amended = table.status == "over"
    if amended:
        old = results.of_table(conn, table.guild_id, table.id)
        rows = [_with_outcome(r, *outcomes[r.user_id]) if r.user_id in theirs else r for r in old]
        if rows == old:
            return None
        _tally(table, old, -1)
        _refile(conn, rows)
    else:
        rows = _first_results(work, table, variant, theirs, played)
        rows = ratings.rate(conn, [_with_outcome(r, *outcomes[r.user_id]) for r in rows])
        results.put(conn, rows)
        boards.add(conn, rows)
        table.night_games += 1
    _tally(table, rows, +1)
    return Finished(
        standings=ranked,
        board=board,
        played=played,
        counted=any(row.counted for row in rows),
        leaders=boards.page(conn, boards.Board(table.guild_id, board, table.game, "all"), 0, 5),
        amended=amended,
    )


def void(conn: Connection, table: Table) -> None:
    """Take a finished game off the boards and out of the ratings."""
    rows = results.of_table(conn, table.guild_id, table.id)
    if not rows or rows[0].void:
        raise Refusal(f"Table {table.id} has no result that could be voided.")
    _tally(table, rows, -1)
    _refile(conn, [row._replace(void=True, counted=False) for row in rows])


def _with_outcome(result: Result, place: int, won: bool, points: int) -> Result:
    return result._replace(place=place, won=won, points=points)


def _first_results(
    work: Work, table: Table, variant: str, theirs: dict[int, Standing], played: bool
) -> list[Result]:
    conn, guild_id, board = work.conn, table.guild_id, board_for(table, variant)
    company = hashlib.sha256(repr((board, sorted(theirs))).encode()).hexdigest()[:12]
    farmed = board in RANKED and any(
        results.counted_since(conn, user, guild_id, company, work.now - 86_400) >= DAILY_LIMIT
        for user in list(theirs)[:1]
    )
    day = local_day(conn, guild_id, table.opened_at if table.drop_in else work.now)
    number, season = results.next_number(conn, guild_id), boards.current_season(conn, guild_id)
    return [
        Result(
            guild_id=guild_id,
            number=number,
            user_id=user,
            table_id=table.id,
            game=table.game,
            variant=variant,
            board=board,
            counted=played and not farmed,
            void=False,
            company=company,
            at=work.now,
            day=day.isoformat(),
            season=season,
            place=standing.place,
            won=False,
            points=standing.points,
            word=standing.word,
            word_points=standing.word_points,
        )
        for user, standing in theirs.items()
    ]


def _refile(conn: Connection, rows: list[Result]) -> None:
    """Replace one game's results, then rebuild its players' totals and the ratings since."""
    guild_id = rows[0].guild_id
    results.put(conn, rows, replace=True)
    boards.clear(conn, guild_id, [row.user_id for row in rows])
    for row in rows:
        boards.add(conn, results.of_person(conn, row.user_id, guild_id))
    ratings.rebuild(conn, guild_id, rows[0].number)


def _tally(table: Table, rows: list[Result], sign: int) -> None:
    names = {seat.user_id: seat.name for seat in table.seats}
    for row in rows:
        if row.user_id in names and not (table.drop_in or row.void):
            tally = table.night.setdefault(row.user_id, Tally(name=names[row.user_id]))
            tally.wins += sign * row.won
            tally.points += sign * row.points
