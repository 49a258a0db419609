"""`/ellsworth`: turns presses into actions and events into messages."""

from collections.abc import Sequence
from typing import Literal

from discord import app_commands

from bot.client import Interaction
from bot.games.content import Level
from bot.games.ellsworth.board import Size
from bot.games.ellsworth.rules import GAME, MISSES_ALLOWED
from bot.games.ellsworth.state import (
    Choose,
    ComeBack,
    EllsworthOptions,
    EllsworthState,
    Played,
    SatOut,
    Spin,
    YourMove,
)
from bot.games.messages import Action, Event
from bot.transport.message import Message
from cogs.ellsworth import card, words
from cogs.ellsworth.words import View
from cogs.table.game import GameCog, Press

RULES = {
    "📬 Collect the letters": (
        "Spin, and walk that many spaces in either direction. Stop on a colour and its letter is "
        "yours; get its question right and you walk 10 more. When the pool is empty, everyone goes "
        "to the GATE."
    ),
    "🔓 Race to the house": (
        "From here it is forward only. Stop on a colour to steal its letter or go on 10. If the "
        "letter is already yours, you go on 10."
    ),
    "🏠 The HOME PATH": (
        "Walk either way again. Stop on the BONUS SPACE to steal whichever letter you like. Reach "
        "or pass the door to win, but **it opens only for the outright leader in letters**."
    ),
    "At the table": (
        "Press the card's buttons, or DM me your choice: `b`, `2`, `back`. Pick your own question "
        "level in the lobby. If your time runs out, the computer moves for you.\n"
        "`family:True` has no questions: every letter from the pool gives the bonus move.\n"
        "`pace:relaxed` is a short board played over days: I spin, and DM you each real choice."
    ),
}


@app_commands.guild_only()
class EllsworthCog(GameCog[EllsworthState], name="ellsworth", description="Ellsworth Elephant"):
    game = GAME
    colour = words.COLOUR
    emoji = "🐘"
    blurb = "Collect Ellsworth's letters, answer questions and be first to his door with the most."

    @app_commands.command(description="Ellsworth Elephant: a board game of letters and questions.")
    @app_commands.describe(
        pace="live: now. relaxed: over days, by DM.",
        board="full: 13 letters, the default when live. short: 7, the default when relaxed.",
        family="Family rules: no questions, and every letter gives the bonus move.",
        level="The questions for players who do not pick their own level.",
        timer="Time to move when live, such as 45 or 2 min.",
        window="Time to move when relaxed, such as 12h or 2 days.",
    )
    async def play(
        self,
        interaction: Interaction,
        pace: Literal["live", "relaxed"] | None = None,
        board: Size | None = None,
        family: bool | None = None,
        level: Level | None = None,
        timer: str | None = None,
        window: str | None = None,
    ) -> None:
        await self.open(
            interaction, pace, window, board=board, family=family, level=level, timer=timer
        )

    def summary(self, options: EllsworthOptions) -> Sequence[str]:
        board = [] if options.board == "auto" else [f"{options.board} board"]
        return [*board, "family rules" if options.family else f"{options.level} questions"]

    def how_to_play(self) -> Message:
        embed = self.embed(f"{self.emoji} {GAME.title}", f"{self.blurb} For 2 to 4 players.")
        for name, text in RULES.items():
            embed.add_field(name=name, value=text, inline=False)
        return Message(embeds=[embed])

    def card(self, scene: View) -> Message:
        return card.card(scene)

    def render(self, scene: View, event: Event) -> list[Message]:
        if isinstance(event, SatOut):
            text = (
                f"You have missed {MISSES_ALLOWED} turns in a row, so the computer now moves for "
                "you. Press **I'm back** on the table's card to play again."
            )
            return [Message(f"-# {scene.where}\n{text}")]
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
