"""A message ready to send, and what the cogs must provide to draw one."""

import asyncio
import io
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, cast

import discord
from discord.http import MultipartParameters, handle_message_parameters
from msgspec import Struct
from msgspec.structs import asdict

from bot.games.messages import Event
from bot.tables.dms import Address
from bot.tables.table import View

# One thread: each busy thread takes turns at the interpreter away from the event loop.
_EASEL = ThreadPoolExecutor(1, thread_name_prefix="easel")
_NOBODY = discord.AllowedMentions.none()


class Upload(NamedTuple):
    """A picture or file. `make` runs off the event loop, when the message is sent."""

    name: str
    make: Callable[[], bytes]
    alt: str | None = None

    @property
    def url(self) -> str:
        """How an embed points at it."""
        return f"attachment://{self.name}"


class Button(Struct, frozen=True):
    """Far cheaper to make than discord.py's, which only the reply to an interaction needs."""

    label: str
    custom_id: str
    style: discord.ButtonStyle
    emoji: str | None
    disabled: bool

    def to_component_dict(self) -> dict[str, Any]:
        component = {
            "type": 2,
            "label": self.label,
            "custom_id": self.custom_id,
            "style": self.style.value,
            "disabled": self.disabled,
        }
        return component | {"emoji": {"name": self.emoji}} if self.emoji else component


class _Rows(Struct):
    """All that discord.py asks of a view when it builds a request."""

    rows: list[dict[str, Any]]

    def to_components(self) -> list[dict[str, Any]]:
        return self.rows

    def has_components_v2(self) -> bool:
        return False


@dataclass
class Message:
    """Text, embeds, rows of buttons or selects, and files. It pings only those it lists."""

    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[Button | discord.ui.Item[Any]]] = ()
    uploads: Sequence[Upload] = ()
    pings: Sequence[int] = ()
    role: int | None = field(default=None, kw_only=True)

    async def arguments(self, *, editing: bool = False) -> dict[str, Any]:
        """Keyword arguments for any of discord.py's ways to send or edit a message."""
        arguments = self._without_rows(await self._files(), editing)
        if editing or any(self.rows):
            arguments["view"] = self._view()
        return arguments

    async def request(self, nonce: str | None = None) -> MultipartParameters:
        """The body that sends it, or with no nonce edits it. Much cheaper than making a view."""
        rows = [
            {"type": 1, "components": [item.to_component_dict() for item in row]}
            for row in self.rows
            if row
        ]
        arguments = self._without_rows(await self._files() if self.uploads else [], nonce is None)
        return handle_message_parameters(nonce=nonce, view=cast("Any", _Rows(rows)), **arguments)

    async def _files(self) -> list[discord.File]:
        loop, files = asyncio.get_running_loop(), []
        for upload in self.uploads:
            data = io.BytesIO(await loop.run_in_executor(_EASEL, upload.make))
            files.append(discord.File(data, upload.name, description=(upload.alt or "")[:1024]))
        return files

    def _without_rows(self, files: list[discord.File], editing: bool) -> dict[str, Any]:
        arguments: dict[str, Any] = {"content": self.content or None, "embeds": list(self.embeds)}
        if editing or files:
            arguments["attachments" if editing else "files"] = files
        arguments["allowed_mentions"] = self._mentions() if self.pings or self.role else _NOBODY
        return arguments

    def _mentions(self) -> discord.AllowedMentions:
        return discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user_id) for user_id in self.pings] or False,
            roles=[discord.Object(self.role)] if self.role else False,
            replied_user=False,
        )

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(row for row in self.rows if row):
            for each in row:
                item = discord.ui.Button(**asdict(each)) if isinstance(each, Button) else each
                item.row = number
                view.add_item(item)
        # Presses are routed by custom id; discord.py does not keep a stopped view in memory.
        view.stop()
        return view


class Renderer(Protocol):
    """Turns tables and events into messages, at the time of sending."""

    def card(self, view: View) -> Message:
        """The table's card."""

    def moves_down(self, view: View) -> bool:
        """Whether a card that has been pushed out of sight should now be posted afresh."""

    def render(self, view: View | None, event: Event, guessed: int | None) -> list[Message]:
        """An event's messages: always the same ones, as sending may resume part way."""

    def address(self, custom_ids: Iterable[str]) -> Address | None:
        """The table and step that a message with these buttons belongs to."""
