"""What somebody is told whose DM no round will take."""

from bot.games.talk import hear
from bot.languages import language
from bot.tables import faults, moderation
from bot.tables.table import Snapshot
from bot.tables.transaction import Transaction, isolate_faults
from bot.text import Phrase, phrase
from db import tables, waits

RECENT = 600
"""Seconds for which a game that has ended may still be what a DM is about."""
NO_GAME = phrase(
    "You have no game open, so that was not entered anywhere. "
    "Start one below, or join a table in a server."
)


def why(tx: Transaction, user_id: int, text: str, theirs: list[waits.Row]) -> Phrase | None:
    """About the game that they most likely meant. Talk about a game gets no reply."""
    if any(wait.listening for wait in theirs):
        return phrase(
            "That message is older than this round, so it does not count. Send a new one."
        )
    rows = tables.of_person(tx.conn, user_id, only_open=False, limit=10)
    closed = waits.closed_since(tx.conn, user_id, tx.now - RECENT)
    for row in sorted(rows, key=lambda row: closed.get(row.id, 0), reverse=True):
        if (snapshot := faults.snapshot_or_set_aside(tx, row.id)) is None:
            continue
        table = snapshot.table
        current = table.is_open and user_id in table.people
        if not (current or row.id in closed or tx.now - row.touched < RECENT):
            continue
        if reason := at_table(snapshot, user_id, theirs):
            heard = hear(text, language(table.language))
            return None if heard.is_talk and heard.sure else reason
    return NO_GAME


def at_table(snapshot: Snapshot, user_id: int, theirs: list[waits.Row]) -> Phrase | None:
    """Why one table takes no text from them; None if they never sat there."""
    table, game = snapshot.table, snapshot.table.where
    number = next((n for n, seat in enumerate(table.seats) if seat.user_id == user_id), None)
    if number is None:
        return None
    if table.seats[number].removed:
        return moderation.removed_from(table)
    if table.seats[number].left:
        return phrase("You have left {game}, so that does not count.", game=game)
    if table.status in ("cancelled", "broken"):
        return phrase("{game} was called off, so that does not count.", game=game)
    if table.status == "lobby":
        return phrase("{game} has not started. I will send you a prompt when it does.", game=game)
    if table.status == "over":
        return phrase(
            "{game} is over, so that does not count. What you sent in time stands.", game=game
        )
    with isolate_faults(table.id):
        if reason := table.rules.why_idle(snapshot.state, number):
            return reason
    wait = next((wait for wait in theirs if wait.table_id == table.id), None)
    if wait and wait.listening:
        return phrase(
            "That belongs to a round that has closed, so it does not count. What you sent in "
            "time stands. To answer a later round, send a new message."
        )
    if wait and wait.owed:
        return phrase(
            "{game} is not taking typed answers now, so that does not count; what you "
            "sent in time stands. It is waiting for a button: /games has the link.",
            game=game,
        )
    return phrase(
        "{game} is not taking an answer from you now: time is up, or it is not your "
        "turn. That does not count, and what you sent in time stands.",
        game=game,
    )
