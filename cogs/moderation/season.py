"""`/rumpus season`: ending a season with a podium. A custom id is `season:NUMBER`."""

from functools import partial

import discord

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.tables import settings
from bot.tables.message import Message, Upload
from bot.tables.work import Work
from bot.words.rude import mask
from cogs.ask import Ask, Style, answering, button, route
from cogs.moderation.group import rumpus
from cogs.records import pictures
from cogs.text import COLOUR, medal, plain, plural
from db import boards
from db.boards import Board, Line


def setup(bot: Rumpus) -> None:
    route(bot, "season", end)


@rumpus.command(description="End the season with a podium, and start the next.")
async def season(interaction: Interaction) -> None:
    async with answering(interaction) as ask:
        await ask.require_moderator()
        number = await ask.read(lambda conn: boards.current_season(conn, ask.guild_id))
        await ask.reply(
            Message(
                f"This is season {number}. Ending it posts its podium here and starts the next. "
                "All-time totals and ratings carry on.",
                rows=[[button(f"End season {number}", f"season:{number}", Style.danger)]],
            )
        )


async def end(ask: Ask, parts: list[str]) -> None:
    await ask.require_moderator()
    number, guild_id = int(parts[0]), ask.guild_id

    def change(work: Work) -> list[Line]:
        if boards.current_season(work.conn, guild_id) != number:
            raise Refusal(f"Season {number} has already ended.")
        tops = (
            boards.page(work.conn, Board(guild_id, board, "", f"season {number}"), 0, 3)
            for board in boards.RANKED
        )
        if not (leaders := next(filter(None, tops), None)):
            raise Refusal("No ranked game has been played this season, so there is nothing to end.")
        ask.log(work, f"ended season {number}")
        boards.end_season(work.conn, guild_id, number, work.now)
        level = settings.house(work.conn, guild_id).filter
        return [line._replace(name=mask(line.name, level)) for line in leaders]

    leaders = await ask.write(change)
    await ask.update(f"Season {number + 1} has begun.")
    alt = "; ".join(f"{line.rank}: {line.name}, {plural(line.wins, 'win')}" for line in leaders)
    picture = Upload("podium.png", partial(pictures.podium, number, leaders), f"Podium. {alt}")
    lines = [f"{medal(x.rank)} **{plain(x.name)}** · {plural(x.wins, 'win')}" for x in leaders]
    lines.append(f"-# `/leaderboard season:{number}` keeps the full table.")
    embed = discord.Embed(
        title=f"🏆 Season {number} is over", description="\n".join(lines), colour=COLOUR
    ).set_image(url=picture.url)
    await ask.reply(Message(embeds=[embed], uploads=[picture]), public=True)
