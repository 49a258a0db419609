"""Whether one answer is a short form or another name of a second (S12).

Each rule gives a verdict on a pair, the shorter first, and the strongest counts. A rule is sure
only where the category leaves little room for doubt: "Mickey" is Mickey Mouse among cartoon
characters, but "Taxi" need not be Taxi Driver among films.
"""

from collections.abc import Iterator

from bot.words.aliases import aliases
from bot.words.forms import Words, is_known, singulars
from bot.words.lexicon import NAME, NOUN, term
from bot.words.name import Name, Verdict, initials, is_new, is_ordinary, without_links
from bot.words.naming import IDIOM, Asked
from bot.words.senses import share_meaning, whole_senses

SHORTEST_CLIP = 3
LIKELY = 3
"""The most that a word's meaning may be less likely than its first, to be what was meant."""
COMMON_NAME = 50
"""The largest SCOWL size at which a given name is shared by many."""


def compare(short: Name, long: Name, asked: Asked) -> Verdict:
    """The strongest verdict of the rules, for two names with the same numbers in them."""
    if _reordered(short.words, long.words, asked):
        return Verdict.SAME
    if short.is_whole and long.is_whole:
        return Verdict.APART
    verdicts = [_abbreviated(short, long), _clipped(short, long), _untitled(short, long, asked)]
    if asked.kinds:
        verdicts.append(_word_cut_short(short, long, asked))
    if asked.kinds or _looks_like_name(short):
        verdicts.append(_inside(short, long, asked))
    return max(verdicts)


def _looks_like_name(name: Name) -> bool:
    found = term(name.key)
    if found is None:
        return all(map(is_new, name.words))
    return NAME in found.flags and NOUN not in found.flags and not is_ordinary(name.key)


def _reordered(short: Words, long: Words, asked: Asked) -> bool:
    """Bert and Ernie are Ernie and Bert, and Jane Austen is Austen, Jane."""
    if not short[1:]:
        return False
    if "person" in asked.kinds and sorted(short) == sorted(long):
        return True
    # Links get left out, but Back in Black is not Back to Black.
    if asked.kinds and without_links(short) == without_links(long):
        return set(short) <= set(long)
    a, b = (" ".join(words).split(f" {IDIOM.conjunction} ") for words in (short, long))
    return sorted(a) == sorted(b)


def _abbreviated(short: Name, long: Name) -> Verdict:
    """Initials. Two letters could stand for much, and so could a word, or initials that we know."""
    if short.key not in long.initials or short.key.isdigit():
        return Verdict.APART
    if is_ordinary(short.key):
        return Verdict.MAYBE if len(short.key) > 2 else Verdict.APART
    is_open = len(short.key) < 3 or short.key in aliases().listed
    return Verdict.MAYBE if is_open else Verdict.SAME


def _stems(word: str) -> Iterator[str]:
    """What a word may be clipped from the start of: "lamb" as well as "lambo"."""
    yield word
    for ending in IDIOM.pet_endings:
        if word.endswith(ending) and len(word) - len(ending) > SHORTEST_CLIP:
            yield word.removesuffix(ending)


def _clipped(short: Name, long: Name) -> Verdict:
    """A term cut short: to a word of the same meaning, as "chimp" is, or to none, as "guac" is."""
    if len(short.key) < SHORTEST_CLIP:
        return Verdict.APART
    clip = min((short.key, *singulars(short.words)), key=len)
    if len(long.key) < len(clip) + 3 or not long.key.startswith(tuple(_stems(clip))):
        return Verdict.APART
    meant = {number for number, unlikely in whole_senses(long.words) if not unlikely}
    likely = {number for number, unlikely in whole_senses(short.words) if unlikely <= LIKELY}
    if likely & meant:
        # A peacock butterfly may be called a peacock, but that word is taken.
        return Verdict.MAYBE if likely - meant and is_ordinary(clip) else Verdict.SAME
    is_word = whole_senses(short.words) or is_ordinary(clip) or short.in_bank or short.is_whole
    if is_word or long.words[1:]:
        return Verdict.APART
    is_sure = is_new(clip) and (long.in_bank or is_known(long.words))
    return Verdict.SAME if is_sure and len(clip) > SHORTEST_CLIP else Verdict.MAYBE


def _untitled(short: Name, long: Name, asked: Asked) -> Verdict:
    """The same but for a title, "Inc" or the category's own word: "oak tree" among trees."""
    if short.bare != long.bare:
        return Verdict.APART
    # King Charles is not Prince Charles.
    if not set(short.words) <= set(long.words):
        return Verdict.APART
    # A grape fruit is no grape.
    if not asked.kinds and is_known(long.words) and not share_meaning(short.words, long.words):
        return Verdict.MAYBE
    is_taken = short.is_whole and len(short.words) == 1 and "band" in asked.kinds
    return Verdict.MAYBE if is_taken else Verdict.SAME


def _word_cut_short(short: Name, long: Name, asked: Asked) -> Verdict:
    """Names of several words, of which some are initials, clipped or nicknames: "Huck Finn"."""
    a, b = short.bare, long.bare
    if not (a[1:] and b[1:]):
        return Verdict.APART
    if any(a[0] in initials(b[:cut]) and a[1:] == b[cut:] for cut in range(2, len(b))):
        return Verdict.SAME
    if len(a) != len(b) or all(x != y for x, y in zip(a, b, strict=True)) or a == b:
        return Verdict.APART
    pairs = (sorted(pair, key=len) for pair in zip(a, b, strict=True))
    return min(_one_word_cut(cut, word, asked) for cut, word in pairs)


def _one_word_cut(cut: str, word: str, asked: Asked) -> Verdict:
    is_called = not asked.kinds.isdisjoint({"person", "character"})
    if cut == word or (is_called and cut in IDIOM.nicknames.get(word, ())):
        return Verdict.SAME
    listed = aliases().listed
    if not is_ordinary(cut) and not set(listed.get(cut, ())).isdisjoint(listed.get(word, ())):
        return Verdict.SAME
    if not word.startswith(cut) or (cut[1:] and len(word) < len(cut) + 3):
        return Verdict.APART
    # Anne Bronte is A Bronte, but John is no Johnson.
    found = term(cut)
    is_whole = len(cut) > 1 and found is not None and found.size <= COMMON_NAME
    return Verdict.MAYBE if is_whole else Verdict.SAME


def _inside(short: Name, long: Name, asked: Asked) -> Verdict:
    """One name inside another: "Mickey" in "Mickey Mouse"."""
    a, b = short.bare, long.bare
    remaining = iter(b)
    if len(a) >= len(b) or not without_links(a) or not all(word in remaining for word in a):
        return Verdict.APART
    # Virginia and West Virginia are known as two places. A person may be known by two names.
    if short.in_bank and long.in_bank and asked.kinds != {"person"}:
        return Verdict.APART
    is_pair = IDIOM.conjunction in b and IDIOM.conjunction not in a
    if is_pair or (short.is_whole and not a[1:]):
        return Verdict.MAYBE
    is_sure = (
        ("person" in asked.kinds and _is_persons(a, b, short, asked))
        or ("character" in asked.kinds and _is_characters(short.words, b))
        or ("team" in asked.kinds and _is_teams(a, b))
    )
    return Verdict.SAME if is_sure else Verdict.MAYBE


def _is_persons(a: Words, b: Words, short: Name, asked: Asked) -> bool:
    """A surname, a first name that few have, or a name without its middle initial."""
    if a[1:] and a[0] not in IDIOM.particles:
        return tuple(word for word in b if word[1:]) == a and len(b) == len(a) + 1
    # Bands are called by any word at all.
    if "band" in asked.kinds and (short.in_bank or is_ordinary(a[-1])):
        return False
    if b[-len(a) :] == a:
        return True
    return a == b[:1] and len(b) == 2 and is_new(a[0])


def _is_characters(a: Words, b: Words) -> bool:
    """A first name with no title, as in Mickey Mouse. A surname is often a whole family's."""
    return a == b[:1] and (len(b) == 2 or not is_ordinary(a[0]))


def _is_teams(a: Words, b: Words) -> bool:
    """A team's nickname, without its town: the Lakers."""
    return b[-len(a) :] == a and (bool(a[1:]) or a[0].endswith("s"))
