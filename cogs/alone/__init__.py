"""Playing alone in the bot's DM: a quick game, practice, and the ladder."""

from bot.client import Rumpus
from cogs.alone import presses
from cogs.responder import route


async def setup(bot: Rumpus) -> None:
    route(bot, "alone", presses.press)
