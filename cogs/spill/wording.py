"""Cubes, crosswords and sums in words, for all of the game's messages."""

import re
from functools import partial

import discord

from bot.games.spill.crossword import Layout
from bot.games.spill.crossword.manners import is_rude
from bot.games.spill.cubes import LONE_Q, NO_VOWEL
from bot.games.spill.options import MODE_NAMES, ONE_SPILL
from bot.games.spill.rules import GAME
from bot.games.spill.state import Round, SpillState
from bot.languages import Language
from bot.text import Phrase, listed, mark, say, say_plural
from bot.transport.message import Upload
from bot.words.alphabet import spill_data
from cogs.spill import pictures
from cogs.table.scene import Scene

View = Scene[SpillState]
COLOUR = 0x1B998B
EMOJI = "🔠"
_RESPILLS = {
    NO_VOWEL: mark("Spilled again: it had no vowel."),
    LONE_Q: mark("Spilled again: it had a Q and no U."),
}


def embed(title: str | None, lines: list[str], picture: Upload | None = None) -> discord.Embed:
    made = discord.Embed(title=title, description="\n".join(lines), colour=COLOUR)
    return made.set_image(url=picture.url if picture else None)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def amount(state: SpillState, value: int) -> str:
    """`51 points`, or `11 cubes` where cubes count."""
    return str(GAME.score(state, value)).replace("-", "−")


def round_name(state: SpillState, count: int) -> str:
    if state.drop_in:
        return say("Daily Spill")
    if state.mode == "classic":
        return say("Turn {number}", number=count)
    mode, rounds = say(MODE_NAMES[state.mode]), state.options.rounds
    if rounds == 1 or state.mode in ONE_SPILL:
        return mode
    return say("{mode}, {number} of {rounds}", mode=mode, number=count, rounds=rounds)


def deadline(countdown: str) -> str:
    return "⏳ " + say("Deadline: {when}", when=countdown)


def and_more(count: int) -> str:
    return say_plural("…and {count} more.", "…and {count} more.", count)


def example(language: Language) -> str:
    """A word of seven letters, and two of three that hang from its ends."""
    return str(spill_data(language)["example"])


def spellings(language: Language) -> list[str | Phrase]:
    """The letters that its cubes spell in a way of their own, such as `Ä = AE`."""
    own = spill_data(language)["alphabet"].get("spellings", {})
    return [f"{letter} = {spelt.upper()}" for letter, spelt in own.items()]


def cubes(letters: str) -> str:
    return f"`{' '.join(letters)}`"


def spill_lines(round_: Round) -> list[str]:
    """The letters as text, with any respill."""
    respills = [f"-# {say(_RESPILLS[why])}" for why in dict.fromkeys(round_.respills)]
    return [f"**{cubes(round_.letters)}**", *respills]


def spill_picture(letters: str) -> Upload:
    alt = say("15 cubes: {letters}", letters=" ".join(letters))
    return Upload("spill.png", partial(pictures.spill, letters), alt)


def rows(scene: View, layout: Layout) -> list[str]:
    """The grid, with stars for the letters of any word that the server's filter masks."""

    def star(lines: list[str]) -> list[str]:
        return [
            re.sub(
                r"[^.]{2,}", lambda m: m[0] if scene.masked(m[0]) == m[0] else "*" * len(m[0]), r
            )
            for r in lines
        ]

    across = star(list(layout.rows))
    down = star(["".join(column) for column in zip(*layout.rows, strict=True)])
    return [
        "".join("*" if down[x][y] == "*" else letter for x, letter in enumerate(row))
        for y, row in enumerate(across)
    ]


def grid(scene: View, layout: Layout) -> str:
    """As text, which can be copied, changed and sent back."""
    return "```\n" + "\n".join(" ".join(row) for row in rows(scene, layout)) + "\n```"


def words(scene: View, layout: Layout) -> str:
    return ", ".join(scene.text(word) for word in layout.words)


def _spare(scene: View, layout: Layout) -> str:
    """The cubes left over: in alphabetical order, unless that spells something rude or banned."""
    left, state = layout.left, scene.state
    return left[::-1] if is_rude(left, state.spoken) or left.lower() in state.banned else left


def left_over(scene: View, layout: Layout) -> str:
    if not layout.left:
        return say("Every cube used!")
    return say("Left over: {cubes}", cubes=cubes(_spare(scene, layout)))


def arithmetic(scene: View, layout: Layout) -> str:
    """`JEALOUS 49 + JOT 9 + SIP 9 − 16 for 4 cubes left = 51`."""
    state, left = scene.state, len(layout.left)
    if state.cubes_count:
        return f"{words(scene, layout)}: **{amount(state, layout.cubes_used)}**"
    text = " + ".join(f"{scene.text(word)} {len(word) ** 2}" for word in layout.words)
    if left:
        text += " − " + say_plural(
            "{cost} for {count} cube left", "{cost} for {count} cubes left", left, cost=left**2
        )
    if state.worth(layout) != layout.score:
        return say("{sum} = {score}, which counts as **0**", sum=text, score=number(layout.score))
    return f"{text} = **{number(layout.score)}**"


def crossword_picture(
    scene: View, layout: Layout, name: str, title: str, score: str, colour: str
) -> Upload:
    shown = rows(scene, layout)
    alt = say(
        "A crossword of {words}. Row by row, with dots for gaps: {rows}",
        words=listed([scene.masked(word) for word in layout.words], 15),
        rows=" / ".join(shown),
    )
    draw = partial(pictures.crossword, shown, _spare(scene, layout), title, score, colour)
    return Upload(f"{name}.png", draw, alt)


def totals(scene: View, scores: dict[int, int], most: int = 12) -> list[str]:
    """Running totals, best first; in a race, each with a bar towards the target."""
    state, lines = scene.state, []
    for seat in sorted(scores, key=lambda seat: -scores[seat])[:most]:
        run = min(max(scores[seat], 0) * 10 // state.options.target, 10)
        bar = f"`{'█' * run}{'░' * (10 - run)}` " if state.mode == "classic" else ""
        lines.append(f"{bar}**{number(scores[seat])}** {scene.name(seat)}")
    if len(scores) > most:
        lines.append(and_more(len(scores) - most))
    return lines
