"""Shows an attempt as it now stands, and turns it into the result when its timer runs out."""

from contextlib import suppress

from bot.client import Rumpus
from bot.daily import boards, results
from bot.daily.attempt import Play
from bot.daily.results import Outcome
from bot.games.contract import Refusal
from bot.text import speaking
from bot.transport.errors import FAILURES
from cogs.daily import attempts, visits
from cogs.responder import Responder

TOKEN_LIFE = 15 * 60
"""Seconds for which the reply to an interaction can be changed."""


class Screens:
    """The private replies that show a running attempt. If a restart loses one, a press mends it."""

    def __init__(self, bot: Rumpus) -> None:
        self._bot = bot
        self._running: dict[int, Responder] = {}
        """By attempt, oldest first."""

    async def show(self, responder: Responder, attempt_id: int) -> None:
        """Waits for its marks, and for its score if its time is up."""
        self._running.pop(attempt_id, None)
        if (play := await self._bot.marker.settle(attempt_id)) is None:
            raise Refusal("You have no attempt at that daily. /daily has today’s.")
        if play.attempt.scored:
            await responder.show(attempts.result(await outcome(responder, play)))
            return
        await responder.show(attempts.position(play))
        if responder.on_private_message:
            self._watch(attempt_id, responder)

    def show_result(self, play: Play) -> None:
        if responder := self._running.pop(play.attempt.id, None):
            self._bot.tasks.spawn(self._replace(responder, play))

    def _watch(self, attempt_id: int, responder: Responder) -> None:
        self._running[attempt_id] = responder
        oldest = next(iter(self._running))
        pressed = self._running[oldest].interaction.created_at.timestamp()
        if pressed < self._bot.store.now - TOKEN_LIFE:
            del self._running[oldest]

    async def _replace(self, responder: Responder, play: Play) -> None:
        with suppress(*FAILURES), speaking(responder.language):
            await responder.update(attempts.result(await outcome(responder, play)))


async def outcome(responder: Responder, play: Play) -> Outcome:
    if not play.attempt.scored:
        raise Refusal("Finish the daily first: see /daily.")
    who, now = visits.visitor(responder), responder.bot.store.now
    if who.chat_id != play.attempt.began_as.chat_id:
        await responder.bot.db.write(lambda conn: boards.join(conn, who, play.puzzle.key.number))
    return await responder.read(lambda conn: results.outcome(conn, play, who, now))
