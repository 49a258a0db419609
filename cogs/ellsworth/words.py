"""The board, the log and the choices in words. Names arrive already made safe."""

from collections.abc import Sequence

from bot.games.ellsworth.board import STAMPS, START, Board

ANIMALS = ("fox", "rabbit", "frog", "bear")
PAWNS = ("🦊", "🐰", "🐸", "🐻")


def letter(index: int) -> str:
    """Such as ⭐ Yellow Star."""
    return f"{STAMPS[index].emoji} {STAMPS[index].name}"


def stamps(letters: Sequence[int]) -> str:
    """A row of symbols."""
    return "".join(STAMPS[index].emoji for index in letters)


def count(letters: int) -> str:
    """Such as 1 letter."""
    return f"{letters} letter{'s' * (letters != 1)}"


def place(board: Board, space: int) -> str:
    """A space, by its name or by the nearest landmark."""
    names = {START: "START", board.gate: "the GATE", board.bonus: "the BONUS SPACE"}
    names |= {at: letter(index) for at, index in board.colours.items()}
    if space == board.house:
        return "Ellsworth's house"
    if space in names:
        return names[space]
    if space in board.home:
        return f"the HOME PATH, {board.house - space} from the house"
    near = min(names, key=lambda at: (abs(at - space), -at))
    return f"{abs(near - space)} {'before' if space < near else 'past'} {names[near]}"
