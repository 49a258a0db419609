"""Cubes, crosswords and sums in words, for all of the game's messages."""

import re
from functools import partial

import discord

from bot.games.spill.crossword import Layout
from bot.games.spill.state import Round, SpillState
from bot.text import listed
from bot.transport.message import Upload
from bot.words.rude import is_rude
from cogs.spill import pictures
from cogs.table.scene import Scene
from cogs.text import plural

View = Scene[SpillState]
COLOUR = 0x1B998B
EMOJI = "🔠"


def embed(title: str | None, lines: list[str], picture: Upload | None = None) -> discord.Embed:
    made = discord.Embed(title=title, description="\n".join(lines), colour=COLOUR)
    return made.set_image(url=picture.url if picture else None)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def amount(state: SpillState, value: int) -> str:
    """`51 points`, or `11 cubes` where cubes count."""
    return plural(value, "cube" if state.cubes_count else "point").replace("-", "−")


def round_name(state: SpillState, count: int) -> str:
    if state.drop_in:
        return "Daily Spill"
    if state.mode == "classic":
        return f"Turn {count}"
    several = state.options.rounds > 1 and state.mode != "solitaire"
    return state.mode.capitalize() + (f", {count} of {state.options.rounds}" if several else "")


def cubes(letters: str) -> str:
    return f"`{' '.join(letters)}`"


def spill_lines(round_: Round) -> list[str]:
    """The letters as text, with any respill."""
    why = listed(list(dict.fromkeys(round_.respills)))
    return [f"**{cubes(round_.letters)}**", *([f"-# Spilled again: it had {why}."] if why else [])]


def spill_picture(letters: str) -> Upload:
    return Upload("spill.png", partial(pictures.spill, letters), f"15 cubes: {' '.join(letters)}")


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


def _spare(layout: Layout) -> str:
    """The cubes left over: in alphabetical order, unless that spells something rude."""
    return layout.left[::-1] if is_rude(layout.left) else layout.left


def left_over(layout: Layout) -> str:
    return f"Left over: {cubes(_spare(layout))}" if layout.left else "Every cube used!"


def arithmetic(scene: View, layout: Layout) -> str:
    """`JEALOUS 49 + JOT 9 + SIP 9 − 16 for 4 cubes left = 51`."""
    state, left = scene.state, len(layout.left)
    if state.cubes_count:
        return f"{words(scene, layout)}: **{amount(state, layout.cubes_used)}**"
    text = " + ".join(f"{scene.text(word)} {len(word) ** 2}" for word in layout.words)
    text += f" − {left**2} for {plural(left, 'cube')} left" if left else ""
    if state.worth(layout) != layout.score:
        return f"{text} = {number(layout.score)}, which counts as **0**"
    return f"{text} = **{number(layout.score)}**"


def crossword_picture(
    scene: View, layout: Layout, name: str, title: str, score: str, colour: str
) -> Upload:
    shown = rows(scene, layout)
    spelt = listed([scene.masked(word) for word in layout.words], 15)
    alt = f"A crossword of {spelt}. Row by row, with dots for gaps: {' / '.join(shown)}"
    draw = partial(pictures.crossword, shown, _spare(layout), title, score, colour)
    return Upload(f"{name}.png", draw, alt)


def totals(scene: View, scores: dict[int, int], most: int = 12) -> list[str]:
    """Running totals, best first; in a race, each with a bar towards the target."""
    state, lines = scene.state, []
    for seat in sorted(scores, key=lambda seat: -scores[seat])[:most]:
        run = min(max(scores[seat], 0) * 10 // state.options.target, 10)
        bar = f"`{'█' * run}{'░' * (10 - run)}` " if state.mode == "classic" else ""
        lines.append(f"{bar}**{number(scores[seat])}** {scene.name(seat)}")
    return lines + ([f"…and {len(scores) - most} more."] if len(scores) > most else [])
