"""The Daily List: how many wrong and right answers are doubted, by category.

Run `python -m benchmarks.daily_list [CODE…]`; it exits non-zero on a miss. With `--choose` it first
rewrites each language's daily.txt, to hold the categories in which the referee can tell.

Wrong answers are everyday words and other categories' capitalised answers, drawn at random (a few
happen to be right), and made-up words that can be pronounced. Right answers are a fifth of the
category's model-labelled bank, which is hidden from the referee meanwhile; other banks and lists
may still hold them. Categories are chosen on one draw and one fifth, and the figures come from
another of each.
"""

import argparse
import statistics
import sys
from functools import cache
from random import Random
from typing import NamedTuple

from bot.daily.doubts import CATEGORIES, is_doubted
from bot.games.scatter import content
from bot.languages import Language, languages
from bot.words.dictionary import words
from bot.words.text import initial
from bot.words.writing import writing

CHOOSING, REPORTING = 0, 1
FOLDS, DRAWN = 5, 40
EVERYDAY = 35
"""The largest dictionary size of a word that is drawn."""
FEWEST_WORDS, FEWEST_NAMES, MOST_RIGHT = 0.8, 0.6, 0.25
"""The shares of wrong and of right answers that may be doubted."""
HEADING = (
    "# The categories in which the referee can tell a wrong answer with no vote.\n"
    "# Written by `python -m benchmarks.daily_list --choose`.\n"
)


class Answers(NamedTuple):
    known: list[str]
    right: list[str]
    words: list[str]
    names: list[str]
    made_up: list[str]


@cache
def everyday_words(spoken: Language) -> list[str]:
    sizes = words(spoken)
    return sorted(word for word in sizes if sizes[word] <= EVERYDAY and 4 <= len(word) <= 9)


@cache
def names(spoken: Language) -> list[str]:
    banks = (bank for theme in content.themes(spoken).values() for bank in theme.values())
    return sorted({answer for bank in banks for answer in bank if answer[0].isupper()})


def made_up(rng: Random, spoken: Language) -> str:
    """Three syllables, such as "bamolir"."""
    syllables = (rng.choice("bdfglmnprstv") + rng.choice("aeiou") for _ in range(3))
    word = "".join(syllables) + rng.choice(("", "n", "r", "l"))
    return made_up(rng, spoken) if word in words(spoken) else word


def answers(category: str, spoken: Language, fold: int) -> Answers:
    rng, bank = Random(f"{category} {fold}"), content.known_answers(category, spoken)
    right = list(bank[fold::FOLDS])
    return Answers(
        known=[answer for answer in bank if answer not in right],
        right=right,
        words=rng.sample(everyday_words(spoken), DRAWN),
        names=[name for name in rng.sample(names(spoken), DRAWN) if name not in bank],
        made_up=[made_up(rng, spoken) for _ in range(DRAWN // 4)],
    )


def doubted(category: str, texts: list[str], known: list[str], spoken: Language) -> float:
    """The share that is doubted, each as if it were on the key letter."""
    letters = [initial(text, language=spoken) or writing(spoken).die[0] for text in texts]
    return statistics.mean(
        is_doubted(category, text, letter=letter, known=known, spoken=spoken)
        for text, letter in zip(texts, letters, strict=True)
    )


def can_tell(category: str, spoken: Language) -> bool:
    given = answers(category, spoken, CHOOSING)
    return (
        doubted(category, given.words, given.known, spoken) >= FEWEST_WORDS
        and doubted(category, given.names, given.known, spoken) >= FEWEST_NAMES
        and doubted(category, given.right, given.known, spoken) <= MOST_RIGHT
    )


def choose(spoken: Language) -> None:
    banks = content.themes(spoken)
    pool = [category for theme in content.default_themes(spoken) for category in banks[theme]]
    lines = [f"{category}\n" for category in pool if can_tell(category, spoken)]
    (spoken.folder / CATEGORIES).write_text(HEADING + "".join(lines), encoding="utf-8")


def report(spoken: Language, *, by_category: bool) -> bool:
    """Print the mean shares over the language's categories; True if they meet the targets."""
    rows = []
    for category in spoken.lines(CATEGORIES):
        given = answers(category, spoken, REPORTING)
        kinds = (given.words, given.names, given.made_up, given.right)
        rows.append([doubted(category, texts, given.known, spoken) for texts in kinds])
        if by_category:
            print(*(f"{share:5.0%}" for share in rows[-1]), category)
    wrong, named, invented, right = map(statistics.fmean, zip(*rows, strict=True))
    met = min(wrong, invented) >= FEWEST_WORDS and named >= FEWEST_NAMES and right <= MOST_RIGHT
    print(
        f"{spoken.code}: {len(rows)} categories; doubted: {wrong:.1%} of random words, "
        f"{named:.1%} of names, {invented:.1%} of made-up words, "
        f"{right:.1%} of right answers that the bank lacks" + ("" if met else "  MISSED")
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=list(languages()), metavar="CODE")
    parser.add_argument("--choose", action="store_true", help="rewrite daily.txt first")
    parser.add_argument("--by-category", action="store_true", help="print a line for each")
    arguments = parser.parse_args()
    if strange := set(arguments.codes).difference(languages()):
        parser.error(f"no such language: {min(strange)}")
    met = True
    for code in arguments.codes:
        if arguments.choose:
            choose(languages()[code])
        met &= report(languages()[code], by_category=arguments.by_category)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
