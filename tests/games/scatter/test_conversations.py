"""Whole conversations, with their talk and second thoughts, and the sheets that they leave."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.contract import Refusal
from bot.games.messages import Said
from bot.games.scatter.intake import reread, take
from bot.games.scatter.likeliest import likeliest
from bot.games.scatter.sheet import Sheet
from bot.languages import language

CATEGORIES = [
    "An animal",
    "A drink",
    "Something at a party",
    "A word used in mathematics",
    "A country",
    "A movie",
]
FULL = ["impala", "Irish cream", "icebreaker", "infinity", "India", "Inception"]
SHEET = "\n".join(FULL)
NUMBERED = "\n".join(f"{n}. {answer}" for n, answer in enumerate(FULL, 1))
COMMAS = ", ".join(FULL)


class Chat:
    def __init__(self, *texts, categories=CATEGORIES, letter="I", code="en"):
        self.sheet, self.commands, self.now = Sheet(), [], 0
        self.slots, self.language = [(name, letter) for name in categories], language(code)
        for text in texts:
            self.send(text)

    def send(self, text, message=None, **how):
        """Messages are numbered from 1; an earlier number makes it an edit."""
        self.now += 1
        said = Said(seat=0, message=message or self.now, text=text, stamp=self.now, **how)
        self.commands += take(self.sheet, said, self.slots, self.language).commands
        self.sheet = Sheet.from_json(self.sheet.to_json())
        return self

    def undo(self, message, as_talk):
        reread(self.sheet, message, len(self.slots), as_talk=as_talk)
        return self

    def settle(self):
        self.sheet.place(likeliest(self.sheet, self.slots, self.language))
        return self

    @property
    def lines(self):
        """A dash for an empty line, and a question mark before each loose answer."""
        placed = [self.sheet.answers.get(n) or "-" for n in range(len(self.slots))]
        return placed + [f"?{text}" for text in self.sheet.loose if text]


def but(**changes):
    return [changes.get(f"n{n}", answer) for n, answer in enumerate(FULL, 1)]


TALK = [
    "brb",
    "Brb!",
    "1 sec",
    "2 mins",
    "hang on, phone call",
    "hmm",
    "lol 😂",
    "👍",
    "thanks",
    "thanks, see you tomorrow",
    "ugh this is hard",
    "I need to feed the dog",
    "I think it is impossible",
    "I'm back",
    "sorry, the dog wants out",
    "sorry I was away",
    "is a plum ok?",
    "what does 4 mean?",
    "can I use a brand",
    "the dog wants to go out",
    "THIS LETTER IS SO UNFAIR",
    "not done yet lol",
    "good luck everyone!",
    "ok\nbrb",
    "good luck Ben",
    "you there?",
    "time?",
]


@pytest.mark.parametrize("talk", TALK)
def test_talk_between_answers_shifts_nothing(talk):
    chat = Chat(*FULL[:2], talk, *FULL[2:])
    assert (chat.lines, chat.commands) == (FULL, [])


@pytest.mark.parametrize("talk", [*TALK, "nailed that one", "Ben you are going down", "easy"])
def test_talk_after_or_within_a_full_sheet_changes_nothing(talk):
    for texts in (
        [SHEET, talk],
        [f"{SHEET}\n{talk}"],
        [f"{SHEET}\n\n{talk}"],
        [f"{talk}\n{SHEET}"],
        [f"{NUMBERED}\n{talk}"],
        [SHEET.replace("icebreaker", f"{talk}\nicebreaker")],
    ):
        chat = Chat(*texts)
        assert (chat.lines, chat.commands) == (FULL, []), texts


@pytest.mark.parametrize("talk", ["3 was hard", "3 more to go", "1 more round after this?"])
def test_talk_that_starts_with_a_number_replaces_no_answer(talk):
    assert Chat(SHEET, talk).lines == FULL


@pytest.mark.parametrize("text", ["um, ibis", "ok ibis", "hmm... ibis", "maybe ibis", "ibis\nbrb"])
def test_talk_round_an_answer_is_left_out(text):
    assert Chat(text).lines == ["ibis", *"-----"]


@pytest.mark.parametrize(
    "text",
    [
        f"ok here goes\n{SHEET}\nthat was hard lol",
        f"here you go: {COMMAS}",
        f"ok, {COMMAS}",
        f"{COMMAS}, phew",
        f"here goes\n{COMMAS}",
        f"{COMMAS}\nthanks, see you tomorrow",
        SHEET.replace("infinity", "maths: infinity"),
        SHEET.replace("infinity", "Math - infinity"),
        SHEET.replace("infinity", "infinity (maths)"),
        SHEET.replace("Inception", "film: Inception"),
        NUMBERED.replace("infinity", "maths: infinity"),
        NUMBERED.replace("Inception", "Film: Inception"),
        "film: Inception\naniml: impala\nmaths: infinity\nparty: icebreaker\n"
        "drinks: Irish cream\ncountry: India",
        "\n".join(f"Q{n}: {answer}" for n, answer in enumerate(FULL, 1)),
        "\n".join(f"number {n} is {answer}" for n, answer in enumerate(FULL, 1)),
    ],
)
def test_untidy_sheets_read_the_same(text):
    assert Chat(text).lines == FULL


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("done 👍", "done"),
        ("ok done", "done"),
        ("finished", "done"),
        ("Done!! thanks", "done"),
        ("I'm done, thanks", "done"),
        ("ok, that's it", "done"),
        ("more time please", "more_time"),
        ("5 more minutes", "more_time"),
        ("help me", "help"),
        ("help", "help"),
        ("I give up", "leave"),
        ("stop!", "stop"),
    ],
)
def test_a_command_acts_and_fills_no_blank(text, command):
    chat = Chat("impala", text)
    assert (chat.lines, chat.commands) == (["impala", *"-----"], [command])
    for sheet in (SHEET, NUMBERED, COMMAS):
        chat = Chat(f"{sheet}\n{text}")
        assert (chat.lines, chat.commands) == (FULL, [command])


@pytest.mark.parametrize(
    "text",
    [f"{COMMAS}, done", f"{COMMAS} done", f"{SHEET} done", f"{NUMBERED}, done!", f"done!\n{SHEET}"],
)
def test_done_may_share_a_line_with_a_sheet(text):
    chat = Chat(text)
    assert (chat.lines, chat.commands) == (FULL, ["done"])


@pytest.mark.parametrize("text", ["6. done", "A movie: Done", "6. well done", "6. job done"])
def test_a_labelled_answer_is_never_talk(text):
    chat = Chat(text)
    assert (chat.lines[5], chat.commands) == (text.split(" ", 2 if ":" in text else 1)[-1], [])


def test_five_answers_and_a_command_are_not_a_sheet_of_six():
    chat = Chat("\n".join([*FULL[:3], *FULL[4:], "done"]))
    assert (chat.sheet.answers, chat.commands) == ({}, ["done"])
    assert chat.settle().lines == but(n4="-")


@pytest.mark.parametrize(
    ("letter", "text"),
    [
        ("I", "I Am Legend"),
        ("I", "It's a Wonderful Life"),
        ("H", "Help!"),
        ("H", "Hello Kitty"),
        ("C", "Cheers"),
        ("G", "great wall of china"),
        ("N", "night at the museum"),
        ("I", "zebra"),
    ],
)
def test_an_answer_that_sounds_like_talk_is_taken(letter, text):
    for texts in ([*FULL[:5], text], ["\n".join([*FULL[:5], text])]):
        chat = Chat(*texts, letter=letter)
        assert (chat.lines, chat.commands) == (but(n6=text), [])


def test_a_sentence_is_an_answer_where_the_category_asks_for_one():
    chat = Chat("I overslept again", categories=["An excuse for being late", *CATEGORIES])
    assert chat.lines[0] == "I overslept again"


@pytest.mark.parametrize(
    "skip", ["-", "?", "idk", "no idea", "I don't know", "no idea for this one"]
)
def test_a_skip_keeps_its_line(skip):
    lines = but(n3=skip)
    assert Chat(*lines).lines == Chat("\n".join(lines)).lines == but(n3="-")


def test_undoing_a_misreading_moves_the_answers_after_it():
    chat = Chat("impala", "so tricky", "Irish cream", "icebreaker")
    assert chat.sheet.find(2).doubtful
    assert chat.undo(2, as_talk=True).lines == [*FULL[:3], *"---"]
    assert chat.undo(2, as_talk=False).lines == ["impala", "so tricky", *FULL[1:3], *"--"]
    with pytest.raises(Refusal, match="has changed"):
        chat.undo(2, as_talk=False)


def test_what_was_insisted_on_stays_an_answer_when_edited():
    chat = Chat("impala", "i am legnd").undo(2, as_talk=False).send("i am legend", 2)
    assert chat.lines[:2] == ["impala", "i am legend"]


@pytest.mark.parametrize(
    "text",
    ["3. igloo", "oops, 3. igloo", "change 3 to igloo", "actually 3 is igloo", "party: igloo"],
)
def test_ways_to_change_one_answer(text):
    assert Chat(SHEET, text).lines == but(n3="igloo")


@pytest.mark.parametrize("sheet", [SHEET, NUMBERED, COMMAS, f"{SHEET}\nnailed that one"])
def test_an_edit_changes_only_what_it_changed(sheet):
    chat = Chat(sheet, "3. igloo cooler")
    edited = sheet.replace("impala", "ibis")
    assert chat.send(edited, 1).lines == but(n1="ibis", n3="igloo cooler")
    assert chat.send(edited.replace("icebreaker", "ice"), 1).lines == but(n1="ibis", n3="ice")
    assert chat.send("3. igloo cooler\n5. Iran", 2).lines == but(n1="ibis", n3="ice", n5="Iran")


@pytest.mark.parametrize("gone", [1, 2, 4, 5, 6])
@pytest.mark.parametrize("tail", ["", "\nBen you are going down", "\ndone"])
def test_deleting_a_line_slides_nothing(gone, tail):
    chat = Chat(SHEET + tail, "3. igloo")
    chat.send("\n".join(FULL[: gone - 1] + FULL[gone:]) + tail, 1)
    assert chat.lines == but(n3="igloo", **{f"n{gone}": "-"})
    assert chat.send(SHEET + tail, 1).lines == but(n3="igloo")
    assert chat.commands == ["done"] * (tail == "\ndone")


@pytest.mark.parametrize(
    ("edited", "lines"),
    [
        ("impala\nicebreakers\ninfinity\nIndia\nInception", but(n2="-", n3="icebreakers")),
        (SHEET.replace("India\nInception", "Inception\nIndia"), but(n5="Inception", n6="India")),
        (f"{SHEET}\nigloo", [*FULL, "?igloo"]),
        ("India", [*"----", "India", "-"]),
        ("nvm", [*"------"]),
    ],
)
def test_other_edits_of_a_plain_sheet(edited, lines):
    assert Chat(SHEET).send(edited, 1).lines == lines


def test_an_edit_keeps_what_was_placed_or_dropped_by_hand():
    chat = Chat("Irish cream\nIndia\nigloo")
    chat.sheet.place_first(1)
    chat.sheet.place_first(4)
    chat.sheet.drop_loose()
    assert chat.send("Irish cream\nIran\nigloo", 1).lines == ["-", FULL[1], "-", "-", "Iran", "-"]


def test_a_guessed_message_can_be_withdrawn_without_a_trace():
    chat = Chat("1. ibis", "India\nigloo")
    before = chat.lines
    for _ in range(5):
        chat.send(SHEET, guessed=True)
    for message in range(3, 8):
        chat.sheet.withdraw(message)
    assert chat.lines == before


@pytest.mark.parametrize(
    ("texts", "lines"),
    [
        (["impala\nIrish cream\nicebreaker"], [*FULL[:3], *"---"]),
        (["impala\nIrish cream\ninfinity\nIndia\nInception"], but(n3="-")),
        (["India\nimpala"], ["impala", *"---", "India", "-"]),
        (["2. Irish cream", "India"], ["-", "Irish cream", "-", "-", "India", "-"]),
        (["impala", "oops I meant ibex"], ["ibex", *"-----"]),
        ([SHEET, "Italy*"], but(n5="Italy")),
        (["impala", "*ibex"], ["ibex", *"-----"]),
        ([SHEET.replace("India", "Indea"), "India"], FULL),
        ([SHEET, "impala\nIrish cream\nigloo\ninfinity\nIndia"], but(n3="igloo")),
        ([SHEET, "igloo"], [*FULL, "?igloo"]),
    ],
)
def test_an_unanswered_question_takes_the_likeliest_reading(texts, lines):
    assert Chat(*texts).settle().lines == lines


@pytest.mark.parametrize(
    "text", ["1. a" + " " * 8000 + "b", "igloo\n" * 61, "a," * 61, "1. a 2. b\n" * 60]
)
def test_a_message_past_the_limits_is_refused(text):
    with pytest.raises(Refusal, match="your sheet is unchanged"):
        Chat(text)


def test_a_long_run_of_spaces_is_one_space():
    assert Chat("1. ice" + " " * 3900 + "bear").lines[0] == "ice bear"


@pytest.mark.parametrize(
    ("code", "letter", "categories", "texts", "lines"),
    [
        (
            "es",
            "Ñ",
            ["Un animal", "Una comida", "Un país"],
            [
                "hola!",
                "el ñandú",
                "ahora vuelvo",
                "ñame",
                "ni idea",
                "cambia la 2 por ñoquis",
                "listo",
            ],
            ["el ñandú", "ñoquis", "-"],
        ),
        (
            "es",
            "A",
            ["Un animal", "Una profesión", "Un país"],
            ["ahí van\nprofesion: árbitro\npaís: Argentina\n1º águila\nya terminé, gracias"],
            ["águila", "árbitro", "Argentina"],
        ),
        (
            "pt",
            "A",
            ["Um animal", "Uma profissão", "Um país"],
            ["águia, advogado, e Angola", "kkkk essa foi difícil", "troca a 1 por anta", "pronto!"],
            ["anta", "advogado", "Angola"],
        ),
        (
            "de",
            "E",
            ["Stadt", "Land", "Fluss"],
            ["Essen", "Moment mal", "keine Ahnung", "die Elbe", "Nr. 2: Estland", "bin fertig 👍"],
            ["Essen", "Estland", "die Elbe"],
        ),
        (
            "fr",
            "E",
            ["Un animal", "Un métier", "Un pays"],
            ["l'éléphant\nélectricien\nl’Égypte\nc'était dur mdr", "pays : Espagne", "j'ai fini"],
            ["l'éléphant", "électricien", "Espagne"],
        ),
    ],
)
def test_a_sheet_is_read_in_its_tables_language(code, letter, categories, texts, lines):
    chat = Chat(*texts, categories=categories, letter=letter, code=code)
    assert (chat.lines, chat.commands) == (lines, ["done"])


PIECES = [*FULL, "ibis", "zebra", "-", "", "3. igloo", "country: Iran", "*ibex", "brb", "so tricky"]
MESSAGES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7, unique=True).map(
    "\n".join
) | st.sampled_from([SHEET, NUMBERED, *PIECES])


@settings(max_examples=100)
@given(st.lists(MESSAGES, min_size=1, max_size=5), st.data())
def test_an_edit_that_alters_nothing_changes_nothing(texts, data):
    chat = Chat()
    for text in texts:
        with suppress(Refusal):
            chat.send(text)
    before = chat.lines
    message = data.draw(st.sampled_from([each.message for each in chat.sheet.given]))
    assert chat.send(texts[message - 1], message).lines == before


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "change impala to ibex"),
        ("en", "Oops, swap “Impala” for ibex."),
        ("en", "ibex instead of impala"),
        ("en", "ibex, not impala"),
        ("en", "impala -> ibex"),
        ("es", "cambia impala por ibex"),
        ("pt", "ibex em vez de impala"),
        ("de", "ibex statt impala"),
        ("fr", "remplace impala par ibex"),
    ],
)
def test_an_answer_is_changed_by_naming_it(code, text):
    assert Chat(SHEET, text, code=code).lines == but(n1="ibex")
    assert Chat("impala", text, "ice tea", code=code).lines[:3] == ["ibex", "ice tea", "-"]


@pytest.mark.parametrize("text", ["remove India", "delete 5"])
def test_an_answer_is_removed_by_naming_it(text):
    assert Chat(SHEET, text).lines == but(n5="-")


def test_an_answer_that_only_contains_an_earlier_one_changes_nothing():
    assert Chat("impala", "Impala with Cheese").lines[:2] == ["impala", "Impala with Cheese"]


def test_an_excuse_after_small_talk_is_talk_too():
    assert Chat("impala", "sorry, neighbour", "ice tea").lines[:3] == ["impala", "ice tea", "-"]


def test_known_answers_show_which_end_of_a_sheet_is_talk_on_the_letter():
    categories = ["A fruit", "An animal", "A city", "A first name", "A sport", "A drink"]
    sheet = ["pear", "pig", "Paris", "Peter", "polo", "punch"]
    for lines in ([*sheet, "pretty hard"], ["pretty hard", *sheet]):
        assert Chat("\n".join(lines), categories=categories, letter="P").lines == sheet


@pytest.mark.parametrize(("code", "word"), [("en", "and"), ("de", "und"), ("fr", "et")])
def test_a_word_parts_the_last_two_answers_even_off_the_letter(code, word):
    typed = f"{', '.join(FULL[:5])} {word} Up"
    assert Chat(typed, code=code).lines == but(n6="Up")
    assert Chat(typed, code=code, letter="Z").lines == but(n6="Up")
