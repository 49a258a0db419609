"""What every game's cog shares: the lobby, the common buttons and the finale."""

from bot.client import Rumpus
from cogs.ask import route
from cogs.table import inbox, presses
from cogs.table.renderer import TableRenderer


async def setup(bot: Rumpus) -> None:
    bot.tables.renderer = TableRenderer(bot)
    route(bot, "t", presses.press)
    route(bot, "dm", inbox.press)
