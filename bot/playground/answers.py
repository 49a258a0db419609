"""What a simulated guest types in answer to a prompt: mostly right, and as untidily as people."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

from bot.games.scatter.content import known_answers
from bot.games.spill.crossword import Vocabulary, casual
from bot.languages import ENGLISH, Language, languages
from bot.words.dictionary import words
from bot.words.rude import is_rude
from bot.words.text import initial

KEY_LETTER = re.compile(r"^## [^·\n]*\b([^\W\d_a-z])\b", re.MULTILINE)
CATEGORY = re.compile(r"^(\d+)\. (.+?)(?: \(([^\W\d_a-z])\))?:$", re.MULTILINE)
CUBES = re.compile(r"`((?:[^\W\d_] ){14}[^\W\d_])`")
"""All fifteen: a receipt lists those left over in the same way."""

# The share of answers that are left blank, wrong or mistyped, and of guests who chat.
BLANK, WRONG, SLIP, TALK = 0.1, 0.05, 0.07, 0.25
CHATTER = ("ugh, hard letter", "brb", "this is fun", "no idea lol", "thanks!", "ok here goes")
CHATTER_ANYWHERE = ("ok", "lol", "😅")
EVERYDAY = 20
"""The largest SCOWL size of a word that a guest makes a wild guess with."""


class Line(NamedTuple):
    number: int
    category: str
    letter: str


Puzzle = tuple[Line, ...] | str
"""A Scattergories sheet, or the cubes of a spill."""


def read(prompt: str) -> Puzzle | None:
    if cubes := CUBES.search(prompt):
        return "".join(sorted(cubes[1].split()))
    key = KEY_LETTER.search(prompt)
    lines = tuple(
        Line(int(number), re.sub(r"[\\\u200b]", "", category), letter or (key[1] if key else ""))
        for number, category, letter in CATEGORY.findall(prompt)
    )
    return lines if lines and all(line.letter for line in lines) else None


def answer(puzzle: Puzzle, rng: Random, language: str = "en") -> list[str]:
    """The messages that one guest sends, in order."""
    spoken = languages()[language]
    if isinstance(puzzle, str):
        messages = _crossword(puzzle, rng, language)
    else:
        messages = _sheet(puzzle, rng, spoken)
    if rng.random() < TALK:
        chatter = CHATTER if spoken is ENGLISH else CHATTER_ANYWHERE
        messages.insert(rng.randint(0, len(messages)), rng.choice(chatter))
    return messages


def _sheet(lines: tuple[Line, ...], rng: Random, spoken: Language) -> list[str]:
    answers = [_think_of(line, rng, spoken) for line in lines]
    numbered = [f"{line.number}. {it}" for line, it in zip(lines, answers, strict=True) if it]
    if not numbered:
        return []
    styles = [["\n".join(numbered)], numbered]
    if lines[0].number == 1:
        plain = [text or "-" for text in answers]
        styles += [["\n".join(plain)], ["\n".join(plain)], [", ".join(plain)]]
    return rng.choice(styles)


def _think_of(line: Line, rng: Random, spoken: Language) -> str:
    known = known_answers(line.category, spoken)
    right = [text for text in known if initial(text, language=spoken) == line.letter] or known
    luck = rng.random()
    if luck < BLANK:
        return ""
    if luck < BLANK + WRONG or not right:
        return rng.choice(_everyday_words(line.letter, spoken))
    # The bank has the obvious answers first, and most people think of those.
    [text] = rng.choices(right, [1 / place for place in range(1, len(right) + 1)])
    text = _mistyped(text, rng) if rng.random() < SLIP else text
    return rng.choice((text, text.lower(), text[0].upper() + text[1:]))


def _crossword(cubes: str, rng: Random, language: str) -> list[str]:
    vocabulary = Vocabulary(language=language)
    layout = casual(cubes, rng.choice(("easy", "medium")), rng.getrandbits(32), vocabulary)
    if layout is None:
        return []
    typed = " ".join(layout.words).lower()
    first_tries: list[list[str]] = [[], [], [layout.words[0].lower()], [_mistyped(typed, rng)]]
    return [*rng.choice(first_tries), rng.choice((typed, typed, "\n".join(layout.rows)))]


def _mistyped(text: str, rng: Random) -> str:
    """With a letter dropped, doubled or swapped with the next."""
    if len(text) < 5:
        return text
    at = rng.randrange(1, len(text) - 1)
    this, following = text[at], text[at + 1]
    return (
        text[:at] + rng.choice((following, this * 2 + following, following + this)) + text[at + 2 :]
    )


@cache
def _everyday_words(letter: str, spoken: Language) -> list[str]:
    start = letter.lower()
    common = (word for word, size in words(spoken).items() if size <= EVERYDAY and word[0] == start)
    return [word for word in common if 3 <= len(word) <= 6 and not is_rude(word, spoken)] or [start]
