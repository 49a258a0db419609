"""Exporting one person's data, and erasing it."""

import json
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from bot.games.messages import Forget, Said
from bot.tables import lobby
from bot.tables.sitting import Sitting
from bot.tables.table import Seat, Table
from bot.tables.work import Work
from db import boards, inbox, people, results, tables

ERASED = "Someone"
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
        "quiet_hours": [person.quiet_from, person.quiet_until],
        "reminders": bool(person.reminders),
        "dms": bool(person.dms),
        "servers": [
            {
                "id": str(guild_id),
                "name_played_under": name,
                "results": [
                    {"ended": _iso(row.at)} | {field: getattr(row, field) for field in _EXPORTED}
                    for row in results.of_person(conn, user_id, guild_id)
                ],
            }
            for guild_id, name in people.names(conn, user_id).items()
        ],
        "answers": [
            answer
            for row in tables.of_person(conn, user_id, only_open=False)
            for answer in _answers(conn, Table.from_json(row.frame), user_id)
        ],
        "messages_awaiting_a_game": inbox.texts_of(conn, user_id),
    }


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


def erase(work: Work, user_id: int) -> None:
    """Take a person out of their games and cut every record loose from them.

    Others keep their games, answers and ratings. The action logs of those tables quote the erased
    answers, so they lose all but what the other players typed, and no longer replay.
    """
    conn = work.conn
    table_ids = [row.id for row in tables.of_person(conn, user_id, only_open=False)]
    for table_id in table_ids:
        sitting = Sitting(work, table_id)
        if sitting.table.is_open and user_id in sitting.table.people:
            lobby.leave(sitting, user_id)
    work.save()
    for table_id in table_ids:
        sitting = Sitting(work, table_id)
        table = sitting.table
        table.night.pop(user_id, None)
        table.host_id = None if table.host_id == user_id else table.host_id
        seat = next((n for n, sitter in enumerate(table.seats) if sitter.user_id == user_id), None)
        if seat is not None:
            table.seats[seat] = Seat(name=ERASED, left=table.seats[seat].left)
            if sitting.state is not None:
                sitting.act(Forget(seat=seat))
        work.save()
        if seat is not None:
            tables.scrub(conn, table_id, seat, Said.kind)
    for guild_id in people.names(conn, user_id):
        boards.clear(conn, guild_id, [user_id])
    results.anonymise(conn, user_id)
    people.erase(conn, user_id)
