"""Everything that the page shows, as JSON. Ids are strings, being too long for JavaScript."""

from datetime import datetime
from typing import Any
from urllib.parse import quote

import discord
import simcord
from simcord.backend.models import Message

from bot.playground import slash
from bot.playground.offers import only_for
from bot.playground.simulator import LOCALES
from bot.playground.world import Place, World

Json = dict[str, Any]
STARTERS = ("play", "daily")


def snapshot(world: World) -> Json:
    moderator = world.players[0]
    offered = slash.commands(world, Place(moderator, world.channel))
    return {
        "version": world.version,
        "now": world.now,
        "launch": world.launch,
        "kept": world.journal is not None,
        "stops": [stop._asdict() for stop in world.stops],
        "bot": _named(world.backend.bot_user),
        "players": [
            _named(player)
            | {
                "dm": str(world.dms[player.id].id),
                "moderator": player is moderator,
            }
            for player in world.players
        ],
        "locale": world.backend.locale,
        "locales": LOCALES,
        "guests": [_named(guest) for guest in world.guests.members],
        "invitable": world.guests.invitation() is not None,
        "group": _named(world.group.channel),
        "roles": [_named(role) for role in world.guild.roles.values()],
        "channels": [_named(channel) | {"thread": channel.is_thread} for channel in world.channels],
        "starters": [
            {"name": name, "description": spec["description"]}
            for name, spec in offered.items()
            if name.split()[-1] in STARTERS
        ],
        "messages": {
            str(channel.id): _history(world, channel)
            for channel in (*world.channels, world.group.channel, *world.dms.values())
        },
    }


def _named(thing: Any) -> Json:
    return {"id": str(thing.id), "name": thing.name}


def _history(world: World, channel: simcord.ChannelHandle) -> list[Json]:
    """Without the replies that only a guest can see."""
    stored = world.backend.messages[channel.id].values()
    return [_message(world, it) for it in stored if only_for(it) in (None, *world.dms)]


def _message(world: World, message: Message) -> Json:
    cause = message.interaction_metadata or {}
    user = cause.get("user", {}).get("id")
    command = world.command_names.get(int(cause.get("id", 0)), cause.get("name"))
    system = message.system_metadata
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "author": str(message.author_id),
        "at": datetime.fromisoformat(message.timestamp).timestamp(),
        "edited": message.edited_timestamp is not None,
        "content": message.content,
        "embeds": message.embeds,
        "rows": [row["components"] for row in message.components],
        "files": [
            {
                "name": file["filename"],
                "alt": file["description"],
                "size": file["size"],
                "picture": is_picture(file),
                "source": file["url"],
                "url": f"/files/{file['id']}/{quote(file['filename'], safe='')}",
            }
            for file in message.attachments
        ],
        "only_for": user if message.is_ephemeral else None,
        "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
        "command": {"player": user, "name": command} if command else None,
        "reply_to": (message.reference or {}).get("message_id"),
        "thread": str(system.channel_id) if system and system.channel_id else None,
    }


def is_picture(file: Json) -> bool:
    return file["content_type"] in ("image/png", "image/jpeg", "image/gif", "image/webp")
