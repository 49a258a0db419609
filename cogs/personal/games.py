"""`/games`: what is waiting for me."""

from sqlite3 import Connection

from discord import app_commands

from bot.client import Interaction
from bot.tables.faults import readable
from bot.text import say
from bot.transport.message import Message
from bot.words.rude import mask
from cogs.responder import answering
from cogs.text import clip, pages, plain, when
from db import tables, waits

SHOWN = 20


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
    owed = {wait.table_id: wait for wait in waits.of_person(conn, user_id) if wait.owed}
    found = []
    for table in readable(tables.of_person(conn, user_id, only_open=True)):
        if user_id not in table.people or guild_id not in (None, table.guild_id):
            continue
        link = f"{table.link}/{table.card_id}" if table.card_id else table.link
        server = plain(clip(mask(table.guild_name, table.filter), 40))
        wait = owed.get(table.id)
        if wait and wait.until:
            order, mark, status = (
                wait.until,
                "🔔",
                say("**your move**, deadline {when}", when=when(wait.until)),
            )
        else:
            status = (
                say("in the lobby") if table.status == "lobby" else say("waiting for the others")
            )
            order, mark, status = float("inf"), "💤", say("paused") if table.paused else status
        found.append(
            (
                order,
                f"{mark} "
                + say(
                    "{game} in {server}: {status}",
                    game=f"[{table.title}]({link})",
                    server=server,
                    status=status,
                ),
            )
        )
    return [line for _, line in sorted(found)]
