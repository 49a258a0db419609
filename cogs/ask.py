"""One command, press or form, and the ways to answer it.

Discord wants a first response within three seconds. `answering` sends a holding one if the real
one is slow, and turns a `Refusal` into a private reply.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar, cast

import discord

from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.tables import settings
from bot.tables.lobby import Place
from bot.tables.message import Button, Message
from bot.tables.settings import Member
from bot.tables.wire import FAILURES
from bot.tables.work import Origin, Repeated, Work
from bot.tables.workers import Replies
from cogs.text import clip, plain
from db import guilds

log = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE = 1.8
Style = discord.ButtonStyle
Select = discord.ui.Select[Any]


class Field(NamedTuple):
    """One text box of a form."""

    label: str
    value: str = ""
    hint: str | None = None
    placeholder: str | None = None
    long: bool = False
    required: bool = True


class Form(NamedTuple):
    """A modal. Its submission is routed by `custom_id`, like a press, so it outlives a restart."""

    custom_id: str
    title: str
    fields: Sequence[Field]


@lru_cache(maxsize=64)
def _label(text: str) -> str:
    return clip(text, 80)


def button(
    label: str,
    custom_id: str,
    style: Style = Style.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    return Button(_label(label), custom_id, style, emoji, disabled)


def option(
    label: str, value: object, note: str | None = None, *, chosen: bool = False
) -> discord.SelectOption:
    """Options show no markdown, so their text is not escaped."""
    description = clip(note, 100) if note else None
    return discord.SelectOption(
        label=clip(label, 100) or "?", value=str(value), description=description, default=chosen
    )


def select(placeholder: str, custom_id: str, options: Sequence[discord.SelectOption]) -> Select:
    return Select(placeholder=clip(placeholder, 150), custom_id=custom_id, options=list(options))


class Ask:
    """An interaction in progress."""

    def __init__(self, interaction: Interaction, public: bool) -> None:
        self.interaction, self.bot, self.user_id = (
            interaction,
            interaction.client,
            interaction.user.id,
        )
        self.in_place = False
        """Whether `show` replaces the DM that was pressed."""
        self._public = public
        self._turn = asyncio.Lock()
        self._counted = self._thinking = False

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
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("That works in a server, not in a DM.")
        return self.interaction.guild_id

    @property
    def place(self) -> Place:
        guild, channel = self.interaction.guild, self.interaction.channel
        assert channel is not None
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
        name = (guild and guild.name) or "your server"
        return Place(self.guild_id, name, channel.id, parent_id)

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

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self.bot.db.read(work)

    async def write(self, change: Callable[[Work], T]) -> T:
        """Commit a change, once however often Discord delivers the interaction."""
        return (await self.act(change))[0]

    async def act(self, change: Callable[[Work], T]) -> tuple[T, Replies]:
        """As `write`, also giving the game's replies to this person."""
        tables, first = self.bot.tables, not self._counted
        self._counted = True

        def once(work: Work) -> T:
            if first:
                work.once(self.interaction.id, self.user_id)
            return change(work)

        await tables.presence.wait()
        work, result = await tables.commit(once, Origin(direct=True, user_id=self.user_id))
        return result, await tables.follow(work)

    async def is_moderator(self) -> bool:
        guild_id = self.guild_id
        return self.member.moderates(await self.read(lambda conn: settings.house(conn, guild_id)))

    async def require_moderator(self) -> None:
        """Call at every command and press: a role can be taken away while a panel is open."""
        if not await self.is_moderator():
            raise Refusal("That is for moderators: it needs Manage Server or the moderator role.")

    def log(self, work: Work, deed: str, target_id: int | None = None) -> None:
        """Record a moderator's deed, in plain text; `{}` stands for the member it was done to."""
        guilds.ensure(work.conn, self.guild_id)
        guilds.log(work.conn, self.guild_id, guilds.Deed(work.now, self.user_id, deed, target_id))

    async def reply(self, message: Message | str, *, public: bool = False) -> int | None:
        """A new message, private unless `public`. Returns its id if it is known."""
        message, interaction = await self._ready(message), self.interaction
        private = not public and interaction.guild_id is not None
        async with self._turn:
            if self._thinking:
                # The holding response has already fixed who sees the first message.
                self._thinking = False
                if public == self._public:
                    edit = await message.arguments(editing=True)
                    return (await interaction.edit_original_response(**edit)).id
                await interaction.edit_original_response(content="…")
                await interaction.delete_original_response()
            arguments = await message.arguments()
            arguments["ephemeral"] = private
            if interaction.response.is_done():
                return int((await interaction.followup.send(wait=True, **arguments)).id)
            return (await interaction.response.send_message(**arguments)).message_id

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
                self._thinking = thinking

    async def _ready(self, message: Message | str) -> Message:
        """An upload may take longer than a first response is allowed."""
        if isinstance(message, str):
            return Message(message)
        if message.uploads:
            await self.hold()
        return message


async def _stall(ask: Ask) -> None:
    """Buy time. If even that fails, the real answer is still tried."""
    try:
        await ask.hold()
    except FAILURES as error:
        log.warning("Holding an interaction failed: %r", error)


@asynccontextmanager
async def answering(interaction: Interaction, *, public: bool = False) -> AsyncIterator[Ask]:
    """Wrap every command. `public` says how a slow answer is to be shown."""
    ask, tables = Ask(interaction, public), interaction.client.tables
    timer = asyncio.get_running_loop().call_later(PATIENCE, lambda: tables.spawn(_stall(ask)))
    try:
        try:
            yield ask
            await ask.hold()
        except Repeated:
            pass
        except Refusal as refusal:
            await ask.reply(plain(clip(str(refusal), 950)))
        except FAILURES:
            raise
        except Exception:
            await ask.reply("Sorry, something went wrong on my side. Please try again.")
            raise
    except FAILURES as error:
        log.warning("Answering an interaction failed: %r", error)
        if isinstance(error, discord.HTTPException) and error.code == 50035:
            raise
    finally:
        timer.cancel()


def route(bot: Rumpus, prefix: str, handler: Callable[[Ask, list[str]], Awaitable[None]]) -> None:
    """Send presses and forms whose custom id is `prefix:a:b` to `handler(ask, [a, b])`."""

    async def answer(interaction: Interaction, parts: list[str]) -> None:
        async with answering(interaction) as ask:
            await handler(ask, parts)

    bot.routes[prefix] = answer
