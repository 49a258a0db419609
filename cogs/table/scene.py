"""A table as it is about to be drawn, with the helpers that every card needs."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.games.deadlines import Deadline
from bot.languages import language
from bot.tables.table import Table
from bot.text import duration, listed, say
from bot.transport.message import Button
from bot.words.rude import mask
from cogs import controls
from cogs.controls import Select, Style
from cogs.text import plain, when

S = TypeVar("S")
IN_PLACE = "!"
DOTS = "🔴🔵🟢🟡"
"""Each team's colour."""


class Scene(Struct, Generic[S], frozen=True):
    """`step` is stamped on buttons, so that one from an earlier step says that it is stale."""

    table: Table
    state: S
    now: float
    step: int
    in_place: bool = False
    """In a DM, the reply to one of these buttons replaces its message instead of following it."""

    def but(self, **changes: Any) -> "Scene[S]":
        return replace(self, **changes)

    def masked(self, text: str) -> str:
        """People's text under the server's filter, for labels, options and pictures."""
        return mask(text, self.table.filter, language(self.table.language))

    def text(self, text: str) -> str:
        """People's text under the server's filter, for anywhere that shows markdown."""
        return plain(self.masked(text))

    def label(self, seat: int) -> str:
        """A seat's name, for labels, options and pictures."""
        sitter = self.table.seats[seat]
        return f"{sitter.name} 🤖" if sitter.level else self.masked(sitter.name)

    def name(self, seat: int) -> str:
        """With its team's colour, once the lobby no longer lists the teams."""
        sitter = self.table.seats[seat]
        name = plain(self.label(seat)) if sitter.level else self.text(sitter.name)
        if sitter.team is None or self.table.status == "lobby":
            return name
        return f"{DOTS[sitter.team]}\u00a0{name}"

    def names(self, seats: Iterable[int], most: int = 12) -> str:
        """Only the names that will be shown are made safe."""
        return listed([self.name(seat) if n < most else "" for n, seat in enumerate(seats)], most)

    @property
    def where(self) -> str:
        """The game and server, with a link back: every DM starts with it."""
        table = self.table
        if table.in_dm:
            return str(table.title)
        link = f"[{say('to the table')}](<{table.link}>)"
        return f"{table.title} · {self.text(table.guild_name)} · {link}"

    def countdown(self, deadline: Deadline) -> str:
        """Such as "in 2 minutes", counting down."""
        if deadline.held is None:
            return when(deadline.at)
        if self.table.paused:
            return say("{time} after the pause", time=duration(deadline.held))
        return when(self.now + deadline.held)

    def custom_id(self, verb: str, *arguments: object) -> str:
        parts = ":".join(map(str, ("t", self.table.id, self.step, verb, *arguments)))
        return f"{parts}:{IN_PLACE}" if self.in_place else parts

    def button(
        self,
        label: str,
        verb: str,
        *arguments: object,
        style: Style = Style.secondary,
        emoji: str | None = None,
        disabled: bool = False,
    ) -> Button:
        custom_id = self.custom_id(verb, *arguments)
        return controls.button(label, custom_id, style, emoji=emoji, disabled=disabled)

    def select(
        self,
        placeholder: str,
        options: Sequence[discord.SelectOption],
        verb: str,
        *arguments: object,
    ) -> Select:
        return controls.select(placeholder, self.custom_id(verb, *arguments), options)
