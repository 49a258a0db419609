"""The things the stand-in keeps, and their JSON as Discord sends it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

Json = dict[str, Any]

EPOCH_MS = 1_420_070_400_000
BOT_ID = 900_000_000_000_000_001
OWNER_ID = 900_000_000_000_000_002
TOKEN = "stand-in.token.good-only-on-loopback"

VIEW, SEND, EMBED, ATTACH, HISTORY = 1 << 10, 1 << 11, 1 << 14, 1 << 15, 1 << 16
MANAGE_SERVER, CREATE_THREADS, SEND_IN_THREADS = 1 << 5, 1 << 35, 1 << 38
EVERYDAY = VIEW | SEND | EMBED | ATTACH | HISTORY | CREATE_THREADS | SEND_IN_THREADS
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15


class ApiError(Exception):
    """A refusal, with Discord's HTTP status and error code."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


@lru_cache(maxsize=256)
def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat()


def stamp_of(snowflake: int) -> float:
    """The Unix time inside an id."""
    return ((snowflake >> 22) + EPOCH_MS) / 1000


@cache
def user_json(user_id: int) -> Json:
    name = "Rumpus" if user_id == BOT_ID else f"player{user_id % 1_000_000}"
    return {
        "id": str(user_id),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member_json(user_id: int) -> Json:
    return {"user": user_json(user_id), "roles": [], "joined_at": iso(1.7e9), "flags": 0}


def walk(components: list[Json]) -> Iterator[Json]:
    """Every component of a message or form, however deeply nested."""
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


@dataclass(eq=False)
class Channel:
    """A server's text channel, a thread in one, or a person's DM channel."""

    id: int
    guild: int | None = None
    parent: "Channel | None" = None
    recipient: int | None = None
    denied: int = 0
    """Permissions taken from the bot here."""
    closed: bool = False
    """The recipient takes no DMs."""
    archived: bool = False
    locked: bool = False
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)

    @property
    def permissions(self) -> int:
        return EVERYDAY & ~(self.parent or self).denied

    def json(self) -> Json:
        if self.recipient is not None:
            return {"id": str(self.id), "type": 1, "recipients": [user_json(self.recipient)]}
        common = {"id": str(self.id), "guild_id": str(self.guild), "name": f"room-{self.id % 1000}"}
        if self.parent is None:
            overwrite = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self.denied)}
            return common | {"type": 0, "position": 0, "permission_overwrites": [overwrite]}
        return common | {
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 10080,
                "archive_timestamp": iso(stamp_of(self.id)),
            },
        }


@dataclass(eq=False)
class Message:
    """A message as it stands now."""

    id: int
    channel: Channel
    author: int
    body: Json
    """Its content, embeds, components, attachments and flags."""
    nonce: str | None = None
    reply_to: int | None = None
    edited: float | None = None
    only_for: int | None = None
    """Who sees it, if it is ephemeral."""

    @property
    def stamp(self) -> float:
        """When it was last written."""
        return self.edited or stamp_of(self.id)

    @property
    def text(self) -> str:
        """All that a reader sees, leaving out the controls."""
        parts = [self.body.get("content") or ""]
        for embed in self.body.get("embeds") or []:
            parts += embed_texts(embed)
        parts += [c["content"] for c in walk(self.body.get("components") or []) if "content" in c]
        return "\n".join(part for part in parts if part)

    @property
    def controls(self) -> list[Json]:
        """The buttons and selects that can be used."""
        components = walk(self.body.get("components") or [])
        return [c for c in components if "custom_id" in c and not c.get("disabled")]

    def button(self, label: str) -> Json | None:
        """The first usable button whose label starts so."""
        return next((c for c in self.controls if c.get("label", "").startswith(label)), None)

    def edit(self, changes: Json) -> None:
        self.body = self.body | changes
        self.edited = time.time()

    def json(self, *, nested: bool = False) -> Json:
        data = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": user_json(self.author),
            "type": 0 if self.reply_to is None else 19,
            "timestamp": iso(stamp_of(self.id)),
            "edited_timestamp": self.edited and iso(self.edited),
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "attachments": self.body.get("attachments") or [],
            "flags": self.body.get("flags") or 0,
        }
        if self.reply_to is not None:
            data["message_reference"] = {
                "channel_id": str(self.channel.id),
                "message_id": str(self.reply_to),
            }
            if not nested:
                original = self.channel.messages.get(self.reply_to)
                data["referenced_message"] = original and original.json(nested=True)
        return data


def embed_texts(embed: Json) -> list[str]:
    """The parts of an embed that count towards its size."""
    return [
        embed.get("author", {}).get("name", ""),
        embed.get("title", ""),
        embed.get("description", ""),
        *(row[key] for row in embed.get("fields", []) for key in ("name", "value")),
        embed.get("footer", {}).get("text", ""),
    ]


@dataclass(eq=False)
class Guild:
    """A server."""

    id: int
    channels: list[Channel] = field(default_factory=list)
    permissions: int = EVERYDAY
    """What its roles say; a channel's `denied` is what is enforced."""

    def json(self) -> Json:
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(self.permissions)}
        return {
            "id": str(self.id),
            "name": f"Server {self.id % 1000}",
            "icon": None,
            "owner_id": str(OWNER_ID),
            "permissions": str(self.permissions),
            "features": [],
            "roles": [everyone],
        }

    def arrival(self) -> Json:
        """The body of GUILD_CREATE."""
        return self.json() | {
            "unavailable": False,
            "member_count": 100,
            "members": [member_json(BOT_ID)],
            "channels": [c.json() for c in self.channels if c.parent is None],
            "threads": [c.json() for c in self.channels if c.parent and not c.archived],
        }
