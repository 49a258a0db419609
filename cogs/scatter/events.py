"""The messages for each of the game's events."""

from bot.games.messages import Event
from bot.games.scatter import messages as m
from bot.games.scatter import pacing
from bot.games.scatter.state import Dispute
from bot.games.window import CLOSE
from bot.text import say
from bot.transport.message import Message
from cogs.scatter import (
    ballots,
    card,
    receipts,
    reveal,
    scores,
    sheets,
    verdicts,
    wording,
)
from cogs.scatter.wording import View
from cogs.text import plain, when


def render(scene: View, event: Event) -> list[Message]:
    return _while_answering(scene, event) or _after_answering(scene, event)


def _while_answering(scene: View, event: Event) -> list[Message]:
    state = scene.state
    match event:
        case m.Receipt():
            return receipts.receipt(scene, event)
        case m.PleasePlace(seat=seat):
            return receipts.receipt(scene, m.Receipt(seat=seat))
        case m.Guessed():
            return [receipts.guessed(scene, event)]
        case m.SheetDealt(seat=seat) | m.Opened(seat=seat):
            return sheets.prompt(scene, seat)
        case m.StarRolled() if state.phase == "star":
            return [sheets.star(scene)]
        case m.Noted(text=text):
            return [Message(plain(str(text)))]
        case m.TimerTurned(until=until):
            text = say("⏳ Everyone wants more time, so it is now up {when}.", when=when(until))
            return [Message(text)]
        case m.StopCalled() if state.stop and CLOSE in state.deadlines:
            buttons = [scene.button(say("Done"), "done"), scene.button(say("Answer"), "form")]
            called = say("🛑 {name} has called Stop!", name=scene.name(state.stop.seat))
            due = say("⏳ Deadline: {when}", when=scene.countdown(state.deadlines[CLOSE]))
            return [Message(f"-# {scene.where}\n## {called}\n{due}", rows=[buttons])]
    return []


def _after_answering(scene: View, event: Event) -> list[Message]:
    state = scene.state
    match event:
        case m.Revealed():
            return reveal.whole(scene, event)
        case m.CategoryShown():
            return reveal.category(scene, event)
        case m.ReviewOpened() if state.phase == "review":
            text = say(
                "The answers are in! Have a look, then press **Ready**. Scores are final {when}.",
                when=scene.countdown(pacing.clock(state)),
            )
            return [Message(f"-# {scene.where}\n{text}", rows=[card.review_buttons(scene)])]
        case m.Held(on=True, until=until, step=step) if step == state.step:
            buttons = [*card.next_button(scene), *card.hold_button(scene)]
            return [Message(card.on_hold(when(until)), rows=[buttons])]
        case m.Held(until=until, step=step) if step == state.step:
            return [Message(card.what_follows(scene, when(until)))]
        case m.Challenged():
            return [ballots.notice(scene, event)]
        case m.Accused(challenge=challenge):
            message = ballots.notice(scene, challenge)
            message.content = f"-# {scene.where}\n{message.content}"
            return [message]
        case m.Ballot():
            return [ballots.ballot(scene, event)]
        case m.Favoured(number=number, answer=index):
            answer = wording.quoted(scene, state.rounds[number - 1].answers[index].text)
            text = say("⭐ {answer} is your favourite, unless you pick another.", answer=answer)
            return [Message(text)]
        case m.Scored():
            return scores.messages(scene, event)
        case m.Overruled(ruling=ruling):
            charge = "fit" if ruling.verdict == "allow" else ruling.verdict
            about = Dispute(charge=charge, answers=[ruling.answer], other=ruling.other)
            played, upheld = state.rounds[ruling.round], ruling.verdict != "allow"
            text = verdicts.outcome(scene, played, about, upheld=upheld)
            return [Message(say("🛡️ A moderator has ruled: {ruling}", ruling=text))]
    return []
