"""Closed categories, names and gibberish."""

import random
from string import ascii_lowercase

import pytest

from bot.words.fit import Doubt, doubts, is_gibberish
from bot.words.rosters import roster
from bot.words.well_known import well_known


def doubted(category, answers, **options):
    answers = answers.split("; ")
    found = doubts(category, answers, **options)
    return [answer for answer, doubt in zip(answers, found, strict=True) if doubt]


@pytest.mark.parametrize(
    ("category", "right", "wrong"),
    [
        (
            "Country",
            "USA; UK; Holland; Wales; côte d'ivoire; St Lucia; Republic of Korea; Brasil",
            "puffin; Paris; Africa; Texas; Emma Stone",
        ),
        (
            "European cities",
            "nice; Bath; Köln; Cologne; Praha; St. Petersburg; Lyon, France; Barcalona; Istanbul",
            "Belgium; Boston; Tokyo; biscuit",
        ),
        ("A city in Texas", "Waco; El Paso; Austin Texas", "Denver"),
        ("African countries", "Togo; Congo", "Peru"),
        ("Capitals", "Dili; Kiev; Kyiv; Washington D.C.; Cardiff", "Sydney; Norway"),
        ("U.S. states", "ohio; Massachusets", "Ontario; Chicago"),
        ("State capitals", "Boise", "Seattle"),
        ("Languages", "Farsi; Klingon; sign language; Xhosa", "Brazil; ladder"),
        ("Elements", "Livermorium; sulphur; sulfur; tin", "bronze; water"),
        ("Currencies", "Swiss francs; zloty; yen", "wallet; Japan"),
        ("Boys' names", "bill; Mohammed; Jean-Luc; Zephyrin; Sam", "Banana; Elizabeth; Belgium"),
        ("Girls' names", "Poppy; Wren; Hope; Mary Jane; Siobhan; Paris; Sam", "Table; Robert"),
        ("Superheroes", "Batman; Doctor Fate; Squirrel Girl; Zatanna", "spoon; hammer; Oslo"),
        ("Brands", "Apple; Ralph Lauren; Home Depot; Zalando", "elbow; Portugal"),
        ("An actor", "tom cruise; Zendaya; Saoirse Ronan", "teapot; Nairobi; garlic sauce"),
        ("A sports team", "Leeds; Bears; Dallas Cowboys", "saucers; Emma Thompson"),
        ("A film director", "Greta Gerwig", "walrus"),
        ("A fictional detective", "Dana Scully; Cadfael", "xcvnmbz"),
        ("A vegetable", "leek; Brussels sprouts", "Emma Thompson"),
    ],
)
def test_s16_names_are_judged_without_a_bank(category, right, wrong):
    assert doubted(category, f"{right}; {wrong}") == wrong.split("; ")


@pytest.mark.parametrize(
    "category", ["A programming language", "A dog's name", "A state of matter", "A fictional city"]
)
def test_a_category_that_only_sounds_closed_has_no_roster(category):
    assert roster(category) is None


@pytest.mark.parametrize("category", ["A movie", "A girl's name", "A country", "Something odd"])
def test_s16_gibberish_is_doubted_in_every_category(category):
    answers = ["bxnvmzc", "The Hjfkdls", "kfj dls hgk", "j4k5h6g7f8", "pqowieuryt"]
    assert doubts(category, answers) == [Doubt("unknown")] * len(answers)


@pytest.mark.parametrize(
    "text",
    [
        "rhythms",
        "Ljubljana",
        "Schwarzenegger",
        "R2-D2",
        "AC/DC",
        "TMNT",
        "J. K. Rowling",
        "東京",
        "1984",
    ],
)
def test_odd_looking_answers_are_not_gibberish(text):
    assert not is_gibberish(text)


def test_nine_in_ten_strings_of_random_letters_are_gibberish():
    dice = random.Random(5)
    strings = ["".join(dice.choices(ascii_lowercase, k=8)) for _ in range(300)]
    assert sum(map(is_gibberish, strings)) >= 270


def test_a_party_category_doubts_only_gibberish():
    answers = "purple cat; Belgium; wibblefrop; sjdkfhgl"
    assert doubted("An animal", answers, gibberish_only=True) == ["sjdkfhgl"]


def test_well_known_answers_come_commonest_first_and_pass():
    countries = well_known("Countries")
    assert countries.index("China") < countries.index("Chad")
    assert "Guam" not in countries
    assert well_known("French cities")[0] == "Paris"
    assert doubts("Countries", countries) == [None] * len(countries)
    assert well_known("Things my aunt says") == well_known("Movies") == ()
