"""Presses and forms in a game under way: what each means, and applying it."""

from collections.abc import Callable

from bot.games.contract import Refusal
from bot.games.messages import Action, Done, Said, Unseal
from bot.tables import admission, lobby
from bot.tables.editor import TableEditor
from bot.tables.table import Snapshot
from bot.tables.transaction import Transaction, isolate_faults
from bot.text import say
from bot.transport.message import Message
from cogs.controls import Form
from cogs.responder import Responder
from cogs.table.game import Press, Ruling, cog_for, scene_of


async def press(responder: Responder, snapshot: Snapshot, step: int, pressed: Press) -> None:
    table, verb, member = snapshot.table, pressed.verb, responder.member
    if verb.startswith("mod"):
        await responder.require_moderator()
        if table.status not in ("playing", "over"):
            raise Refusal("That game has no answers to rule on.")
    elif verb not in cog_for(responder.bot, table.game).lasting or snapshot.state is None:
        _check_current(snapshot, step, pressed)
    if pressed.seat is None and table.status == "playing":
        if verb == "form":
            return await _join_to_answer(responder, table.id, pressed)
        user_id, now = responder.user_id, responder.bot.store.now
        why = await responder.read(lambda c: admission.why_no_seat(c, snapshot, user_id, now))
        pressed = pressed._replace(why_no_seat=why)
    outcome = _meaning(responder, snapshot, pressed)
    if isinstance(outcome, Message):
        return await responder.show(outcome)
    if isinstance(outcome, Form):
        return await responder.form(outcome)

    def change(tx: Transaction) -> None:
        editor = TableEditor(tx, table.id)
        if isinstance(outcome, Ruling):
            editor.act(outcome.action)
            deed = say("{deed} at table {number}", deed=outcome.deed, number=table.id)
            return responder.log(tx, deed)
        _check_current(editor.snapshot, step, pressed)
        if editor.table.paused and verb != "said":
            raise Refusal("A moderator has paused this game. Try again once it resumes.")
        return editor.act(outcome or Unseal(seat=lobby.join(editor, member)))

    answered = await commit(responder, change)
    if isinstance(outcome, Ruling) and not answered:
        await responder.show(say("Ruled. The scores follow, and the table has been told."))
    return None


async def _join_to_answer(responder: Responder, table_id: int, pressed: Press) -> None:
    """An onlooker who presses Answer is seated, and gets the form if it is their turn to write."""
    member = responder.member

    def join(tx: Transaction) -> tuple[Snapshot, int]:
        editor = lobby.edit_open(tx, table_id)
        seat = lobby.join(editor, member)
        return editor.snapshot, seat

    snapshot, seat = await responder.write(join)
    wait = snapshot.table.rules.waiting(snapshot.state).get(seat)
    if not (wait and wait.listening):
        return await responder.show(say("You have joined the game."))
    form = _meaning(responder, snapshot, pressed._replace(seat=seat))
    assert isinstance(form, Form)
    return await responder.form(form)


async def commit(responder: Responder, change: Callable[[Transaction], object]) -> bool:
    """Commit a change and show the game's replies. False if it had none."""
    _, replies = await responder.act(change)
    render = responder.bot.renderer.render
    messages = [message for snapshot, event in replies for message in render(snapshot, event, None)]
    for message in messages:
        await (responder.show if message is messages[0] else responder.reply)(message)
    return bool(messages)


def _meaning(
    responder: Responder, snapshot: Snapshot, pressed: Press
) -> Action | Ruling | Message | Form | None:
    """What a press asks for. None is a newcomer's opening of a round for all comers."""
    table, at = snapshot.table, responder.interaction.created_at.timestamp()
    if pressed.verb == "open":
        return None if pressed.seat is None and table.drop_in else Unseal(seat=pressed.player)
    if pressed.verb == "done":
        return Done(seat=pressed.player)
    if pressed.verb == "said":
        return Said(
            seat=pressed.player,
            message=responder.interaction.id,
            text=pressed.values[0],
            stamp=at,
            form_opened=float(pressed.arguments[0]),
        )
    cog, scene = cog_for(responder.bot, table.game), scene_of(responder.bot, snapshot)
    with isolate_faults(table.id):
        if pressed.verb != "form":
            return cog.press(scene, pressed)
        box = cog.form(scene, pressed.player)
        return Form(scene.custom_id("said", at), str(table.title), [box])


def _check_current(snapshot: Snapshot, step: int, pressed: Press) -> None:
    if snapshot.is_at(step):
        return
    if pressed.verb == "said":
        raise Refusal(
            "That round closed before the form arrived, so it does not count. You typed: {text}",
            text=pressed.values[0].replace("\n", " / "),
        )
    lobby.check_open(snapshot.table)
    raise Refusal(
        "That button is from an earlier part of the game. Use the table's card: /games links to it."
    )
