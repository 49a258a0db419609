"""Which answers to a Daily List are doubted (D4).

At a table the referee leaves to the vote whatever it cannot tell. Nobody votes here, so it is
stricter, and is given only categories in which it can tell.
"""

from collections.abc import Sequence

from bot.languages import ENGLISH, Language
from bot.words import fit, same
from bot.words.forms import is_known
from bot.words.gibberish import is_real
from bot.words.glossary.fit import is_unvouched
from bot.words.rosters import lists
from bot.words.text import initial, is_answer, key, words_of

CATEGORIES = "daily.txt"
"""A language's categories for the Daily List, which benchmarks/daily_list.py chooses."""


def is_doubted(
    category: str, text: str, *, letter: str, known: Sequence[str], spoken: Language
) -> bool:
    """An answer that is not among the `known` must fit, with and without any digits in it."""
    if key(text, spoken) in (key(answer, spoken) for answer in known):
        return False
    forms = list(dict.fromkeys([text, without_digits(text, spoken)]))
    if any(fit.doubts(category, forms, letter=letter, known=known, language=spoken)):
        return True
    if spoken is not ENGLISH and is_unvouched(category, forms[-1], known=known, language=spoken):
        return True
    return not (_is_in_words(forms[-1], spoken) or _is_misspelt(category, forms[-1], known, spoken))


def without_digits(text: str, spoken: Language) -> str:
    """The words that have no digit, if they still make an answer."""
    bare = " ".join(word for word in text.split() if not any(map(str.isdigit, word)))
    return bare if is_answer(bare, spoken) else text


def _is_in_words(text: str, spoken: Language) -> bool:
    """Whether it is a listed name, or made of real words."""
    words = words_of(text, language=spoken)
    return bool(lists(spoken).tags(text)) or any(
        all(is_real(word, spoken) or (spoken is ENGLISH and is_known((word,))) for word in reading)
        for reading in (words, ["".join(words)])
    )


def _is_misspelt(category: str, text: str, known: Sequence[str], spoken: Language) -> bool:
    """Whether the referee takes it for one of the known answers."""
    first = initial(text, language=spoken)
    alike = [answer for answer in known if initial(answer, language=spoken) == first]
    groups = same.group(category, [text, *alike], known=known, language=spoken).groups
    return any(0 in group and len(group) > 1 for group in groups)
