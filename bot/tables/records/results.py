"""Filing a finished game on the right board, and taking it off again."""

from collections.abc import Sequence
from datetime import date, datetime
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal, Standing, places
from bot.tables import settings
from bot.tables.events import Finished
from bot.tables.records import ratings
from bot.tables.table import Table, Tally
from bot.tables.transaction import Transaction
from db import boards, results
from db.results import Result

DAILY_LIMIT = 3
"""Games in any 24 hours that rank against the same opponents."""


def local_day(conn: Connection, guild_id: int, at: float) -> date:
    return datetime.fromtimestamp(at, ZoneInfo(settings.house(conn, guild_id).zone)).date()


def board_for(table: Table, variant: str, players: int) -> str:
    """Only games between two or more people, with no computer, rank."""
    if variant == boards.SOLITAIRE:
        return boards.SOLITAIRE
    if players < 2 or any(seat.level for seat in table.seats):
        return boards.PRACTICE
    return boards.RELAXED if table.pace == "relaxed" else boards.MAIN


def file(
    tx: Transaction, table: Table, variant: str, standings: Sequence[Standing]
) -> Finished | None:
    """Store a game's results, or amend them. Returns what to announce, if anything changed."""
    conn, board = tx.conn, board_for(table, variant, len(standings))
    place = places({s.seat: (not table.seats[s.seat].left, -s.place) for s in standings})
    ranked = [s.but(place=place[s.seat]) for s in standings]
    ranked.sort(key=lambda standing: standing.place)
    theirs = {user: s for s in ranked if (user := table.seats[s.seat].user_id)}
    played, amended = _played(standings), table.status == "over"
    if amended:
        old = results.of_table(conn, table.guild_id, table.id)
        barred = any(row.void for row in old) or (
            _played(old) and not any(row.counted for row in old)
        )
    else:
        old = _blank_results(tx, table, variant, board, theirs)
        barred = board in boards.RANKED and _farmed(tx, table.guild_id, theirs)
    rows = [
        _with_outcome(row, theirs.get(row.user_id), contest=played and len(ranked) > 1)._replace(
            counted=played and not barred
        )
        for row in old
    ]
    if not amended:
        rows = ratings.rate(conn, rows)
        results.put(conn, rows)
        boards.add(conn, rows)
        table.night_games += 1
    elif rows == old:
        return None
    else:
        _tally(table, old, -1)
        _refile(conn, rows)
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
        raise Refusal("Table {number} has no result that could be voided.", number=table.id)
    _tally(table, rows, -1)
    _refile(conn, [row._replace(void=True, counted=False) for row in rows])


def _played(outcomes: Sequence[Standing | Result]) -> bool:
    """A game in which nobody scored has no winner, and does not count."""
    return any(outcome.points > 0 or outcome.place > 1 for outcome in outcomes)


def _farmed(tx: Transaction, guild_id: int, theirs: dict[int, Standing]) -> bool:
    """Whether the winner has had the day's games with these opponents.

    A fresh face who scores nothing does not make them new opponents.
    """
    if not theirs:
        return False
    winner, *others = theirs
    met = results.meetings(tx.conn, winner, guild_id, tx.now - 86_400)
    familiar = {user for user in others if met[user] >= DAILY_LIMIT}
    return bool(familiar) and all(user in familiar or theirs[user].points <= 0 for user in others)


def _with_outcome(result: Result, standing: Standing | None, *, contest: bool) -> Result:
    if standing is None:
        return result
    return result._replace(
        won=contest and standing.place == 1,
        place=standing.place,
        points=standing.points,
        word=standing.word,
        word_points=standing.word_points,
    )


def _blank_results(
    tx: Transaction, table: Table, variant: str, board: str, theirs: dict[int, Standing]
) -> list[Result]:
    conn, guild_id = tx.conn, table.guild_id
    day = local_day(conn, guild_id, table.opened_at if table.drop_in else tx.now)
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
            counted=False,
            void=False,
            at=tx.now,
            day=day.isoformat(),
            season=season,
            place=0,
            won=False,
            points=0,
            word=None,
            word_points=0,
        )
        for user in theirs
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
