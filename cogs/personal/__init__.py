"""`/help`, `/games` and `/me`, which work in DMs too."""

from bot.client import Rumpus
from cogs.personal import games, guide, me
from cogs.responder import route


async def setup(bot: Rumpus) -> None:
    bot.tree.add_command(guide.help_command)
    bot.tree.add_command(games.games)
    bot.tree.add_command(me.me)
    route(bot, "me", me.press)
