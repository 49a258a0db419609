"""Removing a player and cancelling a game. Whoever loses their game by it is told."""

from bot.games.contract import Refusal
from bot.tables import admission, lobby
from bot.tables.editor import TableEditor
from bot.tables.events import Note
from bot.tables.table import Table
from bot.text import Phrase, phrase


def remove(editor: TableEditor, user_id: int, moderator_id: int) -> None:
    """Take a player out for good. Nobody gains a ranked win by it."""
    tx, table = editor.tx, editor.table
    if (number := table.seat_of(user_id)) is None:
        raise Refusal("That member is not at this table.")
    if table.status == "lobby":
        admission.shut_out(tx.conn, table, user_id)
    elif user_id != moderator_id:
        table.seats[number].removed = True
        if not table.drop_in and (moderator_id in table.people or len(table.people) == 2):
            table.unranked = phrase("Not ranked: a moderator removed an opponent.")
    editor.announce(phrase("A moderator has removed {name}.", name=table.seats[number].name))
    lobby.leave(editor, user_id)
    if user_id != moderator_id:
        tx.queue(Note(text=removed_from(table)), None, user_id)


def cancel(editor: TableEditor, moderator_id: int) -> None:
    table = editor.table
    editor.call_off()
    editor.announce(phrase("A moderator has cancelled this game."))
    text = phrase("A moderator has cancelled {game}. It does not count.", game=table.where)
    for user_id in table.people:
        if user_id != moderator_id:
            editor.tx.queue(Note(text=text), None, user_id)


def removed_from(table: Table) -> Phrase:
    return phrase(
        "A moderator has removed you from {game}, so it takes no more answers from you.",
        game=table.where,
    )
