"""The board and the choices in words."""

from collections.abc import Iterable

from bot.games.ellsworth.board import STAMPS, START, Board
from bot.games.ellsworth.race import Choice, Race
from bot.games.ellsworth.state import EllsworthState
from bot.text import say, say_plural
from cogs.table.scene import Scene

View = Scene[EllsworthState]

COLOUR = 0x7B5EA7
PAWNS = ("🦊", "🐰", "🐸", "🐻")


def letter(index: int) -> str:
    """Such as ⭐ Yellow Star."""
    return f"{STAMPS[index].emoji} {say(STAMPS[index].name)}"


def stamps(letters: Iterable[int]) -> str:
    """A row of symbols."""
    return "".join(STAMPS[index].emoji for index in letters)


def player(scene: View, seat: int) -> str:
    """A name after its pawn."""
    return f"{PAWNS[seat]} **{scene.name(seat)}**"


def place(board: Board, space: int) -> str:
    """A space, by its name or by the nearest one that has a name."""
    names = {START: say("START"), board.gate: say("the GATE"), board.bonus: say("the BONUS SPACE")}
    names |= {at: letter(index) for at, index in board.colours.items()}
    if space == board.house:
        return say("Ellsworth's house")
    if space in names:
        return names[space]
    if space in board.home:
        return say("the HOME PATH, {steps} from the house", steps=board.house - space)
    near = min(names, key=lambda at: (abs(at - space), -at))
    far, name = abs(near - space), names[near]
    if space < near:
        return say_plural(
            "{count} space before {place}", "{count} spaces before {place}", far, place=name
        )
    return say_plural("{count} space past {place}", "{count} spaces past {place}", far, place=name)


def is_marked(board: Board, space: int) -> bool:
    return space in board.colours or space == board.bonus


def position(scene: View, race: Race) -> str:
    """Where everyone stands and who holds which letters (E5)."""
    lines = []
    for seat, who in enumerate(scene.state.players):
        name = player(scene, seat)
        if who.left:
            name = say("{name} (left)", name=name)
        elif who.away:
            name = say("{name} (away)", name=name)
        lines.append(f"{name} · {_hand(race.held(seat))} · {place(race.board, race.pawns[seat])}")
    if pool := race.held(None):
        lines.append(f"📬 **{say('Pool')}** · {_hand(pool)}")
    return "\n".join(lines)


def alt_text(scene: View, race: Race) -> str:
    """The picture, for those who cannot see it."""
    sentences = [say("A winding path to Ellsworth the elephant's house.")]
    if race.gate_open:
        sentences.append(say("The gate is open."))
    else:
        sentences.append(
            say_plural(
                "The gate is shut; the pool has {count} letter.",
                "The gate is shut; the pool has {count} letters.",
                len(race.held(None)),
            )
        )
    for seat, count in enumerate(race.counts()):
        sentences.append(
            say_plural(
                "{name} has {count} letter. Their space: {place}.",
                "{name} has {count} letters. Their space: {place}.",
                count,
                name=scene.label(seat),
                place=place(race.board, race.pawns[seat]),
            )
        )
    return " ".join(sentences)


def short(race: Race, choice: Choice) -> str:
    """A choice in a few words, for its button."""
    if choice.kind == "take":
        assert choice.letter is not None
        return say("Take {letter}", letter=letter(choice.letter))
    if choice.gives == "win":
        return say("Enter the house!")
    if is_marked(race.board, choice.space):
        to = place(race.board, choice.space)
        if choice.kind == "forward":
            return say("Forward to {place}", place=to)
        return say("Back to {place}", place=to)
    steps = abs(choice.space - race.pawns[race.seat])
    if choice.kind == "forward":
        return say("Forward {steps}", steps=steps)
    return say("Back {steps}", steps=steps)


def offer(scene: View, race: Race, choice: Choice) -> str:
    """A choice in full: where it lands and what that gives."""
    holder = "" if choice.holder is None else player(scene, choice.holder)
    if choice.kind == "take":
        assert choice.letter is not None
        return say("Take {letter} from {name}", letter=letter(choice.letter), name=holder)
    steps, to = abs(choice.space - race.pawns[race.seat]), place(race.board, choice.space)
    gain = _gain(race, choice, holder)
    if choice.kind == "forward":
        return say("Forward {steps} to {place}: {gain}", steps=steps, place=to, gain=gain)
    return say("Back {steps} to {place}: {gain}", steps=steps, place=to, gain=gain)


def _hand(letters: list[int]) -> str:
    count = say_plural("{count} letter", "{count} letters", len(letters))
    return f"{count} {stamps(letters)}".strip()


def _gain(race: Race, choice: Choice, holder: str) -> str:
    match choice.gives:
        case "letter" if race.family:
            return say("**its letter** and a bonus move")
        case "letter":
            return say("**its letter** and a question")
        case "choice":
            return say("**take its letter** from {name}, or go on 10", name=holder)
        case "advance":
            return say("your own colour, so **on 10 more**")
        case "any letter":  # not shown
            return say("**take any letter**")
        case "win":
            return say("**you win!**")
    if choice.space == race.board.bonus:
        return say("you have every letter already")
    if near := race.within_a_spin(choice.space):
        return say("within a spin of {letters}", letters=stamps(near))
    return say("a plain space") if choice.letter is None else say("its letter is gone")
