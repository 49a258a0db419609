"""`/daily` and its buttons. A custom id is `daily:VERB`, then any arguments.

No id names a person: each press is about whoever makes it, so any button may be public.
"""

from collections.abc import Callable
from sqlite3 import Connection

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Rumpus
from bot.daily import attempt as stored
from bot.daily import boards, playing
from bot.daily.attempt import Play
from bot.daily.boards import Standings
from bot.daily.overview import KINDS, overview
from bot.games.contract import Refusal
from bot.games.messages import Said
from bot.tables import routing
from bot.tables.events import Which
from bot.tables.transaction import Transaction
from bot.text import say, speaking
from bot.transport.message import Message
from cogs.controls import Style, button
from cogs.daily import attempts, board, home, nudging, screens, visits, wording
from cogs.responder import Responder, answering, anywhere
from cogs.table import inbox
from cogs.table.game import LANGUAGES
from db.daily import Key, Kind
from db.daily_boards import Span


class DailyCog(commands.Cog):
    def __init__(self, bot: Rumpus) -> None:
        self.bot, self.screens = bot, screens.Screens(bot)

    @app_commands.command(description="Today’s two puzzles, the same for everyone.")
    @anywhere
    @app_commands.choices(language=LANGUAGES)
    @app_commands.describe(language="Each language has dailies of its own.")
    async def daily(self, interaction: Interaction, language: str | None = None) -> None:
        async with answering(interaction) as responder:
            await self._home(responder, language)

    async def press(self, responder: Responder, parts: list[str]) -> None:
        match parts:
            case ["home", code]:
                await self._home(responder, code)
            case ["language"]:
                responder.in_place = responder.in_bot_dm
                await self._home(responder, responder.values[0])
            case ["play", kind, code]:
                await self._begin(responder, _kind(kind), code)
            case ["board" | "turn" | "post" as verb, code, span]:
                await _board(responder, verb, code, "week" if span == "week" else "day")
            case ["nudge", code]:
                await nudging.show(responder, code)
            case ["hour", code]:
                await nudging.turn_on(responder, code)
                if not responder.in_bot_dm:
                    await self._home(responder, code)
            case ["stop"]:
                await nudging.turn_off(responder)
            case [verb, number, kind, code, *arguments]:
                key = Key(int(number), _kind(kind), code)
                await self.bot.gateway.online.wait()  # Until then its timer may be owed time.
                play = await responder.read(lambda c: playing.theirs(c, responder.user_id, key))
                await self._at_attempt(responder, play, verb, arguments)

    async def _home(self, responder: Responder, chosen: str | None) -> None:
        who, code = visits.visitor(responder), chosen or (await responder.public_language()).code
        if running := await responder.read(lambda conn: stored.running(conn, who.user_id)):
            await self.bot.marker.settle(running.attempt.id)
        await responder.write(lambda tx: visits.arrive(tx, who))
        now = self.bot.store.now
        found = await responder.read(lambda conn: overview(conn, who, code, now))
        await responder.show(home.message(found, code, in_bot_dm=responder.in_bot_dm))

    async def _begin(self, responder: Responder, kind: Kind, code: str) -> None:
        who = visits.visitor(responder)

        def begin(tx: Transaction) -> Play:
            visits.arrive(tx, who)
            return playing.begin(tx, who, kind, code)

        await self.screens.show(responder, (await responder.write(begin)).attempt.id)

    async def _at_attempt(
        self, responder: Responder, play: Play, verb: str, arguments: list[str]
    ) -> None:
        at = responder.interaction.created_at.timestamp()
        in_time = playing.is_in_time(play.attempt, at)
        if verb == "share":
            return await _share(responder, play)
        if verb == "friends":
            return await responder.show(attempts.friends(await screens.outcome(responder, play)))
        if verb == "wrong":
            return await _take_back(responder, play, int(arguments[0]))
        if verb == "form" and in_time:
            return await responder.form(attempts.form(play, at))
        if (move := _move(responder, verb, arguments, at)) and in_time:

            def change(tx: Transaction) -> None:
                move(tx, playing.theirs(tx.conn, responder.user_id, play.puzzle.key))

            await responder.write(change)
        await self.screens.show(responder, play.attempt.id)
        if verb == "said" and not in_time:
            raise Refusal(
                "Time was up before the form arrived, so it does not count. You typed: {text}",
                text=responder.values[0].replace("\n", " / "),
            )
        return None


def _kind(text: str) -> Kind:
    return "spill" if text == "spill" else "list"


def _move(
    responder: Responder, verb: str, arguments: list[str], at: float
) -> Callable[[Transaction, Play], None] | None:
    """What a press does to an attempt, if anything."""
    if verb == "done":
        return lambda tx, play: playing.finish(tx, play, at)
    if verb == "said":
        said = Said(
            seat=0,
            message=responder.interaction.id,
            text=responder.values[0],
            stamp=at,
            form_opened=float(arguments[0]),
        )
        return lambda tx, play: playing.answer(tx, play, said)
    if verb == "reread":
        message, as_talk = int(arguments[0]), arguments[1] == "talk"
        return lambda tx, play: playing.reread(tx, play, message, as_talk=as_talk)
    if verb in ("place", "drop"):
        slot = int(responder.values[0]) if verb == "place" else None
        return lambda tx, play: playing.place(tx, play, int(arguments[0]), slot)
    return None


async def _take_back(responder: Responder, play: Play, message_id: int) -> None:
    def take_back(tx: Transaction) -> Which:
        playing.withdraw(
            tx, playing.theirs(tx.conn, responder.user_id, play.puzzle.key), message_id
        )
        return routing.take_back(tx, responder.user_id, message_id)

    await responder.update(inbox.question(await responder.write(take_back)))


async def _share(responder: Responder, play: Play) -> None:
    """Post it, once in each chat; otherwise give the text to copy."""
    outcome, who = await screens.outcome(responder, play), visits.visitor(responder)
    key = play.puzzle.key

    def is_first(tx: Transaction) -> bool:
        visits.arrive(tx, who)
        return playing.note_posted(tx, playing.theirs(tx.conn, who.user_id, key), who)

    if not (await visits.may_post(responder) and await responder.write(is_first)):
        await responder.reply(attempts.share_text(outcome))
        return
    assert outcome.board is not None
    with speaking(await responder.public_language()):
        name = board.shown(who.name, outcome.board)
        row = [
            button(say("Play"), wording.custom_id("home", key.language), Style.primary),
            wording.board_button(key.language),
        ]
        post = Message(f"**{name}**\n{attempts.share_text(outcome)}", rows=[row])
    await responder.reply(post, public=True)


async def _board(responder: Responder, verb: str, code: str, span: Span) -> None:
    """`board` shows it privately, `post` to everybody, and `turn` redraws the one that is there."""
    who, now = visits.visitor(responder), responder.bot.store.now
    if verb == "post" and not await visits.may_post(responder):
        raise Refusal("I can’t post here. Everybody can see the board for themselves in /daily.")

    def read(conn: Connection) -> dict[Key, Standings]:
        keys = (Key(playing.today(conn, who, now), kind, code) for kind in KINDS)
        return {key: boards.standings(conn, who, span, key, board.SHOWN) for key in keys}

    await responder.write(lambda tx: visits.arrive(tx, who))
    found = await responder.read(read)
    if verb == "board" or (verb == "turn" and responder.on_private_message):
        await responder.show(board.message(found, span, public=False))
        return
    with speaking(await responder.public_language()):
        message = board.message(found, span, public=True)
    await (responder.reply(message, public=True) if verb == "post" else responder.update(message))
