import pickle

from bot.games.data import Data
from bot.games.packed import PAGE, Packed


class Line(Data):
    text: str


class Book(Data):
    lines: Packed[Line]


def book(size):
    return Book(lines=Packed(Line(text=f"line {number}") for number in range(size)))


def test_it_reads_back_whole_at_any_length():
    for size in (0, 1, PAGE, PAGE + 1, 3 * PAGE):
        loaded = Book.from_json(book(size).to_json())
        assert len(loaded.lines) == size
        assert pickle.loads(pickle.dumps(loaded)) == book(size)


def test_a_change_in_place_is_stored_and_the_other_pages_are_kept():
    loaded = Book.from_json(book(500).to_json())
    loaded.lines[-1].text = "the end"
    texts = [line.text for line in Book.from_json(loaded.to_json()).lines]
    assert texts == [f"line {number}" for number in range(499)] + ["the end"]


def test_a_field_stored_as_a_plain_list_opens():
    assert Book.from_json('{"lines": [{"text": "line 0"}]}') == book(1)
