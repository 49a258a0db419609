"""Which words count at a table."""

from dataclasses import dataclass
from functools import cached_property

from bot import languages
from bot.games.spill.crossword.manners import is_rude
from bot.words import dictionary
from bot.words.alphabet import alphabet


@dataclass(frozen=True)
class Vocabulary:
    """A dictionary with a server's changes, perhaps cut down to common or short words."""

    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    commonness: int = dictionary.RARE
    """The largest size that counts. Allowed words count whatever their size."""
    longest: int = 15
    language: str = "en"
    """A code, so that this can be sent to the solver's process."""

    def __contains__(self, word: str) -> bool:
        word = word.lower()
        return self._may_count(word) and (word in self._allowed or word in self._listed)

    @property
    def spoken(self) -> languages.Language:
        return languages.language(self.language)

    def bans(self, word: str) -> bool:
        return word.lower() in self._banned

    def knows(self, word: str) -> bool:
        """Whether it is a word at all, even if it does not count here."""
        return word.lower() in self._allowed or word.lower() in dictionary.every_word(self.spoken)

    def offered(self, letters: str) -> list[str]:
        """The words that the bot may make of these letters: upper case, shortest first."""
        letters, language = letters.lower(), self.spoken
        polite = {
            word.upper()
            for listed in (self._listed, dictionary.WordList.of(self._allowed))
            for word in listed.spelt_from(letters)
            if self._may_count(word) and not is_rude(word, language)
        }
        return sorted(sorted(polite), key=len)

    def _may_count(self, word: str) -> bool:
        return word not in self._banned and 2 <= len(word) <= self.longest

    @property
    def _listed(self) -> dictionary.WordList:
        return dictionary.up_to(self.commonness, self.spoken)

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset(map(alphabet(self.spoken).fold, self.allowed))

    @cached_property
    def _banned(self) -> frozenset[str]:
        return frozenset(map(alphabet(self.spoken).fold, self.banned))
