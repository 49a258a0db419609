"""`/scatter`: turns presses into actions and events into messages."""

from collections.abc import Sequence

from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Pace, Refusal
from bot.games.messages import Action, Event
from bot.games.scatter import messages as m
from bot.games.scatter import review
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.rules import GAME
from bot.games.scatter.state import ScatterState
from bot.text import duration, mark, say, say_plural
from bot.transport.message import Message
from cogs.controls import Field
from cogs.scatter import card, disputes, reveal, sheets, wording
from cogs.scatter.wording import View
from cogs.table.game import PACE_HELP, TIMER_HELP, WINDOW_HELP, GameCog, Press, Ruling
from cogs.text import plain, when


@app_commands.guild_only()
class ScatterCog(GameCog[ScatterState], name="scatter", description="Scattergories Junior"):
    game = GAME
    colour = wording.COLOUR
    emoji = "🎲"
    blurb = mark(
        "Name something for each category. Only the answers that nobody else gives will score."
    )
    rulings = mark("Overrule an answer")

    @app_commands.command(
        description="Scattergories Junior: one letter, six categories, no two answers alike."
    )
    @app_commands.describe(
        pace=PACE_HELP, timer=TIMER_HELP, window=WINDOW_HELP, rounds="How many rounds."
    )
    async def play(
        self,
        interaction: Interaction,
        pace: Pace | None = None,
        timer: str | None = None,
        window: str | None = None,
        rounds: app_commands.Range[int, 1, 5] | None = None,
    ) -> None:
        await self.open(interaction, pace, window, timer=timer, rounds=rounds)

    def summary(self, options: ScatterOptions) -> Sequence[str]:
        return [
            say_plural("{count} round", "{count} rounds", options.rounds),
            say_plural("{count} category", "{count} categories", options.categories),
            say("timer {length}", length=duration(options.timer)),
        ]

    def how_to_play(self) -> Message:
        return Message(embeds=[reveal.how_to_play()])

    def card(self, scene: View) -> Message:
        return card.card(scene)

    def moves_down(self, scene: View) -> bool:
        # The reveal carries the review's buttons itself.
        return scene.state.phase != "review"

    def form(self, scene: View, seat: int) -> Field:
        return sheets.form(scene, seat)

    def render(self, scene: View, event: Event) -> list[Message]:
        state = scene.state
        match event:
            case m.Receipt():
                return sheets.receipt(scene, event)
            case m.PleasePlace(seat=seat):
                return sheets.receipt(scene, m.Receipt(seat=seat))
            case m.SheetDealt(seat=seat) | m.Opened(seat=seat):
                return sheets.prompt(scene, seat)
            case m.StarRolled() if state.phase == "star":
                return [sheets.star(scene)]
            case m.Noted(text=text):
                return [Message(plain(str(text)))]
            case m.TimerTurned(until=until):
                return [
                    Message(
                        say(
                            "⏳ Everyone wants more time, so it is now up {when}.", when=when(until)
                        )
                    )
                ]
            case m.Revealed():
                return reveal.answers(scene, event)
            case m.ReviewOpened() if state.phase == "review":
                text = say(
                    "The answers are in! Have a look, then press **Ready**. "
                    "Scores are final {when}.",
                    when=scene.countdown(state.deadlines[review.REVIEW]),
                )
                return [Message(f"-# {scene.where}\n{text}", rows=[card.review_buttons(scene)])]
            case m.Challenged():
                return [disputes.notice(scene, event)]
            case m.Accused(challenge=challenge):
                message = disputes.notice(scene, challenge)
                message.content = f"-# {scene.where}\n{message.content}"
                return [message]
            case m.Ballot():
                return [disputes.ballot(scene, event)]
            case m.Scored():
                return reveal.scores(scene, event)
            case m.Overruled(ruling=ruling):
                played = state.rounds[ruling.round]
                text = wording.outcome(scene, played, ruling.verdict, ruling.answer, ruling.other)
                return [Message(say("🛡️ A moderator has ruled: {ruling}", ruling=text))]
        return []

    def press(self, scene: View, press: Press) -> Action | Ruling | Message:
        if press.verb.startswith("mod"):
            if press.seat is not None and len(scene.state.people) == 2:
                raise Refusal("You are one of the two players, so ask another moderator to rule.")
            return self._menu(scene, press, None)
        seat, given = press.player, [*press.arguments, *press.values]
        match press.verb:
            case "letter":
                return m.PickLetter(seat=seat, letter=given[-1])
            case "more":
                return m.MoreTime(seat=seat)
            case "place":
                return m.Place.from_texts(seat=seat, token=given[0], where=given[1])
            case "ready":
                return m.Ready(seat=seat)
            case "ballot":
                return disputes.ballot(scene, m.Ballot(seat=seat))
            case "vote":
                return m.Vote(seat=seat, dispute=int(given[0]), uphold=given[1] == "1")
        return self._menu(scene, press, seat)

    def _menu(self, scene: View, press: Press, seat: int | None) -> Action | Ruling | Message:
        menu = disputes.Menu(scene, moderator=seat is None)
        given = [*press.arguments, *press.values]
        match press.verb.removeprefix("mod"):
            case "" | "answers":
                return menu.answers(int(given[0]) if given else 0)
            case "answer":
                return menu.verdicts(given[0])
            case "others":
                return menu.others(given[0], int(given[1]))
        number, answer = disputes.parse_reference(given[0])
        other = disputes.parse_reference(given[2])[1] if given[2:] else None
        if seat is not None:
            return m.Challenge.from_texts(seat=seat, charge=given[1], answer=answer, other=other)
        ruling = m.Overrule.from_texts(round=number, verdict=given[1], answer=answer, other=other)
        slot = review.chosen(review.chosen(scene.state.rounds, number).answers, answer).slot
        deed = say(
            "ruled “{verdict}” in round {round}, category {category}",
            verdict=say(disputes.LABELS[ruling.verdict]),
            round=number + 1,
            category=slot + 1,
        )
        return Ruling(ruling, deed)
