"""`/ellsworth`: turns presses into actions and events into messages."""

from collections.abc import Sequence
from typing import Literal

from discord import app_commands

from bot import languages
from bot.client import Interaction
from bot.games.content import Level
from bot.games.ellsworth.board import Size
from bot.games.ellsworth.flow import MISSES_ALLOWED
from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import (
    TURN,
    Choose,
    ComeBack,
    EllsworthOptions,
    EllsworthState,
    Ended,
    Played,
    Returned,
    SatOut,
    Spin,
    YourMove,
)
from bot.games.messages import Action, Event
from bot.games.talk import word_for
from bot.text import mark, say
from bot.transport.message import Message
from cogs.ellsworth import card, words
from cogs.ellsworth.words import View
from cogs.table.game import LANGUAGE_HELP, LANGUAGES, GameCog, Press

LEVEL_NAMES = {
    "easy": mark("easy questions"),
    "medium": mark("medium questions"),
    "hard": mark("hard questions"),
}
RULES = {
    ("📬", mark("Collect the letters")): mark(
        "Spin, and walk that many spaces in either direction. Stop on a colour and its letter is "
        "yours; get its question right and you walk 10 more. When the pool is empty, everyone goes "
        "to the GATE."
    ),
    ("🔓", mark("Race to the house")): mark(
        "From here it is forward only. Stop on a colour to steal its letter or go on 10. If the "
        "letter is already yours, you go on 10."
    ),
    ("🏠", mark("The HOME PATH")): mark(
        "Walk either way again. Stop on the BONUS SPACE to steal whichever letter you like. Reach "
        "or pass the door to win, but **it opens only for the outright leader in letters**."
    ),
    ("", mark("At the table")): mark(
        "I spin for you, and stop for each real choice or question. "
        "Press the card's buttons, or DM me your choice: `b` or `2`. Pick your own question "
        "level in the lobby. If your time runs out, the computer moves for you.\n"
        "`family:True` has no questions: every letter from the pool gives the bonus move.\n"
        "`pace:relaxed` is a short board played over days: I DM you when it is your move."
    ),
}


class EllsworthCog(GameCog[EllsworthState], name="ellsworth", description="Ellsworth Elephant"):
    game = GAME
    colour = words.COLOUR
    emoji = "🐘"
    blurb = mark(
        "Collect Ellsworth's letters, answer questions and be first to his door with the most."
    )

    @app_commands.command(description="Ellsworth Elephant: a board game of letters and questions.")
    @app_commands.describe(
        pace="live: now. relaxed: over days, by DM.",
        board="full: 13 letters, the default when live. short: 7, the default when relaxed.",
        family="Family rules: no questions, and every letter gives the bonus move.",
        level="The questions for players who do not pick their own level.",
        timer="Time to move when live, such as 45 or 2 min.",
        window="Time to move when relaxed, such as 12h or 2 days.",
        auto_spin="False: live players press Spin, and make every choice themselves.",
        language=LANGUAGE_HELP,
    )
    @app_commands.choices(language=LANGUAGES)
    async def play(
        self,
        interaction: Interaction,
        pace: Literal["live", "relaxed"] | None = None,
        board: Size | None = None,
        family: bool | None = None,
        level: Level | None = None,
        timer: str | None = None,
        window: str | None = None,
        auto_spin: bool | None = None,
        language: str | None = None,
    ) -> None:
        await self.open(
            interaction,
            pace,
            window,
            board=board,
            family=family,
            level=level,
            timer=timer,
            auto_spin=auto_spin,
            played_in=language,
        )

    def summary(self, options: EllsworthOptions) -> Sequence[str]:
        parts = []
        if options.board != "auto":
            parts.append(say("full board") if options.board == "full" else say("short board"))
        parts.append(say("family rules") if options.family else say(LEVEL_NAMES[options.level]))
        return parts

    def how_to_play(self) -> Message:
        about = f"{say(self.blurb)} {say('For 2 to 4 players.')}"
        embed = self.embed(f"{self.emoji} {say(GAME.title)}", about)
        for (emoji, name), text in RULES.items():
            embed.add_field(name=f"{emoji} {say(name)}".strip(), value=say(text), inline=False)
        return Message(embeds=[embed])

    def card(self, scene: View) -> Message:
        return card.card(scene)

    def reminder(self, scene: View, seat: int) -> Message:
        state = scene.state
        its_turn = seat == state.race.seat and TURN in state.deadlines
        return card.reminder(scene) if its_turn else Message()

    def render(self, scene: View, event: Event) -> list[Message]:
        if isinstance(event, SatOut):
            text = say(
                "You have missed {turns} turns in a row, so the computer now moves for you. "
                "To play again, send `{word}`, or press **I'm back** on the table's card.",
                word=word_for("back", languages.language(scene.state.language)),
                turns=MISSES_ALLOWED,
            )
            return [Message(f"-# {scene.where}\n{text}")]
        if isinstance(event, Returned):
            return [Message(f"-# {scene.where}\n{say('Welcome back! Your next turn is yours.')}")]
        if isinstance(event, Ended):
            return [card.ended(scene)]
        assert isinstance(event, YourMove | Played)
        if isinstance(event, YourMove) and event.ask.step != scene.state.step:
            return []
        return [card.direct(scene, event)]

    def press(self, scene: View, press: Press) -> Action:
        if press.verb == "spin":
            return Spin(seat=press.player)
        if press.verb == "back":
            return ComeBack(seat=press.player)
        option = int(press.arguments[0])
        return Choose(seat=press.player, option=option, private=press.verb == "reply")
