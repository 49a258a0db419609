"""A table as it is about to be drawn, with the helpers that every card needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import discord

from bot.games.deadlines import Deadline
from bot.tables import durations
from bot.tables.table import Table
from bot.words.rude import mask
from cogs import ask
from cogs.ask import Button, Select, Style
from cogs.text import listed, plain, when

S = TypeVar("S")
IN_PLACE = "!"


@dataclass(frozen=True)
class Scene(Generic[S]):
    """`step` is stamped on buttons, so that one from an earlier step says that it is stale."""

    table: Table
    state: S
    now: float
    step: int
    in_place: bool = False
    """In a DM, the reply to one of these buttons replaces its message instead of following it."""

    def masked(self, text: str) -> str:
        """People's text under the server's filter, for labels, options and pictures."""
        return mask(text, self.table.filter)

    def text(self, text: str) -> str:
        """People's text under the server's filter, for anywhere that shows markdown."""
        return plain(self.masked(text))

    def label(self, seat: int) -> str:
        """A seat's name, for labels, options and pictures."""
        sitter = self.table.seats[seat]
        return f"{sitter.name} 🤖" if sitter.level else self.masked(sitter.name)

    def name(self, seat: int) -> str:
        return plain(self.label(seat))

    def names(self, seats: Iterable[int], most: int = 12) -> str:
        return listed([self.name(seat) for seat in seats], most)

    @property
    def where(self) -> str:
        """The game and server, with a link back: every DM starts with it."""
        table = self.table
        return (
            f"{table.rules.title} · {self.text(table.guild_name)} · [to the table](<{table.link}>)"
        )

    def countdown(self, deadline: Deadline) -> str:
        """Such as "in 2 minutes", counting down."""
        if deadline.held is None:
            return when(deadline.at)
        if self.table.paused:
            return f"{durations.describe(deadline.held)} after the pause"
        return when(self.now + deadline.held)

    def custom_id(self, verb: str, *arguments: object) -> str:
        parts = ("t", self.table.id, self.step, verb, *arguments, *[IN_PLACE] * self.in_place)
        return ":".join(map(str, parts))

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
        return ask.button(label, custom_id, style, emoji=emoji, disabled=disabled)

    def select(
        self,
        placeholder: str,
        options: Sequence[discord.SelectOption],
        verb: str,
        *arguments: object,
    ) -> Select:
        return ask.select(placeholder, self.custom_id(verb, *arguments), options)
