"""What every game's cog shares: the lobby, the common buttons and the finale."""

from bot.client import Rumpus
from cogs.responder import route
from cogs.table import inbox, presses


async def setup(bot: Rumpus) -> None:
    route(bot, "t", presses.press)
    route(bot, "dm", inbox.press)
