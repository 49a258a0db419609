"""The words that a spill can make, indexed for searching.

A set of words is an integer with one bit for each word. A handful of cubes is an integer with
four bits for each letter's count, so that taking and returning cubes is plain arithmetic.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from bot.games.spill.crossword.board import Slot


class Pool:
    def __init__(self, letters: str, words: Sequence[str]) -> None:
        """The words come shortest first."""
        self.letters = letters
        self.words = words
        self.cube = {letter: 16**n for n, letter in enumerate(sorted(set(letters)))}
        self.all_cubes = self.handful(letters)
        self.costs = [self.handful(word) for word in words]
        self.of_length = [0] * (len(letters) + 1)
        self.with_letter_at: list[dict[str, int]] = [defaultdict(int) for _ in letters]
        # For each letter, the words that have it at least 0, 1, 2... times.
        self._having = {letter: [0] * (letters.count(letter) + 2) for letter in self.cube}
        for index, word in enumerate(words):
            bit = 1 << index
            self.of_length[len(word)] |= bit
            for place, letter in enumerate(word):
                self.with_letter_at[place][letter] |= bit
                self._having[letter][word.count(letter, 0, place + 1)] |= bit
        self._made_of: dict[int, int] = {}

    def handful(self, letters: str) -> int:
        return sum(map(self.cube.__getitem__, letters))

    def made_of(self, handful: int) -> int:
        """The words that a handful of cubes can spell."""
        found = self._made_of.get(handful)
        if found is None:
            too_many, counts = 0, handful
            for having in self._having.values():
                too_many |= having[(counts & 15) + 1]
                counts >>= 4
            found = self._made_of[handful] = ((1 << len(self.words)) - 1) ^ too_many
        return found

    def usable(self, handful: int, words: int) -> int:
        """How many cubes of the handful have a letter that is in one of the words."""
        count = 0
        for having in self._having.values():
            if handful & 15 and having[1] & words:
                count += handful & 15
            handful >>= 4
        return count

    def fillings(
        self, slot: Slot, cubes: Mapping[int, str], spare: int
    ) -> Iterator[tuple[str, int]]:
        """Each word that fits a slot, with the spare cubes that it leaves."""
        found = self.of_length[len(slot)]
        for place, cell in enumerate(slot):
            if letter := cubes.get(cell):
                found &= self.with_letter_at[place][letter]
                spare += self.cube[letter]
        if found:
            found &= self.made_of(spare)
        while found:
            index = found.bit_length() - 1
            found ^= 1 << index
            yield self.words[index], spare - self.costs[index]
