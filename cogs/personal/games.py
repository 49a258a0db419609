"""`/games`: what is waiting for me."""

import math
from contextlib import suppress
from sqlite3 import Connection

from discord import app_commands

from bot.client import Interaction
from bot.tables import naming
from bot.tables.table import Snapshot, read_snapshot
from bot.tables.transaction import TableFault, isolate_faults
from bot.text import say
from bot.transport.message import Message
from bot.words.rude import mask
from cogs.responder import answering
from cogs.text import clip, pages, plain, when
from db import tables, waits

SHOWN = 12


@app_commands.command(description="Your open games: in this server, or in a DM, everywhere.")
async def games(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        lines = await responder.read(
            lambda conn: _lines(conn, responder.user_id, interaction.guild_id)
        )
        if len(lines) > SHOWN:
            lines[SHOWN:] = [say("…and {count} more.", count=len(lines) - SHOWN)]
        for embeds in pages(
            say("Your games"), lines or [say("Nothing is open. `/help` starts a game.")]
        ):
            await responder.reply(Message(embeds=embeds))


def _lines(conn: Connection, user_id: int, guild_id: int | None) -> list[str]:
    """Those that wait for this person come first, the most pressing at the top."""
    owed = {wait.table_id: wait.until for wait in waits.of_person(conn, user_id) if wait.owed}
    found = []
    for row in tables.of_person(conn, user_id, only_open=True):
        with suppress(TableFault), isolate_faults(row.id):
            snapshot = read_snapshot(row.frame, row.state)
            if user_id in snapshot.table.people and guild_id in (None, snapshot.table.guild_id):
                until = owed.get(row.id)
                found.append((until or math.inf, _line(snapshot, user_id, until)))
    return [line for _, line in sorted(found)]


def _line(snapshot: Snapshot, user_id: int, until: float | None) -> str:
    table = snapshot.table
    if until:
        status = say("**your move**, deadline {when}", when=when(until))
    elif table.paused:
        status = say("paused")
    elif table.status == "lobby":
        status = say("in the lobby")
    else:
        status = say("waiting for the others")
    link = f"{table.link}/{table.card_id}" if table.card_id else table.link
    server = plain(clip(mask(table.guild_name, table.filter), 40))
    game = f"[{table.title}]({link})"
    line = say("{game} in {server}: {status}", game=game, server=server, status=status)
    details = " · ".join(plain(str(detail)) for detail in naming.details(snapshot, user_id))
    return f"{'🔔' if until else '💤'} {line}" + (f"\n-# {details}" if details else "")
