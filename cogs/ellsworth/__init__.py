"""Ellsworth Elephant on Discord."""

from bot.client import Rumpus
from cogs.ellsworth.cog import EllsworthCog


async def setup(bot: Rumpus) -> None:
    await bot.add_cog(EllsworthCog(bot))
