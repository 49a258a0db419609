"""simcord, with what it lacks: people's locales, and chats that the bot is not in.

The playground and the tests both run on it.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
import simcord
from simcord.backend import Backend
from simcord.backend.models import Message
from simcord.backend.ops.base import EventListener

from bot.languages import for_locale, languages

T = TypeVar("T")

DEFAULT_LOCALE = "en-US"
LOCALES = {
    next((str(it) for it in discord.Locale if for_locale(it) is each), code): each.name
    for code, each in languages().items()
}
"""A Discord locale for each of the bot's languages, with its name."""
# Discord's numbers for where a command is used, and for how the app was installed.
IN_SERVER, IN_GROUP = 0, 2
BY_SERVER, BY_USER = 0, 1
MISSING_ACCESS = 50001
REPLYING = discord.Permissions(embed_links=True, attach_files=True, use_external_emojis=True)


@dataclass(frozen=True)
class Chat:
    """Where people use the app as their own install: a group DM, or a server without the bot."""

    channel: simcord.ChannelHandle
    guild_id: int | None

    @property
    def context(self) -> int:
        return IN_GROUP if self.guild_id is None else IN_SERVER


class Simulator(Backend):
    """`watchers` hear every event, even those that Discord would keep from the bot."""

    def __init__(self, env: simcord.Env) -> None:
        """Takes the place of the backend of an environment that has not started."""
        super().__init__()
        env.backend = self
        self._env = env
        self.locales: dict[int, str] = {}
        self.locale = DEFAULT_LOCALE
        """The servers' locale, and that of each person who has none in `locales`."""
        self.watchers: list[EventListener] = []
        self._chats: dict[int, Chat] = {}
        self._own_dms: dict[int, int] = {}

    def open_chat(self, name: str, *, in_server: bool = False) -> Chat:
        """The bot can reply to interactions there, and can neither read nor post."""
        kind = discord.ChannelType.text if in_server else discord.ChannelType.group
        channel = self.create_channel(None, name, type=kind.value)
        chat = self._chats[channel.id] = Chat(
            simcord.ChannelHandle(self._env, None, channel), self.snowflake() if in_server else None
        )
        self._env.inject_error(
            "*",
            f"/channels/{channel.id}*",
            status=403,
            code=MISSING_ACCESS,
            message="Missing Access",
            times=None,
        )
        return chat

    async def interact(
        self, chat: Chat, user: simcord.UserHandle, action: Callable[[], Awaitable[T]]
    ) -> T:
        """Have a user's `slash`, `autocomplete`, `click`, `select` or `submit_modal` happen there.

        simcord lets a user act only in their own DM, so the chat stands in for it until the
        interaction is sent.
        """
        members = self.get_channel(chat.channel.id).recipient_ids
        if user.id not in members:
            members.append(user.id)
        self._own_dms[user.id] = user.dm_channel.id
        self.dm_channels[user.id] = chat.channel.id
        try:
            return await action()
        finally:
            self._restore_dms()

    def visible_commands(
        self, *, user_id: int, channel_id: int, type: int = discord.AppCommandType.chat_input.value
    ) -> list[dict[str, Any]]:
        found = super().visible_commands(user_id=user_id, channel_id=channel_id, type=type)
        chat = self._chats.get(channel_id)
        return [command for command in found if chat is None or _is_offered(command, chat)]

    def register_commands(
        self, guild_id: int | None, payloads: list[dict[str, Any]]
    ) -> list[dict[str, Any]]:
        registered = super().register_commands(guild_id, payloads)
        self._tell_watchers("COMMANDS_SYNC", {})
        return registered

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        super().commit_message(message, broadcast=broadcast)
        return self._tell_if_private("MESSAGE_CREATE", message)

    def edit_message(self, *arguments: Any, **options: Any) -> Message:
        return self._tell_if_private("MESSAGE_UPDATE", super().edit_message(*arguments, **options))

    def delete_message(self, channel_id: int, message_id: int) -> None:
        message = self.get_message(channel_id, message_id)
        super().delete_message(channel_id, message_id)
        self._tell_if_private("MESSAGE_DELETE", message)

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        self._restore_dms()
        chat = self._chats.get(int(payload.get("channel_id") or 0))
        if event == "INTERACTION_CREATE":
            payload = self._interaction(dict(payload), chat)
        self._tell_watchers(event, payload)
        if chat is None or event == "INTERACTION_CREATE":
            super().emit(event, payload)

    def _tell_if_private(self, event: str, message: Message) -> Message:
        """An ephemeral reply has no event of its own."""
        if message.is_ephemeral:
            self._tell_watchers(event, {"id": message.id, "channel_id": message.channel_id})
        return message

    def _tell_watchers(self, event: str, payload: Mapping[str, Any]) -> None:
        for watcher in self.watchers:
            watcher(event, payload)

    def _restore_dms(self) -> None:
        self.dm_channels.update(self._own_dms)
        self._own_dms.clear()

    def _interaction(self, payload: dict[str, Any], chat: Chat | None) -> dict[str, Any]:
        user = payload.get("member", payload)["user"]
        payload["locale"] = self.locales.get(int(user["id"]), self.locale)
        if "guild_id" in payload:
            payload["guild_locale"] = self.locale
        if chat is None:
            owner = payload.get("guild_id", "0")
            return payload | {"authorizing_integration_owners": {str(BY_SERVER): owner}}
        name = payload["data"].get("name")
        if name and not _is_offered(self.find_command(name, None) or {}, chat):
            raise simcord.SetupError(f"/{name} is not offered where the bot is not installed")
        payload["authorizing_integration_owners"] = {str(BY_USER): user["id"]}
        payload["context"] = chat.context
        payload["app_permissions"] = str(REPLYING.value)
        if chat.guild_id is None:
            payload["channel"] |= {"owner_id": user["id"], "icon": None}
            return payload
        guild_id = str(chat.guild_id)
        payload["channel"] |= {"guild_id": guild_id}
        payload["guild"] = {"id": guild_id, "locale": self.locale, "features": []}
        payload["member"] = {
            "user": payload.pop("user"),
            "roles": [],
            "joined_at": self.now_iso(),
            "flags": 0,
            "permissions": str(discord.Permissions.text().value),
        }
        return payload | {"guild_id": guild_id, "guild_locale": self.locale}


def _is_offered(command: Mapping[str, Any], chat: Chat) -> bool:
    installs, contexts = command.get("integration_types") or (), command.get("contexts")
    return BY_USER in installs and (contexts is None or chat.context in contexts)
