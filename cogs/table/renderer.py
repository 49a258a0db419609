"""Draws the table's own cards and events, and hands the rest to the game's cog."""

from typing import Any

from bot.client import Rumpus
from bot.games.messages import Event
from bot.languages import language
from bot.tables.events import Announcement, Finished, NightEnded, Note, Reminder, Which
from bot.tables.table import Snapshot
from bot.text import say, speaking
from bot.transport.message import Message
from cogs.table import finale, inbox, lobby, night
from cogs.table.game import GameCog, cog_for, scene_of
from cogs.table.scene import Scene
from cogs.text import clip, plain, when


class TableRenderer:
    """See `bot.outgoing.renderer.Renderer`."""

    def __init__(self, bot: Rumpus) -> None:
        self._bot = bot

    def card(self, snapshot: Snapshot) -> Message:
        """In the table's language, also as the answer to somebody's command or press."""
        with speaking(language(snapshot.table.language)):
            return self._card(snapshot)

    def _card(self, snapshot: Snapshot) -> Message:
        table, scene = snapshot.table, scene_of(self._bot, snapshot)
        cog = cog_for(self._bot, table.game)
        if table.status in ("cancelled", "broken"):
            if snapshot.state or table.actions:
                what = say("This table of **{game}** was called off.", game=table.title)
            else:
                what = say("This table of **{game}** closed before it started.", game=table.title)
            again = say("Open a new one with `/{game} play`.", game=table.game)
            return Message(f"{cog.emoji} {what} {again}")
        card = lobby.card(cog, scene) if table.status == "lobby" else cog.card(scene)
        notes = [card.content]
        if table.role_id:
            card.role = table.role_id
            notes.append(f"<@&{table.role_id}>")
        if table.status == "playing":
            notes += _notes(scene)
        if kept := snapshot.held_up_by:
            notes.append(
                "-# " + say("Not back for this rematch: {names}.", names=scene.names(kept, 8))
            )
            card.rows = [*card.rows, [scene.button(say("Go on without them"), "without")]]
        if table.void:
            notes.append("🚫 " + say("**A moderator has voided this game.** It does not count."))
        card.content = "\n".join(filter(None, notes))
        return card

    def moves_down(self, snapshot: Snapshot) -> bool:
        cog = cog_for(self._bot, snapshot.table.game)
        return snapshot.table.status == "playing" and cog.moves_down(scene_of(self._bot, snapshot))

    def render(self, snapshot: Snapshot | None, event: Event, guessed: int | None) -> list[Message]:
        if isinstance(event, Which):
            return [inbox.question(event)]
        if isinstance(event, Note):
            rows = [[inbox.wrong_game(guessed)]] if guessed else []
            return [Message(plain(clip(str(event.text), 950)), rows=rows)]
        assert snapshot is not None
        cog, scene = cog_for(self._bot, snapshot.table.game), scene_of(self._bot, snapshot)
        if isinstance(event, Announcement):
            return [Message(f"{cog.emoji} {scene.text(str(event.text))}")]
        if isinstance(event, Finished):
            return [finale.message(cog, scene, event)]
        if isinstance(event, NightEnded):
            return night.messages(scene)
        if isinstance(event, Reminder):
            return [_reminder(cog, scene, event)] if snapshot.is_at(event.step) else []
        messages = cog.render(scene, event) if snapshot.state else []
        if guessed and messages:
            messages[-1].rows = [*messages[-1].rows, [inbox.wrong_game(guessed)]]
        return messages


def _reminder(cog: GameCog[Any], scene: Scene[Any], event: Reminder) -> Message:
    message = Message() if event.seat is None else cog.reminder(scene, event.seat)
    waiting = say("The table is waiting for you. Deadline: {when}", when=when(event.until))
    hint = say("`/me` turns reminders off.")
    lines = [f"-# {scene.where}", f"⏰ {waiting}", message.content, f"-# {hint}"]
    message.content = "\n".join(filter(None, lines))
    # A reply to the reminder finds its table by these buttons.
    message.rows = [*filter(None, message.rows), [scene.button(say("Leave"), "leave")]]
    return message


def _notes(scene: Scene[Any]) -> list[str]:
    notes = []
    if scene.table.paused:
        notes.append("⏸️ " + say("**Paused by a moderator.** The clock has stopped."))
    seats = enumerate(scene.table.seats)
    if unreachable := [number for number, seat in seats if seat.no_dms and not seat.left]:
        notes.append(
            "-# "
            + say("I can't DM {names}: use the buttons here.", names=scene.names(unreachable, 8))
        )
    return notes
