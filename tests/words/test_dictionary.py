import hashlib
import re

import pytest

from bot.words.dictionary import DATA, read_list, words
from scripts.build_dictionary import read_scowl


@pytest.mark.parametrize(
    "word", ["colour", "color", "oxen", "jumped", "cafe", "he", "brr", "app", "wifi", "aioli"]
)
def test_spellings_inflections_and_modern_words_count(word):
    assert word in words()


@pytest.mark.parametrize("word", ["london", "alice", "mph", "etc", "dont", "don't", "cs", "a"])
def test_names_abbreviations_and_contractions_do_not(word):
    assert word not in words()


def test_every_word_fits_on_the_cubes():
    assert [word for word in words() if not re.fullmatch("[a-z]{2,15}", word)] == []


def test_common_words_have_small_sizes():
    assert words()["house"] == 10 < words()["inquorate"] <= 60


def test_without_our_own_words_it_is_exactly_the_cleaned_scowl_list():
    scowl = sorted(words().keys() - set(read_list("modern.txt")))
    digest = hashlib.sha256("".join(f"{word}\n" for word in scowl).encode()).hexdigest()
    assert digest == "cf48f29320e3eb051c477083257262b9d220a7fc9066946ed5cb96703cc1447f"


def test_the_notice_ships_with_the_list():
    assert "Kevin Atkinson" in (DATA / "SCOWL-NOTICE.txt").read_text("utf-8")


def test_the_builder_keeps_plain_words_at_their_smallest_size(tmp_path):
    for name, entries in {
        "english-words.10": "cat cat's cs nth",
        "english-words.35": "café Paris tbsp",
        "british-words.50": "cat colour",
        "english-words.70": "tyg",
        "english-abbreviations.10": "etc",
    }.items():
        (tmp_path / name).write_text(entries.replace(" ", "\n"), "utf-8")
    built = read_scowl(tmp_path)
    assert "cs" not in built
    longer = {word: size for word, size in built.items() if len(word) > 2}
    assert longer == {"cat": 10, "nth": 10, "cafe": 35, "colour": 50}
