"""A server's leaderboards, by game, period and board."""

from sqlite3 import Connection
from typing import Literal

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.tables import settings
from bot.tables.catalogue import games
from bot.tables.records import ratings, results
from bot.transport.message import Message
from bot.words.rude import mask
from cogs.controls import button
from cogs.responder import Responder, answering
from cogs.text import COLOUR, medal, plain, plural
from db import boards
from db import results as stored_results
from db.boards import Board, Line

PAGE = 10
Period = Literal["all", "season", "month", "week"]
BoardName = Literal["main", "relaxed", "practice", "solitaire"]
GAMES = [app_commands.Choice(name=game.title, value=key) for key, game in games().items()]
TITLES = {
    "main": "Leaderboard",
    "relaxed": "Relaxed leaderboard",
    "practice": "Practice games",
    "solitaire": "Solitaire records",
}


@app_commands.command(description="Who is winning in this server.")
@app_commands.guild_only()
@app_commands.choices(game=GAMES)
@app_commands.describe(
    game="One game; all of them if left out.",
    period="All time, or this season, month or week.",
    board="main: live and sealed. relaxed: over days. practice: with computers.",
    season="The number of a season, to look back at it.",
    page="The page to start on.",
)
async def leaderboard(
    interaction: Interaction,
    game: str = "",
    period: Period = "all",
    board: BoardName = "main",
    season: app_commands.Range[int, 1] | None = None,
    page: app_commands.Range[int, 1] = 1,
) -> None:
    async with answering(interaction, public=True) as responder:
        guild_id, now = responder.guild_id, responder.bot.store.now

        def read(conn: Connection) -> Message:
            current = boards.current_season(conn, guild_id)
            if season and season > current:
                raise Refusal(f"This is season {current}. Choose that or an earlier one.")
            names = boards.periods(results.local_day(conn, guild_id, now), season or current)
            wanted = Board(guild_id, board, game, names["season" if season else period])
            return draw(conn, wanted, page, responder.user_id)

        await responder.reply(await responder.read(read), public=True)


async def turn_page(responder: Responder, parts: list[str]) -> None:
    """`board:BOARD:GAME:PERIOD:PAGE`"""
    board = Board(responder.guild_id, *parts[:3])
    await responder.update(
        await responder.read(lambda conn: draw(conn, board, int(parts[3]), responder.user_id))
    )


def draw(conn: Connection, board: Board, page: int, user_id: int | None) -> Message:
    """One page, with this person's own line below it if they are not on it."""
    pages = max(1, -(-boards.size(conn, board) // PAGE))
    page = max(1, min(page, pages))
    lines = boards.page(conn, board, (page - 1) * PAGE, PAGE)
    level = settings.house(conn, board.guild_id).filter

    def row(line: Line) -> str:
        return (
            f"{medal(line.rank)} **{plain(mask(line.name, level))}** · {_score(conn, board, line)}"
        )

    rows = [row(line) for line in lines] or [_nothing_yet(board)]
    on_page = any(line.user_id == user_id for line in lines)
    if user_id and not on_page and (own := boards.line(conn, board, user_id)):
        rows += ["", row(own)]
    subject = games()[board.game].title if board.game else "All games"
    embed = discord.Embed(
        title=f"🏆 {TITLES[board.board]}",
        description="\n".join([f"-# {subject} · {_period(board.period)}", *rows]),
        colour=COLOUR,
    )
    if pages == 1:
        return Message(embeds=[embed])
    embed.set_footer(text=f"Page {page:,} of {pages:,}")
    prefix = f"board:{board.board}:{board.game}:{board.period}"
    turn = [
        button("Previous", f"{prefix}:{page - 1}", disabled=page == 1),
        button("Next", f"{prefix}:{page + 1}", disabled=page == pages),
    ]
    return Message(embeds=[embed], rows=[turn])


def _score(conn: Connection, board: Board, line: Line) -> str:
    if board.board == boards.SOLITAIRE:
        return f"best {line.points} in {plural(line.games, 'game')}"
    unit = games()[board.game].unit if board.game else "point"
    score = f"{plural(line.wins, 'win')} in {line.games:,} · {plural(line.points, unit)}"
    if board.board in boards.RANKED:
        skill = stored_results.skill(conn, board.guild_id, line.user_id, board.board, board.game)
        score += f" · rating {ratings.shown(*skill)}" if skill else ""
    return score


def _period(name: str) -> str:
    if "-W" in name:
        return "week {1} of {0}".format(*name.split("-W"))
    return "all time" if name == "all" else name


def _nothing_yet(board: Board) -> str:
    if board.board in boards.RANKED:
        return "No games yet. Only games between two or more people rank; `/help` starts one."
    return "No games yet."
