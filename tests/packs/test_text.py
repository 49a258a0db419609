"""Packs as people type them."""

import pytest

from bot.games.content import Question
from bot.packs import PackError
from tests.packs.reading import read_pack, read_text


def lists_in(text):
    return {one.name: list(one.categories) for one in read_text(text, "Mine").lists}


@pytest.mark.parametrize(
    "text",
    [
        "A bird\nA fish",
        "Category\nA bird\nA fish",
        "\n\n  A bird  \r\n\r\nA\u00a0fish\u200b\r\n",
        "A bird\rA fish\r",
        "- A bird\n- A fish",
        "-A bird\n-A fish",
        "• A bird\n•\tA fish",
        "- [ ] A bird\n- [x] A fish",
        "1. A bird\n2.A fish",
        "1) A bird\n(2) A fish",
        "1 - A bird\n2: A fish",
        "1 A bird\n2 A fish",
        "1\tA bird\n2\tA fish",
        "a) A bird\nb. A fish",
        "```txt\nA bird\n---\nA fish\n```",
        "A bird\nA fish\na BIRD",
    ],
)
def test_marks_spacing_and_repeats_make_no_difference(text):
    assert lists_in(text) == {"Mine": ["A bird", "A fish"]}


def test_entries_stay_as_written():
    written = ["off", "no", "007", "1.5 litre things", "3 letter words", "4-legged animals"]
    written += [
        "-ing words",
        "#1 hits",
        "A. A. Milne books",
        "Red, white, or blue",
        "007: villains",
    ]
    assert lists_in("\n".join(written)) == {"Mine": written}


@pytest.mark.parametrize("heading", ["Sea:", "# Sea", "## Sea:", "[Sea]", "**Sea**", "**Sea:**"])
def test_a_heading_starts_a_list(heading):
    assert lists_in(f"A bird\n{heading}\n1. A fish") == {"Mine": ["A bird"], "Sea": ["A fish"]}


def test_categories_may_be_put_as_questions():
    written = ["What is in your bag?", "A bird", "A fish", "Where next?", "Who sings?"]
    assert lists_in("\n".join(written)) == {"Mine": written}


def test_a_file_names_the_list_that_has_no_heading():
    assert read_pack(b"\xef\xbb\xbfA bird", "Movie_Night.TXT").lists[0].name == "Movie Night"


@pytest.mark.parametrize(
    "text",
    [
        'Who is "Bond"? | 007 | off | no | hard',
        '1. Who is "Bond"?|007|off|no|Hard.\n| |||',
        '"Who is ""Bond""?"\t007\toff\tno\thard',
        '|question|right|wrong|wrong|level|\n|---|:-:|-|-|-|\n| Who is "Bond"? |007|off|no|hard|',
    ],
)
def test_a_question_is_typed_with_bars_or_pasted(text):
    expected = Question(text='Who is "Bond"?', right="007", wrong=("off", "no"), level="hard")
    assert read_text(text, "Mine").questions == [expected]


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        (" \n", None, "no categories or questions"),
        ("A bird\n\n" + "x" * 61, 3, "has 61 characters. Shorten it to 60"),
        ("x" * 41 + ":\nA bird", 1, "Shorten it to 40"),
        ("A bird:\nA fish:", 1, "no categories follow"),
        ("A bird\nA f\x00ish", 2, "unreadable"),
        ("Why? | a", 1, "split this line into 2"),
        ("Birds\tFish\tTrees", 1, "split this line into 3"),
        ("Why?\nSo\nNo\nHow?\nThus\nNot", 1, "Use bars"),
        ("Why? So\nHow? Thus", 1, "Use bars"),
        ("1. Why?\na) So\nb) No", 1, "no answer marked"),
        ("Q: Why?\nAnswer: So", 1, "no wrong answers"),
        ('["A bird",\n"A fish",]', 2, "not valid JSON"),
        ("Why?, a, b, c", 1, "Use bars"),
        ("Why? | a | b | easy", 1, "may be a level"),
        ("Why? | a | b | a", 1, "are the same"),
        ("Why? |  | b | c", 1, "right answer is missing"),
        ("Why? | a | b | c | d | z", 1, "easy, medium or hard"),
        ("x" * 201 + " | a | b | c", 1, "Shorten it to 200"),
        ("Why? | " + "x" * 71 + " | b | c", 1, "Shorten it to 70"),
    ],
)
def test_a_refusal_gives_the_row_and_the_cause(text, row, cause):
    with pytest.raises(PackError, match=cause) as refusal:
        read_text(text, "Mine")
    assert getattr(refusal.value.place, "row", None) == row


def test_ten_thousand_lines_are_the_most():
    text = "".join(f"Thing {number}\n" for number in range(10_000))
    assert len(lists_in(text)["Mine"]) == 10_000
    with pytest.raises(PackError, match="10,000 rows"):
        lists_in(text + "One more")
