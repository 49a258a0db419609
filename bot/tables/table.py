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
    team: int | None = None
    kept: bool = False
    """A rematch has kept it for somebody who has done nothing there yet. It gets no result."""
    hosted: bool = False
    """They hosted the game before this rematch."""


class Tally(Data):
    """One person's total over a night."""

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
    night_tables: list[int] = []
    night_teams: dict[int, list[int]] = {}
    """The teams that won at each of the night's tables, since the teams were last formed."""
    night_over: bool = False
    """The host has ended the night with this game."""
    ended_at: float | None = None
    podium_at: float | None = None
    """When the night ends, unless its company plays on."""
    teams: int = 0
    teams_drawn: bool = False
    """By lot, rather than by the players' choice."""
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
    def is_crowded(self) -> bool:
        """So big that its writes and DMs give way to other tables'."""
        return len(self.seats) > 25

    @property
    def people(self) -> list[int]:
        """The ids of the people still playing."""
        return [seat.user_id for seat in self.seats if seat.user_id and not seat.left]

    @property
    def kept_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kept and not seat.left]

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

    @property
    def held_up_by(self) -> list[int]:
        """Kept seats that fill a lobby, or that a game waits for when it waits for nobody else."""
        table, kept = self.table, self.table.kept_seats
        if kept and table.status == "playing":
            owing = [seat for seat, wait in table.rules.waiting(self.state).items() if wait.owed]
            return owing if set(owing) <= set(kept) else []
        is_full = kept and table.status == "lobby" and len(table.seats) >= table.seat_range[1]
        return kept if is_full else []


def read_snapshot(frame: str, state: str | None) -> Snapshot:
    """Parse a stored table. Raises if this release cannot read it or lacks its game."""
    table = Table.from_json(frame)
    load = table.rules.load
    return Snapshot(table, None if state is None or table.status == "broken" else load(state))
