"""Words for simulated players to answer with."""

from functools import cache

from bot.words.dictionary import words
from bot.words.rude import mask
from bot.words.text import is_answer


@cache
def everyday_words(shortest: int = 7) -> list[str]:
    """Common words that the bot repeats unmasked."""
    common = (word for word, size in words().items() if size <= 20 and len(word) >= shortest)
    return [word for word in common if is_answer(word) and mask(word, "strict") == word]
