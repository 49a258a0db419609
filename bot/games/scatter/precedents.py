"""What a server has voted on before, so that the same argument is not had twice."""

from bot.games.messages import Remember
from bot.games.scatter.state import Charge
from bot.words.text import key

TOPIC = "rulings"
YES, NO = "yes", "no"


def about(charge: Charge, category: str, *texts: str) -> str:
    """The name of a question: is this unfit, is it padded, or are these two the same?"""
    question = "same" if charge in ("split", "join") else charge
    return " ".join((question, key(category), *sorted(map(key, texts))))


def record(charge: Charge, upheld: bool, category: str, *texts: str) -> Remember:
    answer = upheld != (charge == "split")
    return Remember(topic=TOPIC, key=about(charge, category, *texts), value=YES if answer else NO)
