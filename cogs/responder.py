"""One command, press or form, and the ways to answer it.

Discord wants a first response within three seconds. `answering` sends a holding one if the real
one is slow, and turns a `Refusal` into a private reply.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from sqlite3 import Connection
from typing import Any, TypeVar, cast

import discord
from discord import app_commands

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.languages import ENGLISH, Language, for_locale
from bot.tables import alone, settings, spoken
from bot.tables.lobby import Venue
from bot.tables.settings import Member
from bot.tables.transaction import Origin, Repeated, Replies, Transaction
from bot.text import Phrase, phrase, say, speaking
from bot.transport.errors import FAILURES, is_malformed
from bot.transport.message import Message
from cogs.controls import Form
from cogs.text import clip, plain
from db import guilds, locales

log = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE = 1.8
LONGEST_OFFLINE = 600
"""Seconds that a press waits for the gateway; it can be answered for 15 minutes."""
FAULT = phrase("Sorry, something went wrong on my side. Please try again.")
CUT_OFF = phrase("My reply did not get through. Check whether that worked before you try again.")


class Responder:
    """An interaction in progress."""

    def __init__(self, interaction: Interaction, *, public: bool) -> None:
        self.interaction, self.bot = interaction, interaction.client
        self.user_id = interaction.user.id
        self.language = (
            for_locale(interaction.locale) or for_locale(interaction.guild_locale) or ENGLISH
        )
        """Their own, which private replies are in."""
        self.in_place = False
        """Whether `show` replaces the DM that was pressed."""
        self.thinking = False
        """Whether they see "thinking…", which stays until something replaces it."""
        self._public = public
        self._turn = asyncio.Lock()
        self._counted = False

    @property
    def member(self) -> Member:
        user = self.interaction.user
        if not isinstance(user, discord.Member):
            return Member(user.id, user.display_name)
        roles = frozenset(role.id for role in user.roles if role)
        allowed = self.interaction.permissions
        return Member(
            user.id, user.display_name, roles, allowed.manage_guild or allowed.administrator
        )

    @property
    def in_bot_dm(self) -> bool:
        """Whether nobody else is here, as they are in a server or a group DM."""
        return self.interaction.guild_id is None and not self.interaction.context.private_channel

    @property
    def in_bots_server(self) -> bool:
        return self.bot.get_guild(self.interaction.guild_id or 0) is not None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("That works in a server, not in a DM.")
        return self.interaction.guild_id

    @property
    def venue(self) -> Venue:
        guild, channel = self.interaction.guild, self.interaction.channel
        assert channel is not None
        if self.in_bot_dm:
            return alone.venue(self.user_id, channel.id)
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
        name = (guild and guild.name) or say("your server")
        return Venue(self.guild_id, name, channel.id, parent_id)

    @property
    def values(self) -> list[str]:
        """What was chosen in a select, or typed in each box of a form."""
        data = cast("dict[str, Any]", self.interaction.data)
        boxes = (row.get("component") or row["components"][0] for row in data.get("components", []))
        return list(data.get("values", [])) + [box.get("value") or "" for box in boxes]

    @property
    def on_private_message(self) -> bool:
        """Whether what was pressed is a reply that only this person sees."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    async def read(self, tx: Callable[[Connection], T]) -> T:
        return await self.bot.db.read(tx)

    async def write(self, change: Callable[[Transaction], T]) -> T:
        """Commit a change, once however often Discord delivers the interaction."""
        return (await self.act(change))[0]

    async def act(self, change: Callable[[Transaction], T]) -> tuple[T, Replies]:
        """As `write`, also giving the game's replies to this person."""
        first, self._counted = not self._counted, True

        def once(tx: Transaction) -> T:
            if first:
                tx.once(self.interaction.id, self.user_id)
                self._note_locales(tx.conn)
            return change(tx)

        await self._be_online()
        tx, result = await self.bot.store.commit(once, Origin(direct=True, user_id=self.user_id))
        return result, await self.bot.jobs.replies(tx)

    async def _be_online(self) -> None:
        """Nothing is decided while DMs may be unheard."""
        try:
            async with asyncio.timeout(LONGEST_OFFLINE):
                await self.bot.gateway.online.wait()
        except TimeoutError:
            raise Refusal(
                "I have lost my connection, so that did nothing. Try again soon."
            ) from None

    def _note_locales(self, conn: Connection) -> None:
        """DMs and scheduled rounds have no interaction to take a locale from."""
        interaction = self.interaction
        own, servers = for_locale(interaction.locale), for_locale(interaction.guild_locale)
        locales.set_person(conn, self.user_id, own.code if own else None)
        if interaction.guild_id and self.bot.get_guild(interaction.guild_id):
            locales.set_guild(conn, interaction.guild_id, servers.code if servers else None)

    async def public_language(self) -> Language:
        """What to speak, with `speaking`, in a message that everybody here sees."""
        if self.interaction.guild_id is None:
            return self.language
        venue, unset = self.venue, for_locale(self.interaction.guild_locale) or ENGLISH
        return await self.read(
            lambda c: spoken.in_place(c, venue.guild_id, venue.settings_id, otherwise=unset.code)
        )

    async def is_moderator(self) -> bool:
        guild_id = self.guild_id
        return self.member.moderates(await self.read(lambda conn: settings.house(conn, guild_id)))

    async def require_moderator(self) -> None:
        """Call at every command and press: a role can be taken away while a panel is open."""
        if not await self.is_moderator():
            raise Refusal("That is for moderators: it needs Manage Server or the moderator role.")

    def log(self, tx: Transaction, deed: str, target_id: int | None = None) -> None:
        """Record a moderator's deed, in plain text; `{}` stands for the member it was done to."""
        guilds.ensure(tx.conn, self.guild_id)
        guilds.log(tx.conn, self.guild_id, guilds.Deed(tx.now, self.user_id, deed, target_id))

    async def reply(self, message: Message | str, *, public: bool = False) -> int | None:
        """A new message, private unless `public`. Returns its id if it is known."""
        message, interaction = await self._ready(message), self.interaction
        private = not public and not self.in_bot_dm
        async with self._turn:
            if self.thinking:
                # The holding response has already fixed who sees the first message.
                first = message if public == self._public else Message("…")
                edit = await first.arguments(editing=True)
                shown = await interaction.edit_original_response(**edit)
                self.thinking = False
                if first is message:
                    return shown.id
                await interaction.delete_original_response()
            arguments = await message.arguments()
            arguments["ephemeral"] = private
            if interaction.response.is_done():
                return int((await interaction.followup.send(wait=True, **arguments)).id)
            return (await interaction.response.send_message(**arguments)).message_id

    async def refuse(self, reason: Phrase) -> None:
        with speaking(self.language):
            await self.reply(plain(clip(str(reason), 950)))

    async def update(self, message: Message | str) -> None:
        """Replace the message that was pressed."""
        arguments = await (await self._ready(message)).arguments(editing=True)
        async with self._turn:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**arguments)
            else:
                await self.interaction.response.edit_message(**arguments)

    async def show(self, message: Message | str) -> None:
        """Replace a private message that was pressed; otherwise reply privately."""
        if self.on_private_message or self.in_place:
            await self.update(message)
        else:
            await self.reply(message)

    async def form(self, form: Form) -> None:
        modal = discord.ui.Modal(title=clip(form.title, 45), custom_id=form.custom_id)
        for number, field in enumerate(form.fields):
            box: discord.ui.TextInput[Any] = discord.ui.TextInput(
                custom_id=f"field{number}",
                style=discord.TextStyle.long if field.long else discord.TextStyle.short,
                default=field.value[:4000] or None,
                placeholder=field.placeholder and field.placeholder[:100],
                required=field.required,
            )
            hint = field.hint and clip(field.hint, 100)
            modal.add_item(
                discord.ui.Label(text=clip(field.label, 45), description=hint, component=box)
            )
        modal.stop()
        async with self._turn:
            late = self.interaction.response.is_done()
            if not late:
                await self.interaction.response.send_modal(modal)
        if late:
            raise Refusal("I was too slow to open the form. Please press it again.")

    async def hold(self) -> None:
        """Acknowledge without saying anything, unless it has been answered."""
        async with self._turn:
            if not self.interaction.response.is_done():
                thinking = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=not self._public, thinking=thinking)
                self.thinking = thinking

    async def _ready(self, message: Message | str) -> Message:
        """An upload may take longer than a first response is allowed."""
        if isinstance(message, str):
            return Message(message)
        if message.uploads:
            await self.hold()
        return message


async def _stall(responder: Responder) -> None:
    """Buy time. If even that fails, the real answer is still tried."""
    try:
        await responder.hold()
    except FAILURES as error:
        log.warning("Holding an interaction failed: %r", error)


@asynccontextmanager
async def answering(interaction: Interaction, *, public: bool = False) -> AsyncIterator[Responder]:
    """Wrap every command. `public` says who will see the answer, and so in what language."""
    responder, tasks = Responder(interaction, public=public), interaction.client.tasks
    timer = asyncio.get_running_loop().call_later(PATIENCE, lambda: tasks.spawn(_stall(responder)))
    try:
        try:
            with speaking(await responder.public_language() if public else responder.language):
                yield responder
            await responder.hold()
        except Repeated:
            pass
        except Refusal as refusal:
            await responder.refuse(refusal.phrase)
        except FAILURES as error:
            with suppress(*FAILURES):
                if isinstance(error, discord.HTTPException) and is_malformed(error):
                    await responder.refuse(FAULT)
                elif responder.thinking:
                    await responder.refuse(CUT_OFF)
            raise
        except Exception:
            await responder.refuse(FAULT)
            raise
    except FAILURES as error:
        log.warning("Answering an interaction failed: %r", error)
        if isinstance(error, discord.HTTPException) and error.code == 50035:
            raise
    finally:
        timer.cancel()


def anywhere(command: T) -> T:
    """Offer a command in every chat, also to people who have installed the app for themselves."""
    installs = app_commands.allowed_installs(guilds=True, users=True)
    contexts = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    return installs(contexts(command))


def route(
    bot: Rumpus, prefix: str, handler: Callable[[Responder, list[str]], Awaitable[None]]
) -> None:
    """Send presses and forms whose custom id is `prefix:a:b` to `handler(responder, [a, b])`."""

    async def answer(interaction: Interaction, parts: list[str]) -> None:
        async with answering(interaction) as responder:
            # A form carries answers, which must get to the writer before their round's close.
            is_form = interaction.type is discord.InteractionType.modal_submit
            async with nullcontext() if is_form else bot.store.crowd.pressing(responder.user_id):
                await handler(responder, parts)

    bot.routes[prefix] = answer
