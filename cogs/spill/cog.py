"""`/spill`: the command, the rules page, and which message each event makes."""

from collections.abc import Sequence

from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Pace, Refusal
from bot.games.messages import Event
from bot.games.spill import messages as m
from bot.games.spill import rounds
from bot.games.spill.options import CLASSIC_BY_DEFAULT, Mode, SpillOptions
from bot.games.spill.rules import GAME
from bot.games.spill.state import SpillState
from bot.text import duration
from bot.transport.message import Message
from cogs.controls import Field
from cogs.spill import card, private, report, reveal, wording
from cogs.spill.wording import View
from cogs.table.game import PACE_HELP, TIMER_HELP, WINDOW_HELP, GameCog, Press
from cogs.text import plural

HOW_TO_PLAY = """\
Build one crossword from 15 letter cubes, using each cube once at most. \
DM me just the words, such as `jealous jot sip`, and I will fit them together:
```
J E A L O U S
O . . . . . I
T . . . . . P
```\
Each word scores its length squared, and the square of the number of cubes left over comes off: \
49 + 9 + 9 − 16 = **51**. Try as often as you like, then say **done**. Your best try counts.

Cubes that touch must spell a word too, so list those as well, or type the grid with dots for \
gaps. No names, foreign words, abbreviations or contractions.

**Classic**: take turns, each with a new spill. When someone reaches 300 the lap is finished, \
and the leader wins.
**Same spill**: everyone builds from the same cubes at once.
**Solitaire**: one spill, for the server's record. A relaxed one is only practice.
**Classroom**: pupils work out their own scores and get spelling hints. The host is the \
teacher, and gets a report.
**Young children**, for a grown-up to run: no timer, and the most cubes used wins.

After each spill I show **par**, the best crossword that I can find."""


@app_commands.guild_only()
class SpillCog(GameCog[SpillState], name="spill", description="Spill and Spell"):
    game = GAME
    colour = wording.COLOUR
    emoji = wording.EMOJI
    blurb = "Build a crossword from 15 letter cubes. Long words score most; spare cubes cost you."

    @app_commands.command(description="Spill and Spell: build a crossword from 15 letter cubes.")
    @app_commands.describe(
        mode="Left out: the classic race in turns, or same spill above four players.",
        pace=PACE_HELP,
        timer=TIMER_HELP,
        window=WINDOW_HELP,
        target="The total that ends a classic race.",
        rounds="How many spills, when everyone plays the same cubes.",
    )
    async def play(
        self,
        interaction: Interaction,
        mode: Mode | None = None,
        pace: Pace | None = None,
        timer: str | None = None,
        window: str | None = None,
        target: app_commands.Range[int, 50, 2000] | None = None,
        rounds: app_commands.Range[int, 1, 10] | None = None,
    ) -> None:
        await self.open(
            interaction, pace, window, mode=mode, timer=timer, target=target, rounds=rounds
        )

    def summary(self, options: SpillOptions) -> Sequence[str]:
        race, spills = f"race to {options.target}", plural(options.rounds, "spill")
        mode = {
            "auto": f"classic {race}, or same spill above {CLASSIC_BY_DEFAULT} players",
            "classic": f"classic {race}",
            "solitaire": "solitaire",
            "classroom": f"classroom, {spills}, with the host as teacher",
        }.get(options.mode, f"{options.mode}, {plural(options.rounds, 'round')}")
        if options.mode == "young children":
            return [mode, "no timer"]
        return [mode, f"timer {duration(options.timer)}", *["strict"] * options.strict]

    def how_to_play(self) -> Message:
        return Message(embeds=[self.embed(f"{self.emoji} {GAME.title}", HOW_TO_PLAY)])

    def card(self, scene: View) -> Message:
        return card.card(scene)

    def form(self, scene: View, seat: int) -> Field:
        return private.form(scene, seat)

    def render(self, scene: View, event: Event) -> list[Message]:
        match event:
            case m.Spilled() | m.Opened() if event.step == scene.state.step:
                return private.prompt(scene, event.seat)
            case m.Receipt():
                return [private.receipt(scene, event)]
            case m.Rolled():
                return [reveal.rolled(scene, event)]
            case m.Revealed() if event.entries:
                return [reveal.crosswords(scene, event)]
            case m.ParFound():
                return [reveal.late_par(scene, event)]
            case m.Tied(seats=seats, total=total):
                level = f"{scene.names(seats)} are level on {wording.number(total)}"
                return [Message(f"⚖️ {level}, so they play on, a turn each.")]
            case m.Abandoned(spills=spills):
                return [
                    Message(f"💤 Nobody has played for {spills} spills, so the game ends here.")
                ]
            case m.Report():
                return report.messages(scene, event)
        return []

    def press(self, scene: View, press: Press) -> Message:
        """Its only buttons of its own show the class report, to the teacher or a moderator."""
        state = scene.state
        if press.verb != "modreport" and (press.seat is None or press.seat != state.teacher):
            raise Refusal("The report is for the teacher, who opened this table.")
        so_far = rounds.report(state, press.seat or 0)
        return report.page(scene, so_far, press.verb, int(press.arguments[0]))
