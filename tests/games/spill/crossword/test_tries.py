import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.spill.crossword import BadTry, Layout, Vocabulary, judge
from tests.games.spill.crossword.checker import check
from tests.games.spill.crossword.spills import every_word

LETTERS = "JEALOUSOTIPRNDE"
EXAMPLE = Layout(
    rows=("JEALOUS", "O.....I", "T.....P"), words=("JEALOUS", "JOT", "SIP"), left="DENR"
)


def refusal(text, letters=LETTERS, vocabulary=None):
    with pytest.raises(BadTry) as caught:
        judge(letters, text, vocabulary or Vocabulary())
    return caught.value


def test_a_crossing_cube_counts_twice_and_leftovers_cost_their_square():
    assert (EXAMPLE.score, EXAMPLE.cubes_used) == (49 + 9 + 9 - 16, 11)
    assert judge(LETTERS, "to", Vocabulary()).score == 4 - 169


@pytest.mark.parametrize(
    "text",
    [
        "jealous jot sip",
        "SIP, Jot,jealous.",
        "jealous\njot\nsip",
        "jealous\r\n\r\n jot\r\nsip\r\n",
        "jealous.\njot.\nsip.",
        "jealous...\njot...\nsip...",
        "jealous jot\nsip",
        "- jealous\n- jot\n- sip",
        "-jealous\n-jot\n-sip",
        "• jealous\n• jot\n• sip",
        "1. jealous\n2. jot\n3. sip",
        "1.jealous\n2.jot\n3.sip",
        "1) jealous 2) jot 3) sip",
        "jealous 49 + jot 9 + sip 9",
        "jealous/jot/sip",
        "jealous - jot - sip",
        "“jealous” ‘jot’ 'sip'",
        "||jealous|| **jot** __sip__",
        "`jealous jot sip`",
        "```\njealous\njot\nsip\n```",
        "jéalous jöt ｓｉｐ",
        "jea\u200blous\u00a0jot sip",
        "jealous 🎉 jot <:party:12345> sip :smile: ❤️",
        "<@1234> jealous jot sip!",
        "JEALOUS\nO.....I\nT.....P",
        "jealous\no-----i\nt_____p",
        "JEALOUS\nO     I\nT     P",
        "JEALOUS/O.....I/T.....P",
        "JEALOUS / O.....I / T.....P",
        "J E A L O U S / O . . . . . I / T . . . . . P",
        "JEALOUS / O     I / T     P",
        "JEALOUS | O.....I | T.....P",
        "JEALOUS, O.....I, T.....P",
        "jealous; o-----i; t-----p",
        "JEALOUS O.....I T.....P",
        "JEALOUS /\nO.....I /\nT.....P",
        "JEALOUS,\nO.....I,\nT.....P",
        "|J|E|A|L|O|U|S|\n|O|.|.|.|.|.|I|\n|T|.|.|.|.|.|P|",
        "|J|E|A|L|O|U|S|\n|O| | | | | |I|\n|T| | | | | |P|",
        "jealous / jot / sip",
        "JEALOUS\nO…..I\nT…..P",
        "JEALOUS\nO——-I\nT——-P",
        "JEALOUS\nO—————I\nT—————P",
        "JEALOUS\nO*****I\nT*****P",
        "JEALOUS\nO⬜⬜⬜⬜⬜I\nT⬜⬜⬜⬜⬜P",
        "**JEALOUS\nO.....I\nT.....P**",
        "> JEALOUS\n> O     I\n> T     P",
        "||JEALOUS\nO.....I\nT.....P||",
        "```JEALOUS\nO.....I\nT.....P```",
        "```text\n  JEALOUS\n  O     I\n  T     P\n```",
        ".........\n.JEALOUS.\n.O.....I.\n.T.....P.",
        "J E A L O U S\nO . . . . . I\nT . . . . . P",
        "J E A L O U S\nO - - - - - I\nT - - - - - P",
        "J E A L O U S\nO           I\nT           P",
        "J E A L O U S\nO.....I\nT.....P",
        "J  E A L O U S\nO .  . . .  . I\nT . . . . . P",
    ],
)
def test_a_try_as_people_type_it(text):
    assert judge(LETTERS, text, Vocabulary()) == EXAMPLE


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("j e a l o u s", ("JEALOUS",)),
        ("j\no\nt", ("J", "O", "T")),
        ("T\nJEALOUS\n    P", ("....T..", "JEALOUS", "....P..")),  # Discord ate the indent
        ("----T\nJEALOUS\n----P", ("....T..", "JEALOUS", "....P..")),
        ("- S -\nJ O T\n- P -", (".S.", "JOT", ".P.")),
        ("SO\nON", ("SO", "ON")),
        ("....T.. / JEALOUS / ....P..", ("....T..", "JEALOUS", "....P..")),
        ("JOT / .NO", ("JOT", ".NO")),
        (". . . / JOT", ("JOT",)),
        (". . .\nJOT\n. . .", ("JOT",)),
        ("JOT / A.. / R..", ("JOT", "A..", "R..")),
        ("JOT\n NO", ("JOT", ".NO")),
    ],
)
def test_grids_keep_their_shape(text, rows):
    assert judge(LETTERS, text, Vocabulary()).rows == rows


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("jealous jott sipp", "JOTT and SIPP are not in the dictionary."),
        ("jealous a", "two letters or more, unlike A."),
        ("don’t", "Contractions and possessives do not count: DON'T."),
        ("jealous кот", "КОТ is not in the dictionary."),
        ("jealous jam", "JAM needs the letter M (the spill has none)."),
        ("toot", "TOOT needs 2 T’s (the spill has 1)."),
        ("jot jet jut", "those words need 2 J’s (the spill has 1) and 2 T’s"),
        ("jealous lad", "Even where they cross, those words need 2 "),
        ("jealous pit", "PIT cannot cross JEALOUS: they share no letter."),
        ("to so no", "TO cannot cross NO and SO in one crossword."),
        ("JEALOUS\nOR.....\nT......", "ER is not in the dictionary."),
        ("JEALOUS\nO......\nT...PIN", "PIN is not joined to JEALOUS."),
        ("JEALOUS\n.......\n.NIP...", "NIP is not joined to JEALOUS."),
        ("JEALOUS\nO.....I\nT.....T", "That grid needs 2 T’s (the spill has 1)."),
        ("JEALOUS\nP.....I\nT.....P", "JPT is not in the dictionary."),
        ("JOT...\n....TO", "TO is not joined to JOT."),
        ("a\n.", "two letters or more"),
        ("", "no words"),
        ("🎉 123", "no words"),
        ("to " * 16, "more than 15 cubes can spell"),
        ("jealous " * 200, "more than 15 cubes can spell"),
        (("." * 80 + "\n") * 80, "more than 15 cubes can spell"),
        ("JOT\n" + "." * 40 + "SIP", "too big"),
    ],
)
def test_a_refusal_gives_the_exact_reason(text, reason):
    assert reason in str(refusal(text))


def test_unknown_words_are_named_for_hints_even_across_processes():
    error = pickle.loads(pickle.dumps(refusal("jelous jot sipp")))
    assert error.unknown == ("JELOUS", "SIPP")
    assert refusal("jealous pit").unknown == ()


def test_a_word_listed_twice_is_laid_twice_and_a_word_inside_another_is_no_second_word():
    assert judge("CATAT", "cat cat", Vocabulary()).score == 18
    assert "need" in str(refusal("retains retain", "RETAINS"))


def test_a_servers_words_and_a_tables_limits_apply():
    changed = Vocabulary(allowed=frozenset({"jol"}), banned=frozenset({"jot"}))
    assert judge(LETTERS, "jol", changed).words == ("JOL",)
    assert (
        str(refusal("jot", vocabulary=changed)) == "That has 1 word which is banned on this server."
    )
    for simple in (Vocabulary(longest=5), Vocabulary(commonness=10)):
        assert "only simple words" in str(refusal("jealous", vocabulary=simple))


def test_a_player_may_play_a_rude_dictionary_word():
    assert judge(LETTERS, "turd", Vocabulary()).words == ("TURD",)


@settings(max_examples=200)
@given(
    st.text(max_size=30) | st.lists(st.sampled_from([*"otn .-—/\n*'1", "to", "```"])).map("".join)
)
def test_any_text_gives_a_legal_crossword_or_a_reason(text):
    try:
        check(judge(LETTERS, text, Vocabulary()), LETTERS, every_word())
    except BadTry as error:
        assert str(error)


@pytest.mark.parametrize(
    "text",
    [
        "Jealous, jot and sip",
        "jealous and jot and sip",
        "jealous jot sip. Done!",
        "jealous\njot\nsip\ndone",
        "jealous across, jot and sip down",
        "Across: jealous\nDown: jot, sip",
    ],
)
def test_the_talk_around_a_list_is_not_taken_for_words(text):
    assert judge("JEALOUSOTIPRMTE", text, Vocabulary()).words == EXAMPLE.words


@pytest.mark.parametrize(("text", "word"), [("jealous and sip", "AND"), ("jealous done", "DONE")])
def test_such_a_word_still_scores_where_it_fits(text, word):
    assert word in judge(LETTERS, text, Vocabulary()).words


def test_a_refusal_names_the_real_fault_and_no_other_word_is_dropped():
    assert str(refusal("jealous and zip", "JEALOUSOTIPRMTE")).startswith("ZIP needs the letter Z")
    assert str(refusal("jealous down")).startswith("DOWN needs the letter W")
