"""The real bot on simcord. Tests reach the simulator through this module only."""

import logging
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial

import discord
import simcord

from bot.app import create_bot
from bot.playground.simulator import Simulator

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Esme", "Finn")


class _Env(simcord.Env):
    """Timers fire only through `advance_time`, so a slow machine cannot move the clock."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        Simulator(self)

    def _schedule_timer(self, record, *rest):
        super()._schedule_timer(record, *rest)
        if record.real_handle and record.when - self._virtual_time > 0.2:
            record.real_handle.cancel()

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.002})


def text_of(message):
    """All the words of a message: its content and its embeds."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
    return "\n".join(filter(None, parts))


def controls(message):
    """A message's buttons and selects."""
    message = getattr(message, "message", message)
    return [item for row in message.components for item in row.children]


def labels(message):
    """The labels of its buttons that can be pressed."""
    return [c.label for c in controls(message) if hasattr(c, "label") and not c.disabled]


def reply_of(result):
    """The message that answered a command or press."""
    return result.followups[-1] if result.followups else result.response


def said(result):
    """The words that answered a command or press."""
    reply = reply_of(result)
    return text_of(reply) if reply else ""


class _ChatMember:
    """Stands in for a member where the app is only their own install."""

    def __init__(self, backend, chat, user):
        self.backend, self.chat, self.user = backend, chat, user

    async def _do(self, action, /, *arguments, **options):
        deed = partial(action, *arguments, **options)
        return await self.backend.interact(self.chat, self.user, deed)

    async def slash(self, _channel, command, /, **options):
        return await self._do(self.user.slash, command, **options)

    def __getattr__(self, name):
        return partial(self._do, getattr(self.user, name))


class Player:
    """A member of one server, who can also DM the bot."""

    def __init__(self, sim, user, member, channel):
        self.sim, self.user, self.member, self.channel = sim, user, member, channel
        self.id, self.name = user.id, user.name

    async def slash(self, command, /, channel=None, **options):
        return await self.member.slash(channel or self.channel, command, **options)

    async def slash_in_dm(self, command, /, **options):
        return await self.user.slash(command, **options)

    def within(self, chat):
        """The same person in a `Sim.group_dm` or a `Sim.server_without_bot`."""
        member = _ChatMember(self.sim.env.backend, chat, self.user)
        return Player(self.sim, self.user, member, chat.channel)

    def set_locale(self, locale):
        """The language of their own Discord, such as "pt-BR", which their interactions carry."""
        self.sim.env.backend.locales[self.id] = locale

    async def dm(self, text, reply_to=None, **extra):
        """Send a DM; returns it, for editing."""
        if reply_to is not None:
            extra["reference"] = {"message_id": reply_to.id, "channel_id": reply_to.channel.id}
        return await self.user.send_dm(text, **extra)

    async def edit(self, message, text):
        await self.user.edit(message, text)

    @property
    def dms(self):
        """What the bot has sent them, oldest first."""
        return [m for m in self.user.dm_channel.history() if m.author.id != self.id]

    @property
    def last_dm(self):
        return text_of(self.dms[-1])

    def close_dms(self, code=50007):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.sim.env.inject_error("POST", path, status=403, code=code, times=None)

    async def press(self, label, on=None):
        """Press a button by its first words: on a message or reply, or the channel's newest."""
        message, item = self._find(on, lambda c: (getattr(c, "label", "") or "").startswith(label))
        return await self._actor(message).click(message, custom_id=item.custom_id)

    async def press_verb(self, verb, on=None):
        """Press a table's button by what it does, whatever the language."""
        message, item = self._find(on, lambda c: (c.custom_id or "").split(":")[3:4] == [verb])
        return await self._actor(message).click(message, custom_id=item.custom_id)

    async def choose(self, label, on=None):
        """Pick the option whose label starts so, from whichever select has it."""

        def matching(item):
            return [o for o in getattr(item, "options", ()) if o.label.startswith(label)]

        message, item = self._find(on, matching)
        values = [matching(item)[0].value]
        return await self._actor(message).select(message, values, custom_id=item.custom_id)

    async def select(self, on, *values):
        """Set a reply's first select to these values, roles or channels."""
        message, item = self._find(on, lambda c: not hasattr(c, "label"))
        return await self._actor(message).select(message, values, custom_id=item.custom_id)

    async def submit(self, shown, *texts):
        """Fill in the form that a press or command has opened."""
        in_dm = shown._interaction.channel_id == self.user.dm_channel.id
        fields = {f"field{number}": text for number, text in enumerate(texts)}
        return await (self.user if in_dm else self.member).submit_modal(shown, fields)

    def _actor(self, message):
        return self.user if message.channel.id == self.user.dm_channel.id else self.member

    def _find(self, on, wanted):
        if isinstance(on, simcord.InteractionResult):
            on = reply_of(on).message
        for message in [on] if on is not None else reversed(self.sim.messages(self.channel)):
            for item in controls(message):
                if wanted(item):
                    return message, item
        raise AssertionError(f"no such control on:\n{text_of(on) if on else self.sim.transcript()}")


class Sim:
    """One server, "Clubhouse", with one channel; more can be added."""

    def __init__(self, env, database, seed):
        self.env, self.database, self.seed = env, database, seed
        self.guild, self.channel = self.server("Clubhouse")
        self._count = 0

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return self.env.now().timestamp()

    def server(self, name):
        guild = self.env.create_guild(name)
        return guild, guild.create_text_channel("games")

    def group_dm(self):
        return self.env.backend.open_chat("Friends")

    def server_without_bot(self):
        return self.env.backend.open_chat("general", in_server=True)

    def player(self, name=None, *, roles=(), nick=None):
        name = name or (NAMES[self._count] if self._count < len(NAMES) else f"P{self._count}")
        self._count += 1
        user = self.env.create_user(name)
        return Player(self, user, self.guild.add_member(user, roles=roles, nick=nick), self.channel)

    def players(self, count):
        return [self.player() for _ in range(count)]

    def moderator(self, name="Mod"):
        """A member with Manage Server."""
        role = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        return self.player(name, roles=[role])

    def visitor(self, player, guild, channel, *, moderator=False):
        """The same person as a member of another server."""
        permissions = discord.Permissions(manage_guild=moderator)
        role = guild.create_role("Member", permissions=permissions)
        return Player(self, player.user, guild.add_member(player.user, roles=[role]), channel)

    async def start(self, command, players, **options):
        """The first player opens a table, the others join, and the first starts it."""
        host, *others = players
        await host.slash(command, **options)
        for player in others:
            await player.press_verb("join")
        return await host.press_verb("start")

    def messages(self, channel=None):
        """What everybody can see in a channel and its threads, oldest first."""
        channel = channel or self.channel
        found = [m for place in (channel, *channel.threads) for m in place.history()]
        return sorted((m for m in found if not m.flags.ephemeral), key=lambda m: m.id)

    def transcript(self, channel=None):
        return "\n\n".join(map(text_of, self.messages(channel)))

    def post(self, words, channel=None):
        """The text of the newest public message that has these words."""
        found = [text for m in self.messages(channel) if words in (text := text_of(m))]
        assert found, f"{words!r} is not in:\n{self.transcript(channel)}"
        return found[-1]

    async def view(self, table_id=None):
        """The stored table and state; by default of the newest table."""
        return await self.bot.store.snapshot(
            table_id or self.sql("SELECT max(id) FROM tables")[0][0]
        )

    async def card(self, table_id=None):
        table = (await self.view(table_id)).table
        return simcord.results.to_discord_message(
            self.env, self.env.backend.get_message(table.posts_in, table.card_id)
        )

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.database)) as conn, conn:
            return conn.execute(query, parameters).fetchall()

    async def write(self, change):
        """Commit a change as the bot would, and wait for all that follows from it."""
        with self.env._bot_scope():
            task = self.bot.tasks.spawn(self.bot.store.write(change))
        await self.env.settle()
        return task.result()

    async def advance(self, seconds):
        await self.env.advance_time(seconds)

    async def skip(self):
        """Advance to just after the earliest deadline of any table."""
        [(due,)] = self.sql("SELECT min(due) FROM tables")
        assert due is not None, f"no deadline is running:\n{self.transcript()}"
        await self.advance(max(0, due - self.now) + 0.01)

    async def restart(self):
        async with self.downtime():
            pass

    @asynccontextmanager
    async def downtime(self):
        """The bot is away for the length of the block; DMs can be sent and time advanced."""
        await self.env.settle()
        old = self.bot
        await self.env.restart_bot(_deaf_client())
        await old.db.close()
        yield
        await self.come_back()

    async def come_back(self):
        await self.env.restart_bot(create_bot(database=self.database, seed=self.seed))


def _deaf_client():
    return discord.AutoShardedClient(intents=discord.Intents.none(), shard_count=1)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(logging.Formatter().format(record))


@asynccontextmanager
async def simulate(database, seed=1, *, down=False):
    """Run the bot. Anything it logs as an error fails the test, unless taken from `sim.errors`.

    If `down`, it starts only at `sim.come_back()`.
    """
    errors = _Errors()
    logging.getLogger().addHandler(errors)
    bot = _deaf_client() if down else create_bot(database=database, seed=seed)
    env = _Env(bot, settle_timeout=60)
    try:
        await env.start()
        sim = Sim(env, database, seed)
        sim.errors = errors.records
        await env.settle()
        yield sim
    finally:
        await env.shutdown()
        logging.getLogger().removeHandler(errors)
        if stop_parts := getattr(env.bot, "stop_parts", None):
            await stop_parts()
    env.raise_errors()
    assert not errors.records, "the bot logged errors:\n" + "\n".join(errors.records)
