"""The forms of one answer: as typed, in its usual spelling, and in the singular."""

from functools import lru_cache
from itertools import pairwise

from bot.words.lexicon import EVERYDAY, NOUN, WORD, term
from bot.words.numbers import written_out
from bot.words.text import words_of

Words = tuple[str, ...]

LINKS = frozenset({"of", "and", "in", "on", "with", "for", "to", "at", "the", "a", "an", "or"})
# Tried on words that the lexicon lacks: new ones, and phrases typed without their spaces.
_PLURAL_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ies", "ey"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("mice", "mouse"),
    ("geese", "goose"),
    ("teeth", "tooth"),
    ("feet", "foot"),
)


@lru_cache(maxsize=4_000)
def split(answer: str) -> Words:
    """The answer's folded words, with numbers written out."""
    return tuple(written_out(words_of(answer)))


@lru_cache(maxsize=4_000)
def usual(words: Words) -> str:
    """The words as one key, each in its usual spelling."""
    key = "".join(words)
    if (found := term(key)) and found.usual:
        return found.usual
    return "".join(usual((word,)) for word in words) if words[1:] else key


@lru_cache(maxsize=4_000)
def singulars(words: Words) -> Words:
    """The keys of which these words may be the plural, the likeliest first."""
    key = "".join(words)
    found = term(key)
    if len(words) == 1 and found and not found.senses and WORD not in found.flags:
        # "TVs" and "Vikings" are plurals; "Lucas" is not.
        stem = term(key[:-1]) if key.endswith("s") else None
        return (key[:-1],) if stem and stem.senses else ()
    if len(words) == 1 and found and (found.singulars or found.size <= EVERYDAY):
        return tuple(usual((singular,)) for singular in found.singulars)
    if len(words) == 1:
        stems = [
            key.removesuffix(plural) + singular
            for plural, singular in _PLURAL_ENDINGS
            if key.endswith(plural) and len(key) > len(plural) + 1 and not key.endswith("ss")
        ]
        stems = [stem for stem in stems if not key.endswith("es") or _takes_es(stem, key)]
        nouns = [stem for stem in stems if _is_noun(stem)]
        return tuple(usual((stem,)) for stem in (nouns if nouns or found else stems))
    # The plural is on the last word, or on one before a link: "bags of chips".
    single = [
        (singulars((word,)) or (word,))[0] if after in LINKS else word
        for word, after in pairwise(words)
    ]
    lasts = (words[-1][0],) if words[-1][1:] == "s" else singulars(words[-1:])
    keys = [usual((*single, last)) for last in lasts or words[-1:]]
    return tuple(each for each in keys if each != usual(words))


def _takes_es(stem: str, plural: str) -> bool:
    """False for a stem such as "car" in "cares": it would have taken a plain s."""
    return stem + "es" != plural or stem.endswith(("s", "x", "z", "ch", "sh", "o", "i"))


def _is_noun(key: str) -> bool:
    found = term(key)
    return found is not None and (NOUN in found.flags or WORD not in found.flags)


def is_known(words: Words) -> bool:
    """Whether the words are a term of the lexicon, or its plural."""
    return any(term(key) for key in ("".join(words), usual(words), *singulars(words)))
