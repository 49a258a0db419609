"""`/leaderboard` and `/stats`."""

from bot.client import Rumpus
from cogs.records import leaderboard, stats
from cogs.responder import route


async def setup(bot: Rumpus) -> None:
    bot.tree.add_command(leaderboard.leaderboard)
    bot.tree.add_command(stats.stats)
    route(bot, "board", leaderboard.turn_page)
