"""The board, the log and the choices in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.games.ellsworth.board import BONUS_MOVE, STAMPS, START, Board
from bot.games.ellsworth.race import Choice, Note, Race
from bot.games.ellsworth.state import EllsworthState
from cogs.table.scene import Scene
from cogs.text import clip, plural, size

View = Scene[EllsworthState]

COLOUR = 0x7B5EA7
PAWNS = ("🦊", "🐰", "🐸", "🐻")
LOG_ROOM = 1400
OUTCOMES = ("right", "wrong", "gate")


def letter(index: int) -> str:
    """Such as ⭐ Yellow Star."""
    return f"{STAMPS[index].emoji} {STAMPS[index].name}"


def stamps(letters: Iterable[int]) -> str:
    """A row of symbols."""
    return "".join(STAMPS[index].emoji for index in letters)


def player(scene: View, seat: int) -> str:
    """A name after its pawn."""
    return f"{PAWNS[seat]} **{scene.name(seat)}**"


def place(board: Board, space: int) -> str:
    """A space, by its name or by the nearest one that has a name."""
    names = {START: "START", board.gate: "the GATE", board.bonus: "the BONUS SPACE"}
    names |= {at: letter(index) for at, index in board.colours.items()}
    if space == board.house:
        return "Ellsworth's house"
    if space in names:
        return names[space]
    if space in board.home:
        return f"the HOME PATH, {board.house - space} from the house"
    near = min(names, key=lambda at: (abs(at - space), -at))
    far = "the space" if abs(near - space) == 1 else f"{abs(near - space)} spaces"
    return f"{far} {'before' if space < near else 'past'} {names[near]}"


def standing(board: Board, space: int) -> str:
    """Completes "Ada is …"."""
    where = place(board, space)
    return where if where[0].isdigit() else f"{'in' if space == board.house else 'on'} {where}"


def position(scene: View, race: Race) -> str:
    """Where everyone stands and who holds which letters (E5)."""
    lines = []
    for seat, who in enumerate(scene.state.players):
        held = race.held(seat)
        note = " (left)" if who.left else " (away)" if who.away else ""
        lines.append(
            f"{player(scene, seat)}{note} · {plural(len(held), 'letter')} {stamps(held)}".strip()
            + f" · {standing(race.board, race.pawns[seat])}"
        )
    if pool := race.held(None):
        lines.append(f"📬 **Pool** · {plural(len(pool), 'letter')} {stamps(pool)}")
    return "\n".join(lines)


def alt_text(scene: View, race: Race) -> str:
    """The picture, for those who cannot see it."""
    pawns = (
        f"{scene.label(seat)} is {standing(race.board, space)} with {plural(count, 'letter')}."
        for seat, (space, count) in enumerate(zip(race.pawns, race.counts(), strict=True))
    )
    pool = plural(len(race.held(None)), "letter")
    gate = "The gate is open." if race.gate_open else f"The gate is shut; the pool has {pool}."
    return " ".join(["A winding path to Ellsworth the elephant's house.", gate, *pawns])


def short(race: Race, choice: Choice) -> str:
    """A choice in a few words, for its button."""
    if choice.kind == "take":
        assert choice.letter is not None
        return f"Take {letter(choice.letter)}"
    if choice.gives == "win":
        return "Enter the house!"
    if _is_marked(race.board, choice.space):
        return f"{choice.kind.title()} to {place(race.board, choice.space)}"
    return f"{choice.kind.title()} {abs(choice.space - race.pawns[race.seat])}"


def offer(scene: View, race: Race, choice: Choice) -> str:
    """A choice in full: where it lands and what that gives."""
    holder = "" if choice.holder is None else player(scene, choice.holder)
    if choice.kind == "take":
        return f"{short(race, choice)} from {holder}"
    gives = {
        "nothing": "a plain space" if choice.letter is None else "its letter is gone",
        "letter": f"**its letter** and {'a bonus move' if race.family else 'a question'}",
        "choice": f"**take its letter** from {holder}, or go on 10",
        "advance": "your own colour, so **on 10 more**",
        "any letter": "**take any letter**",
        "win": "**you win!**",
    }[choice.gives]
    if choice.space == race.board.bonus and choice.gives == "nothing":
        gives = "you have every letter already"
    steps = abs(choice.space - race.pawns[race.seat])
    return f"{choice.kind.title()} {steps} to {place(race.board, choice.space)}: {gives}"


def log(scene: View, race: Race, since: int = 0) -> list[str]:
    """A line for each recent turn, as many of the latest as fit."""
    notes = (note for note in race.log if note.turn >= since)
    turns = groupby(notes, key=lambda note: (note.turn, note.seat))
    lines = [_turn(scene, race.board, list(group)) for _, group in turns]
    lines = "\n".join(lines).splitlines()
    while size("\n".join(lines)) > LOG_ROOM and len(lines) > 1:
        del lines[0]
    return lines


def _is_marked(board: Board, space: int) -> bool:
    return space in board.colours or space == board.bonus


def _turn(scene: View, board: Board, notes: Sequence[Note]) -> str:
    """A sentence, then a line for each question with the bonus move that it gave."""
    lines = [player(scene, notes[0].seat)]
    for is_outcome, group in groupby(notes, key=lambda note: note.what in OUTCOMES):
        if is_outcome:
            lines += [_outcome(scene, note) for note in group]
        else:
            deeds = ", ".join(_deed(scene, board, note) for note in group)
            bonus = "Bonus: " * (lines[-1].startswith("> ✅") and deeds.startswith("went"))
            lines[-1] += f" {deeds}." if len(lines) == 1 else f" · {bonus}{deeds}."
    return "\n".join(lines)


def _deed(scene: View, board: Board, note: Note) -> str:
    match note.what:
        case "spun":
            return f"spun **{note.number}**"
        case "moved" if note.space == board.house:
            return "entered the house"
        case "moved":
            steps = abs(note.space - note.origin)
            way = "went forward" if note.space > note.origin else "went back"
            way += f" {steps}" if steps == BONUS_MOVE else ""
            if steps == BONUS_MOVE and note.origin > board.gate:
                way = f"hurried on {steps}"
            return f"{way} to {place(board, note.space)}" if _is_marked(board, note.space) else way
        case "took" if note.holder is None:
            return "took its letter"
        case "took" if note.holder is not None:
            which = letter(note.number) if note.space == board.bonus else "its letter"
            return f"took {which} from {scene.name(note.holder)}"
        case "late":
            return "ran out of time (the computer stepped in)"
        case "away":
            return "is away (the computer plays until they are back)"
    return "left (the computer plays on)"


def _outcome(scene: View, note: Note) -> str:
    if note.what == "gate":
        return "🔓 **The pool is empty: everyone goes to the GATE!**"
    question, given, right = (scene.text(clip(words, 200)) for words in note.words)
    if note.what == "right":
        return f"> ✅ {question} **{right}**"
    return f"> ❌ {question} **{right}**, not {given}"
