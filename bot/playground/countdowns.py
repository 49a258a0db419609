"""Which deadlines the bot is showing, read from its `<t:SECONDS:R>` timestamps."""

import json
import re
from collections.abc import Mapping
from typing import Any

from simcord.backend import Backend

COUNTDOWN = re.compile(r"(?<!\\)<t:(\d+):R>")
EPHEMERAL = 1 << 6


def _stamps(content: str, embeds: list[dict[str, Any]]) -> set[int]:
    return {int(stamp) for stamp in COUNTDOWN.findall(content + json.dumps(embeds))}


class Countdowns:
    """A countdown that has gone from the server's channels is over, though DMs still show it."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._public: dict[str, set[int]] = {}
        self._once_public: set[int] = set()
        backend.subscribers.append(self._note)

    def live(self) -> set[int]:
        shown = (
            _stamps(message.content, message.embeds)
            for messages in self._backend.messages.values()
            for message in messages.values()
            if message.author_id == self._backend.bot_user.id
        )
        over = self._once_public.difference(*self._public.values())
        return set[int]().union(*shown) - over

    def nearest(self, now: float) -> int | None:
        return min((stamp for stamp in self.live() if stamp > now), default=None)

    def _note(self, event: str, message: Mapping[str, Any]) -> None:
        if event == "MESSAGE_DELETE":
            self._public.pop(message["id"], None)
        if event not in ("MESSAGE_CREATE", "MESSAGE_UPDATE") or "guild_id" not in message:
            return
        if message["flags"] & EPHEMERAL or not message["author"].get("bot"):
            return
        stamps = _stamps(message["content"], message["embeds"])
        self._once_public |= stamps
        self._public[message["id"]] = stamps
