"""Keeps each table's one card up to date and in sight."""

import asyncio
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord

from bot.tables import wire
from bot.tables.events import Discard
from bot.tables.gate import Urgency
from bot.tables.message import Message
from bot.tables.sitting import Sitting, blame
from bot.tables.work import Work

if TYPE_CHECKING:
    from bot.tables.service import Tables

_CANNOT_EDIT = (wire.UNKNOWN_MESSAGE, wire.THREAD_ARCHIVED, wire.TOO_MANY_EDITS)


class Cards:
    """One drawing of a card at a time, so that an older one never lands on a newer."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def draw(self, table_id: int, nonce: str, *, down: bool) -> None:
        """Edit the card, or post it if it is missing, buried or in an archived thread."""
        async with self._tables.gate.turn(Urgency.PLAY):
            await self._draw(table_id, nonce, down)

    async def refresh(self, table_id: int) -> None:
        """Edit the card once the wire is quiet."""
        async with self._tables.gate.turn(Urgency.IDLE):
            await self._draw(table_id, secrets.token_hex(8), False)

    async def _draw(self, table_id: int, nonce: str, down: bool) -> None:
        # The turn comes first: the card is then drawn from the newest state, and a refresh
        # never holds the lock while it waits.
        tables = self._tables
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            if (view := await tables.view(table_id)) is None:
                return None
            table = view.table
            with blame(table_id):
                card = tables.renderer.card(view)
                down = down and tables.renderer.moves_down(view)
            if table.card_id and not down:
                try:
                    return await tables.wire.edit(table.place_id, table.card_id, card, None)
                except discord.HTTPException as error:
                    if error.code not in _CANNOT_EDIT:
                        raise
            if not table.is_open:
                return None
            urgency = Urgency.PLAY if table.card_id and not down else None
            card_id = await tables.wire.send(table.place_id, card, nonce, urgency)
            await tables.write(lambda work: place(work, table_id, card_id), quick=True)

    async def discard(self, event: Discard) -> None:
        """If Discord will not have it, the card is gone already or out of reach."""
        try:
            await self._tables.wire.delete(event.channel, event.message)
        except discord.HTTPException as error:
            if wire.is_passing(error):
                raise

    async def open_thread(self, table_id: int) -> None:
        """Start a thread from the lobby's card. Without the permission, the game stays put."""
        tables = self._tables
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            view = await tables.view(table_id)
            if view is None or view.table.thread_id or not (card_id := view.table.card_id):
                return
            table = view.table
            name = f"{table.rules.title}, table {table.id}"
            try:
                await tables.wire.open_thread(table.channel_id, card_id, name)
            except discord.HTTPException as error:
                if wire.is_passing(error):
                    raise
                if error.code != wire.THREAD_EXISTS:
                    return
            # A thread has the id of the message that it grew from.
            pointer = Message(f"**{table.rules.title}** is under way in <#{card_id}>.")
            with suppress(discord.NotFound):
                await tables.wire.edit(table.channel_id, card_id, pointer, Urgency.PLAY)
            await tables.write(lambda work: _enter_thread(work, table_id, card_id))


def place(work: Work, table_id: int, card_id: int) -> None:
    """Note where a table's card now is, and have the one that it replaces deleted."""
    sitting = Sitting(work, table_id)
    if sitting.table.card_id != card_id:
        give_up(sitting)
    sitting.table.card_id, sitting.table.role_id = card_id, None


def give_up(sitting: Sitting) -> None:
    """Forget the table's card, if it has one, and have it deleted."""
    table = sitting.table
    if table.card_id:
        sitting.work.queue(Discard(channel=table.place_id, message=table.card_id), sitting.view)
    table.card_id = None


def _enter_thread(work: Work, table_id: int, thread_id: int) -> None:
    table = Sitting(work, table_id).table
    table.thread_id, table.card_id, table.role_id = thread_id, None, None
