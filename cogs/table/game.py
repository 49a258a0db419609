"""The base of every game's cog."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext
from discord.ext import commands

from bot.client import Interaction, Rumpus
from bot.games.contract import Game, Pace, Refusal, State
from bot.games.messages import Action, Event
from bot.languages import languages
from bot.tables import delivery, durations, lobby
from bot.tables.admission import NOT_SEATED
from bot.tables.table import Snapshot
from bot.tables.transaction import Transaction
from bot.text import Phrase, spoken
from bot.transport import errors, permissions
from bot.transport.message import Button, Message
from cogs.controls import Field, Form
from cogs.responder import answering
from cogs.table.scene import Scene

S = TypeVar("S", bound=State)

PACE_HELP = "live: now. relaxed: over days. sealed: over days, each on their own short timer."
WINDOW_HELP = "How long a relaxed or sealed round stays open, such as 12h or 2 days."
LANGUAGE_HELP = "The language to play in, if not this channel's."
LANGUAGES = [app_commands.Choice(name=each.name, value=code) for code, each in languages().items()]
TIMER_HELP = "The short timer, such as 90, 2 min or 1m30."


class Press(NamedTuple):
    """A press on one of a game's own buttons or selects."""

    seat: int | None
    """None for an onlooker."""
    verb: str
    arguments: list[str]
    values: list[str]
    hosts: bool = False
    """Whether the presser hosts the table."""
    why_no_seat: Phrase = NOT_SEATED

    @property
    def player(self) -> int:
        """The presser's seat; an onlooker is refused."""
        if self.seat is None:
            raise Refusal(self.why_no_seat)
        return self.seat


class Ruling(NamedTuple):
    """A moderator's action, with plain text for their log."""

    action: Action
    deed: str


class LastWord(NamedTuple):
    """What a game adds to the message with its result."""

    lines: Sequence[str] = ()
    buttons: Sequence[Button] = ()


class GameCog(commands.GroupCog, Generic[S]):
    """Subclass with `name=` the game's key, and add a `play` command that calls `open`.

    These verbs need no code: `join` (late), `leave`, `done`, `open` (unseal) and `form`.
    """

    game: Game[S, Any]
    colour: ClassVar[int]
    emoji: ClassVar[str]
    blurb: ClassVar[str]
    """One or two sentences for the lobby and /help."""
    rulings: ClassVar[str | None] = None
    """The label of its button on the moderators' panel, which presses the verb `mod`."""
    lasting: ClassVar[Collection[str]] = ()
    """Its verbs that only show something, and so work at any step and after the game."""

    def __init__(self, bot: Rumpus) -> None:
        self.bot = bot
        assert self.app_command is not None
        # A game that has computers can be played in the bot's DM too.
        in_dms = bool(self.game.levels)
        self.app_command.guild_only = not in_dms
        self.app_command.allowed_contexts = AppCommandContext(guild=True, dm_channel=in_dms)

    def card(self, scene: Scene[S]) -> Message:
        """The card of a game that is under way or over."""
        raise NotImplementedError

    def render(self, scene: Scene[S], event: Event) -> list[Message]:
        """The messages for one of the game's own events."""
        raise NotImplementedError

    def press(self, scene: Scene[S], press: Press) -> Action | Ruling | Message | Form:
        """An action to apply, or something to show the presser privately.

        A verb that begins with `mod` reaches here only from a moderator, at any step.
        """
        raise NotImplementedError

    def how_to_play(self) -> Message:
        raise NotImplementedError

    def form(self, scene: Scene[S], seat: int) -> Field:
        """The box of the private form; what is typed arrives as `Said`."""
        raise NotImplementedError

    def summary(self, options: Any) -> Sequence[str]:
        """The main options in a few words each, for the lobby."""
        return ()

    def reminder(self, scene: Scene[S], seat: int) -> Message:
        """What goes below a reminder. Its first button does what the table is waiting for."""
        seating = {scene.custom_id("join"), scene.custom_id("leave")}
        rows: Sequence[Sequence[Any]] = self.card(scene).rows
        return Message(rows=[[c for c in row if c.custom_id not in seating] for row in rows])

    def last_word(self, scene: Scene[S]) -> LastWord:
        """News from the last move, which would otherwise need a message before the result."""
        return LastWord()

    def moves_down(self, scene: Scene[S]) -> bool:
        """Whether the card should follow the posts that have pushed it out of sight."""
        return True

    def embed(self, title: str, description: str = "") -> discord.Embed:
        return discord.Embed(title=title, description=description or None, colour=self.colour)

    @app_commands.command(description="How to play.")
    async def rules(self, interaction: Interaction) -> None:
        async with answering(interaction) as responder:
            await responder.reply(self.how_to_play())

    async def open(
        self,
        interaction: Interaction,
        pace: Pace | None,
        window: str | None,
        *,
        played_in: str | None = None,
        **options: Any,
    ) -> None:
        """Open a lobby. Options left as None take the channel's settings; `timer` is as typed."""
        async with answering(interaction, public=True) as responder:
            venue, member, seed = responder.venue, responder.member, self.bot.seed
            needed = (
                permissions.NEEDED
                if venue.channel_id == venue.settings_id
                else permissions.IN_THREADS
            )
            missing = permissions.lacking(interaction.app_permissions, needed)
            if missing and not responder.in_bot_dm:
                raise Refusal(
                    "I can't run a game here. Ask a moderator to give me {permissions}.",
                    permissions=list(missing),
                )
            thread = interaction.channel
            if isinstance(thread, discord.Thread) and thread.is_private():
                raise Refusal(
                    "I can't run a game in a private thread. Try a channel or public thread."
                )
            span = window and durations.parse(window, spoken())
            house: dict[str, Any] = {"pace": pace, "span": span, "language": played_in}
            if options.get("timer") is not None:
                options["timer"] = durations.parse(options["timer"], spoken())

            def open_lobby(tx: Transaction) -> Snapshot:
                lobby.check_may_open(tx.conn, venue, member)
                origin = f"command {interaction.id}"
                editor = lobby.open_table(
                    tx, self.game, venue, origin, seed, _given(house), _given(options)
                )
                if window and editor.table.pace == "live":
                    raise Refusal("A window is for slow games. Also set pace to relaxed.")
                lobby.join(editor, member)
                lobby.check_startable(editor.tx, editor.table)
                editor.redraw(needed=False)
                return editor.snapshot

            snapshot = await responder.write(open_lobby)
            try:
                card_id = await responder.reply(self.bot.renderer.card(snapshot), public=True)
            except errors.FAILURES:
                self.bot.queue.refresh(snapshot.table)
                raise
            if card_id:
                await responder.write(lambda tx: delivery.note_card(tx, snapshot.table.id, card_id))


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def cog_for(bot: Rumpus, key: str) -> GameCog[Any]:
    cog = bot.get_cog(key)
    assert isinstance(cog, GameCog)
    return cog


def game_cogs(bot: Rumpus) -> list[GameCog[Any]]:
    return [cog for cog in bot.cogs.values() if isinstance(cog, GameCog)]


def scene_of(bot: Rumpus, snapshot: Snapshot) -> Scene[Any]:
    return Scene(
        snapshot.table, snapshot.state, bot.store.now, snapshot.state.step if snapshot.state else 0
    )
