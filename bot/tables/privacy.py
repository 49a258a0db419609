"""Exporting one person's data, and erasing it."""

import json
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from bot.games.messages import Forget, Said
from bot.tables import admission, faults, lobby
from bot.tables.editor import TableEditor
from bot.tables.table import ERASED, Seat, Table
from bot.tables.transaction import Transaction
from bot.text import say
from db import boards, guilds, inbox, ladder, locales, people, results, tables

_EXPORTED = (
    "table_id",
    "game",
    "variant",
    "board",
    "place",
    "points",
    "word",
    "word_points",
    "mu",
    "sigma",
)


def export(conn: Connection, user_id: int) -> dict[str, Any]:
    """As JSON values. Discord's ids are strings, which other programs cannot round."""
    person = people.get(conn, user_id)
    return {
        "format": 1,
        "id": str(user_id),
        "time_zone": person.zone,
        "language": locales.of_person(conn, user_id),
        "quiet_hours": [person.quiet_from, person.quiet_until],
        "reminders": bool(person.reminders),
        "dms": bool(person.dms),
        "servers": [
            {
                "id": str(guild_id) if guild_id > 0 else "DM",  # not shown
                "name_played_under": name,
                "results": [_result(row) for row in results.of_person(conn, user_id, guild_id)],
            }
            for guild_id, name in people.names(conn, user_id).items()
        ],
        "ladder": ladder.of_person(conn, user_id),
        "answers": [
            answer
            for table in faults.readable(tables.of_person(conn, user_id, only_open=False))
            for answer in _answers(conn, table, user_id)
        ],
        "messages_awaiting_a_game": inbox.texts_of(conn, user_id),
    }


def _result(row: results.Result) -> dict[str, Any]:
    fields = {field: getattr(row, field) for field in _EXPORTED}
    return {"ended": _iso(row.at), **fields, "counted": bool(row.counted), "void": bool(row.void)}


def _answers(conn: Connection, table: Table, user_id: int) -> list[dict[str, Any]]:
    typed = (json.loads(e.body) for e in tables.history(conn, table.id) if e.kind == Said.kind)
    return [
        {
            "table_id": table.id,
            "game": table.game,
            "sent": _iso(said["stamp"]),
            "text": said["text"],
        }
        for said in typed
        if table.seats[said["seat"]].user_id == user_id
    ]


def _iso(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def erase(tx: Transaction, user_id: int) -> None:
    """Take a person out of their games and cut every record loose from them.

    Others keep their games, answers and ratings. The action logs of those tables quote the erased
    answers, so they lose all but what the other players typed, and no longer replay.
    """
    conn, tx.erases = tx.conn, True
    rows = tables.of_person(conn, user_id, only_open=False)
    editors = faults.edit_each(tx, rows)
    table_ids = [editor.table.id for editor in editors]
    for unreadable in {row.id for row in rows}.difference(table_ids):
        tables.delete(conn, unreadable)  # One person cannot be cut out of it.
    for editor in editors:
        if editor.table.is_open and user_id in editor.table.people:
            lobby.leave(editor, user_id)
    tx.save()
    for table_id in table_ids:
        editor = TableEditor(tx, table_id)
        table = editor.table
        table.night.pop(user_id, None)
        table.host_id = None if table.host_id == user_id else table.host_id
        seat = next((n for n, sitter in enumerate(table.seats) if sitter.user_id == user_id), None)
        if seat is not None:
            was = table.seats[seat]
            table.seats[seat] = Seat(name=say(ERASED), left=was.left, team=was.team, kept=was.kept)
            if table.is_open:
                admission.shut_out(conn, table, user_id)
            if editor.state is not None:
                editor.act(Forget(seat=seat))
        tx.save()
        if seat is not None:
            tables.scrub(conn, table_id, seat, Said.kind)
    by_server = [results.of_person(conn, user_id, guild) for guild in people.names(conn, user_id)]
    alias = results.anonymise(conn, user_id)
    for theirs in by_server:
        boards.anonymise(conn, theirs, alias)
    people.erase(conn, user_id)
    ladder.erase(conn, user_id)
    guilds.erase(conn, -user_id)  # Their games in the DM: see `bot.tables.alone`.
