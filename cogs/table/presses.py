"""Every press on a table's buttons. A custom id is `t:TABLE:STEP:VERB`, then any arguments."""

from collections.abc import Callable
from typing import Any

from bot.games.contract import Refusal
from bot.games.messages import Action, Done, Said, Unseal
from bot.tables import delivery, lobby
from bot.tables.editor import TableEditor
from bot.tables.faults import BROKEN
from bot.tables.records import results
from bot.tables.table import Snapshot, Table
from bot.tables.transaction import TableFault, Transaction, isolate_faults
from bot.transport.message import Message
from cogs.controls import Form, Style
from cogs.responder import Responder
from cogs.table import finale
from cogs.table.game import Press, Ruling, cog_for, scene_of
from cogs.table.scene import IN_PLACE
from db import results as stored_results

STALE = "That button is from an earlier part of the game. Use the table's card: /games links to it."
LATE_FORM = "That round closed before the form arrived, so it does not count. You typed: "
LOBBY_VERBS = ("start", "now", "computer", "level")


async def press(responder: Responder, parts: list[str]) -> None:
    if parts[-1] == IN_PLACE:
        parts.pop()
        responder.in_place = responder.interaction.guild_id is None
    table_id, step, verb, arguments = int(parts[0]), int(parts[1]), parts[2], parts[3:]
    try:
        snapshot = await responder.bot.store.snapshot(table_id)
        if snapshot is None or responder.interaction.guild_id not in (
            None,
            snapshot.table.guild_id,
        ):
            raise Refusal("That table is long gone. See /help to open a new one.")
        await _adopt_card(responder, snapshot.table)
        if verb in ("join", "leave", "quit", "rematch", "share"):
            await _about_my_seat(responder, snapshot, verb)
        elif verb in LOBBY_VERBS:
            await _in_lobby(responder, snapshot.table, verb)
        else:
            seat = snapshot.table.seat_of(responder.user_id)
            await _in_game(
                responder, snapshot, step, Press(seat, verb, arguments, responder.values)
            )
    except TableFault as fault:
        await responder.bot.store.set_aside(fault)
        raise Refusal(BROKEN) from None


async def _adopt_card(responder: Responder, table: Table) -> None:
    """A kill may have come between showing a lobby's card and noting where it is."""
    pressed = responder.interaction.message
    if table.status != "lobby" or table.card_id or responder.on_private_message:
        return
    if pressed and pressed.channel.id == table.posts_in:
        await responder.bot.store.write(lambda tx: delivery.note_card(tx, table.id, pressed.id))


def _open(tx: Transaction, table_id: int) -> TableEditor:
    editor = TableEditor(tx, table_id)
    _check_open(editor.table)
    return editor


def _check_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal(f"That game is over. Open a new table with /{table.game} play.")


async def _act(responder: Responder, change: Callable[[Transaction], object]) -> bool:
    """Commit a change and show the game's replies. False if it had none."""
    _, replies = await responder.act(change)
    render = responder.bot.renderer.render
    messages = [message for snapshot, event in replies for message in render(snapshot, event, None)]
    for message in messages:
        await (responder.show if message is messages[0] else responder.reply)(message)
    return bool(messages)


async def _about_my_seat(responder: Responder, snapshot: Snapshot, verb: str) -> None:
    table, member, scene = snapshot.table, responder.member, scene_of(responder.bot, snapshot)
    if verb == "join":
        await _act(responder, lambda tx: lobby.join(_open(tx, table.id), member))
    elif verb == "rematch":
        if responder.interaction.guild_id is None:
            raise Refusal(f"Open a rematch in the server, with /{table.game} play.")
        venue, seed = responder.venue, responder.bot.seed
        if table.thread_id != table.channel_id:
            venue = venue._replace(channel_id=table.channel_id, settings_id=table.channel_id)
        await responder.write(lambda tx: lobby.rematch(tx, table, venue, member, seed))
        if venue.channel_id != responder.venue.channel_id:
            await responder.reply(f"The rematch's lobby is in <#{venue.channel_id}>.")
    elif verb == "share":
        days = await responder.read(
            lambda conn: finale.streak(
                stored_results.days_played(conn, member.id, table.guild_id),
                results.local_day(conn, table.guild_id, scene.now),
            )
        )
        await responder.reply(finale.share(scene, member.id, days))
    elif verb == "leave" and table.status == "playing" and member.id in table.people:
        confirm = scene.button("Leave the game", "quit", style=Style.danger)
        await responder.reply(Message("Leaving takes last place, and is final.", rows=[[confirm]]))
    else:
        await responder.write(lambda tx: lobby.leave(_open(tx, table.id), member.id))
        if verb == "quit":
            await responder.update("You have left the game.")


async def _in_lobby(responder: Responder, table: Table, verb: str) -> None:
    values, moderates = responder.values, await responder.is_moderator()

    def change(tx: Transaction) -> None:
        editor = _open(tx, table.id)
        now, seat = editor.table, editor.table.seat_of(responder.user_id)
        if now.status != "lobby":
            raise Refusal("This game has already started.")
        if verb == "level":
            if seat is None:
                raise Refusal("Press Join first.")
            now.seats[seat].pick = next(pick for pick in now.rules.picks if pick == values[0])
        elif not now.people:
            raise Refusal("Press Join first.")
        elif responder.user_id != now.host_id and not moderates:
            raise Refusal("Only the host or a moderator can do that. Press Join to play.")
        elif verb != "computer":
            (lobby.start if verb == "start" else lobby.play_now)(editor)
        elif values[0] == "none":
            now.seats = [sitter for sitter in now.seats if not sitter.level]
        else:
            lobby.add_computer(editor, next(lv for lv in now.rules.levels if lv == values[0]))
        editor.redraw()

    await responder.write(change)


async def _in_game(responder: Responder, snapshot: Snapshot, step: int, press: Press) -> None:
    table, verb, member = snapshot.table, press.verb, responder.member
    if verb.startswith("mod"):
        await responder.require_moderator()
        if table.status not in ("playing", "over"):
            raise Refusal("That game has no answers to rule on.")
    else:
        _check_current(snapshot, step, press)
    outcome = _meaning(responder, snapshot, press)
    if isinstance(outcome, Message):
        return await responder.show(outcome)
    if isinstance(outcome, Form):
        return await responder.form(outcome)

    def change(tx: Transaction) -> None:
        editor = TableEditor(tx, table.id)
        if isinstance(outcome, Ruling):
            editor.act(outcome.action)
            return responder.log(tx, f"{outcome.deed} at table {table.id}")
        _check_current(editor.snapshot, step, press)
        if editor.table.paused and verb != "said":
            raise Refusal("A moderator has paused this game. Try again once it resumes.")
        return editor.act(outcome or Unseal(seat=lobby.join(editor, member)))

    answered = await _act(responder, change)
    if isinstance(outcome, Ruling) and not answered:
        await responder.show("Ruled. The scores follow, and the table has been told.")
    return None


def _meaning(
    responder: Responder, snapshot: Snapshot, press: Press
) -> Action | Ruling | Message | Form | None:
    """What a press asks for. None is a newcomer's opening of a round for all comers."""
    table, at = snapshot.table, responder.interaction.created_at.timestamp()
    if press.verb == "open":
        return None if press.seat is None and table.drop_in else Unseal(seat=press.player)
    if press.verb == "done":
        return Done(seat=press.player)
    if press.verb == "said":
        return Said(
            seat=press.player,
            message=responder.interaction.id,
            text=press.values[0],
            stamp=at,
            form_opened=float(press.arguments[0]),
        )
    cog, scene = cog_for(responder.bot, table.game), scene_of(responder.bot, snapshot)
    with isolate_faults(table.id):
        if press.verb != "form":
            return cog.press(scene, press)
        return Form(scene.custom_id("said", at), table.rules.title, [cog.form(scene, press.player)])


def _check_current(snapshot: Snapshot, step: int, press: Press) -> None:
    state: Any = snapshot.state
    if snapshot.table.status == "playing" and state.step == step:
        return
    if press.verb == "said":
        raise Refusal(LATE_FORM + press.values[0].replace("\n", " / "))
    _check_open(snapshot.table)
    raise Refusal(STALE)
