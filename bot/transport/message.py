"""A message ready to send."""

import asyncio
import io
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from typing import Any

import discord

# One thread: each busy thread takes turns at the interpreter away from the event loop.
_DRAWING = ThreadPoolExecutor(1, thread_name_prefix="pictures")
Button = discord.ui.Button[Any]


@dataclass(frozen=True)
class Upload:
    """A picture or file. `make` runs later and off the event loop, in the language of now."""

    name: str
    make: Callable[[], bytes]
    alt: str | None = None
    _context: Context = field(default_factory=copy_context, compare=False, repr=False)

    @property
    def url(self) -> str:
        """How an embed points at it."""
        return f"attachment://{self.name}"

    async def file(self) -> discord.File:
        loop = asyncio.get_running_loop()
        data = await loop.run_in_executor(_DRAWING, self._context.run, self.make)
        return discord.File(io.BytesIO(data), self.name, description=(self.alt or "")[:1024])


@dataclass
class Message:
    """Text, embeds, rows of buttons or selects, and files. It pings only those it lists."""

    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[discord.ui.Item[Any]]] = ()
    uploads: Sequence[Upload] = ()
    pings: Sequence[int] = ()
    role: int | None = field(default=None, kw_only=True)

    async def arguments(self, *, editing: bool = False) -> dict[str, Any]:
        """Keyword arguments for any of discord.py's ways to send or edit a message."""
        arguments: dict[str, Any] = {"content": self.content or None, "embeds": list(self.embeds)}
        arguments["allowed_mentions"] = discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user_id) for user_id in self.pings] or False,
            roles=[discord.Object(self.role)] if self.role else False,
            replied_user=False,
        )
        if editing or self.uploads:
            files = [await upload.file() for upload in self.uploads]
            arguments["attachments" if editing else "files"] = files
        if editing or any(self.rows):
            arguments["view"] = self._view()
        return arguments

    def as_file(self, notice: str) -> "Message":
        """Its words in a text file, and its buttons, which have little that can be refused."""
        parts: list[str | None] = [self.content]
        for embed in self.embeds:
            parts += [embed.title, embed.description]
            parts += [text for field in embed.fields for text in (field.name, field.value)]
            parts.append(embed.footer.text)
        words = "\n".join(filter(None, parts)).encode
        buttons = [
            [item for item in row if isinstance(item, discord.ui.Button)] for row in self.rows
        ]
        return Message(notice, rows=buttons, uploads=[Upload("rumpus.txt", words)])

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(row for row in self.rows if row):
            for item in row:
                item.row = number
                view.add_item(item)
        # Presses are routed by custom id; discord.py does not keep a stopped view in memory.
        view.stop()
        return view
