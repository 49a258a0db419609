"""The real bot in the playground's world, played without a browser."""

import asyncio
from contextlib import asynccontextmanager

from bot.app import create_bot
from bot.playground.actions import ACTION
from bot.playground.offers import offers, words
from bot.playground.world import open_world


class Party:
    def __init__(self, world):
        self.world = world
        self.players = {player.name: player for player in world.players}

    def messages(self, channel_ids):
        found = [it for each in channel_ids for it in self.world.backend.messages[each].values()]
        return sorted(found, key=lambda message: message.id)

    @property
    def public(self):
        found = self.messages(channel.id for channel in self.world.channels)
        return [message for message in found if not message.is_ephemeral]

    @property
    def transcript(self):
        return "\n\n".join(map(words, self.public))

    def dms(self, member):
        return self.messages([member.user.dm_channel.id])

    async def do(self, who, channel_id, **request):
        player = self.players[who].id
        action = ACTION.validate_python({"player": player, "channel": channel_id, **request})
        await action.perform(self.world, self.world.place(player, channel_id))
        await self.idle()

    async def command(self, who, text):
        await self.do(who, self.world.channel.id, do="send", text=text)

    async def dm(self, who, text):
        await self.do(who, self.world.dms[self.players[who].id].id, do="send", text=text)

    async def press(self, who, verb):
        """The newest such button, in the server or in their DMs."""
        seen = sorted([*self.public, *self.dms(self.players[who])], key=lambda it: it.id)
        *_, (message, offer) = ((m, o) for m in seen for o in offers(m) if o.verb == verb)
        await self.do(
            who, message.channel_id, do="press", message=message.id, custom_id=offer.custom_id
        )

    async def start(self, command):
        await self.command("Ada", command)
        await self.press("Ben", "join")
        await self.press("Ada", "start")

    async def skip(self):
        await self.world.skip()
        await self.idle()

    async def idle(self):
        await asyncio.sleep(0.01)
        while not await self.world.is_idle():
            pass


@asynccontextmanager
async def open_party(database, journal=None):
    async with open_world(create_bot(database=database, seed=1), journal) as world:
        world.guests.rng.seed(1)
        yield Party(world)
        assert world.env.errors == []
