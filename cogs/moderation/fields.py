"""One setting: how its value reads, how it is asked for and how the answer is understood."""

from typing import Any, NamedTuple

import discord

from bot.games.contract import Options, Refusal
from bot.tables import durations, settings, zones
from bot.tables.catalogue import games
from bot.text import duration
from cogs import controls
from cogs.text import plain


class Setting(NamedTuple):
    name: str
    schema: dict[str, Any]

    @classmethod
    def all_of(cls, model: type[Options]) -> dict[str, "Setting"]:
        properties = model.model_json_schema()["properties"]
        return {name: cls(name, schema) for name, schema in properties.items()}

    @property
    def title(self) -> str:
        return str(self.schema["title"])

    @property
    def help(self) -> str:
        return str(self.schema.get("description", ""))

    @property
    def kind(self) -> str:
        kind = self.schema.get("format") or self.schema["type"]
        return "choice" if "enum" in self.schema else str(kind)

    def in_words(self, value: Any) -> str:
        """As plain text."""
        match self.kind:
            case "boolean":
                return "on" if value else "off"
            case "duration":
                return duration(value)
            case "games":
                return ", ".join(games()[key].title for key in value) or "all"
            case "channels":
                return f"{len(value)} chosen" if value else "all"
            case "role":
                return f"role {value}" if value else "none"
        return str(value)

    def shown(self, value: Any) -> str:
        if self.kind == "role" and value:
            return f"<@&{value}>"
        if self.kind == "channels" and value:
            return " ".join(f"<#{channel_id}>" for channel_id in value)
        return plain(self.in_words(value))

    def picker(self, custom_id: str, value: Any) -> discord.ui.Item[Any] | None:
        """A select for it; None if it is typed."""
        match self.kind:
            case "choice":
                choices = [controls.option(c, c, chosen=c == value) for c in self.schema["enum"]]
                return controls.select(self.title, custom_id, choices)
            case "games":
                choices = [
                    controls.option(g.title, k, chosen=k in value) for k, g in games().items()
                ]
                return controls.Select(
                    custom_id=custom_id,
                    options=choices,
                    min_values=0,
                    max_values=len(choices),
                    required=False,
                )
            case "role":
                chosen = [discord.Object(value)] if value else []
                return discord.ui.RoleSelect(
                    custom_id=custom_id, min_values=0, default_values=chosen
                )
            case "channels":
                return discord.ui.ChannelSelect(
                    custom_id=custom_id,
                    channel_types=[discord.ChannelType.text, discord.ChannelType.news],
                    min_values=0,
                    max_values=25,
                    default_values=[discord.Object(channel_id) for channel_id in value],
                )
        return None

    def box(self, value: Any) -> controls.Field:
        limits = settings.bounds(self.schema).capitalize()
        return controls.Field(self.title, self.in_words(value), limits or self.help)

    def parse(self, given: list[str]) -> Any:
        """The value that a select's choices or a form's text stand for."""
        match self.kind:
            case "boolean":
                return given[0] == "on"
            case "games":
                return [key for key in games() if key in given]
            case "channels":
                return [int(channel_id) for channel_id in given]
            case "role":
                return int(given[0]) if given else None
            case "duration":
                return durations.parse(given[0])
            case "zone":
                return zones.parse_zone(given[0])
            case "integer":
                digits = given[0].replace(",", "").strip()
                if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
                    raise Refusal(
                        f"{self.title}: type a whole number {settings.bounds(self.schema)}."
                    )
                return int(digits)
        return given[0]
