"""Dealing questions: fresh ones first, from the decks that the server chose."""

import hashlib
from collections.abc import Iterable
from random import Random
from typing import Literal

from bot.games.content import Content, Level, Question
from bot.games.data import Data
from bot.games.ellsworth.questions import questions

Decks = Literal["both", "built-in", "server"]


class Card(Data):
    """A question as it is asked, with its answers in the order A, B, C."""

    text: str
    answers: tuple[str, str, str]
    right: int


def name(text: str) -> str:
    """What a question is called in a server's list of those seen lately."""
    return hashlib.blake2s(text.encode(), digest_size=5).hexdigest()


def deal(count: int, level: Level, decks: Decks, content: Content, rng: Random) -> list[Card]:
    """That many different questions. Built-in ones make up for a server deck that is too small."""
    seen = {title: order for order, title in enumerate(content.seen)}

    def last_seen(question: Question) -> int:
        return seen.get(name(question.text), -1)

    def freshest(deck: Iterable[Question]) -> list[Question]:
        shuffled = list(deck)
        rng.shuffle(shuffled)
        return sorted(shuffled, key=last_seen)

    ours = [question for question in questions() if question.level == level]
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
    return [_shuffled(question, rng) for question in dealt]


def _shuffled(question: Question, rng: Random) -> Card:
    a, b, c = answers = rng.sample([question.right, *question.wrong], 3)
    return Card(text=question.text, answers=(a, b, c), right=answers.index(question.right))
