"""Keeps each table's one card up to date and in sight."""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.languages import language
from bot.outgoing.refusals import or_as_file
from bot.outgoing.renderer import Renderer
from bot.store import Store
from bot.tables import delivery
from bot.tables.events import Card, Discard
from bot.tables.table import Table
from bot.tables.transaction import isolate_faults
from bot.text import say, speaking
from bot.transport import errors
from bot.transport.message import Message
from bot.transport.rate_limit import Urgency
from bot.transport.rest import Rest

_CANNOT_EDIT = (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED, errors.TOO_MANY_EDITS)


class Cards:
    """One drawing of a card at a time, so that an older one never lands on a newer."""

    def __init__(self, store: Store, rest: Rest, renderer: Renderer) -> None:
        self._store, self._rest, self._renderer = store, rest, renderer
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def draw(
        self, table_id: int, nonce: str, urgency: Urgency, *, down: bool, again: bool
    ) -> None:
        """Edit the card, or post it if it is missing, buried or cannot be edited."""
        # The rate limit comes first: the card is then drawn from the newest state, and an idle
        # drawing never holds the lock while it waits.
        async with self._rest.limit.request(urgency), self._lock(table_id):
            if (snapshot := await self._store.snapshot(table_id)) is None:
                return
            with isolate_faults(table_id):
                card = self._renderer.card(snapshot)
                down = down and self._renderer.moves_down(snapshot)
            table = snapshot.table
            put = partial(self._put, table, nonce=nonce, urgency=urgency, down=down, again=again)
            await or_as_file(put, card, language(table.language), Card.kind)

    async def _put(
        self, table: Table, card: Message, *, nonce: str, urgency: Urgency, down: bool, again: bool
    ) -> None:
        second_request = None
        if table.card_id and not down:
            try:
                await self._rest.edit(table.posts_in, table.card_id, card, None)
                return
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
            except discord.RateLimited:
                # So Discord says that old messages have been edited too often.
                if urgency is Urgency.IDLE or not table.is_open:
                    raise
            second_request = Urgency.PLAY
        if table.is_open:
            card_id = await self._rest.send(
                table.posts_in, card, nonce, second_request, again=again
            )
            await self._store.write(lambda tx: delivery.note_card(tx, table.id, card_id))

    async def discard(self, event: Discard) -> None:
        """If Discord will not have it, the card is gone already or out of reach."""
        try:
            await self._rest.delete(event.channel, event.message)
        except discord.HTTPException as error:
            if errors.is_passing(error):
                raise

    async def open_thread(self, table_id: int) -> None:
        """Start a thread from the lobby's card. If that fails, the game stays put."""
        async with self._lock(table_id):
            snapshot = await self._store.snapshot(table_id)
            if not snapshot or snapshot.table.thread_id or not (card_id := snapshot.table.card_id):
                return
            table, link = snapshot.table, f"<#{card_id}>"
            if not self._rest.may_post_in_threads(table.channel_id):
                return
            with speaking(language(table.language)):
                name = say("{game}, table {number}", game=table.title, number=table.id)
                pointer = say("**{game}** is under way in {thread}.", game=table.title, thread=link)
            try:
                await self._rest.open_thread(table.guild_id, table.channel_id, card_id, name)
            except discord.RateLimited:
                return
            except discord.HTTPException as error:
                if errors.is_passing(error):
                    raise
                if error.code != errors.THREAD_EXISTS:
                    return
            with suppress(discord.NotFound, discord.RateLimited):
                await self._rest.edit(table.channel_id, card_id, Message(pointer), Urgency.PLAY)
            await self._store.write(lambda tx: delivery.enter_thread(tx, table_id, card_id))

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())
