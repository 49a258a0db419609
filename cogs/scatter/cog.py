"""`/scatter`: its commands, and where the frame finds its cards, presses and events."""

from collections.abc import Sequence

from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Pace, Refusal
from bot.games.messages import Action, Event
from bot.games.scatter import messages as m
from bot.games.scatter.options import SCORINGS, THEMES, Reveal, ScatterOptions
from bot.games.scatter.rules import GAME
from bot.games.scatter.state import ScatterState
from bot.text import duration, listed, mark, say, say_plural
from bot.transport.message import Message
from bot.words import lexicon
from bot.words.aliases import aliases
from cogs.controls import Field
from cogs.responder import answering
from cogs.scatter import (
    card,
    choices,
    events,
    presses,
    receipts,
    scores,
    sheets,
    wording,
)
from cogs.scatter.wording import View
from cogs.table.game import (
    LANGUAGE_HELP,
    LANGUAGES,
    PACE_HELP,
    TIMER_HELP,
    WINDOW_HELP,
    GameCog,
    LastWord,
    Press,
    Ruling,
)
from cogs.text import plain


class ScatterCog(GameCog[ScatterState], name="scatter", description="Scattergories Junior"):
    game = GAME
    colour = wording.COLOUR
    emoji = "🎲"
    blurb = mark("Name something for each category, and try to be the only one who does.")
    rulings = mark("Overrule an answer")
    lasting = ("verdicts",)

    @app_commands.command(
        description="Scattergories Junior: one letter, six categories, no two answers alike."
    )
    @app_commands.describe(
        pace=PACE_HELP,
        timer=TIMER_HELP,
        window=WINDOW_HELP,
        rounds="How many rounds.",
        preset="Junior as printed, Grown-up with 12 categories, or Stop, a race.",
        theme="Deal from one theme, or several.",
        list_name="Play a list by its name.",
        categories="Your own, with commas between them.",
        reveal="paced: one category at a time. single: all at once. auto: paced above six players.",
        language=LANGUAGE_HELP,
    )
    @app_commands.rename(list_name="list")
    @app_commands.choices(language=LANGUAGES)
    @app_commands.autocomplete(theme=choices.suggest_themes, list_name=choices.suggest_lists)
    async def play(
        self,
        interaction: Interaction,
        pace: Pace | None = None,
        timer: str | None = None,
        window: str | None = None,
        rounds: app_commands.Range[int, 1, 5] | None = None,
        preset: choices.TablePreset | None = None,
        theme: app_commands.Range[str, 1, 100] | None = None,
        list_name: app_commands.Range[str, 1, 100] | None = None,
        categories: app_commands.Range[str, 1, 1200] | None = None,
        reveal: Reveal | None = None,
        language: str | None = None,
    ) -> None:
        try:
            content = await choices.of_content(interaction, theme, list_name, categories, language)
        except Refusal:
            async with answering(interaction):
                raise
            return
        options = choices.of_preset(preset) | content | {"reveal": reveal}
        if rounds:
            options["rounds"] = rounds
        if (seconds := options.pop("timer", None)) and pace != "relaxed":
            timer = timer or str(seconds)
        pace = pace or ("live" if options.get("scoring") == "stop" else None)
        await self.open(interaction, pace, window, played_in=language, timer=timer, **options)

    async def cog_load(self) -> None:
        """Receipts show repeats, and none should wait for the word lists that this takes."""
        await super().cog_load()
        lexicon.load_terms()
        aliases()

    def summary(self, options: ScatterOptions) -> Sequence[str]:
        parts = [
            say_plural("{count} round", "{count} rounds", options.rounds),
            say_plural("{count} category", "{count} categories", options.categories),
            say("timer {length}", length=duration(options.timer)),
        ]
        if options.letter_required:
            parts.insert(0, say(SCORINGS[options.scoring]))
        if options.typed:
            parts.append(say("the host's own categories"))
        elif options.list_name:
            parts.append(plain(options.list_name))
        elif options.themes:
            parts.append(listed([say(THEMES[theme]) for theme in options.themes]))
            if "party" in options.themes:
                parts.append(say("no party categories if computers play"))
        if options.host_rules:
            parts.append(say("the host rules alone"))
        return parts

    def how_to_play(self) -> Message:
        text = say(
            "I roll a **key letter** and DM everyone the same categories. Send me an answer for "
            "each before time is up: one a line, numbered, or between commas.\n"
            "### Scoring\n"
            "⭕ An answer nobody else gave: **2** on the key letter, **1** off it.\n"
            "❌ An answer that matches someone's: **0**. Case, plurals and evident misspellings "
            "make no difference.\n"
            "### The review\n"
            "Under the answers, pick any to **challenge** or to join as the same, and the table "
            "votes. I mark doubtful answers with ❓, but only people strike them.\n"
            "### Winning\n"
            "The highest total after two rounds wins, and tied leaders play a tie-break. Roll the "
            "⭐ and you pick the letter. If everyone presses **More time**, the timer is "
            "turned over.\n"
            "### Presets\n"
            "Both need the key letter. **Grown-up** has 12 categories, at 1 point each. In "
            "**Stop**, the first full sheet leaves the rest ten seconds, and an answer scores 10, "
            "or 5 if shared."
        )
        return Message(embeds=[self.embed(say("🎲 How to play Scattergories Junior"), text)])

    def card(self, scene: View) -> Message:
        return card.card(scene)

    def moves_down(self, scene: View) -> bool:
        # The reveal carries the review's buttons itself.
        return scene.state.phase != "review"

    def last_word(self, scene: View) -> LastWord:
        return scores.last_word(scene)

    def reminder(self, scene: View, seat: int) -> Message:
        if scene.state.phase != "placing":
            return super().reminder(scene, seat)
        return Message(rows=receipts.receipt(scene, m.Receipt(seat=seat))[-1].rows)

    def form(self, scene: View, seat: int) -> Field:
        return sheets.form(scene, seat)

    def press(self, scene: View, press: Press) -> Action | Ruling | Message:
        return presses.meaning(scene, press)

    def render(self, scene: View, event: Event) -> list[Message]:
        return events.render(scene, event)
