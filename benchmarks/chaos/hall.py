"""Keeps tables of all three games going."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from benchmarks.chaos.ledger import Ledger
from benchmarks.chaos.players import Player
from benchmarks.wire.model import Channel
from benchmarks.wire.party import Parties, Party
from benchmarks.wire.people import Person
from benchmarks.wire.server import StandIn


class Kind(NamedTuple):
    """A way to open a table."""

    game: str
    options: dict[str, object]
    fewest: int = 2
    most: int = 4


KINDS = (
    Kind("scatter", {"timer": "20"}, most=5),
    Kind("spill", {"timer": "20", "mode": "same spill"}),
    Kind("ellsworth", {"pace": "relaxed"}, most=3),
    Kind("scatter", {"pace": "relaxed", "rounds": 1}),
    Kind("spill", {"timer": "20", "mode": "solitaire"}, 1, 1),
    Kind("ellsworth", {"timer": "15", "board": "short"}, most=2),
    Kind("scatter", {"timer": "20", "pace": "sealed"}),
    Kind("spill", {"pace": "relaxed", "mode": "same spill"}),
    Kind("ellsworth", {"pace": "relaxed"}, most=2),
    Kind("scatter", {"timer": "20", "rounds": 1}, most=8),
    Kind("spill", {"timer": "20", "pace": "sealed", "mode": "same spill"}),
)
REGULARS = 3


@dataclass
class Hall:
    """Each kind of table is opened again as soon as its last game ends."""

    discord: StandIn
    ledger: Ledger
    rng: Random
    open: bool = True
    games: dict[int, str] = field(default_factory=dict)
    """The game at each table whose lobby was seen."""

    def __post_init__(self) -> None:
        self.parties = Parties(self.discord)
        self._regulars = [self.discord.person() for _ in range(REGULARS)]

    @property
    def in_play(self) -> list[Party]:
        return [party for party in self.parties.by_table.values() if not party.over]

    async def run(self, kinds: tuple[Kind, ...]) -> None:
        """Returns once the hall has closed and every game has ended."""
        await asyncio.gather(*(self._keep_going(kind, Random(self.rng.random())) for kind in kinds))

    async def _keep_going(self, kind: Kind, rng: Random) -> None:
        guild, played = self.discord.world.add_guild(0), False
        while self.open or not played:
            await self._one_game(kind, self.discord.world.add_room(guild), rng)
            played = True

    async def _one_game(self, kind: Kind, room: Channel, rng: Random) -> None:
        party = await self._open_lobby(kind, room)
        self.games[party.table] = kind.game
        party.people += [self._guest(kind, rng) for _ in range(rng.randint(*kind[2:]) - 1)]
        party.people[:] = dict.fromkeys(party.people)
        players = [
            Player(self.discord, self.ledger, rng, party, kind.game, p, p in self._regulars)
            for p in party.people
        ]
        await asyncio.gather(*(self._join(player) for player in players[1:]))
        while not party.step and not party.over:
            for offer in party.offered(party.people[0], "start"):
                await players[0].press(offer)
            await asyncio.sleep(0.2)
        await asyncio.gather(*(player.play() for player in players))

    def _guest(self, kind: Kind, rng: Random) -> Person:
        if rng.random() < 0.15:
            return rng.choice(self._regulars)
        guest = self.discord.person()
        guest.dm.closed = kind.game == "scatter" and rng.random() < 0.1
        return guest

    async def _open_lobby(self, kind: Kind, room: Channel) -> Party:
        while True:
            if self.discord.world.commands:
                host = self.discord.person()
                opened = host.slash(room, f"{kind.game} play", **kind.options)
                self.ledger.deeds["commands"] += 1
                if await opened.answered(1.0) and opened.replies[0].controls:
                    return self.parties.found(room, [host], opened.replies[0])
            await asyncio.sleep(0.1)

    @staticmethod
    async def _join(player: Player) -> None:
        """Press Join until told that they have a seat."""
        while True:
            for offer in player.party.offered(player.person, "join"):
                if "already at this table" in (await player.press(offer)).text:
                    return
            await asyncio.sleep(0.05)
