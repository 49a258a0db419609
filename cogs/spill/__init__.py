"""Spill and Spell on Discord."""

from bot.client import Rumpus
from cogs.spill.cog import SpillCog


async def setup(bot: Rumpus) -> None:
    await bot.add_cog(SpillCog(bot))
