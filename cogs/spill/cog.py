"""`/spill`: the command, the rules page, and which message each event makes."""

from collections.abc import Sequence

from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Pace, Refusal
from bot.games.messages import Action, Event
from bot.games.spill import messages as m
from bot.games.spill import rounds
from bot.games.spill.options import CLASSIC_BY_DEFAULT, UNTIMED, Mode, SpillOptions
from bot.games.spill.rules import GAME
from bot.games.spill.state import SpillState
from bot.text import duration, mark, say, say_plural
from bot.transport.message import Message
from cogs.controls import Field
from cogs.spill import card, how_to_play, private, receipt, report, reveal, wording
from cogs.spill.wording import View
from cogs.table.game import (
    LANGUAGE_HELP,
    LANGUAGES,
    PACE_HELP,
    TIMER_HELP,
    WINDOW_HELP,
    GameCog,
    Press,
)


class SpillCog(GameCog[SpillState], name="spill", description="Spill and Spell"):
    game = GAME
    colour = wording.COLOUR
    emoji = wording.EMOJI
    blurb = mark(
        "Build a crossword from 15 letter cubes. Long words score most; spare cubes cost you."
    )
    lasting = ("report",)

    @app_commands.command(description="Spill and Spell: build a crossword from 15 letter cubes.")
    @app_commands.describe(
        mode="Left out: the classic race in turns, or same spill above four players.",
        pace=PACE_HELP,
        timer=TIMER_HELP,
        window=WINDOW_HELP,
        target="The total that ends a classic race.",
        rounds="How many spills, when everyone plays the same cubes.",
        language=LANGUAGE_HELP,
    )
    @app_commands.choices(language=LANGUAGES)
    async def play(
        self,
        interaction: Interaction,
        mode: Mode | None = None,
        pace: Pace | None = None,
        timer: str | None = None,
        window: str | None = None,
        target: app_commands.Range[int, 50, 2000] | None = None,
        rounds: app_commands.Range[int, 1, 10] | None = None,
        language: str | None = None,
    ) -> None:
        await self.open(
            interaction,
            pace,
            window,
            played_in=language,
            mode=mode,
            timer=timer,
            target=target,
            rounds=rounds,
        )

    def summary(self, options: SpillOptions) -> Sequence[str]:
        parts = [_mode(options)]
        if options.mode in UNTIMED:
            return [*parts, say("no timer")]
        parts.append(say("timer {time}", time=duration(options.timer)))
        if options.strict:
            parts.append(say("strict"))
        return parts

    def how_to_play(self) -> Message:
        return Message(embeds=[self.embed(f"{self.emoji} {say(GAME.title)}", how_to_play.page())])

    def card(self, scene: View) -> Message:
        return card.card(scene)

    def form(self, scene: View, seat: int) -> Field:
        return private.form(scene, seat)

    def render(self, scene: View, event: Event) -> list[Message]:
        match event:
            case m.Spilled() | m.Opened() if event.step == scene.state.step:
                return private.prompt(scene, event.seat)
            case m.Receipt():
                return [receipt.receipt(scene, event)]
            case m.Rolled():
                return [reveal.rolled(scene, event)]
            case m.Revealed() if event.entries:
                return [reveal.crosswords(scene, event)]
            case m.ParFound():
                return [reveal.late_par(scene, event)]
            case m.Tied(seats=seats, total=total):
                text = say(
                    "{names} are level on {total}, so they play on, a turn each.",
                    names=scene.names(seats),
                    total=wording.number(total),
                )
                return [Message(f"⚖️ {text}")]
            case m.Abandoned(spills=spills):
                text = say_plural(
                    "Nobody has played for {count} spill, so the game ends here.",
                    "Nobody has played for {count} spills, so the game ends here.",
                    spills,
                )
                return [Message(f"💤 {text}")]
            case m.Report():
                return report.messages(scene, event)
        return []

    def press(self, scene: View, press: Press) -> Action | Message:
        if press.verb == "hint":
            return m.AskHint(seat=press.player)
        if press.verb in ("words", "talk"):
            message = int(press.arguments[0])
            return m.Reread(seat=press.player, message=message, as_words=press.verb == "words")
        state = scene.state
        if press.verb != "modreport" and (press.seat is None or press.seat != state.teacher):
            raise Refusal("The report is for the teacher, who opened this table.")
        so_far = rounds.report(state, press.seat or 0)
        return report.page(scene, so_far, press.verb, int(press.arguments[0]))


def _mode(options: SpillOptions) -> str:
    target, spills = options.target, options.rounds
    match options.mode:
        case "auto":
            return say_plural(
                "classic race to {target}, or same spill above {players} players",
                "classic race to {target}, or {count} rounds of same spill above {players} players",
                spills,
                target=target,
                players=CLASSIC_BY_DEFAULT,
            )
        case "classic":
            return say("classic race to {target}", target=target)
        case "solitaire":
            return say("solitaire")
        case "practice":
            return say("practice, with hints")
        case "classroom":
            return say_plural(
                "classroom, {count} spill, with the host as teacher",
                "classroom, {count} spills, with the host as teacher",
                spills,
            )
        case "young children":  # not shown
            return say_plural(
                "young children, {count} round", "young children, {count} rounds", spills
            )
    return say_plural("same spill, {count} round", "same spill, {count} rounds", spills)
