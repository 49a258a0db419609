"""Dealing questions: fresh ones first, from the decks that the server chose."""

import hashlib
import re
from collections.abc import Iterable
from random import Random
from typing import Literal

from bot.games.content import Content, Level, Question
from bot.games.data import Data
from bot.games.ellsworth.questions import questions
from bot.languages import ENGLISH, Language

Decks = Literal["both", "built-in", "server"]
MOST_ANSWERS = 3


class Card(Data):
    """A question as it is asked, with its two or three answers in the order A, B, C."""

    text: str
    answers: tuple[str, ...]
    right: int


def name(text: str) -> str:
    """What a question is called in a server's list of those seen lately."""
    return hashlib.blake2s(text.encode(), digest_size=5).hexdigest()


def deal(
    count: int,
    level: Level,
    decks: Decks,
    content: Content,
    rng: Random,
    language: Language = ENGLISH,
) -> list[Card]:
    """That many different questions. Built-in ones make up for a server deck that is too small."""
    seen = {title: order for order, title in enumerate(content.seen)}

    def last_seen(question: Question) -> int:
        return seen.get(name(question.text), -1)

    def freshest(deck: Iterable[Question]) -> list[Question]:
        shuffled = list(deck)
        rng.shuffle(shuffled)
        return sorted(shuffled, key=last_seen)

    ours = [question for question in questions(language) if question.level == level]
    theirs = freshest(question for question in content.questions if question.level == level)
    if decks == "built-in":
        order = freshest(ours)
    elif decks == "server":
        order = theirs + freshest(q for q in content.questions if q.level != level) + freshest(ours)
    else:
        # A small deck would be lost among ours, so its fresh questions get up to half the deal.
        order = [q for q in theirs[: count // 2] if last_seen(q) < 0] + freshest(ours + theirs)
    dealt = list({question.text: question for question in order}.values())[:count]
    rng.shuffle(dealt)
    summary = re.compile("|".join(language.lines("summaries.txt")))
    return [_shuffled(question, summary, rng) for question in dealt]


def _shuffled(question: Question, summary: re.Pattern[str], rng: Random) -> Card:
    """An answer such as "All of the above" comes last, under two others for it to speak of."""

    def sums_up(answer: str) -> bool:
        return bool(summary.fullmatch(" ".join(re.findall(r"\w+", answer.casefold()))))

    answers = rng.sample([question.right, *question.wrong], len(question.wrong) + 1)
    while len(answers) > MOST_ANSWERS:
        spare = [answer for answer in answers if answer != question.right]
        if sum(map(sums_up, answers)) > 1:
            spare = [answer for answer in spare if sums_up(answer)]
        answers.remove(rng.choice(spare))
    answers.sort(key=sums_up)
    return Card(text=question.text, answers=tuple(answers), right=answers.index(question.right))
