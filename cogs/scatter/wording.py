"""Phrases that several of the game's messages share."""

from bot.games.scatter.banned import censor
from bot.games.scatter.options import ScatterOptions
from bot.games.scatter.state import Round, ScatterState
from bot.languages import language
from bot.text import say, say_plural
from cogs.table.scene import Scene
from cogs.text import clip, plain

View = Scene[ScatterState]
COLOUR = 0xE8573F


def round_name(state: ScatterState, number: int) -> str:
    if state.drop_in:
        return say("Daily List")
    if state.pace == "sealed":
        return say("Sealed game")
    if state.rounds[number - 1].tiebreak:
        return say("Tie-break {number}", number=number - state.options.rounds)
    return say("Round {number} of {rounds}", number=number, rounds=state.options.rounds)


def letters(played: Round) -> str:
    return say_plural(
        "Letter {letters}", "Letters {letters}", len(played.letters), letters=[*played.letters]
    )


def category(state: ScatterState, played: Round, slot: int) -> str:
    """Unescaped; with its letter on a sheet that has several."""
    sheet, line = divmod(slot, len(state.categories))
    name, letter = (played.categories or state.categories)[line], played.letters[sheet]
    return f"{name} ({letter})" if len(played.letters) > 1 else name


def scoring(options: ScatterOptions) -> str:
    if options.scoring == "stop":
        return say(
            "Answers need the key letter: 10 points if unique, 5 if shared. "
            "Fill your sheet first and call Stop."
        )
    if options.scoring == "grown-up":
        return say("Answers need the key letter, and score 1 point if nobody else gives them.")
    return say("Be the only one to give an answer: 2 points on the key letter, 1 point off it.")


def label(scene: View, answer: str) -> str:
    """An answer as others may see it, for buttons and options."""
    state = scene.state
    return scene.masked(censor(answer, frozenset(state.banned), language(state.language)))


def shown(scene: View, answer: str) -> str:
    """The same, for anywhere that shows markdown."""
    return plain(label(scene, answer))


def quoted(scene: View, answer: str) -> str:
    return f"**{plain(clip(label(scene, answer), 50))}**"
