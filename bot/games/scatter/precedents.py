"""What a server has voted on before, so that the same argument is not had twice."""

from typing import NamedTuple

from bot.games.messages import Remember
from bot.games.scatter.state import Charge
from bot.languages import Language
from bot.words.text import key

TOPIC = "rulings"


class Precedent(NamedTuple):
    """The answer to a question, as stored: `yes` or `no`, with a `?` unless it is firm."""

    yes: bool
    firm: bool
    """Made by a moderator or a table of three or more. Two people cannot bind a server."""

    @classmethod
    def read(cls, value: str | None) -> "Precedent | None":
        return cls(value.startswith("yes"), not value.endswith("?")) if value else None


def about(charge: Charge, category: str, *texts: str, language: Language) -> str:
    """The name of a question: is this unfit, is it padded, or are these two the same?"""
    question = "same" if charge in ("split", "join") else charge
    return " ".join(
        (question, key(category, language), *sorted(key(text, language) for text in texts))
    )


def record(
    charge: Charge, category: str, *texts: str, language: Language, upheld: bool, firm: bool
) -> Remember:
    value = ("yes" if upheld != (charge == "split") else "no") + ("" if firm else "?")
    return Remember(
        topic=TOPIC, key=about(charge, category, *texts, language=language), value=value
    )
