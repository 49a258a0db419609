"""Asking which game a DM was for, and taking one back from the wrong game."""

from bot.tables import routing
from bot.tables.events import Which
from bot.text import say
from bot.transport.message import Button, Message
from cogs.controls import button, option, select
from cogs.responder import Responder


def question(event: Which) -> Message:
    if not event.choices:
        return Message(say("You have no game open for that message now."))
    text = say(
        "Which game is that for? I have kept it with the time you sent it, so choose before "
        "that round closes."
    )
    if len(event.choices) < 2:
        text += " " + say("If it was for a round that has just closed, it is too late.")
    hint = say("To skip this question, send answers as replies to a prompt.")
    choices = [option(str(label), table_id) for table_id, label in event.choices]
    return Message(
        f"{text}\n-# {hint}",
        rows=[[select(say("Choose the game"), f"dm:{event.message}:which", choices)]],
    )


def wrong_game(message_id: int) -> Button:
    return button(say("Wrong game"), f"dm:{message_id}:wrong")


async def press(responder: Responder, parts: list[str]) -> None:
    message_id, user_id = int(parts[0]), responder.user_id
    if parts[1] == "wrong":
        which = await responder.write(lambda tx: routing.take_back(tx, user_id, message_id))
        return await responder.update(question(which))
    table_id = int(responder.values[0])
    _, replies = await responder.act(lambda tx: routing.choose(tx, user_id, message_id, table_id))
    messages = [
        m for snapshot, e in replies for m in responder.bot.renderer.render(snapshot, e, None)
    ]
    await responder.update(messages[0] if messages else say("Got it."))
    for message in messages[1:]:
        await responder.reply(message)
    return None
