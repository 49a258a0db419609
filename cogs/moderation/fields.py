"""One setting: how its value reads, how it is asked for and how the answer is understood."""

from typing import Any, NamedTuple

import discord

from bot.games.contract import Options, Refusal
from bot.languages import languages
from bot.tables import durations, setting_schema, zones
from bot.tables.catalogue import games
from bot.tables.settings import AUTO
from bot.text import duration, listed, say, say_plural, spoken
from cogs import controls
from cogs.text import plain

CHANNEL_TYPES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.stage_voice,
    discord.ChannelType.forum,
    discord.ChannelType.media,
]
"""All that have a chat or posts of their own. A thread goes by its channel."""


class Setting(NamedTuple):
    name: str
    schema: dict[str, Any]

    @classmethod
    def all_of(cls, model: type[Options]) -> dict[str, "Setting"]:
        properties = model.model_json_schema()["properties"]
        return {name: cls(name, schema) for name, schema in properties.items()}

    @property
    def title(self) -> str:
        return say(self.schema["title"])

    @property
    def help(self) -> str:
        return say(self.schema.get("description", ""))

    @property
    def choices(self) -> dict[Any, str]:
        """Each value that can be picked, with its label."""
        match self.schema.get("format"):
            case "games":
                return {key: say(game.title) for key, game in games().items()}
            case "language":
                return {AUTO: say("auto")} | {code: one.name for code, one in languages().items()}
        return {value: say(text) for value, text in setting_schema.choices(self.schema).items()}

    @property
    def kind(self) -> str:
        if self.choices:
            return "several" if self.schema["type"] == "array" else "choice"
        return str(self.schema.get("format") or self.schema["type"])

    def in_words(self, value: Any) -> str:
        """As plain text."""
        match self.kind:
            case "boolean":
                return say("on") if value else say("off")
            case "duration":
                return duration(value)
            case "choice":
                return self.choices.get(value, str(value))
            case "several" | "channels" if not value:
                return say(self.schema["empty"]) if "empty" in self.schema else say("all")
            case "several":
                return listed([self.choices.get(one, str(one)) for one in value])
            case "channels":
                return say_plural("{count} channel", "{count} channels", len(value))
            case "role":
                return say("role {id}", id=value) if value else say("none")
            case "zone":
                return zones.label(value)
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
                return controls.select(self.title, custom_id, self._options([value]))
            case "several":
                fewest = self.schema.get("minItems", 0)
                return controls.Select(
                    custom_id=custom_id,
                    options=self._options(value),
                    min_values=fewest,
                    max_values=self.schema.get("maxItems", len(self.choices)),
                    required=fewest > 0,
                )
            case "role":
                chosen = [discord.Object(value)] if value else []
                return discord.ui.RoleSelect(
                    custom_id=custom_id, min_values=0, default_values=chosen
                )
            case "channels":
                return discord.ui.ChannelSelect(
                    custom_id=custom_id,
                    channel_types=CHANNEL_TYPES,
                    min_values=0,
                    max_values=25,
                    default_values=[discord.Object(channel_id) for channel_id in value],
                )
        return None

    def box(self, value: Any) -> controls.Field:
        hint = setting_schema.bounds(self.schema) or self.help
        return controls.Field(self.title, self.in_words(value), hint)

    def parse(self, given: list[str]) -> Any:
        """The value that a select's choices or a form's text stand for."""
        match self.kind:
            case "boolean":
                return given[0] == "on"
            case "several":
                return [value for value in self.choices if str(value) in given]
            case "choice":
                return {str(value): value for value in self.choices}.get(given[0], given[0])
            case "channels":
                return [int(channel_id) for channel_id in given]
            case "role":
                return int(given[0]) if given else None
            case "duration":
                return durations.parse(given[0], spoken())
            case "zone":
                return zones.parse_zone(given[0])
            case "integer":
                digits = given[0].replace(",", "").strip()
                if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
                    raise Refusal(
                        "{setting}: type a whole number. {range}",
                        setting=self.title,
                        range=setting_schema.bounds(self.schema),
                    )
                return int(digits)
        return given[0]

    def _options(self, chosen: list[Any]) -> list[discord.SelectOption]:
        return [
            controls.option(label, value, chosen=value in chosen)
            for value, label in self.choices.items()
        ]
