"""Filing a finished game on the right board, and taking it off again."""

from collections.abc import Sequence
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal, Standing, places
from bot.tables import ladder, settings, teams
from bot.tables.events import Announcement, Finished
from bot.tables.records import nights, ratings, seasons
from bot.tables.table import Snapshot, Table, Tally
from bot.tables.transaction import Transaction
from bot.text import Phrase
from db import boards, results
from db import ladder as climbed
from db.results import Result

DAILY_LIMIT = 3
"""Games in any 24 hours that rank against the same opponents."""


def local_day(conn: Connection, guild_id: int, at: float) -> date:
    return datetime.fromtimestamp(at, ZoneInfo(settings.house(conn, guild_id).zone)).date()


def board_for(table: Table, state: Any, players: int) -> str:
    """Only games between two or more people, with no computer, rank."""
    rules = table.rules
    if rules.unranked(state):
        return boards.PRACTICE
    if rules.variant(state) == boards.SOLITAIRE:
        seconds, usual = rules.record_timer(state), getattr(rules.options_type(), "timer", None)
        return boards.of_records(None if seconds == usual else seconds)
    if players < 2 or any(seat.level for seat in table.seats):
        return boards.PRACTICE
    return boards.RELAXED if table.pace == "relaxed" else boards.MAIN


def placed(table: Table, standings: Sequence[Standing]) -> list[Standing]:
    """Best first, with leavers last, and without those who never came back to a rematch."""
    seats = table.seats
    came = [standing for standing in standings if not seats[standing.seat].kept]
    place = places({s.seat: (not seats[s.seat].left, -s.place) for s in came})
    return sorted((s.but(place=place[s.seat]) for s in came), key=lambda s: s.place)


def file(tx: Transaction, snapshot: Snapshot, standings: Sequence[Standing]) -> None:
    """Store and announce a game's results, or amend them if a ruling has changed them."""
    conn, table = tx.conn, snapshot.table
    ranked = placed(table, standings)
    theirs = {user: s for s in ranked if (user := table.seats[s.seat].user_id)}
    played, amended = (
        _played([s for s in standings if not table.seats[s.seat].kept]),
        table.status == "over",
    )
    board = board_for(table, snapshot.state, len(ranked))
    if amended:
        old = results.of_table(conn, table.guild_id, table.id)
        if any(row.void for row in old):
            return
        theirs |= _of_the_erased(table, old, ranked)
        barred = _played(old) and not any(row.counted for row in old)
        board = old[0].board if old else board
    else:
        old = _blank_results(tx, table, table.rules.variant(snapshot.state), board, theirs)
        barred = board in boards.RANKED and _farmed(tx, table.guild_id, theirs)
    spoilt = table.unranked if board in boards.RANKED else None
    counted, contest = played and not (barred or spoilt), played and len(ranked) > 1
    rows = [
        _with_outcome(row, theirs.get(row.user_id), contest=contest)._replace(counted=counted)
        for row in old
    ]
    rounds = table.rules.rounds_played(snapshot.state)
    sides = teams.standings(table, {s.seat: s.points for s in ranked}, rounds)
    winning = [side.team for side in sides if side.place == 1 and played]
    news = None
    if not amended:
        results.put(conn, ratings.rate(conn, rows))
        boards.add(conn, rows)
        nights.count_game(tx, table)
    elif rows == old and winning == table.night_teams.get(table.id, []):
        return
    else:
        _tally(table, old, -1)
        news = _refile(tx, old, rows)
    if table.rung and ladder.is_won(ranked):
        climbed.note_win(conn, table.people[0], table.game, table.rung)
    _tally(table, rows, +1)
    if sides:
        table.night_teams[table.id] = winning
    if not amended:
        nights.await_podium(table)
    table.status = "over"
    finished = Finished(
        standings=ranked,
        board=board,
        played=played,
        counted=any(row.counted for row in rows),
        leaders=boards.page(conn, boards.Board(table.guild_id, board, table.game, "all"), 0, 5),
        amended=amended,
        teams=sides,
        unranked=spoilt or table.rules.unranked(snapshot.state),
    )
    tx.queue(finished, snapshot)
    if news:
        tx.queue(Announcement(text=news), snapshot)


def void(tx: Transaction, table: Table) -> Phrase | None:
    """Take a finished game off the boards and out of the ratings. Gives any news of a podium."""
    rows = results.of_table(tx.conn, table.guild_id, table.id)
    if not rows or rows[0].void:
        raise Refusal("Table {number} has no result that could be voided.", number=table.id)
    _tally(table, rows, -1)
    table.night_teams.pop(table.id, None)
    table.void = True
    return _refile(tx, rows, [row._replace(void=True, counted=False) for row in rows])


def _of_the_erased(table: Table, rows: list[Result], ranked: list[Standing]) -> dict[int, Standing]:
    """Nothing ties an erased person's result to their seat, so the two are paired in order."""
    erased = sorted((row for row in rows if row.user_id < 0), key=lambda row: row.place)
    nameless = [
        standing.but(word=None, word_points=0)
        for standing in ranked
        if not (table.seats[standing.seat].user_id or table.seats[standing.seat].level)
    ]
    return {row.user_id: standing for row, standing in zip(erased, nameless, strict=False)}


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
        points=standing.points if standing.board_points is None else standing.board_points,
        word=standing.word,
        word_points=standing.word_points,
        answered=standing.answered,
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


def _refile(tx: Transaction, old: list[Result], new: list[Result]) -> Phrase | None:
    """Replace one game's results, with its players' totals and the ratings since.

    If that changes the podium of a season that has ended, gives the words to announce it in.
    """
    conn, game = tx.conn, new[0]
    before = seasons.podium(conn, game.guild_id, game.season)
    results.put(conn, new, replace=True)
    if boards.holds_records(game.board):
        theirs = results.of_person(conn, game.user_id, game.guild_id)
        tries = [row for row in theirs if row.board == game.board]
        boards.clear(conn, old + tries)
        boards.add(conn, tries)
    else:
        boards.amend(conn, old, new)
    if game.board in boards.RANKED and _rated(old) != _rated(new):
        ratings.rate_again(tx, game.guild_id, game.number)
    after = seasons.podium(conn, game.guild_id, game.season)
    if game.season == boards.current_season(conn, game.guild_id):
        return None
    return seasons.news(game.season, before, after)


def _rated(rows: list[Result]) -> list[tuple[bool, int]]:
    """All that ratings rest on."""
    return [(row.counted, row.place) for row in rows]


def _tally(table: Table, rows: list[Result], sign: int) -> None:
    names = {seat.user_id: seat.name for seat in table.seats}
    for row in rows:
        if row.user_id in names and not (table.drop_in or row.void):
            tally = table.night.setdefault(row.user_id, Tally(name=names[row.user_id]))
            tally.wins += sign * row.won
            tally.points += sign * row.points
