"""`/games`: what is waiting for me."""

import math
from contextlib import suppress
from sqlite3 import Connection

from discord import app_commands

from bot.client import Interaction
from bot.languages import language
from bot.tables import naming
from bot.tables.table import Snapshot, Table, read_snapshot
from bot.tables.transaction import TableFault, isolate_faults
from bot.text import say
from bot.transport.message import Message
from bot.words.rude import mask
from cogs.daily import visits
from cogs.personal import open_to_all
from cogs.responder import answering
from cogs.text import clip, pages, plain, when
from db import tables, waits

SHOWN = 20


@app_commands.command(description="Your open games: in this server, or in a DM, everywhere.")
@app_commands.allowed_contexts(guilds=True, dms=True)
async def games(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        lines = await responder.read(
            lambda conn: _lines(conn, responder.user_id, interaction.guild_id)
        )
        lines += [_open_round(table) for table in await open_to_all.rounds(responder)]
        if len(lines) > SHOWN:
            lines[SHOWN:] = [say("…and {count} more.", count=len(lines) - SHOWN)]
        lines = lines or [say("Nothing is open at the tables. `/help` starts a game.")]
        who, now = visits.visitor(responder), responder.bot.store.now
        code = (await responder.public_language()).code
        lines += await responder.read(lambda conn: open_to_all.dailies(conn, who, code, now))
        for embeds in pages(say("Your games"), lines):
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
    line = _linked(table, str(table.title), status)
    details = " · ".join(plain(str(detail)) for detail in naming.details(snapshot, user_id))
    return f"{'🔔' if until else '💤'} {line}" + (f"\n-# {details}" if details else "")


def _open_round(table: Table) -> str:
    name = say(table.rules.daily or table.rules.title)
    return "📅 " + _linked(table, name, say("open to all"))


def _linked(table: Table, name: str, status: str) -> str:
    link = f"{table.link}/{table.card_id}" if table.card_id else table.link
    server = plain(clip(mask(table.guild_name, table.filter, language(table.language)), 40))
    return say(
        "{game} in {server}: {status}", game=f"[{name}]({link})", server=server, status=status
    )
