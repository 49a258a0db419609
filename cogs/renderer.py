"""Draws the DMs that belong to no table, and leaves the rest to the tables' renderer."""

from bot.daily.events import Nudge, Offer, Receipt, Result
from bot.games.messages import Event
from bot.tables.table import Snapshot
from bot.text import say
from bot.transport.message import Message
from cogs.controls import button
from cogs.daily import attempts, home, wording
from cogs.table.renderer import TableRenderer


class Renderer(TableRenderer):
    def render(self, snapshot: Snapshot | None, event: Event, guessed: int | None) -> list[Message]:
        match event:
            case Receipt():
                return [_receipt(event)]
            case Result():
                return [attempts.result(event.outcome)]
            case Nudge():
                return [home.nudge(event)]
            case Offer():
                return [Message(rows=[[wording.home_button(say("Dailies"), event.language)]])]
        return super().render(snapshot, event, guessed)


def _receipt(event: Receipt) -> Message:
    message = attempts.position(event.play)
    if event.guessed:
        wrong = wording.custom_id("wrong", *event.play.puzzle.key, event.guessed)
        message.rows = [*message.rows, [button(say("Wrong game"), wrong)]]
    return message
