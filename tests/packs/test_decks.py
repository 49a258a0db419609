"""Decks as other programs and other people lay them out."""

import json

import pytest

from bot.games.content import Question
from bot.packs import PackError, read_file
from tests.packs.reading import read_pack, workbook

GOAT = Question(text="A baby goat?", right="Kid", wrong=("Cub", "Foal"))


def questions(text, filename="deck.csv"):
    return read_pack(text.encode(), filename).questions


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"question,option 1,option 2,option 3,answer\nA baby goat?,Cub,Kid,Foal,{key}"
            for key in ("Kid", "kid.", "B", "b)", "2", "2.0", "Option 2", "option_b", "B) Kid")
        ),
        "id,Question,A,B,C,D,Correct\n7,A baby goat?,Cub,Kid,Foal,,B",
        "Question,Correct,Answer 1,Answer 2,Answer 3\nA baby goat?,0,Kid,Cub,Foal",
        "question,optionA,optionB,optionC,correctIndex\nA baby goat?,Cub,Kid,Foal,1",
        "answer,option (c),option (b),option (a),question\nb,Foal,Kid,Cub,A baby goat?",
        "Correct answer(s),option 3,option 1,option 2,question\n２,Foal,Cub,Kid,A baby goat?",
        "question,1,2,3,answer\nA baby goat?,a) Cub,b) Kid,c) Foal,Kid",
        "question,options,answer\nA baby goat?,Cub|Kid|Foal,Kid",
        "question,correct_answer,incorrect_answers\nA baby goat?,Kid,\"['Cub', 'Foal']\"",
        "question,correct_answer,incorrect_answers\nA baby goat?,Kid,Cub,Foal",
        "Category,Prompt,Correct Answer,Wrong Answer 1,Wrong Answer 2\n"
        "Zoo,A baby goat?,Kid,Cub,Foal",
        "A baby goat?,Cub,Kid,Foal,B",
        "1;A baby goat?;Kid;Cub;Kid;Foal",
        "Farm quiz\n\n1. A baby goat?\na) Cub\nb) Kid\nc) Foal\nAnswer: b",
        "Q1: A baby goat?\nA. Cub\nB. Kid\nC. Foal\n**Correct answer: B) Kid**",
        "A baby goat?\n- Cub\n- Kid (correct)\n- Foal",
        "A baby goat?\n1. Cub\n2. Kid ✅\n3. Foal",
        "1) A baby goat? a) Cub *b) Kid c) Foal",
    ],
)
def test_a_question_laid_out_in_any_usual_way_is_the_same(text):
    assert questions(text, "deck.txt") == [GOAT]
    if "question" in text.lower():
        assert questions(text) == [GOAT]


@pytest.mark.parametrize(
    "fields",
    [
        {"correct_answer": "Kid", "incorrect_answers": ["Cub", "Foal"], "category": "Zoo"},
        {"options": ["Cub", "Kid", "Foal"], "answer": "Kid", "tags": ["farm"]},
        {"answers": ["Kid", "Cub", "Foal"], "correct": 0},
        {"choices": ["Cub", "Foal", "Kid"], "answer": 3},
        {"choices": ["Cub", "Kid", "Foal"], "correctIndex": 1},
        {"choice1": "Cub", "choice2": "Kid", "choice3": "Foal", "answer": 2},
        {"options": {"A": "Cub", "B": "Kid", "C": "Foal"}, "answer": "B"},
        {"answers": [{"text": "Cub"}, {"text": "Kid", "isCorrect": True}, {"text": "Foal"}]},
    ],
)
def test_json_questions_however_they_are_wrapped(fields):
    one = {"question": "A baby goat?", **fields}
    for wrapped in (one, [one], {"response_code": 0, "results": [one]}, {"Zoo": {"1": one}}):
        assert questions(json.dumps(wrapped), "deck.json") == [GOAT]
    pack = read_pack(json.dumps({"topics": ["Zoo"], "questions": [one]}).encode(), "deck.txt")
    assert (pack.lists, pack.questions) == ([], [GOAT])


@pytest.mark.parametrize(
    "value",
    [
        ["Caf&eacute;s", "007"],
        {"categories": ["Cafés", "007"]},
        {"Sea": ["Cafés", "007"]},
        [{"id": 1, "category": "Cafés"}, {"id": 2, "category": "007"}],
        {"lists": [{"name": "Sea", "categories": ["Cafés", "007"]}]},
    ],
)
def test_json_lists(value):
    (one,) = read_pack(json.dumps(value).encode(), "Sea.json").lists
    assert (one.name, one.categories) == ("Sea", ("Cafés", "007"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"vraag": "Wer?", "antwoorden": ["Ada", "Ben"]}]', "Entry 1: I can't tell what this is"),
        ('[["Who?", "Ada", "Ben"]]', "Entry 1: I can't tell what this is"),
        ('{"Who?": ["Ada", "Ben"]}', "Entry 1: I can't tell what this is"),
        ('[{"question": "Who?", "options": ["x", "y", "z"], "answer": 1}]', "from 0 or from 1"),
        ('["\\ud800"]', "unreadable"),
        ("[" * 50_000, "nested too deeply"),
        ("const questions = [];", "not valid JSON"),
    ],
    ids=range(7),
)
def test_json_that_is_no_pack_names_the_cause(text, cause):
    with pytest.raises(PackError, match=cause):
        questions(text, "deck.txt")


def test_kahoots_workbook():
    answers = [f"Answer {n} - max 75 characters" for n in range(1, 5)]
    header = ["Question - max 120 characters", *answers, "Time limit (sec) – 5, 10"]
    rows = [[], [None, "Quiz template"], [None, *header, "Correct answer(s) - choose at least one"]]
    rows.append([1, "A baby goat?", "Cub", "Kid", "Foal", None, 20, 2])
    rows += [[2, "Which fly?", "Bats", "Bees", "Cows", "Pigs", 20, "1,2"], [3, *[None] * 5, 20]]
    _, pack, (skipped,) = read_file(workbook(Sheet1=rows), "a.xlsx")
    assert pack.questions == [GOAT]
    assert str(skipped).startswith("Row 5: It has more than one right answer")


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        (["1+1?,2,3,4,2", "5+5?,9,10,11,10"], ["2", "10"]),
        (["1+2?,2,3,4,2", "5+5?,9,10,11,2"], ["3", "10"]),
        (["Pet?,cat,oak,tin,0", "Tree?,cat,oak,tin,1"], ["cat", "oak"]),
        (["Vitamin?,C,A,D,A", "Pet?,cat,oak,tin,cat"], ["A", "cat"]),
        (["Vitamin?,C,A,D,A", "Pet?,cat,oak,tin,A"], ["C", "cat"]),
        (
            ["Pet?,oak,tin,ash,cat", "Tree?,cat,tin,dog,oak", "Ore?,cat,oak,ash,tin"],
            ["cat", "oak", "tin"],
        ),
    ],
)
def test_the_whole_deck_shows_how_its_answers_are_given(rows, right):
    assert [q.right for q in questions("\n".join(["question,a,b,c,answer", *rows]))] == right


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1+1?,2,3,4,,,2", "could be an option's text or its place"),
        (
            "5+5?,9,10,11,,,10\n6+6?,11,12,13,,,12\n9+9?,17,18,19,,,1",
            "Row 4: .* none of the options",
        ),
        ("Pet?,cat,oak,tin,,,dog", "none of the options"),
        ("Pet?,cat,,tin,,,B", "none of the options"),
        ("Pet?,cat,oak,tin,ash,elm,A", "more than four answers"),
    ],
)
def test_an_answer_in_doubt_is_not_guessed(rows, cause):
    with pytest.raises(PackError, match=cause):
        questions(f"question,a,b,c,d,e,answer\n{rows}")


def test_options_that_name_others_by_letter_get_their_words():
    top = "question,a,b,c,d,answer\n"
    assert (
        questions(top + "Which fly?,Bats,Cows,Bees,Both A and C,D")[0].right == "Both Bats and Bees"
    )
    assert questions(top + "Vitamins?,D,K,E,A and C,option d")[0].right == "A and C"


def test_true_or_false_needs_no_wrong_answer():
    (one,) = questions("question,answer\nBats fly.,TRUE")
    assert (one.right, one.wrong) == ("True", ("False",))


@pytest.mark.parametrize(
    ("written", "levels"),
    [
        ("1 2 3", "emh"),
        ("0 1 2", "emh"),
        ("1 2 3 4 5", "eemhh"),
        ("2.0", "m"),
        ("Beginner H", "eh"),
    ],
)
def test_a_difficulty_is_placed_on_the_decks_own_scale(written, levels):
    rows = [f"Q{level}?,a,b,{level}" for level in written.split()]
    deck = questions("\n".join(["question,right,wrong,difficulty", *rows]))
    assert "".join(question.level[0] for question in deck) == levels


def numbered_deck(key):
    rows = [f"Goat {number}?;Cub;Kid;Foal;{key}" for number in range(3)]
    return "\n".join(["question;option 1;option 2;option 3;answer", *rows]).encode()


@pytest.mark.parametrize("key", ["2.00", "2,0", "2E+00", "2.00E+00"])
def test_a_key_may_be_in_a_spreadsheets_number_format(key):
    assert {q.right for q in read_file(numbered_deck(key), "a.csv").pack.questions} == {"Kid"}


def test_a_number_that_is_no_options_is_not_taken_for_the_answer():
    with pytest.raises(PackError, match="none of the options"):
        read_file(numbered_deck("7"), "a.csv")
