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
from bot.tables.table import ERASED
from bot.text import either, mark, number, say, say_plural, spoken
from bot.transport.message import Button, Message
from bot.words.rude import mask
from cogs.controls import button
from cogs.responder import Responder, answering
from cogs.table.finale import records_title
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
        name = plain(mask(line.name, level, spoken())) or say(ERASED)
        return f"{medal(line.rank)} **{name}** · {_score(conn, board, line)}"

    rows = [row(line) for line in lines]
    others: list[Button] = []
    if not lines:
        why, others = _nothing_here(conn, board)
        rows.append(why)
    elif boards.holds_records(board.board):
        timers = [each for each in _in_use(conn, board) if boards.holds_records(each.board)]
        others = [_way_to(each, board) for each in timers if each != board][:5]
    on_page = any(line.user_id == user_id for line in lines)
    if user_id and not on_page and (own := boards.line(conn, board, user_id)):
        rows += ["", row(own)]
    subject = say(games()[board.game].title) if board.game else say("All games")
    embed = discord.Embed(
        title=f"🏆 {_title(board.board)}",
        description="\n".join([f"-# {subject} · {_period(board.period)}", *rows]),
        colour=COLOUR,
    )
    if pages == 1:
        return Message(embeds=[embed], rows=[others])
    embed.set_footer(text=say("Page {page} of {pages}", page=number(page), pages=number(pages)))
    turn = [
        button(say("Previous"), _page_id(board, page - 1), disabled=page == 1),
        button(say("Next"), _page_id(board, page + 1), disabled=page == pages),
    ]
    return Message(embeds=[embed], rows=[turn, others])


def _score(conn: Connection, board: Board, line: Line) -> str:
    if boards.holds_records(board.board):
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


def _title(board: str) -> str:
    return records_title(board) if boards.holds_records(board) else say(TITLES[board])


def _nothing_here(conn: Connection, board: Board) -> tuple[str, list[Button]]:
    """Why a board is empty, and the way to those that are not."""
    for wider in (board, board._replace(period="all"), board._replace(period="all", game="")):
        if found := _in_use(conn, wider):
            ways = [_way_to(other, board) for other in found[:5]]
            names = either([f"**{way.label}**" for way in ways])
            return say("Nothing on this board so far. Try {boards}.", boards=names), ways
    if board.board in boards.RANKED:
        text = say("No games yet. Only games between two or more people rank; `/help` starts one.")
        return text, []
    return say("No games yet."), []


def _in_use(conn: Connection, like: Board) -> list[Board]:
    names = boards.in_use(conn, like.guild_id, like.game, like.period)
    return [like._replace(board=name) for name in names]


def _way_to(other: Board, shown: Board) -> Button:
    parts = [_title(other.board)]
    if other.game != shown.game:
        parts.append(say("All games"))
    if other.period != shown.period:
        parts.append(_period(other.period))
    return button(" · ".join(parts), _page_id(other, 1))


def _page_id(board: Board, page: int) -> str:
    return f"board:{board.board}:{board.game}:{board.period}:{page}"
