"""`/daily`, and playing alone in the bot's DM."""

from bot.client import Rumpus
from cogs.daily.cog import DailyCog
from cogs.responder import route


async def setup(bot: Rumpus) -> None:
    cog = DailyCog(bot)
    await bot.add_cog(cog)
    route(bot, "daily", cog.press)
    bot.marker.listeners.append(cog.screens.show_result)
