"""A night: the live games that one company plays in a row in a channel, and when it is over.

Each table holds the night's totals so far, so the last one to end has them all.
"""

from collections.abc import Iterator
from sqlite3 import Connection

import msgspec

from bot.games.contract import Refusal
from bot.tables.events import NightEnded
from bot.tables.table import Snapshot, Table
from bot.tables.transaction import Transaction
from db import results, tables

QUIET = 20 * 60
"""Seconds after a game, with no other begun, at which the night is over."""
LOOK_AGAIN = 5 * 60
PARTY = 7
"""For so many people, one game makes a night."""
_RECENT = 5


def carry(old: Table, new: Table) -> None:
    new.night = {user_id: tally.but() for user_id, tally in old.night.items()}
    new.night_games, new.night_tables = old.night_games, old.night_tables[:]


def count_game(tx: Transaction, table: Table) -> None:
    """A game has ended: it goes on from its company's last, by rematch or not."""
    last = next(_same_company(tx.conn, table, "over"), None)
    if last and last.night_over:
        table.night, table.night_games, table.night_tables, table.night_teams = {}, 0, [], {}
    elif last and last.ended_at:
        follows = table.opened_at - last.ended_at < QUIET
        if follows and last.night_games >= table.night_games:
            carry(last, table)
    _recount(tx.conn, table)
    table.night_games += 1
    table.night_tables.append(table.id)
    table.ended_at = tx.now


def await_podium(table: Table) -> None:
    """Set the time for a podium, if the night so far deserves one."""
    if table.ended_at and table.pace == "live" and len(table.night) > 1:
        a_party = table.scheduled_at is not None or len(table.night) >= PARTY
        if table.night_games > 1 or a_party:
            table.podium_at = table.ended_at + QUIET


def end_if_quiet(tx: Transaction, snapshot: Snapshot) -> None:
    """The podium's time has come, unless the company has played on."""
    table = snapshot.table
    if _is_outplayed(tx.conn, table):
        table.podium_at = None
    elif _is_playing_on(tx.conn, table, "lobby", "playing"):
        table.podium_at = tx.now + LOOK_AGAIN
    else:
        _show_podium(tx, snapshot)


def end_now(tx: Transaction, snapshot: Snapshot) -> None:
    """The host says that the night is over, so the next game begins a new one."""
    table = snapshot.table
    if _is_outplayed(tx.conn, table) or _is_playing_on(tx.conn, table, "playing"):
        raise Refusal("The night has gone on since this game. End it from the last result.")
    if table.podium_at is None:
        raise Refusal("This night has had its podium.")
    table.night_over = True
    _show_podium(tx, snapshot)


def _show_podium(tx: Transaction, snapshot: Snapshot) -> None:
    _recount(tx.conn, snapshot.table)
    snapshot.table.podium_at = None
    tx.queue(NightEnded(), snapshot)


def _recount(conn: Connection, table: Table) -> None:
    """Take in what moderators have since ruled or voided at the night's earlier tables."""
    if len(table.night_tables) != table.night_games:
        return  # A night stored in format 1 names no tables.
    for tally in table.night.values():
        tally.wins = tally.points = 0
    for table_id in table.night_tables:
        for row in results.of_table(conn, table.guild_id, table_id):
            if row.void:
                table.night_teams.pop(table_id, None)
            elif row.user_id in table.night:
                table.night[row.user_id].wins += row.won
                table.night[row.user_id].points += row.points


def _is_outplayed(conn: Connection, table: Table) -> bool:
    """Whether a later game has taken over its totals."""
    others = _same_company(conn, table, "over")
    return any(other.id > table.id and other.night_games > table.night_games for other in others)


def _is_playing_on(conn: Connection, table: Table, *statuses: str) -> bool:
    return any(any(_same_company(conn, table, status)) for status in statuses)


def _same_company(conn: Connection, table: Table, status: str) -> Iterator[Table]:
    """The channel's other live tables, newest first, with most of the smaller one's people."""
    if table.pace != "live" or table.drop_in:
        return
    ours = set(table.people)
    for row in tables.in_guild(conn, table.guild_id, status, table.channel_id, _RECENT):
        try:
            other = Table.from_json(row.frame)
        except msgspec.DecodeError:
            continue
        theirs = set(other.people)
        shared = len(ours & theirs)
        is_live = other.pace == "live" and not other.drop_in and other.id != table.id
        if is_live and shared and 2 * shared > min(len(ours), len(theirs)):
            yield other
