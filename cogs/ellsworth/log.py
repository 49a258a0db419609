"""The latest turns in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.ellsworth.board import BONUS_MOVE, Board
from bot.games.ellsworth.race import Note, Race
from bot.text import say, say_plural
from cogs.ellsworth.words import View, is_marked, letter, place, player
from cogs.text import clip, size

ROOM = 1400
OUTCOMES = ("right", "wrong", "gate")


def lines(scene: View, race: Race, since: int = 0) -> list[str]:
    """A line for each recent turn, as many of the latest as fit, and a mark for any left out."""
    notes = [note for note in race.log if note.turn >= since]
    told: list[str] = []
    previous = notes[0].turn if notes else 0
    for (turn, _), group in groupby(notes, key=lambda note: (note.turn, note.seat)):
        if (skipped := turn - previous - 1) > 0:
            told.append("-# ⋯ " + say_plural("{count} more turn", "{count} more turns", skipped))
        told += _turn(scene, race, list(group))
        previous = turn
    shown = told[:]
    while size("\n".join(shown)) > ROOM and len(shown) > 1:
        del shown[0]
    return shown if shown == told else ["-# ⋯", *shown]


def _turn(scene: View, race: Race, notes: Sequence[Note]) -> list[str]:
    """A line, then one for each question with the bonus move that it gave."""
    told = [f"{player(scene, notes[0].seat)} ·"]
    for note in notes:
        if note.what in OUTCOMES:
            told.append(_outcome(scene, note))
        elif note.what == "moved":
            told[-1] += f" {_move(race.board, note)}"
        else:
            told[-1] += f" {_deed(scene, race, note)}"
    return told


def _move(board: Board, note: Note) -> str:
    if note.space == board.house:
        return say("Entered the house.")
    steps, forward = abs(note.space - note.origin), note.space > note.origin
    if steps == BONUS_MOVE and note.origin > board.gate:
        went = say("Hurried on {steps}.", steps=steps)
    elif steps == BONUS_MOVE and forward:
        went = say("Went forward {steps} as a bonus.", steps=steps)
    elif steps == BONUS_MOVE:
        went = say("Went back {steps} as a bonus.", steps=steps)
    elif is_marked(board, note.space) and forward:
        return say("Went forward to {place}.", place=place(board, note.space))
    elif is_marked(board, note.space):
        return say("Went back to {place}.", place=place(board, note.space))
    else:
        went = say("Went forward.") if forward else say("Went back.")
    if is_marked(board, note.space):
        return f"{went} {say('Landed on {place}.', place=place(board, note.space))}"
    return went


def _deed(scene: View, race: Race, note: Note) -> str:
    ended_it = race.phase == "over" and race.winner is None and note == race.log[-1]
    match note.what:
        case "spun":
            return say("Spun **{number}**.", number=note.number)
        case "took" if note.holder is None:
            return say("Took its letter.")
        case "took" if note.holder is not None:
            holder = scene.name(note.holder)
            if note.space == race.board.bonus:
                return say("Took {letter} from {name}.", letter=letter(note.number), name=holder)
            return say("Took its letter from {name}.", name=holder)
        case "late":
            return say("Ran out of time, so the computer stepped in.")
        case "away" if ended_it:
            return say("Ran out of time for the third turn in a row.")
        case "away":
            return say("Is away, so the computer plays until they are back.")
    return say("Left the game.") if ended_it else say("Left, so the computer plays on.")


def _outcome(scene: View, note: Note) -> str:
    if note.what == "gate":
        return f"🔓 **{say('The pool is empty: everyone goes to the GATE!')}**"
    question, given, right = (scene.text(clip(words, 200)) for words in note.words)
    if note.what == "right":
        return f"> ✅ {question} **{right}**"
    return f"> ❌ {question} {say('**{right}**, not {given}', right=right, given=given)}"
