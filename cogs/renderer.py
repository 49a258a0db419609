"""Draws the DMs that belong to no table, and adds the ways to play alone to the tables' own."""

from bot.daily.events import Nudge, Offer, Receipt, Result
from bot.games.messages import Event
from bot.languages import language
from bot.tables.events import Finished, Note
from bot.tables.no_game import NO_GAME
from bot.tables.table import Snapshot
from bot.text import say, speaking
from bot.transport.message import Message
from cogs.alone import ladder, menu
from cogs.alone.card import trimmed
from cogs.controls import button
from cogs.daily import attempts, home, wording
from cogs.table.game import scene_of
from cogs.table.renderer import TableRenderer


class Renderer(TableRenderer):
    def card(self, snapshot: Snapshot) -> Message:
        card = super().card(snapshot)
        if not snapshot.table.in_dm:
            return card
        with speaking(language(snapshot.table.language)):
            return trimmed(card, scene_of(self._bot, snapshot))

    def render(self, snapshot: Snapshot | None, event: Event, guessed: int | None) -> list[Message]:
        match event:
            case Receipt():
                return [_receipt(event)]
            case Result():
                return [attempts.result(event.outcome)]
            case Nudge():
                return [home.nudge(event)]
            case Offer():
                return [menu.message(self._bot, event.language, table_listens=event.table_listens)]
        messages = super().render(snapshot, event, guessed)
        if isinstance(event, Note) and event.text == NO_GAME:
            messages[0].rows = [[wording.home_button(say("Dailies")), wording.alone_button()]]
        elif isinstance(event, Finished) and snapshot and snapshot.table.rung:
            ladder.follow_on(messages[0], snapshot.table, event)
        return messages


def _receipt(event: Receipt) -> Message:
    message = attempts.position(event.play)
    if event.guessed:
        wrong = wording.custom_id("wrong", *event.play.puzzle.key, event.guessed)
        message.rows = [*message.rows, [button(say("Wrong game"), wrong)]]
    return message
