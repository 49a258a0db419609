"""Asking which game a DM was for, and taking one back from the wrong game."""

from bot.tables import routing
from bot.tables.events import Which
from bot.text import say
from bot.transport.message import Button, Message
from cogs.controls import button, option, select
from cogs.responder import Responder
from cogs.text import plain


def question(event: Which) -> Message:
    names = {table_id: str(name) for table_id, name in event.choices}
    likeliest = plain(names.get(event.likeliest or 0, ""))
    lines = []
    if event.stays:
        lines.append(say("That round has closed, so it stays there too."))
    if not event.choices:
        return Message("\n".join([*lines, say("You have no game open for that message now.")]))
    if event.unanswered and likeliest:
        text = say(
            "You did not say which game, so I entered it in **{game}**. Wrong? Choose another.",
            game=likeliest,
        )
    elif event.unanswered:
        text = say("I could not enter your message in the likeliest game. Choose one for it.")
    elif event.late_for:
        text = say(
            "Which game is that for? If it was for {game}, it is too late. "
            "I have entered it nowhere yet.",
            game=plain(str(event.late_for)),
        )
    else:
        text = say("Which game is that for? I have kept it, with the time you sent it.")
    lines.append(text)
    if likeliest and not event.unanswered:
        lines.append(say("If you do not choose, it goes to **{game}**.", game=likeliest))
    lines.append("-# " + say("To skip this question, send answers as replies to a prompt."))
    choices = [option(name, table_id) for table_id, name in names.items()]
    menu = select(say("Choose the game"), f"dm:{event.message}:which", choices)
    return Message("\n".join(lines), rows=[[menu]])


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
