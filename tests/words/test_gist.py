import pytest

from bot.words.gist import gist


@pytest.mark.parametrize(
    "wordings",
    [
        "An animal; Animals; ANIMAL!; Types of animal; Name an animal; Names of animals",
        "A city in Europe; European cities; cities of Europe; 🏙️ European city",
        "A country; Countries of the world; Nation; Country names",
        "A girl's name; Girls’ names; Name for a girl; Female first names; Name of a woman",
        "A capital city; Capitals; World capitals",
        "A fruit or vegetable; Vegetables and fruits; Fruit/vegetable",
        "Something in a kitchen; Things found in the kitchen; Kitchen items",
        "A part of the body; Body parts",
        "A movie; Films; Movie titles",
        "A colour; Colors",
    ],
)
def test_wordings_of_one_meaning_share_a_gist(wordings):
    assert len({gist(each) for each in wordings.split("; ")}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("A dog toy", "A toy dog"),
        ("A dog", "Name of a dog"),
        ("A garden", "Something in a garden"),
        ("A city in Europe", "A city not in Europe"),
        ("An animal with a tail", "An animal without a tail"),
        ("An American city", "A South American city"),
    ],
)
def test_wordings_of_different_meanings_do_not(one, other):
    assert gist(one) != gist(other)
