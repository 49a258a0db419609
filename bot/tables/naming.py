"""Naming a game so that a player can tell it from their others."""

from bot.languages import language
from bot.tables.table import Snapshot
from bot.text import Phrase, phrase, phrase_plural
from bot.words.rude import mask

NAMED = 3
"""Opponents."""


def details(snapshot: Snapshot, user_id: int) -> list[Phrase]:
    """Such as `letter B, list 4` and `with Ben and Cleo`."""
    table, seat = snapshot.table, snapshot.table.seat_of(user_id)
    found = []
    playing = table.status == "playing"
    if playing and seat is not None and (round_ := table.rules.describe(snapshot.state, seat)):
        found.append(round_)
    others = [s.name for s in table.seats if not s.left and s.user_id != user_id]
    if len(others) > NAMED:
        found.append(phrase_plural("with {count} other", "with {count} others", len(others)))
    elif others:
        found.append(
            phrase(
                "with {names}",
                names=[mask(name, table.filter, language(table.language)) for name in others],
            )
        )
    return found


def in_full(snapshot: Snapshot, user_id: int) -> Phrase:
    """The game, the server and the details, short enough for a menu."""
    table = snapshot.table
    server = mask(table.guild_name, table.filter, language(table.language))
    if len(server) > 24:
        server = server[:23] + "…"
    name = phrase("{game} in {server}", game=table.title, server=server)
    for detail in details(snapshot, user_id):
        name = phrase("{name} · {detail}", name=name, detail=detail)
    return name
