"""A server's leaderboards, by game, period and board."""

from sqlite3 import Connection
from typing import Literal

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal, counted
from bot.tables import settings
from bot.tables.catalogue import games
from bot.tables.records import ratings, results
from bot.text import mark, number, say, say_plural
from bot.transport.message import Message
from bot.words.rude import mask
from cogs.controls import button
from cogs.responder import Responder, answering
from cogs.text import COLOUR, medal, plain
from db import boards
from db import results as stored_results
from db.boards import Board, Line

PAGE = 10
Period = Literal["all", "season", "month", "week"]
BoardName = Literal["main", "relaxed", "practice", "solitaire"]
GAMES = [app_commands.Choice(name=game.title, value=key) for key, game in games().items()]
TITLES = {
    "main": mark("Leaderboard"),
    "relaxed": mark("Relaxed leaderboard"),
    "practice": mark("Practice games"),
    "solitaire": mark("Solitaire records"),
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
                raise Refusal(
                    "This is season {number}. Choose that or an earlier one.", number=current
                )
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
    subject = say(games()[board.game].title) if board.game else say("All games")
    embed = discord.Embed(
        title=f"🏆 {say(TITLES[board.board])}",
        description="\n".join([f"-# {subject} · {_period(board.period)}", *rows]),
        colour=COLOUR,
    )
    if pages == 1:
        return Message(embeds=[embed])
    embed.set_footer(text=say("Page {page} of {pages}", page=number(page), pages=number(pages)))
    prefix = f"board:{board.board}:{board.game}:{board.period}"
    turn = [
        button(say("Previous"), f"{prefix}:{page - 1}", disabled=page == 1),
        button(say("Next"), f"{prefix}:{page + 1}", disabled=page == pages),
    ]
    return Message(embeds=[embed], rows=[turn])


def _score(conn: Connection, board: Board, line: Line) -> str:
    if board.board == boards.SOLITAIRE:
        return say_plural(
            "best {score} in {count} game",
            "best {score} in {count} games",
            line.games,
            score=line.points,
        )
    unit = games()[board.game].unit if board.game else "point"
    parts = [wins_in(line.wins, line.games), str(counted(line.points, unit))]
    if board.board in boards.RANKED:
        skill = stored_results.skill(conn, board.guild_id, line.user_id, board.board, board.game)
        if skill:
            parts.append(say("rating {rating}", rating=ratings.shown(*skill)))
    return " · ".join(parts)


def wins_in(won: int, played: int) -> str:
    return say_plural(
        "{count} win in {games}", "{count} wins in {games}", won, games=number(played)
    )


def _period(name: str) -> str:
    if "-W" in name:
        year, week = name.split("-W")
        return say("week {week} of {year}", week=week, year=year)
    if name.startswith("season"):
        return say("season {number}", number=name.split()[-1])
    return say("all time") if name == "all" else name


def _nothing_yet(board: Board) -> str:
    if board.board in boards.RANKED:
        return say("No games yet. Only games between two or more people rank; `/help` starts one.")
    return say("No games yet.")
