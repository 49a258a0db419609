"""Every press on a table's buttons. A custom id is `t:TABLE:STEP:VERB`, then any arguments."""

from collections.abc import Callable
from typing import Any

from bot.games.contract import Refusal
from bot.games.messages import Action, Done, Said, Unseal
from bot.tables import cards, lobby, results
from bot.tables.message import Message
from bot.tables.sitting import Sitting, blame
from bot.tables.table import Table, View
from bot.tables.upkeep import BROKEN
from bot.tables.work import TableFault, Work
from cogs.ask import Ask, Form, Style
from cogs.table import finale
from cogs.table.game import Press, Ruling, cog_for, scene_of
from cogs.table.scene import IN_PLACE
from db import results as stored_results

STALE = "That button is from an earlier part of the game. Use the table's card: /games links to it."
LATE_FORM = "That round closed before the form arrived, so it does not count. You typed: "
LOBBY_VERBS = ("start", "now", "computer", "level")


async def press(ask: Ask, parts: list[str]) -> None:
    if parts[-1] == IN_PLACE:
        parts.pop()
        ask.in_place = ask.interaction.guild_id is None
    table_id, step, verb, arguments = int(parts[0]), int(parts[1]), parts[2], parts[3:]
    try:
        view = await ask.bot.tables.view(table_id)
        if view is None or ask.interaction.guild_id not in (None, view.table.guild_id):
            raise Refusal("That table is long gone. See /help to open a new one.")
        await _adopt_card(ask, view.table)
        if verb in ("join", "leave", "quit", "rematch", "share"):
            await _about_my_seat(ask, view, verb)
        elif verb in LOBBY_VERBS:
            await _in_lobby(ask, view.table, verb)
        else:
            seat = view.table.seat_of(ask.user_id)
            await _in_game(ask, view, step, Press(seat, verb, arguments, ask.values))
    except TableFault as fault:
        await ask.bot.tables.stop_broken(fault)
        raise Refusal(BROKEN) from None


async def _adopt_card(ask: Ask, table: Table) -> None:
    """A kill may have come between showing a lobby's card and noting where it is."""
    pressed = ask.interaction.message
    if table.status != "lobby" or table.card_id or ask.on_private_message:
        return
    if pressed and pressed.channel.id == table.place_id:
        await ask.bot.tables.write(lambda work: cards.place(work, table.id, pressed.id))


def _open(work: Work, table_id: int) -> Sitting:
    sitting = Sitting(work, table_id)
    _check_open(sitting.table)
    return sitting


def _check_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal(f"That game is over. Open a new table with /{table.game} play.")


async def _act(ask: Ask, change: Callable[[Work], object]) -> bool:
    """Commit a change and show the game's replies. False if it had none."""
    _, replies = await ask.act(change)
    render = ask.bot.tables.renderer.render
    messages = [message for view, event in replies for message in render(view, event, None)]
    for message in messages:
        await (ask.show if message is messages[0] else ask.reply)(message)
    return bool(messages)


async def _about_my_seat(ask: Ask, view: View, verb: str) -> None:
    table, member, scene = view.table, ask.member, scene_of(ask.bot, view)
    if verb == "join":
        await _act(ask, lambda work: lobby.join(_open(work, table.id), member))
    elif verb == "rematch":
        if ask.interaction.guild_id is None:
            raise Refusal(f"Open a rematch in the server, with /{table.game} play.")
        place, seed = ask.place, ask.bot.tables.seed
        if table.thread_id != table.channel_id:
            place = place._replace(channel_id=table.channel_id, settings_id=table.channel_id)
        await ask.write(lambda work: lobby.rematch(work, table, place, member, seed))
        if place.channel_id != ask.place.channel_id:
            await ask.reply(f"The rematch's lobby is in <#{place.channel_id}>.")
    elif verb == "share":
        days = await ask.read(
            lambda conn: finale.streak(
                stored_results.days_played(conn, member.id, table.guild_id),
                results.local_day(conn, table.guild_id, scene.now),
            )
        )
        await ask.reply(finale.share(scene, member.id, days))
    elif verb == "leave" and table.status == "playing" and member.id in table.people:
        confirm = scene.button("Leave the game", "quit", style=Style.danger)
        await ask.reply(Message("Leaving takes last place, and is final.", rows=[[confirm]]))
    else:
        await ask.write(lambda work: lobby.leave(_open(work, table.id), member.id))
        if verb == "quit":
            await ask.update("You have left the game.")


async def _in_lobby(ask: Ask, table: Table, verb: str) -> None:
    values, moderates = ask.values, await ask.is_moderator()

    def change(work: Work) -> None:
        sitting = _open(work, table.id)
        now, seat = sitting.table, sitting.table.seat_of(ask.user_id)
        if now.status != "lobby":
            raise Refusal("This game has already started.")
        if verb == "level":
            if seat is None:
                raise Refusal("Press Join first.")
            now.seats[seat].pick = next(pick for pick in now.rules.picks if pick == values[0])
        elif not now.people:
            raise Refusal("Press Join first.")
        elif ask.user_id != now.host_id and not moderates:
            raise Refusal("Only the host or a moderator can do that. Press Join to play.")
        elif verb != "computer":
            (lobby.start if verb == "start" else lobby.play_now)(sitting)
        elif values[0] == "none":
            now.seats = [sitter for sitter in now.seats if not sitter.level]
        else:
            lobby.add_computer(sitting, next(lv for lv in now.rules.levels if lv == values[0]))
        sitting.redraw()

    await ask.write(change)


async def _in_game(ask: Ask, view: View, step: int, press: Press) -> None:
    table, verb, member = view.table, press.verb, ask.member
    if verb.startswith("mod"):
        await ask.require_moderator()
        if table.status not in ("playing", "over"):
            raise Refusal("That game has no answers to rule on.")
    else:
        _check_current(view, step, press)
    outcome = _meaning(ask, view, press)
    if isinstance(outcome, Message):
        return await ask.show(outcome)
    if isinstance(outcome, Form):
        return await ask.form(outcome)

    def change(work: Work) -> None:
        sitting = Sitting(work, table.id)
        if isinstance(outcome, Ruling):
            sitting.act(outcome.action)
            return ask.log(work, f"{outcome.deed} at table {table.id}")
        _check_current(sitting.view, step, press)
        if sitting.table.paused and verb != "said":
            raise Refusal("A moderator has paused this game. Try again once it resumes.")
        return sitting.act(outcome or Unseal(seat=lobby.join(sitting, member)))

    answered = await _act(ask, change)
    if isinstance(outcome, Ruling) and not answered:
        await ask.show("Ruled. The scores follow, and the table has been told.")
    return None


def _meaning(ask: Ask, view: View, press: Press) -> Action | Ruling | Message | Form | None:
    """What a press asks for. None is a newcomer's opening of a round for all comers."""
    table, at = view.table, ask.interaction.created_at.timestamp()
    if press.verb == "open":
        return None if press.seat is None and table.drop_in else Unseal(seat=press.player)
    if press.verb == "done":
        return Done(seat=press.player)
    if press.verb == "said":
        return Said(
            seat=press.player,
            message=ask.interaction.id,
            text=press.values[0],
            stamp=at,
            form_opened=float(press.arguments[0]),
        )
    cog, scene = cog_for(ask.bot, table.game), scene_of(ask.bot, view)
    with blame(table.id):
        if press.verb != "form":
            return cog.press(scene, press)
        return Form(scene.custom_id("said", at), table.rules.title, [cog.form(scene, press.player)])


def _check_current(view: View, step: int, press: Press) -> None:
    state: Any = view.state
    if view.table.status == "playing" and state.step == step:
        return
    if press.verb == "said":
        raise Refusal(LATE_FORM + press.values[0].replace("\n", " / "))
    _check_open(view.table)
    raise Refusal(STALE)
