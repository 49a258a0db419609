"""Check a language's built-in categories and their answer bank.

    python -m scripts.check_categories CODE

It prints each fault, and exits non-zero if there is one.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator

from bot.games.scatter import content
from bot.languages import Language, languages
from bot.words.gist import gist
from bot.words.rude import is_rude
from bot.words.text import initial, is_answer, key
from bot.words.writing import writing

FEWEST_CATEGORIES = 150
FEWEST_FOR_A_LETTER = 2
"""The mean number of answers for a category and a letter of the die."""
MOST_GAPS = 4
LONGEST = 40


def faults(language: Language) -> Iterator[str]:
    themes, die = content.themes(language), writing(language).die
    lines = [line for name in themes for line in language.lines(f"categories/{name}.tsv")]
    categories = [line.partition("\t")[0] for line in lines]
    if len(categories) < FEWEST_CATEGORIES:
        yield f"{len(categories)} categories, of {FEWEST_CATEGORIES}"
    meanings = Counter(gist(category, language) for category in categories)
    for category in categories:
        if meanings[gist(category, language)] > 1:
            yield f"{category}: means the same as another"
        if not category[0].isupper() or re.search("[:,]", category) or len(category) > LONGEST:
            yield f"{category}: needs a capital, no colon or comma, and {LONGEST} letters at most"
        if _is_rude(category, language):
            yield f"{category}: is rude"
    banks = [each for name in themes if name != content.PARTY for each in themes[name].items()]
    for category, answers in banks:
        yield from (f"{category}: {fault}" for fault in _bank_faults(answers, language))
    playable = sum(initial(a, language=language) in die for _, bank in banks for a in bank)
    if playable < FEWEST_FOR_A_LETTER * len(die) * len(banks):
        yield f"{playable / len(die) / len(banks):.2f} answers a letter, of {FEWEST_FOR_A_LETTER}"


def _bank_faults(answers: tuple[str, ...], language: Language) -> Iterator[str]:
    written = writing(language)
    gaps = set(written.die) - {initial(answer, language=language) for answer in answers}
    if len(gaps) > MOST_GAPS:
        yield f"no answer for {' '.join(sorted(gaps))}"
    keys = Counter(key(answer, language) for answer in answers)
    for answer in answers:
        is_tidy = answer == answer.strip() and "," not in answer and len(answer) <= LONGEST
        has_letter = initial(answer, language=language) in set(written.alphabet)
        if not (is_tidy and has_letter and is_answer(answer, language)):
            yield f"{answer!r} cannot be played"
        if keys[key(answer, language)] > 1:
            yield f"{answer!r} comes twice"
        if _is_rude(answer, language):
            yield f"{answer!r} is rude"


def _is_rude(text: str, language: Language) -> bool:
    return any(is_rude(word, language) for word in re.findall(r"\w+", text))


def main() -> int:
    parser = argparse.ArgumentParser(description="Check a language's categories.")
    parser.add_argument("code", choices=languages())
    found = list(faults(languages()[parser.parse_args().code]))
    print("\n".join(found) or "No faults.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
