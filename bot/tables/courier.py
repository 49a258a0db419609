"""Delivers one letter, and deals with closed DMs, lost permissions and deleted channels."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.games.messages import Post, Prompt, Reply
from bot.tables import lobby, upkeep, wire
from bot.tables.cards import Cards, give_up
from bot.tables.events import Card, Discard, Note, OpenThread, Reminder, Which
from bot.tables.gate import Urgency
from bot.tables.message import Message
from bot.tables.sitting import Sitting, blame
from bot.tables.table import Table, View
from bot.tables.work import Letter, Work
from db import outbox, people, tables

if TYPE_CHECKING:
    from bot.tables.service import Tables

log = logging.getLogger(__name__)

NONCE_LIFE = 90
"""Seconds for which a nonce is trusted to stop a double; Discord says "a few minutes"."""
FRESH = 10
"""Seconds for which the table that came with a prompt is taken to be current."""


class ShutOut(Exception):
    """A card cannot be drawn until the bot gets a permission back."""


class Courier:
    """Raises only for failures that the outbox should retry or give up on."""

    def __init__(self, tables: "Tables") -> None:
        self._tables = tables
        self.cards = Cards(tables)
        self.linger = 0.0
        """Seconds to gather sent letters for one commit. After a kill, nonces stop doubles."""
        self._sent: list[int] = []

    async def deliver(self, letter: Letter) -> None:
        if letter.row.user_id is not None:
            await self._to_person(letter, letter.row.user_id)
        else:
            await self._to_table(letter)

    async def cross_off(self, letter: Letter, *, undelivered: bool = False) -> None:
        """Remove it from the outbox. The last prompt to go starts the table's timers."""
        row = letter.row

        def cross_off(work: Work) -> None:
            outbox.remove(work.conn, row.id)
            if not row.prompt or row.table_id is None or row.user_id is None:
                return
            assert letter.view is not None
            seat = letter.view.table.seat_of(row.user_id)
            news = seat is not None and letter.view.table.seats[seat].no_dms != undelivered
            last = not outbox.has_prompts(work.conn, row.table_id)
            if (news or last) and tables.get(work.conn, row.table_id):
                sitting = Sitting(work, row.table_id)
                if news and seat is not None:
                    sitting.table.seats[seat].no_dms = undelivered
                    sitting.redraw()

        await self._tables.write(cross_off, quick=True)

    def cross_off_soon(self, letter: Letter) -> None:
        """Remove a letter that nothing waits on, in one write with others."""
        if not self._sent:
            self._tables.spawn(self._remove_sent())
        self._sent.append(letter.row.id)

    async def _remove_sent(self) -> None:
        try:
            await asyncio.sleep(self.linger)
        finally:  # Also when the bot is closing: the database finishes its queue.
            row_ids, self._sent = self._sent, []
            removal = self._tables.db.write(partial(outbox.remove_all, row_ids=row_ids), quick=True)
        await asyncio.shield(removal)

    async def _to_person(self, letter: Letter, user_id: int) -> None:
        tables, event, row = self._tables, letter.event, letter.row
        answers_them = isinstance(event, Reply | Which) or letter.dm_channel is not None
        urgency = Urgency.RECEIPT if answers_them else Urgency.PLAY
        urgency = Urgency.IDLE if isinstance(event, Reminder) else urgency
        view = letter.view
        if view and isinstance(event, Prompt) and (letter.recovered or tables.now - row.at > FRESH):
            view = await tables.view(view.table.id)
            if not view or view.table.status != "playing" or view.state.step != row.step:
                return await self.cross_off(letter)
        try:
            if letter.dm_channel is None:
                person = await tables.db.read(lambda conn: people.get(conn, user_id))
                if not person.dms and not answers_them:
                    return await self.cross_off(letter, undelivered=True)
                letter.dm_channel = await tables.dm_channel(person, urgency)
            await self._send_parts(letter, view, letter.dm_channel, urgency)
        except discord.Forbidden as error:
            if wire.is_passing(error):
                raise
            if error.code not in (wire.DMS_CLOSED, wire.NO_SHARED_SERVER):
                log.warning("Discord refused a DM: %r", error)
            if error.code == wire.NO_SHARED_SERVER and view:
                await self._unseat_if_gone(view.table, user_id)
            return await self.cross_off(letter, undelivered=True)
        if row.prompt:
            return await self.cross_off(letter)
        self.cross_off_soon(letter)
        return None

    async def _unseat_if_gone(self, table: Table, user_id: int) -> None:
        """Discord reports "no shared server" also for a member who has turned its DMs off."""
        if not await self._tables.wire.is_member(table.guild_id, user_id):
            await self._tables.write(lambda work: _unseat(Sitting(work, table.id), user_id))

    async def _to_table(self, letter: Letter) -> None:
        assert letter.view is not None
        tables, event, table_id = self._tables, letter.event, letter.view.table.id
        if isinstance(event, Discard):
            await self.cards.discard(event)
            return self.cross_off_soon(letter)
        # A card reads its table afresh when its turn comes, and a live table never moves.
        settled = isinstance(event, Card) or letter.view.table.pace == "live"
        view = letter.view if settled else await tables.view(table_id)
        if view is None:
            return await self.cross_off(letter)
        try:
            if isinstance(event, Card):
                await self.cards.draw(table_id, tables.nonce(letter.row, 0), down=event.down)
            elif isinstance(event, OpenThread):
                await self.cards.open_thread(table_id)
            else:
                await self._send_parts(letter, view, view.table.place_id, Urgency.PLAY)
        except discord.HTTPException as error:
            if wire.is_passing(error):
                raise
            view = await tables.view(table_id) or view
            if not await self._work_around(letter, view.table, error):
                return await self._to_table(letter)
            if isinstance(event, Card) and isinstance(error, discord.Forbidden):
                raise ShutOut from None
        self.cross_off_soon(letter)
        return None

    async def _work_around(
        self, letter: Letter, table: Table, error: discord.HTTPException
    ) -> bool:
        """Deal with a channel that refuses. False if the letter should be tried again."""
        write = self._tables.write
        gone = error.code in (wire.UNKNOWN_CHANNEL, wire.UNKNOWN_GUILD)
        shut = isinstance(error, discord.Forbidden) or error.code == wire.THREAD_LOCKED
        if not (gone or shut):
            raise error
        if table.place_id != table.channel_id:
            await write(lambda work: _leave_thread(Sitting(work, table.id)))
            return False
        if gone:
            await write(lambda work: upkeep.channel_gone(work, table.guild_id, table.channel_id))
        else:
            missing = self._missing_permissions(table)
            await write(lambda work: _send_by_dm(Sitting(work, table.id), letter, missing))
        return True

    def _missing_permissions(self, table: Table) -> str:
        channel = self._tables.wire.client.get_channel(table.channel_id)
        if table.thread_id:
            return "Send Messages in Threads, and this thread unlocked"
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            names = wire.lacking(channel.permissions_for(channel.guild.me))
            return ", ".join(names) or "Send Messages"
        return "View Channel"

    async def _send_parts(
        self, letter: Letter, view: View | None, channel_id: int, urgency: Urgency
    ) -> None:
        tables = self._tables
        with blame(letter.row.table_id or 0):
            messages = tables.renderer.render(view, letter.event, letter.row.guessed)
        for part in range(letter.row.part, len(messages)):
            in_doubt = letter.recovered and tables.now - letter.row.at > NONCE_LIFE
            if not (in_doubt and await self._already_sent(letter, channel_id, messages[part])):
                nonce = tables.nonce(letter.row, part)
                await tables.wire.send(channel_id, messages[part], nonce, urgency)
            letter.row.part, letter.recovered = part + 1, False
            if part + 1 < len(messages):
                await tables.db.write(lambda c: outbox.advance(c, letter.row.id, letter.row.part))

    async def _already_sent(self, letter: Letter, channel_id: int, message: Message) -> bool:
        us = self._tables.wire.client.user
        assert us is not None
        wanted = (message.content.strip(), [(e.title, e.description) for e in message.embeds])
        history = self._tables.wire.history(channel_id, letter.row.at - 2, Urgency.PLAY, pages=1)
        async for sent in history:
            embeds = [(embed.get("title"), embed.get("description")) for embed in sent["embeds"]]
            if int(sent["author"]["id"]) == us.id and (sent["content"], embeds) == wanted:
                return True
        return False


def _unseat(sitting: Sitting, user_id: int) -> None:
    if sitting.table.is_open and sitting.table.seat_of(user_id) is not None:
        lobby.leave(sitting, user_id)


def _leave_thread(sitting: Sitting) -> None:
    give_up(sitting)
    sitting.table.thread_id = None
    sitting.redraw()


def _send_by_dm(sitting: Sitting, letter: Letter, missing: str) -> None:
    """The channel is shut to the bot, so the players get its posts directly."""
    table, work = sitting.table, sitting.work
    if not isinstance(letter.event, Card):
        outbox.remove(work.conn, letter.row.id)
    text = (
        f"I can't post in the channel of your {table.rules.title} game in {table.guild_name}. "
        f"Ask a moderator to give me: {missing}. Until then its results will come here."
    )
    for user_id in table.people:
        if not table.muted:
            work.queue(Note(text=text), None, user_id)
        if isinstance(letter.event, Post):
            work.queue(letter.event, sitting.view, user_id)
    table.muted = True
