"""Words for simulated players to answer with."""

from functools import cache

from bot.games.scatter.signs import is_skip
from bot.games.talk import hear
from bot.languages import ENGLISH
from bot.words.dictionary import words
from bot.words.rude import mask
from bot.words.text import is_answer


@cache
def everyday_words(shortest: int = 7) -> list[str]:
    """Common words that the bot takes for answers, and repeats unmasked."""
    common = (word for word, size in words().items() if size <= 20 and len(word) >= shortest)
    clean = (word for word in common if is_answer(word) and mask(word, "strict") == word)
    return [word for word in clean if hear(word).rest and not is_skip(word, "", ENGLISH)]
