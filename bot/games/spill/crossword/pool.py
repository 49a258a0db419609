"""The words that a spill can make, indexed for searching.

A set of words is an integer with one bit for each word. A handful of cubes is an integer with
four bits for each letter's count, so that taking and returning cubes is plain arithmetic.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence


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

    def letters_of(self, handful: int) -> list[tuple[str, int]]:
        """Each letter in a handful, with its count."""
        return [(letter, n) for letter, cube in self.cube.items() if (n := handful // cube % 16)]

    def longest(self, words: int) -> int:
        """The length of the longest of some words, or 0 if there are none."""
        return len(self.words[words.bit_length() - 1]) if words else 0

    def containing(self, letter: str) -> int:
        return self._having[letter][1]

    def fitting(self, slot: Sequence[int], cubes: Mapping[int, str], spare: int) -> int:
        """The words that fit a slot."""
        found = self.of_length[len(slot)]
        for place, cell in enumerate(slot):
            if cell in cubes:
                letter = cubes[cell]
                found &= self.with_letter_at[place][letter]
                spare += self.cube[letter]
        return found and found & self.made_of(spare)

    def fillings(
        self, slot: Sequence[int], cubes: Mapping[int, str], spare: int
    ) -> Iterator[tuple[str, int]]:
        """Each word that fits a slot, with the spare cubes that it leaves."""
        found = self.fitting(slot, cubes, spare)
        if found:
            spare += sum(self.cube[cubes[cell]] for cell in slot if cell in cubes)
        while found:
            index = found.bit_length() - 1
            found ^= 1 << index
            yield self.words[index], spare - self.costs[index]
