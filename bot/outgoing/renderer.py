"""What the cogs must provide, so that tables and events can be drawn at the time of sending."""

from typing import Protocol

from bot.games.messages import Event
from bot.tables.table import Snapshot
from bot.transport.message import Message


class Renderer(Protocol):
    def card(self, snapshot: Snapshot) -> Message:
        """The table's card."""

    def moves_down(self, snapshot: Snapshot) -> bool:
        """Whether a card that has been pushed out of sight should now be posted afresh."""

    def render(self, snapshot: Snapshot | None, event: Event, guessed: int | None) -> list[Message]:
        """An event's messages: always the same ones, as sending may resume part way."""
