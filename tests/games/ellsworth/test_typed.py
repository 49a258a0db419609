import pytest

from bot.games.contract import Refusal
from bot.games.ellsworth.questions import questions
from bot.games.ellsworth.state import Ask
from bot.games.ellsworth.typed import read
from tests.games.ellsworth.table import FULL, part_one, part_two


def question(*answers):
    return Ask(step=1, phase="question", steps=0, until=0, answers=answers)


def after_spin(race, number):
    race.spin(number)
    return Ask(step=1, phase=race.phase, steps=race.steps, until=0, choices=race.choices())


CAKES = question("A scone", "An éclair", "Bob's pie")
MOVE = after_spin(part_one(13, 0), 2)  # Forward to a plain space, or back to the Green Tree.
COLOUR = after_spin(part_two(FULL.part_two[12] - 1, 40, holding=(6, 7)), 1)
BONUS = after_spin(part_two(FULL.bonus - 6, 40, holding=(10, 3)), 6)
DOOR = after_spin(part_two(FULL.house - 1, 40, holding=(7, 6)), 3)


@pytest.mark.parametrize(
    "text",
    ["b", "B)", "(b)", " B. ", "||b||", "**B** 🎉", "2", "Answer: b", "eclair", "an Éclair!",
     "B) An éclair", "b - eclair", "“éclair”", "Ｂ", "it’s B", "I think b", "b, please", "🅱️", "🇧",
     "the answer is an eclair", "is it b?"],
)  # fmt: skip
def test_an_answer_as_people_type_it(text):
    assert read(text, CAKES) == 1


@pytest.mark.parametrize(
    ("text", "answers", "meant"),
    [
        ("a", CAKES.answers, 0),
        ("a eclair", CAKES.answers, 1),
        ("bob’s pie", CAKES.answers, 2),
        ("2", ("4", "6", "2"), 2),
        ("-1", ("1", "-1", "0"), 1),
        ("3.5.", ("35", "3.5", "5"), 1),
        ("1000", ("100", "10", "1,000"), 2),
        ("?", (".", "?", "!"), 1),
        ("c) a", ("E", "I", "A"), 2),
        ("icecream", ("Jam", "Ice cream", "Tea"), 1),
    ],
)
def test_an_answers_own_text_is_never_taken_for_a_label(text, answers, meant):
    assert read(text, question(*answers)) == meant


@pytest.mark.parametrize(
    ("text", "ask", "reason"),
    [
        ("a", question("E", "I", "A"), "more than one"),
        ("A) an éclair", CAKES, "more than one"),
        ("a or b", CAKES, "none of the options"),
        ("not b", CAKES, "none of the options"),
        ("I think not b", CAKES, "none of the options"),
        ("maybe a maybe b", CAKES, "none of the options"),
        ("d", CAKES, "Send A, B or C"),
        ("", CAKES, "Send A, B or C"),
        ("b " * 1000, CAKES, "Send A, B or C"),
        ("2", question("4", "6", "8"), "none of the options"),
        ("3", MOVE, "from 1 to 2"),
        ("don't go back", MOVE, "none of the options"),
        ("forward or back", MOVE, "none of the options"),
        ("take", BONUS, "more than one"),
    ],
)
def test_what_is_unclear_is_asked_about(text, ask, reason):
    with pytest.raises(Refusal, match=reason):
        read(text, ask)


@pytest.mark.parametrize(
    ("ask", "texts", "meant"),
    [
        (MOVE, ["1", "1.", "1️⃣", "Forward", "go forwards!", "forward 2", "f"], 0),
        (MOVE, ["2", "back", "Back 2", "2) back", "green", "green tree", "🌲"], 1),
        (COLOUR, ["take", "take it", "I'll take the letter", "steal", "note"], 0),
        (COLOUR, ["2", "advance", "advance 10", "forward", "10"], 1),
        (BONUS, ["2", "grey", "take the Grey Cloud", "☁️"], 1),
        (DOOR, ["enter the house", "home", "forward"], 0),
    ],
)
def test_a_choice_as_people_type_it(ask, texts, meant):
    assert {text: read(text, ask) for text in texts} == dict.fromkeys(texts, meant)


def test_every_built_in_answer_can_be_typed_with_its_label():
    for it in questions():
        ask = question(it.right, *it.wrong)
        typed = [f"{label}) {answer}" for label, answer in zip("ABC", ask.answers, strict=True)]
        assert [read(text, ask) for text in typed] == [0, 1, 2], it.text


@pytest.mark.parametrize(("text", "meant"), [("One", 0), ("the second", 1), ("option two", 1)])
def test_a_choices_number_may_be_a_word(text, meant):
    assert read(text, MOVE) == meant


def test_a_refusal_quotes_no_answer_because_it_passes_no_filter():
    with pytest.raises(Refusal, match="more than one") as caught:
        read("A) an éclair", CAKES)
    assert "scone" not in str(caught.value)
