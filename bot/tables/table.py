"""A table: who sits at a game, where it is played and under which settings."""

from typing import Any, Literal, NamedTuple

from bot.games.content import Level
from bot.games.contract import Pace
from bot.games.data import Data
from bot.tables.catalogue import AnyGame, games
from bot.text import Phrase, mark, phrase

Status = Literal["lobby", "playing", "over", "cancelled", "broken"]
Filter = Literal["slurs", "strict", "off"]
ERASED = mark("Someone")
"""The name of a person who has erased their data."""


class Seat(Data, omit_defaults=True):
    """A person or a computer. An erased person has neither `user_id` nor `level`."""

    name: str
    user_id: int | None = None
    level: Level | None = None
    pick: str | None = None
    left: bool = False
    removed: bool = False
    """They left because a moderator took them out."""
    no_dms: bool = False


class Tally(Data):
    """One person's total over a night of rematches."""

    name: str
    wins: int = 0
    points: int = 0


class Table(Data):
    """Everything about a table but the game's own state. Stored as JSON."""

    id: int
    game: str
    guild_id: int
    guild_name: str
    channel_id: int
    thread_id: int | None = None
    card_id: int | None = None
    status: Status = "lobby"
    paused: bool = False
    host_id: int | None = None
    seats: list[Seat] = []
    pace: Pace
    span: int
    drop_in: bool = False
    options: dict[str, Any]
    chosen: tuple[dict[str, Any], dict[str, Any]] = ({}, {})
    """The house rules and options that its command changed, which a rematch changes too."""
    filter: Filter
    language: str = "en"
    seed: int
    actions: int = 0
    """The number of the last entry in its action log."""
    opened_at: float
    lobby_until: float
    scheduled_at: float | None = None
    """When a schedule opened it as a game night, which is nobody's own."""
    shut_out: list[str] = []
    """Keyed hashes of people who may not join again, kept until it ends."""
    unranked: Phrase | None = None
    """Why something that happened at the table keeps it from ranking."""
    void: bool = False
    times_called: int = 0
    """How often a moderator has ended a round or a part of one."""
    role_id: int | None = None
    """Pinged by its first card."""
    buried: bool = False
    """Something has been posted below the card."""
    muted: bool = False
    """The players have been told that the bot cannot post in the channel."""
    night: dict[int, Tally] = {}
    night_games: int = 0
    rung: int = 0
    """Which of the ladder's it is, if any."""

    @property
    def rules(self) -> AnyGame:
        return games()[self.game]

    @property
    def posts_in(self) -> int:
        """The thread or channel that it posts in."""
        return self.thread_id or self.channel_id

    @property
    def link(self) -> str:
        server = "@me" if self.in_dm else self.guild_id
        return f"https://discord.com/channels/{server}/{self.posts_in}"

    @property
    def in_dm(self) -> bool:
        """Whether it is one person's game against computers: see `bot.tables.alone`."""
        return self.guild_id < 0

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def people(self) -> list[int]:
        """The ids of the people still playing."""
        return [seat.user_id for seat in self.seats if seat.user_id and not seat.left]

    @property
    def title(self) -> Phrase:
        return Phrase(self.rules.title)

    @property
    def where(self) -> Phrase:
        if self.in_dm:
            return self.title
        return phrase("{game} in {server}", game=self.title, server=self.guild_name)

    @property
    def game_options(self) -> Any:
        """As they were chosen, whatever today's limits are."""
        return self.rules.options_type.model_construct(**self.options)

    @property
    def seat_range(self) -> tuple[int, int]:
        return self.rules.seat_range(self.game_options)

    def seat_of(self, user_id: int) -> int | None:
        """Where a person sits, unless they have left."""
        for number, seat in enumerate(self.seats):
            if seat.user_id == user_id and not seat.left:
                return number
        return None

    def chance(self, action: int) -> str:
        """The seed for one entry of the action log."""
        return f"{self.seed}:{action}"


class Snapshot(NamedTuple):
    """A table as committed. `state` is None in the lobby and once it is called off."""

    table: Table
    state: Any

    def is_at(self, step: int) -> bool:
        return self.table.status == "playing" and bool(self.state.step == step)


def read_snapshot(frame: str, state: str | None) -> Snapshot:
    """Parse a stored table. Raises if this release cannot read it or lacks its game."""
    table = Table.from_json(frame)
    load = table.rules.load
    return Snapshot(table, None if state is None or table.status == "broken" else load(state))
