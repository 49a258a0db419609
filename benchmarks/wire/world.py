"""The stand-in's servers, channels and messages, and the rules on who may write where."""

import time
from collections.abc import Callable
from random import Random

from benchmarks.wire import model
from benchmarks.wire.gateway import DIRECT_MESSAGES, GUILDS, Gateway
from benchmarks.wire.model import BOT_ID, ApiError, Channel, Guild, Json, Message
from benchmarks.wire.sizes import check_message, invalid

_FIELDS = ("content", "embeds", "components", "attachments", "flags")


def fields_of(body: Json) -> Json:
    """The parts of a request that become the message."""
    return {key: body[key] for key in _FIELDS if key in body}


class World:
    """Everything that outlasts a life of the bot."""

    def __init__(self, shards: int, rng: Random) -> None:
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.commands: list[Json] = []
        self.application: Json = {}
        """What its owner has set in the portal."""
        self.gateway = Gateway(self.guilds, shards, rng)
        self.watchers: list[Callable[[Message], None]] = []
        """Called with each message that the bot writes or edits."""
        self.nonce_seconds = 120.0
        """Discord says only "a few minutes"."""
        self.doubles_stopped = 0
        self._nonces: dict[str, Message] = {}
        self._dms: dict[int, Channel] = {}
        self._last_id = 0

    def new_id(self) -> int:
        """A snowflake that carries the time."""
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - model.EPOCH_MS) << 22)
        return self._last_id

    def add_guild(self, channels: int = 1) -> Guild:
        """A server that the bot is in. Successive servers fall on successive shards."""
        number = len(self.guilds)
        guild = Guild((10**11 + number << 22) + number)
        self.guilds[guild.id] = guild
        guild.channels += [self._keep(Channel(self.new_id(), guild.id)) for _ in range(channels)]
        self.gateway.dispatch("GUILD_CREATE", guild.arrival(), guild.id, GUILDS)
        return guild

    def kick(self, guild: Guild) -> None:
        """Remove the bot from a server."""
        del self.guilds[guild.id]
        for channel in guild.channels:
            channel.denied |= model.VIEW
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)}, guild.id, GUILDS)

    def add_room(self, guild: Guild) -> Channel:
        room = self._keep(Channel(self.new_id(), guild.id))
        guild.channels.append(room)
        self.gateway.dispatch("CHANNEL_CREATE", room.json(), guild.id, GUILDS)
        return room

    def add_thread(self, parent: Channel, thread_id: int) -> Channel:
        assert parent.guild is not None
        self.require(parent, model.CREATE_THREADS)
        if thread_id in self.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        thread = self._keep(Channel(thread_id, parent.guild, parent))
        self.guilds[parent.guild].channels.append(thread)
        self.gateway.dispatch("THREAD_CREATE", thread.json(), thread.guild, GUILDS)
        return thread

    def dm(self, user: int) -> Channel:
        """A person's one DM channel with the bot."""
        if user not in self._dms:
            self._dms[user] = self._keep(Channel(self.new_id(), recipient=user))
        return self._dms[user]

    def deny(self, channel: Channel, permissions: int) -> None:
        """Set which permissions the bot lacks in a channel."""
        channel.denied = permissions
        self.gateway.dispatch("CHANNEL_UPDATE", channel.json(), channel.guild, GUILDS)

    def channel(self, channel_id: int) -> Channel:
        """A channel as the bot may reach it."""
        if (channel := self.channels.get(channel_id)) is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if not channel.permissions & model.VIEW:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    @staticmethod
    def message(channel: Channel, message_id: int) -> Message:
        if (message := channel.messages.get(message_id)) is None:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    @staticmethod
    def require(channel: Channel, permissions: int) -> None:
        if permissions & ~channel.permissions:
            raise ApiError(403, 50013, "Missing Permissions")

    def send(self, channel: Channel, body: Json) -> Message:
        """The bot sends a message. An enforced nonce seen lately gives the first one back."""
        if channel.closed:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if channel.locked:
            raise ApiError(403, 160005, "Thread is locked")
        self.require(channel, model.SEND_IN_THREADS if channel.parent else model.SEND)
        self.require(channel, model.EMBED if body.get("embeds") else 0)
        self.require(channel, model.ATTACH if body.get("attachments") else 0)
        nonce = str(body["nonce"]) if "nonce" in body else None
        if nonce and len(nonce) > 25:
            raise invalid("nonce must be 25 or fewer in length")
        first = self._nonces.get(nonce) if nonce and body.get("enforce_nonce") else None
        if first and time.time() - model.stamp_of(first.id) < self.nonce_seconds:
            self.doubles_stopped += 1
            return first
        check_message(body)
        message = Message(self.new_id(), channel, BOT_ID, fields_of(body), nonce)
        if reference := body.get("message_reference"):
            if int(reference["message_id"]) in channel.messages:
                message.reply_to = int(reference["message_id"])
            elif reference.get("fail_if_not_exists", True):
                raise invalid("unknown message_reference")
        if nonce:
            self._nonces[nonce] = message
        channel.archived = False
        self.publish(message)
        return message

    def revise(self, message: Message, body: Json) -> None:
        """The bot edits a message."""
        if message.author != BOT_ID:
            raise ApiError(403, 50005, "Cannot edit a message authored by another user")
        if message.channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
        changes = fields_of(body)
        lasting = (message.body.get("flags") or 0) & (model.COMPONENTS_V2 | model.EPHEMERAL)
        changes["flags"] = (changes.get("flags") or 0) | lasting
        check_message(message.body | changes)
        message.edit(changes)
        self.publish(message)

    def publish(self, message: Message) -> None:
        """Show a new or edited message. As on Discord, the bot hears its own DMs too."""
        if message.only_for is None:
            message.channel.messages[message.id] = message
            if message.channel.guild is None:
                event = "MESSAGE_UPDATE" if message.edited else "MESSAGE_CREATE"
                self.gateway.dispatch(event, message.json(), intent=DIRECT_MESSAGES)
        if message.author == BOT_ID:
            for watcher in self.watchers:
                watcher(message)

    def delete(self, message: Message) -> None:
        message.channel.messages.pop(message.id, None)
        if message.channel.guild is None:
            gone = {"id": str(message.id), "channel_id": str(message.channel.id)}
            self.gateway.dispatch("MESSAGE_DELETE", gone, intent=DIRECT_MESSAGES)

    def _keep(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        return channel
