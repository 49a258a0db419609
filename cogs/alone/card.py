"""A table's card in the bot's DM, where it lies beside the player's own prompts."""

from typing import Any

from bot.text import say
from bot.transport.message import Message
from cogs.table.scene import Scene


def trimmed(card: Message, scene: Scene[Any]) -> Message:
    """Nobody else can join; and while a prompt asks for answers, the card would only repeat it."""
    rows: list[list[Any]] = [list(row) for row in card.rows]
    if any(item.custom_id == scene.custom_id("form") for row in rows for item in row):
        heading = f"-# {scene.table.title} · {say('Table {number}', number=scene.table.id)}"
        return Message(heading, rows=[[scene.button(say("Leave"), "leave")]])
    card.rows = [
        [item for item in row if item.custom_id != scene.custom_id("join")] for row in rows
    ]
    return card
