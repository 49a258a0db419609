"""`/rumpus export`: a server's results as CSV."""

from datetime import UTC, datetime

from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.spreadsheet import to_csv
from bot.text import say, say_plural
from bot.transport.message import Message, Upload
from cogs.moderation.group import rumpus
from cogs.responder import answering
from db import results
from db.results import Result

ROWS = 25_000
"""Rows to a file, which keeps the longest possible ones under Discord's 10 MiB."""
COLUMNS = [
    "table",
    "ended",
    "game",
    "variant",
    "board",
    "season",
    "player",
    "name",
    "place",
    "won",
    "points",
    "best word",  # not shown
    "counted",
    "void",
]


@rumpus.command(description="Download this server's results as a spreadsheet.")
@app_commands.describe(page=f"Each file holds {ROWS:,} rows, newest first; ask for 2 to go back.")
async def export(interaction: Interaction, page: app_commands.Range[int, 1, 10_000] = 1) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        guild_id, offset = responder.guild_id, (page - 1) * ROWS
        found = await responder.read(
            lambda c: results.latest_with_names(c, guild_id, offset, ROWS + 1)
        )
        if not found and offset:
            raise Refusal("There are no results to export on that page.")
        if not found:
            raise Refusal("There are no results to export yet.")
        await responder.write(lambda tx: responder.log(tx, say("exported the results")))
        rows = found[:ROWS]
        file = Upload("rumpus-results.csv", lambda: to_csv([COLUMNS, *(_row(*r) for r in rows)]))
        sentences = [say_plural("{count} result.", "{count} results.", len(rows))]
        if found[ROWS:]:
            sentences.append(say("Older ones are on page {number}.", number=page + 1))
        await responder.reply(Message(" ".join(sentences), uploads=[file]))


def _row(result: Result, name: str) -> list[str | int]:
    return [
        result.table_id,
        datetime.fromtimestamp(result.at, UTC).isoformat(timespec="seconds"),
        result.game,
        result.variant,
        result.board,
        result.season,
        # As a mention, because a spreadsheet would round a bare 18-digit id.
        f"<@{result.user_id}>" if result.user_id > 0 else "",
        name,
        result.place,
        int(result.won),
        result.points,
        result.word or "",
        int(result.counted),
        int(result.void),
    ]
