"""Delivers one event, and deals with closed DMs, lost permissions and deleted channels."""

import asyncio
import hashlib
import logging
import secrets
from functools import partial
from typing import Literal

import discord

from bot.daily.events import Nudge, Receipt, Result
from bot.games.messages import Post, Prompt, Reply
from bot.languages import ENGLISH, language
from bot.outgoing.cards import Cards
from bot.outgoing.refusals import or_as_file, work_around
from bot.outgoing.renderer import Renderer
from bot.store import Store
from bot.tables import absentees
from bot.tables.events import Card, Discard, OpenThread, Reminder, Which
from bot.tables.table import Snapshot, Table
from bot.tables.transaction import Outgoing, isolate_faults
from bot.text import speaking
from bot.transport import errors
from bot.transport.message import Message
from bot.transport.rate_limit import Urgency
from bot.transport.rest import Rest
from db import meta, outbox, people

log = logging.getLogger(__name__)

NONCE_LIFE = 90
"""Seconds for which a nonce is trusted to stop a double; Discord says "a few minutes"."""
FRESH = 10
"""Seconds for which the table that came with a prompt is taken to be current."""

Outcome = Literal["done", "undelivered", "shut_out"]
"""A card is shut out while the bot lacks a permission to draw it."""


def _is_long_turn(snapshot: Snapshot) -> bool:
    """One player's turn in a long game, which a press can end with no deadline passing."""
    table = snapshot.table
    return table.pace != "live" and len(table.rules.waiting(snapshot.state)) == 1


class Sender:
    """Raises only for failures that the queue should retry or give up on."""

    def __init__(self, store: Store, rest: Rest, renderer: Renderer, cards: Cards) -> None:
        self._store, self._rest, self._renderer, self._cards = store, rest, renderer, cards
        self._salt = ""

    async def open(self) -> None:
        fresh = secrets.token_urlsafe(6)
        self._salt = await self._store.db.write(lambda conn: meta.keep(conn, "salt", fresh))

    async def deliver(self, outgoing: Outgoing) -> Outcome:
        if outgoing.row.user_id is not None:
            return await self._to_person(outgoing, outgoing.row.user_id)
        return await self._to_table(outgoing)

    async def _to_person(self, outgoing: Outgoing, user_id: int) -> Outcome:
        store, event, row, snapshot = self._store, outgoing.event, outgoing.row, outgoing.snapshot
        answers_them = (
            isinstance(event, Reply | Which | Receipt | Result) or outgoing.dm_channel is not None
        )
        urgency = Urgency.RECEIPT if answers_them else Urgency.PLAY
        if snapshot and snapshot.table.is_crowded:
            urgency = Urgency.CROWD
            await store.crowd.give_way(user_id)
        if isinstance(event, Reminder | Nudge):
            urgency = Urgency.IDLE
        may_be_stale = outgoing.recovered or store.now - row.at > FRESH
        if snapshot and isinstance(event, Prompt) and may_be_stale:
            snapshot = await store.snapshot(snapshot.table.id)
            if not (snapshot and snapshot.is_at(row.step)):
                return "done"
        long_turn = snapshot and isinstance(event, Prompt) and _is_long_turn(snapshot)
        if snapshot and long_turn and await self._unseat_if_gone(snapshot.table, user_id):
            return "done"
        try:
            if outgoing.dm_channel is None:
                person = await store.db.read(lambda conn: people.get(conn, user_id))
                if not person.dms and not answers_them:
                    return "undelivered"
                outgoing.dm_channel = person.dm_channel or await self._open_dm(user_id, urgency)
            began = store.now
            await self._send_parts(outgoing, snapshot, outgoing.dm_channel, urgency)
        except discord.Forbidden as error:
            if errors.is_passing(error):
                raise
            if error.code not in (errors.DMS_CLOSED, errors.NO_SHARED_SERVER):
                log.warning("Discord refused a DM: %r", error)
            if error.code == errors.NO_SHARED_SERVER and snapshot:
                # Discord says so also of a member who has turned the server's DMs off.
                await self._unseat_if_gone(snapshot.table, user_id)
            return "undelivered"
        store.gateway.last_sent = began
        return "done"

    async def _open_dm(self, user_id: int, urgency: Urgency) -> int:
        channel_id = await self._rest.open_dm(user_id, urgency)
        await self._store.db.write(lambda conn: people.set_dm_channel(conn, user_id, channel_id))
        return channel_id

    async def _unseat_if_gone(self, table: Table, user_id: int) -> bool:
        if gone := not await self._rest.is_member(table.guild_id, user_id):
            await self._store.write(lambda tx: absentees.unseat(tx, table.id, user_id))
        return gone

    async def _to_table(self, outgoing: Outgoing) -> Outcome:
        assert outgoing.snapshot is not None
        store, event, table = self._store, outgoing.event, outgoing.snapshot.table
        if isinstance(event, Discard):
            await self._cards.discard(event)
            return "done"
        # A card reads its table afresh when its turn comes, and a live table never moves.
        settled = isinstance(event, Card) or table.pace == "live"
        snapshot = outgoing.snapshot if settled else await store.snapshot(table.id)
        if snapshot is None:
            return "done"
        try:
            if isinstance(event, Card):
                nonce = self._nonce(outgoing.row, 0)
                again = outgoing.recovered
                await self._cards.draw(table.id, nonce, Urgency.PLAY, down=event.down, again=again)
            elif isinstance(event, OpenThread):
                await self._cards.open_thread(table.id)
            else:
                await self._send_parts(outgoing, snapshot, snapshot.table.posts_in, Urgency.PLAY)
        except errors.FAILURES as error:
            table = (await store.snapshot(table.id) or snapshot).table
            if (remedy := await work_around(store, self._rest, outgoing, table, error)) is None:
                raise
            return await self._to_table(outgoing) if remedy == "again" else remedy
        return "done"

    async def _send_parts(
        self, outgoing: Outgoing, snapshot: Snapshot | None, channel_id: int, urgency: Urgency
    ) -> None:
        row = outgoing.row
        spoken = outgoing.language or (language(snapshot.table.language) if snapshot else ENGLISH)
        with isolate_faults(row.table_id or 0), speaking(spoken):
            render = partial(self._renderer.render, snapshot, outgoing.event, row.guessed)
            is_long = snapshot and snapshot.table.is_crowded and isinstance(outgoing.event, Post)
            messages = await asyncio.to_thread(render) if is_long else render()
        for part, message in list(enumerate(messages))[row.part :]:
            in_doubt = outgoing.recovered and self._store.now - row.at > NONCE_LIFE
            if not (in_doubt and await self._already_sent(row, channel_id, message)):
                send = partial(
                    self._rest.send,
                    channel_id,
                    nonce=self._nonce(row, part),
                    urgency=urgency,
                    again=outgoing.recovered,
                )
                await or_as_file(send, message, spoken, row.kind)
            row.part, outgoing.recovered = part + 1, False
            if row.part < len(messages):
                await self._store.db.write(partial(outbox.advance, row_id=row.id, part=row.part))

    async def _already_sent(self, row: outbox.Row, channel_id: int, message: Message) -> bool:
        def words(message: Message | discord.Message) -> object:
            return message.content.strip(), [(e.title, e.description) for e in message.embeds]

        async for sent in self._rest.history(channel_id, row.at - 2, Urgency.PLAY, pages=1):
            if sent.author == self._rest.client.user and words(sent) == words(message):
                return True
        return False

    def _nonce(self, row: outbox.Row, part: int) -> str:
        """The same for a message however often it is sent, and unlike any other's.

        The time tells it from a message that had the same id before a backup was restored.
        """
        name = f"{self._salt} {row.id} {row.at:.6f} {part}"
        return hashlib.blake2s(name.encode(), digest_size=12).hexdigest()
