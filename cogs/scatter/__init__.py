"""Scattergories Junior on Discord."""

from bot.client import Rumpus
from cogs.scatter.cog import ScatterCog


async def setup(bot: Rumpus) -> None:
    await bot.add_cog(ScatterCog(bot))
