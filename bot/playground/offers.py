"""Reading one of the bot's messages as a person does: its words, and what can be pressed."""

from dataclasses import dataclass
from typing import Any

from simcord.backend.models import Message

TABLE_PREFIX = "t"


@dataclass(frozen=True)
class Offer:
    """An enabled button or select. A table's has the id `t:TABLE:STEP:VERB…`; others no table."""

    control: dict[str, Any]
    table: str | None
    verb: str

    @property
    def custom_id(self) -> str:
        return str(self.control["custom_id"])


def offers(message: Message) -> list[Offer]:
    found = []
    for control in (control for row in message.components for control in row["components"]):
        if control.get("disabled") or "custom_id" not in control:
            continue
        prefix, *parts = control["custom_id"].split(":")
        if prefix == TABLE_PREFIX:
            found.append(Offer(control, parts[0], parts[2]))
        else:
            found.append(Offer(control, None, prefix))
    return found


def words(message: Message) -> str:
    """Its content and the text of its embeds."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.get("title", ""), embed.get("description", "")]
        parts += [field["value"] for field in embed.get("fields", ())]
    return "\n".join(parts)


def only_for(message: Message) -> int | None:
    """Whose private reply it is, if it is one."""
    cause = message.interaction_metadata
    return int(cause["user"]["id"]) if cause and message.is_ephemeral else None
