"""`/rumpus season`: ending a season with a podium. A custom id is `season:NUMBER`."""

import discord

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.tables import settings
from bot.tables.records import seasons
from bot.tables.transaction import Transaction
from bot.text import say, speaking
from bot.transport.message import Message
from bot.words.rude import mask
from cogs import podium
from cogs.controls import Style, button
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.table.night import wins
from cogs.text import COLOUR, medal, plain
from db import boards
from db.boards import Line


def setup(bot: Rumpus) -> None:
    route(bot, "season", end)


@rumpus.command(description="End the season with a podium, and start the next.")
async def season(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        number = await responder.read(lambda conn: boards.current_season(conn, responder.guild_id))
        await responder.reply(
            Message(
                say(
                    "This is season {number}. Ending it posts its podium here and starts the next. "
                    "All-time totals and ratings carry on.",
                    number=number,
                ),
                rows=[
                    [
                        button(
                            say("End season {number}", number=number),
                            f"season:{number}",
                            Style.danger,
                        )
                    ]
                ],
            )
        )


async def end(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    number, guild_id = int(parts[0]), responder.guild_id

    public = await responder.public_language()

    def change(tx: Transaction) -> list[Line]:
        if boards.current_season(tx.conn, guild_id) != number:
            raise Refusal("Season {number} has already ended.", number=number)
        if not (leaders := seasons.podium(tx.conn, guild_id, number)):
            raise Refusal("No ranked game has been played this season, so there is nothing to end.")
        responder.log(tx, say("ended season {number}", number=number))
        boards.end_season(tx.conn, guild_id, number, tx.now)
        level = settings.house(tx.conn, guild_id).filter
        return [line._replace(name=mask(line.name, level, public)) for line in leaders]

    leaders = await responder.write(change)
    await responder.update(say("Season {number} has begun.", number=number + 1))
    with speaking(public):
        ending = _podium(number, leaders)
    await responder.reply(ending, public=True)


def _podium(number: int, leaders: list[Line]) -> Message:
    winners = [podium.Winner(line.rank, line.name, wins(line.wins)) for line in leaders]
    picture = podium.picture(say("Season {number}", number=number), winners)
    lines = [f"{medal(x.rank)} **{plain(x.name)}** · {wins(x.wins)}" for x in leaders]
    lines.append("-# " + say("`/leaderboard season:{number}` keeps the full table.", number=number))
    embed = discord.Embed(
        title="🏆 " + say("Season {number} is over", number=number),
        description="\n".join(lines),
        colour=COLOUR,
    ).set_image(url=picture.url)
    return Message(embeds=[embed], uploads=[picture])
