"""What can be told about an answer from its text alone: its key, its letter, whether it is one."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

from bot.languages import ENGLISH, Language
from bot.words.writing import writing

ARTICLES = ENGLISH.words("articles.txt")
LONGEST = 1_000
"""The most characters that are read: normalising a pile of accents costs its length squared."""

# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", **dict(zip("øłđðıħŧŋə", "olddihtna", strict=True))}
)
# Discord's own, and those made of a letter or digit. Other emoji are symbols, and go with the rest.
_EMOJI = re.compile(r"<a?:\w+:\d+>|[0-9\u2139\u24c2]\ufe0f\u20e3?")
# Apostrophes and the commas in "1,000" stand inside a word.
_INNER_MARKS = re.compile(r"['’‘`´ʼʹʻ]|(?<=\d),(?=\d{3})")
# "A cat" has an article; "A-frame", "A & W" and "A B C" have none.
_ARTICLE = re.compile(r"[\W_]*(?:[^\W_]{2,}|[^\W_](?!\s+(?:and\b|\w\b(?![-']))))[*_~|]*\s")
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_RUNS = re.compile(
    "qwer(?!ty$)|asdf|sdfg|dfgh|fghj|ghjk|hjkl|zxcv|xcvb|cvbn|vbnm|yuiop|poiuy|lkjh|kjhg|jhgf|hgfd"
    "|gfds|fdsa|mnbv|sdkj|skdj|sdjf|sdjk|dfjk|dkfj|jkl|sdf(?![aeiouylr])"
)
_STUTTER = re.compile(r"(..{1,2}?)\1{3,}.{0,2}")
_VOWEL = re.compile("[eiouy]")


def words_of(answer: str, skip_articles: bool = True, language: Language = ENGLISH) -> list[str]:
    """The answer's words and numbers in lower case, without accents, marks or emoji."""
    words = spelt(answer, skip_articles=skip_articles, language=language)
    return [word.translate(writing(language).unaccent) for word in words]


def spelt(answer: str, *, skip_articles: bool = True, language: Language = ENGLISH) -> list[str]:
    """The same as `words_of`, but with the accents that the language uses."""
    answer = answer[:LONGEST]
    if answer.isascii() and (answer.isalpha() or answer.isdigit()):
        return [answer.lower()]
    written = writing(language)
    if skip_articles and (article := written.odd_article.match(answer)):
        return spelt(answer[article.end() :], skip_articles=False, language=language)
    text = fold(written.joined.sub(r"\1 ", answer), language, keep_accents=True)
    words: list[str] = written.word.findall(text)
    has_article = len(words) > 1 and words[0] in written.articles and _ARTICLE.match(text)
    if skip_articles and has_article and fold(" ".join(words)) not in written.whole_names:
        return words[1:]
    return words


def fold(text: str, language: Language = ENGLISH, *, keep_accents: bool = False) -> str:
    """The text in lower case and plain letters, with "&" as "and". Other ASCII marks are kept."""
    text, written = _INNER_MARKS.sub("", _EMOJI.sub(" ", text[:LONGEST])), writing(language)
    keep = written.accented if keep_accents else written.own_letters
    text = text.lower() if text.isascii() else _unaccented(text, keep)
    return text.replace("&", " and ")


def _unaccented(text: str, keep: str) -> str:
    """Drop symbols and the accents of Latin and Greek letters; other scripts need their marks."""
    kept = [" "]
    for written in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(written)
        # Boxed and circled letters are symbols, but spell words; "™" does not.
        if kind[0] == "S" and not unicodedata.normalize("NFKD", written)[1:]:
            written = unicodedata.normalize("NFKD", written)
            kind = unicodedata.category(written)
        if written.isascii() or written.lower() in keep:
            kept.append(written.lower())
        elif kind[0] in "LMN":
            for part in unicodedata.normalize("NFKD", written).casefold():
                needed = kept[-1] >= "\u0400" and not "\ufe00" <= part <= "\ufe0f"
                if needed or unicodedata.category(part)[0] != "M":
                    kept.append(part)
        elif kind != "Cf":
            kept.append(" ")
    return unicodedata.normalize("NFC", "".join(kept[1:])).translate(_PLAIN)


@lru_cache(maxsize=4_000)
def key(answer: str, language: Language = ENGLISH) -> str:
    """The answer with case, accents, marks, emoji, spacing and a leading article folded away."""
    return "".join(words_of(answer, language=language))


def initial(answer: str, skip_articles: bool = True, language: Language = ENGLISH) -> str:
    """The answer's key letter in upper case, or "" if it does not begin with a letter."""
    if answer.isascii() and answer.isalpha():
        return answer[0].upper()
    words = words_of(answer, skip_articles=skip_articles, language=language)
    return words[0][0].upper()[0] if words and words[0][0].isalpha() else ""


@lru_cache(maxsize=4_000)
def is_answer(answer: str, language: Language = ENGLISH) -> bool:
    """False for an empty line, a bare letter and evident keyboard mashing (S16)."""
    words = spelt(answer, language=language)
    text = "".join(words)
    if len(text) < 2:
        # One sign is a whole word in Chinese, Japanese or Korean, and a digit is a number.
        return text.isdigit() or text >= "\u2e80"
    return text not in writing(language).articles and not all(map(_is_mashing, words))


def _is_mashing(word: str) -> bool:
    if len(word) < 4 or not (word.isascii() and word.isalpha()):
        return False
    if len(set(word)) == 1 or _KEY_RUNS.search(word) or word in ascii_lowercase:
        return True
    if len(word) >= 8 and _STUTTER.fullmatch(word):
        return True
    if len(word) < 6 or _VOWEL.search(word):
        return False
    on_one_row = any(set(word) <= set(row) for row in _ROWS)
    if "a" not in word:
        return on_one_row or sum(letter in _ROWS[1] for letter in word) >= 7
    clashes = sum("a" not in pair and pair[0] != pair[1] for pair in pairwise(word))
    return on_one_row and clashes >= 5
