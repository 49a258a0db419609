"""The REST routes that a bot like ours uses. A handler's name is its route's name."""

import re
from collections.abc import Callable

from benchmarks.wire import model
from benchmarks.wire.interactions import Interactions
from benchmarks.wire.model import BOT_ID, ApiError, Guild, Json
from benchmarks.wire.sizes import invalid
from benchmarks.wire.world import World

_CHANNEL = r"/channels/(?P<channel>\d+)"
_WEBHOOK = r"/webhooks/\d+/([^/]+)"
_ROUTES = [
    ("POST", rf"{_CHANNEL}/messages", "send"),
    ("GET", rf"{_CHANNEL}/messages", "history"),
    ("PATCH", rf"{_CHANNEL}/messages/(\d+)", "edit"),
    ("GET", rf"{_CHANNEL}/messages/(\d+)", "message"),
    ("DELETE", rf"{_CHANNEL}/messages/(\d+)", "delete"),
    ("POST", r"/interactions/\d+/([^/]+)/callback", "respond"),
    ("POST", _WEBHOOK, "follow_up"),
    ("GET", rf"{_WEBHOOK}/messages/([^/]+)", "response"),
    ("PATCH", rf"{_WEBHOOK}/messages/([^/]+)", "edit_response"),
    ("DELETE", rf"{_WEBHOOK}/messages/([^/]+)", "delete_response"),
    ("POST", r"/users/@me/channels", "open_dm"),
    ("POST", rf"{_CHANNEL}(?:/messages/(\d+))?/threads", "start_thread"),
    ("GET", _CHANNEL, "channel"),
    ("PATCH", _CHANNEL, "edit_thread"),
    ("GET", r"/users/@me", "login"),
    ("GET", r"/users/(\d+)", "user"),
    ("GET", r"(?:/oauth2)?/applications/@me", "application"),
    ("GET", r"/gateway/bot", "gateway"),
    ("GET", r"/applications/\d+/commands", "commands"),
    ("PUT", r"/applications/\d+/commands", "sync"),
    ("GET", r"/users/@me/guilds", "guilds"),
    ("GET", r"/guilds/(\d+)", "guild"),
    ("GET", r"/guilds/(\d+)/roles", "roles"),
    ("GET", r"/guilds/(\d+)/channels", "channels"),
    ("GET", r"/guilds/(\d+)/members/(\d+)", "member"),
]
_PATTERNS = [(method, re.compile(rf"/api/v10{path}"), name) for method, path, name in _ROUTES]

BY_INTERACTION = {"respond", "follow_up", "response", "edit_response", "delete_response"}
"""Routes that need no bot token and spend none of its allowance."""


def find_route(method: str, path: str) -> tuple[str, re.Match[str]] | None:
    for verb, pattern, name in _PATTERNS:
        if verb == method and (match := pattern.fullmatch(path)):
            return name, match
    return None


class Rest:
    """Each handler takes the body (or the query of a GET) and the parts of its path."""

    def __init__(self, world: World, interactions: Interactions) -> None:
        self._world, self._interactions = world, interactions

    def handler(self, route: str) -> Callable[..., object]:
        handler: Callable[..., object] = getattr(self, route)
        return handler

    def send(self, body: Json, channel: str) -> Json:
        message = self._world.send(self._world.channel(int(channel)), body)
        return message.json() | {"nonce": message.nonce}

    def history(self, query: Json, channel_id: str) -> list[Json]:
        """Newest first; with `after`, the page that lies just after it."""
        channel = self._world.channel(int(channel_id))
        limit = int(query.get("limit", 50))
        if not 1 <= limit <= 100:
            raise invalid("limit is 1 to 100")
        ids = sorted(channel.messages) if channel.permissions & model.HISTORY else []
        if "after" in query:
            page = [i for i in ids if i > int(query["after"])][:limit]
        else:
            page = [i for i in ids if i < int(query.get("before", 1 << 63))][-limit:]
        return [channel.messages[i].json() for i in reversed(page)]

    def edit(self, body: Json, channel: str, message_id: str) -> Json:
        message = self._world.message(self._world.channel(int(channel)), int(message_id))
        self._world.revise(message, body)
        return message.json()

    def message(self, _: Json, channel: str, message_id: str) -> Json:
        return self._world.message(self._world.channel(int(channel)), int(message_id)).json()

    def delete(self, _: Json, channel: str, message_id: str) -> None:
        self._world.delete(self._world.message(self._world.channel(int(channel)), int(message_id)))

    def respond(self, body: Json, token: str) -> Json:
        return self._interactions.respond(token, body)

    def follow_up(self, body: Json, token: str) -> Json:
        return self._interactions.follow_up(token, body).json()

    def response(self, _: Json, token: str, name: str) -> Json:
        return self._interactions.find(token, name).json()

    def edit_response(self, body: Json, token: str, name: str) -> Json:
        return self._interactions.revise(token, name, body).json()

    def delete_response(self, _: Json, token: str, name: str) -> None:
        self._world.delete(self._interactions.find(token, name))

    def open_dm(self, body: Json) -> Json:
        return self._world.dm(int(body["recipient_id"])).json()

    def start_thread(self, _: Json, channel: str, message_id: str | None) -> Json:
        parent = self._world.channel(int(channel))
        if parent.guild is None or parent.parent:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        first = self._world.message(parent, int(message_id)) if message_id else None
        return self._world.add_thread(parent, first.id if first else self._world.new_id()).json()

    def channel(self, _: Json, channel: str) -> Json:
        return self._world.channel(int(channel)).json()

    def edit_thread(self, body: Json, channel: str) -> Json:
        thread = self._world.channel(int(channel))
        if thread.locked:
            raise ApiError(403, 160005, "Thread is locked")
        thread.archived = body.get("archived", thread.archived)
        return thread.json()

    def login(self, _: Json) -> Json:
        return model.user_json(BOT_ID)

    def user(self, _: Json, user: str) -> Json:
        return model.user_json(int(user))

    def application(self, _: Json) -> Json:
        return {
            "id": str(BOT_ID),
            "name": "Rumpus",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": model.user_json(model.OWNER_ID),
            "verify_key": "",
        } | self._world.application

    def gateway(self, _: Json) -> Json:
        gateway = self._world.gateway
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}

    def commands(self, _: Json) -> list[Json]:
        return self._world.commands

    def sync(self, commands: list[Json]) -> list[Json]:
        self._world.commands = [
            command | {"id": str(self._world.new_id()), "application_id": str(BOT_ID)}
            for command in commands
        ]
        return self._world.commands

    def guilds(self, query: Json) -> list[Json]:
        later = [g for g in self._world.guilds.values() if g.id > int(query.get("after", 0))]
        return [guild.json() for guild in later[: int(query.get("limit", 200))]]

    def guild(self, _: Json, guild: str) -> Json:
        return self._guild(guild).json()

    def roles(self, _: Json, guild: str) -> object:
        return self._guild(guild).json()["roles"]

    def channels(self, _: Json, guild: str) -> object:
        return self._guild(guild).arrival()["channels"]

    def member(self, _: Json, guild: str, user: str) -> Json:
        self._guild(guild)
        return model.member_json(int(user))

    def _guild(self, guild_id: str) -> Guild:
        if (guild := self._world.guilds.get(int(guild_id))) is None:
            raise ApiError(404, 10004, "Unknown Guild")
        return guild
