"""A server's settings: its house rules and each game's options, overridden channel by channel.

A value is stored under `section.field`, where the section is `house` or a game's key.
"""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import Field, ValidationError

from bot.games.contract import Options, Pace, Refusal, Seconds
from bot.tables.setting_schema import bounds
from bot.tables.table import Filter
from bot.text import Phrase
from db import guilds

T = TypeVar("T", bound=Options)
HOUSE = "house"
SERVER = 0
"""The channel id under which the whole server's values are stored."""
AUTO = "auto"
SERVER_ONLY = ("channels", "moderator_role", "zone")

Role = Annotated[int | None, Field(json_schema_extra={"format": "role"})]


class House(Options):
    """The settings that hold for every game."""

    games: list[str] = Field(
        [],
        title="Allowed games",
        description="Choose none to allow them all.",
        json_schema_extra={"format": "games"},
    )
    channels: list[int] = Field(
        [],
        title="Allowed channels",
        description="Choose none to allow them all.",
        json_schema_extra={"format": "channels"},
    )
    starters: Literal["everyone", "role", "moderators"] = Field(
        "everyone", title="Who may start", description="Moderators always may."
    )
    starter_role: Role = Field(
        None, title="Starting role", description="Used when “Who may start” is “role”."
    )
    moderator_role: Role = Field(
        None, title="Moderator role", description="May do what Manage Server may do in Rumpus."
    )
    pace: Pace = Field(
        "live",
        title="Pace",
        description="Live: now. Relaxed: over days. Sealed: over days, each on their own timer.",
    )
    span: Seconds = Field(
        86_400,
        ge=600,
        le=7 * 86_400,
        title="Window",
        description="How long a relaxed or sealed round stays open.",
    )
    filter: Filter = Field(
        "slurs",
        title="Filter",
        description="What is masked when the bot repeats people. Strict masks swearing too.",
    )
    zone: str = Field(
        "UTC",
        title="Time zone",
        description="Where days, weeks and months begin, such as Europe/London.",
        json_schema_extra={"format": "zone"},
    )
    language: str = Field(
        AUTO,
        title="Language",
        description="What games are played in. Auto follows Discord's own language setting.",
        json_schema_extra={"format": "language"},
    )


class Member(NamedTuple):
    """Somebody in a server, as Discord described them with their command or press."""

    id: int
    name: str
    roles: frozenset[int] = frozenset()
    manages_server: bool = False

    def moderates(self, house: House) -> bool:
        return self.manages_server or house.moderator_role in self.roles


def effective(conn: Connection, guild_id: int, channel_id: int, section: str) -> dict[str, Any]:
    """A section's stored values for a channel, with the server's beneath them."""
    values = guilds.settings(conn, guild_id, SERVER) | guilds.settings(conn, guild_id, channel_id)
    prefix = f"{section}."
    return {key.removeprefix(prefix): v for key, v in values.items() if key.startswith(prefix)}


def house(conn: Connection, guild_id: int, channel_id: int = SERVER) -> House:
    return House.model_construct(**effective(conn, guild_id, channel_id, HOUSE))


def validated(model: type[T], values: Mapping[str, Any]) -> T:
    """The options, or a refusal that names the setting and what it allows."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").rstrip(".") + "."  # not shown
        if not problem["loc"]:
            raise Refusal(reason) from None
        schema = model.model_json_schema()["properties"][problem["loc"][0]]
        if problem["type"] in ("greater_than_equal", "less_than_equal"):
            reason = bounds(schema)
        title = Phrase(schema["title"])
        raise Refusal("{setting}: {reason}", setting=title, reason=reason) from None
