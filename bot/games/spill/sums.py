"""Read the score that a pupil types, alone or after their words."""

import re
from collections.abc import Iterator
from string import digits
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.spill.crossword.board import take
from bot.games.spill.crossword.reading import typed_words, words_in
from bot.languages import Language

MOST_DIGITS = 4
_WORKING = digits + "-−–+×x*²^()= \t"
_EMOJI = re.compile(r"<a?:\w++:\d++>|<3")
_TOKEN = re.compile(r"[0-9]++|(?:[^\W\d_²]|['’])++")
_MINUS = re.compile(r"(?<![-−–\w])[-−–]\Z")
_SCORE_OF_A_WORD = re.compile(r"\d(?![\d.)])")


class Sum(NamedTuple):
    words: str
    """Empty if the score came alone."""
    claimed: int | None


def read(text: str, letters: str, language: Language) -> Sum:
    """`jealous jot sip = 51`, `I got 51` or `49 + 9 + 9 - 16 = 51`. Limit its length first."""
    plain = _EMOJI.sub(" ", text)
    tokens = list(_TOKEN.finditer(plain))
    while tokens and _among(tokens[-1][0], "after_sum", language):
        tokens.pop()
    if not tokens or tokens[-1][0].strip(digits) or len(tokens[-1][0]) > MOST_DIGITS:
        return Sum(text, None)
    *before, number = tokens
    if re.match(r"[.)]\s*+\w", plain[number.end() :]):
        return Sum(text, None)  # "2. point" is the end of a numbered list.

    lead = list(_lead_in(before, language))[::-1]
    if len(lead) < len(before) and not before[-len(lead) - 1][0].isdigit():
        # What the cubes can spell may be the last of the pupil's words.
        while lead and _on_cubes(lead[0][0], letters, language):
            del lead[0]
    head = plain[: (lead[0] if lead else number).start()]
    negative = bool(_MINUS.search(plain[: number.start()])) or any(
        _among(token[0], "minus", language) for token in lead
    )
    words = _without_working(head)
    stated = bool(lead) or head.rstrip(" -−–").endswith("=")
    if not stated and set(head[len(words) :]) & set("+-−–×x*²^") and _has_digit(head[len(words) :]):
        raise Refusal("Finish the sum and send its answer, such as 49 + 9 - 16 = 42.")
    if not stated and _SCORE_OF_A_WORD.search(words):
        return Sum(text, None)
    claimed = -int(number[0]) if negative else int(number[0])
    said = [token[0] for token in _TOKEN.finditer(words)]
    alone = all(_among(word, "before_sum", language) or word.isdigit() for word in said)
    return Sum("" if alone else words, claimed)


def _lead_in(tokens: list[re.Match[str]], language: Language) -> Iterator[re.Match[str]]:
    """Such as "I got", from its last word back."""
    for token in reversed(tokens):
        if not (_among(token[0], "before_sum", language) or _among(token[0], "minus", language)):
            return
        yield token


def _without_working(head: str) -> str:
    tail = head[len(head.rstrip(_WORKING + ",:\n")) :]
    first_digit = next((n for n, sign in enumerate(tail) if sign in digits), len(tail))
    return head[: len(head) - len(tail) + first_digit].rstrip(" \t\n=:(,")


def _has_digit(text: str) -> bool:
    return not set(text).isdisjoint(digits)


def _among(word: str, kind: str, language: Language) -> bool:
    return "".join(words_in(word, language)).replace("'", "") in typed_words(language, kind)


def _on_cubes(word: str, letters: str, language: Language) -> bool:
    return len(word) > 1 and take(letters, "".join(words_in(word, language))) is not None
