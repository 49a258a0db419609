"""Answers as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.contract import Refusal
from bot.games.messages import Said
from bot.games.scatter import content
from bot.games.scatter.intake import take
from bot.games.scatter.parse import read
from bot.games.scatter.sheet import MOST_MESSAGES, Sheet

CATEGORIES = ["A fruit", "An animal", "A capital city", "A girl's name", "A sport", "A drink"]
SLOTS = [(category, "P") for category in CATEGORIES]
FULL = dict(enumerate(["pear", "pig", "Paris", "Penny", "polo", "pop"]))


def lines(template):
    return "\n".join(
        template.format(n=n + 1, category=CATEGORIES[n], answer=answer)
        for n, answer in FULL.items()
    )


@pytest.mark.parametrize(
    "text",
    [
        lines("{answer}"),
        lines("{answer}\n"),
        lines("  {answer} ").replace("\n", "\r\n"),
        lines("{answer},"),
        lines("- {answer}"),
        lines("• {answer}"),
        lines("> {answer}"),
        lines("||{answer}||"),
        lines("“{answer}”"),
        lines("{n}. {answer}"),
        lines("{n}.{answer}"),
        lines("{n}) {answer}"),
        lines("({n}) {answer}"),
        lines("#{n} {answer}"),
        lines("{n} - {answer}"),
        lines("{n} – {answer}"),
        lines("{n}- {answer}"),
        lines("{n}-{answer}"),
        lines("{n}: {answer}"),
        lines("{n} {answer}"),
        lines("{n}{answer}"),
        lines("{n}\ufe0f\u20e3 {answer}"),
        lines("1. {answer}"),
        lines("{n}.\n{answer}"),
        lines("{category}: {answer}"),
        lines("{category} - {answer}").replace("'", "’"),
        lines("{category} = {answer}"),
        lines("{category}:\n{answer}"),
        lines("{category}\n{answer}"),
        lines("{category} {answer}"),
        lines("{n}. {category}: {answer}"),
        lines("{n}. {category} {answer}"),
        lines("**{n}.** **{category}:** {answer}"),
        "\n".join(reversed(lines("{n}. {answer}").split("\n"))),
        "DRINK: pop\nfruits: pear\ncity: Paris\nanimal: pig\nname: Penny\nsport: polo",
        "pear, pig, Paris, Penny, polo, pop",
        "pear,pig,Paris,Penny,polo,pop,",
        "pear, pig, Paris, Penny, polo, and pop",
        "pear; pig; Paris; Penny; polo; pop",
        "pear / pig / Paris / Penny / polo / pop",
        "||pear, pig, Paris, Penny, polo, pop||",
        lines("{n}. {answer}").replace("\n", " "),
        lines("{n} {answer}").replace("\n", ", "),
        lines("{n} {answer}").replace("\n", " "),
        lines("{category}: {answer}").replace("\n", ", "),
        "```\n" + lines("{answer}") + "\n```",
        lines("{n}th {answer}"),
        lines("{n}th: {answer}"),
        "a) pear\nb) pig\nc) Paris\nd) Penny\ne) polo\nf) pop",
        "fruit pear\nanimal pig\ncity Paris\nname Penny\nsport polo\ndrink pop",
        lines("{category}- {answer}"),
        *(lines("{answer}").replace("\n", gap) for gap in (" ", ". ", "/", " - ", "\t")),
        lines("({n}) {answer}").replace("\n", " "),
        "1. pear 2. pig 3. Paris\n4. Penny 5. polo 6. pop",
        "My answers:\npear, pig, Paris, Penny, polo, pop",
        "My answers:\n" + lines("{answer}"),
        "P\n\n" + lines("{n}. {answer}"),
        "Round 1 · Letter P\nTime is up in 2 minutes.\n" + lines("{n}. {category}: {answer}"),
    ],
)
def test_every_way_of_typing_a_full_sheet_reads_the_same(text):
    assert read(text, SLOTS) == (FULL, [])


@pytest.mark.parametrize(
    ("text", "placed"),
    [
        ("pear\n\nParis\n-\n—\npop", {0: "pear", 2: "Paris", 3: "", 4: "", 5: "pop"}),
        ("pear,,Paris,-,?,pop", {0: "pear", 2: "Paris", 3: "", 4: "", 5: "pop"}),
        ("4) Penny\n1 pear", {3: "Penny", 0: "pear"}),
        ("2. -", {1: ""}),
        ("2.", {}),
        ("1. A fruit:\n2. An animal: pig\n3. A capital city:", {1: "pig"}),
        ("3. Paris, France", {2: "Paris, France"}),
        ("6. 7 up", {5: "7 up"}),
        ("5. polo 6. 7 up", {4: "polo", 5: "7 up"}),
        ("5. Apollo 13.", {4: "Apollo 13."}),
        ("6 7 up", {5: "7 up"}),
        ("5. Formula 1", {4: "Formula 1"}),
        ("1. Star Wars: A New Hope", {0: "Star Wars: A New Hope"}),
        ("2. animal crackers", {1: "animal crackers"}),
        ("2. 🐷 pig", {1: "🐷 pig"}),
        ("5. pass\n1. skip", {4: "pass", 0: ""}),
        ("1. ~~cat~~\n2. ___\n3. @everyone", {0: "~~cat~~", 1: "___", 2: "@everyone"}),
        ("1. https://example.com/a", {0: "https://example.com/a"}),
    ],
)
def test_part_sheets_skips_and_awkward_answers(text, placed):
    assert read(text, SLOTS) == (placed, [])


@pytest.mark.parametrize("answer", ["7 up", "3 wishes", "3D film", "1,000 Island", "1.5 litres"])
def test_a_number_that_starts_a_plain_answer_stays_in_it(answer):
    assert read(f"pear\npig\nParis\nPenny\npolo\n{answer}", SLOTS).placed[5] == answer


@pytest.mark.parametrize(
    ("text", "placed", "loose"),
    [
        ("pear\npig\nParis", {}, ["pear", "pig", "Paris"]),
        ("pear, pig", {}, ["pear", "pig"]),
        (lines("{answer}") + "\nplum", {}, [*FULL.values(), "plum"]),
        ("1. pear\n1. plum", {0: "pear"}, ["plum"]),
        ("1. pear 1. plum", {0: "pear"}, ["plum"]),
        ("P\npig\nParis\nPenny\npolo\npop", {}, ["pig", "Paris", "Penny", "polo", "pop"]),
        ("pear pig Paris Penny", {}, ["pear", "pig", "Paris", "Penny"]),
        ("9. pear", {}, ["pear"]),
        ("2. fruit: pear", {}, ["pear"]),
        ("1. pear\npig", {0: "pear"}, ["pig"]),
        ("3D film", {}, ["3D film"]),
    ],
)
def test_what_is_ambiguous_is_left_loose(text, placed, loose):
    assert read(text, SLOTS) == (placed, loose)


def test_a_sheet_with_two_letters_tells_its_categories_apart():
    slots = SLOTS + [(category, "M") for category in CATEGORIES]
    text = "A fruit (M): apple\nanimal: pig\nanimal: mole\nsport: golf"
    assert read(text, slots) == ({6: "apple", 1: "pig", 7: "mole"}, ["golf"])


def sheet_of(*texts):
    sheet = Sheet()
    for number, text in enumerate(texts):
        say(sheet, number, text, number)
    return sheet


def say(sheet, message, text, stamp, form_opened=None):
    said = Said(seat=0, message=message, text=text, stamp=stamp, form_opened=form_opened)
    return take(sheet, said, SLOTS).too_long


@pytest.mark.parametrize("blank", ["-", "❌"])
def test_one_answer_a_message_fills_the_sheet_in_order_and_an_edit_keeps_its_place(blank):
    sheet = sheet_of("pear", blank, "Prague", "Penny")
    say(sheet, 2, "Paris", 10)
    assert sheet.answers == {0: "pear", 1: "", 2: "Paris", 3: "Penny"}


def test_a_lone_answer_is_asked_about_when_it_could_fill_several_gaps_or_none():
    assert sheet_of("2. pig", "pear").loose == ["pear"]
    assert sheet_of(lines("{answer}"), "plum").loose == ["plum"]


def test_lines_that_exactly_fill_the_gaps_need_no_question():
    assert sheet_of("1. pear\n3. Paris\n5. polo", "pig\nPenny\npop").answers == FULL


def test_the_latest_stamp_wins_and_an_edit_replaces_all_its_message_gave():
    sheet = sheet_of("1. pear\n2. pig", "1. plum")
    assert sheet.answers == {0: "plum", 1: "pig"}
    say(sheet, 0, "1. peach", 5)
    say(sheet, 7, "1. papaya", 3)
    assert sheet.answers == {0: "peach"}


def test_of_changes_with_one_stamp_the_last_to_arrive_wins():
    sheet = Sheet()
    for message, answer in [(1, "pear"), (2, "plum"), (1, "peach"), (3, "papaya")]:
        say(sheet, message, f"1. {answer}", 1000.0)
        assert sheet.answers == {0: answer}


def test_loose_answers_are_placed_by_choice_in_order_or_by_sending_them_again():
    chosen, ordered = sheet_of("polo\npig"), sheet_of("pear\n-\nParis")
    chosen.place_first(4)
    ordered.place_in_order(6)
    assert (chosen.answers, chosen.loose) == ({4: "polo"}, ["pig"])
    assert ordered.answers == {0: "pear", 1: "", 2: "Paris"}
    assert sheet_of("polo\npig", "2. pig").loose == ["polo"]


def test_an_answer_over_100_characters_is_left_out_and_the_rest_stand():
    sheet = sheet_of("2. pig")
    assert say(sheet, 1, f"1. {'p' * 100}\n2. {'q' * 101}", 1) == ["q" * 101]
    assert sheet.answers == {0: "p" * 100, 1: "pig"}


def test_a_form_changes_only_what_was_altered_in_it():
    sheet = sheet_of("1. pear\n2. pig", "1. plum\n4. Penny")
    say(sheet, 2, "1. A fruit: pear\n2. An animal:\n3. A capital city: Paris", 2, form_opened=0.5)
    assert sheet.answers == {0: "plum", 1: "", 2: "Paris", 3: "Penny"}


@pytest.mark.parametrize("category", ["🍎", "Year: 1990s", "a b c d e f g h i j k l m n o p q r s"])
def test_any_category_is_taken_off_a_filled_in_line(category):
    assert read(f"1. {category}: pear", [(category, "P"), *SLOTS]) == ({0: "pear"}, [])


@pytest.mark.parametrize("text", ["P", "asdfgh"])
def test_what_is_no_word_takes_no_slot(text):
    with pytest.raises(Refusal, match="does not look like an answer"):
        sheet_of(text)


@pytest.mark.parametrize("text", ["*peach", "6.7up", "peach?", "3 wishes"])
def test_a_message_that_may_not_be_the_next_answer_is_asked_about(text):
    sheet = sheet_of("pear", text)
    assert (sheet.answers, sheet.loose) == ({0: "pear"}, [text])


def test_loose_answers_outlast_other_answers_but_not_a_whole_new_sheet():
    assert sheet_of("plum\npanda", "5. polo\n6. pop").loose == ["plum", "panda"]
    assert sheet_of("plum\npanda", lines("{answer}")).loose == []


def test_a_sealed_sheets_second_letter_numbered_from_one_does_not_overwrite_the_first():
    sheet, slots = Sheet(), SLOTS + [(category, "M") for category in CATEGORIES]
    for stamp, text in enumerate([lines("{n}. {answer}"), lines("{n}. m{answer}")]):
        take(sheet, Said(seat=0, message=stamp, text=text, stamp=stamp), slots)
    assert sheet.answers == FULL | {slot + 6: f"m{text}" for slot, text in FULL.items()}


def test_sheets_sent_over_and_over_stay_small_and_the_last_can_be_taken_back():
    sheet = sheet_of(*("\n".join(f"{n}. pear {k}" for n in range(1, 7)) for k in range(10)))
    assert len(sheet.given) <= 3 and set(sheet.answers.values()) == {"pear 9"}
    sheet.withdraw(sheet.given[-1].message)
    assert sheet.answers == dict.fromkeys(range(6), "pear 8")


def test_a_wall_of_lines_is_refused_and_a_chatty_player_does_not_grow_the_state():
    with pytest.raises(Refusal, match="500 answers for 6 categories"):
        sheet_of("pear\n" * 500)
    sheet = sheet_of("2. pig", *(f"1. pear {n}" for n in range(200)))
    assert len(sheet.given) <= MOST_MESSAGES
    assert sheet.answers == {1: "pig", 0: "pear 199"}


@given(st.text(max_size=300) | st.text("123456.:-, \npig|`*(", max_size=60))
def test_any_text_is_read_into_real_slots_without_inventing_letters(text):
    placed, loose = read(text, SLOTS)
    assert set(placed) <= set(range(6))
    assert set("".join([*placed.values(), *loose])) <= set(text) | set(". ")


@given(st.data())
def test_real_answers_to_our_lists_come_back_whole_in_any_order_and_style(data):
    categories = data.draw(st.sampled_from(content.lists())).categories
    slots = [(category, "P") for category in categories]
    answers = [data.draw(st.sampled_from(content.known_answers(c))) for c in categories]
    style = data.draw(
        st.sampled_from(["{0}. {2}", "{0}) {2}", "{0} - {2}", "{1}: {2}", "{0}. {1}: {2}"])
    )
    chosen = data.draw(st.lists(st.integers(0, 5), min_size=1, unique=True))
    text = "\n".join(style.format(n + 1, categories[n], answers[n]) for n in chosen)
    assert read(text, slots) == ({n: answers[n] for n in chosen}, [])
    assert read("\n".join(answers), slots) == (dict(enumerate(answers)), [])
