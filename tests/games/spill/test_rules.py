"""The printed rules and the rulings, P1 to P11."""

import pytest

from bot.games.contract import Refusal
from bot.games.messages import Done, Left
from bot.games.spill.messages import Receipt, Report, Revealed, Rolled, Spilled, Tied
from bot.games.spill.options import SpillOptions
from bot.games.spill.rules import GAME
from bot.words.dictionary import words
from tests.games.spill.table import FIFTY_ONE, HUNDRED, PAR, SEVENTY_FIVE, Table

pytestmark = pytest.mark.usefixtures("throws")


def test_p1_the_letter_nearest_to_a_starts_and_tied_players_roll_again():
    rerolls = 0
    for seed in range(40):
        table = Table(4, seed=seed)
        rolled, seats = table.last(Rolled), [0, 1, 2, 3]
        for throw in rolled.throws:
            assert list(throw) == seats
            seats = [seat for seat, letter in throw.items() if letter == min(throw.values())]
        assert seats == [rolled.first] == list(table.waiting)
        rerolls += len(rolled.throws) > 1
    assert rerolls


def test_p1_turns_go_round_in_seat_order():
    table = Table(3, seed=3)
    for _ in range(4):
        table.play(FIFTY_ONE)
    first = table.last(Rolled).first
    assert [p.seat for p in table.all(Spilled)] == [(first + n) % 3 for n in range(5)]


def test_p2_no_vowel_or_a_q_without_u_is_spilled_again_with_a_full_timer(throws):
    throws += ["BCDFGHJKLMNPRSY", "QAEEIOBCDFGHLMN", "QUEEIOBCDFGHLMN"]
    table = Table(1, mode="solitaire", par=False)
    assert table.round.respills == ["no vowel", "a Q and no U"]
    assert table.round.letters == "EEIOUBCDFGHLMNQ"
    assert table.waiting[0].until == table.now + 120


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("jam\n...\nsip", "not joined"),
        ("jam\nsip", "share no letter"),
        ("jam.\n.rot", "not in the dictionary"),
        ("pepper", "P’s"),
    ],
)
def test_p3_one_connected_crossword_of_words_with_each_cube_used_once(text, reason):
    table = Table(1, mode="solitaire")
    table.say(0, text)
    assert reason in table.fault
    assert table.last(Receipt).best is None


def test_p3_the_same_word_may_stand_twice():
    table = Table(1, mode="solitaire")
    table.say(0, "to to")
    assert table.last(Receipt).best.layout.words == ("TO", "TO")


@pytest.mark.parametrize("word", ["Europe", "oui", "rpm", "isn't"])
def test_p4_only_ordinary_english_words_count(word):
    table = Table(1, mode="solitaire")
    table.say(0, word)
    assert word.upper() in table.fault


@pytest.mark.parametrize(
    ("text", "score"), [(FIFTY_ONE, 49 + 9 + 9 - 16), (HUNDRED, 100 + 9 - 9), (PAR, 121 + 25)]
)
def test_p5_lengths_squared_less_unused_cubes_squared(text, score):
    table = Table(1, mode="solitaire")
    table.play(text)
    assert table.results == [(1, score)]


def test_p6_all_have_as_many_turns_and_the_highest_total_of_300_wins():
    table = Table(2)
    first = table.last(Rolled).first
    for text in (HUNDRED, HUNDRED, HUNDRED, HUNDRED, HUNDRED):
        table.play(text)
    assert table.state.players[first].total == 300
    assert table.standings is None
    table.play(PAR)
    assert table.results[first] == (2, 300)
    assert table.results[1 - first] == (1, 346)


def test_p6_tied_leaders_alone_play_on_a_turn_each():
    table = Table(3, target=100, strict=True)
    a, b, c = ((table.last(Rolled).first + n) % 3 for n in range(3))
    for text in (HUNDRED, SEVENTY_FIVE, HUNDRED, FIFTY_ONE, FIFTY_ONE, "at", None):
        table.play(text)
    assert [p.seat for p in table.all(Spilled)] == [a, b, c, a, c, a, c]
    assert [tie.total for tie in table.all(Tied)] == [100, 151]
    assert [table.results[seat] for seat in (a, c, b)] == [(1, -14), (2, -74), (3, 75)]


def test_p6_a_tie_break_is_won_when_the_rival_leaves():
    table = Table(3, target=100)
    a, b, c = ((table.last(Rolled).first + n) % 3 for n in range(3))
    for text in (HUNDRED, FIFTY_ONE, HUNDRED):
        table.play(text)
    table.do(Left(seat=a))
    assert [table.results[seat][0] for seat in (c, b, a)] == [1, 2, 3]


def test_p7_the_best_legal_try_in_time_counts():
    table = Table(1, mode="solitaire")
    for text in (FIFTY_ONE, HUNDRED, "zzz", SEVENTY_FIVE):
        table.say(0, text)
    with pytest.raises(Refusal, match="Time was up"):
        table.say(0, PAR, stamp=table.waiting[0].until)
    table.skip()
    assert table.results == [(1, 100)]


@pytest.mark.parametrize(
    ("strict", "text", "score"),
    [(False, "jealous", 0), (False, None, 0), (True, "jealous", -15), (True, None, -225)],
)
def test_p7_no_turn_scores_below_0_unless_strict(strict, text, score):
    table = Table(1, mode="solitaire", strict=strict)
    table.play(text)
    assert table.standings[0].points == score


def test_p8_solitaire_is_one_spill():
    table = Table(1, mode="solitaire", rounds=3)
    table.play(HUNDRED)
    (standing,) = table.standings
    assert (standing.word, standing.word_points) == ("OPERATIONS", 100)
    assert standing.share == "🟩🟩🟩🟩🟩🟩🟨⬜⬜⬜ 68% of par"
    assert GAME.variant(table.state) == "solitaire"
    assert GAME.seat_range(table.state.options) == (1, 1)


def test_p9_all_play_the_same_letters_at_once_and_the_highest_wins():
    table = Table(3, mode="same spill")
    assert [prompt.seat for prompt in table.all(Spilled)] == [0, 1, 2]
    table.play(FIFTY_ONE, HUNDRED, HUNDRED)
    assert [entry.seat for entry in table.last(Revealed).entries] == [1, 2, 0]
    assert table.results == [(3, 51), (1, 100), (1, 100)]


def test_p9_rounds_add_up():
    table = Table(2, mode="same spill", rounds=2)
    table.play(FIFTY_ONE, HUNDRED)
    table.play(PAR, FIFTY_ONE)
    assert table.results == [(1, 197), (2, 151)]


@pytest.mark.parametrize(("seats", "mode"), [(2, "classic"), (4, "classic"), (5, "same spill")])
def test_p9_same_spill_is_the_default_above_four_players(seats, mode):
    assert GAME.variant(Table(seats).state) == mode


def test_p10_a_pupil_works_out_the_score_before_the_sum_is_shown():
    table = Table(2, mode="classroom")
    table.say(1, FIFTY_ONE)
    assert table.last(Receipt).latest.points is table.last(Receipt).best.points is None
    table.say(1, "67")
    assert (table.last(Receipt).latest.claimed, table.last(Receipt).latest.points) == (67, 51)


@pytest.mark.parametrize(
    "texts",
    [
        ["jealous jot sip = 51"],
        ["jealous, jot, sip 51 points"],
        ["1. jealous\n2. jot\n3. sip\n51"],
        ["jealous jot sip 49 + 9 + 9 - 16 = 51"],
        ["JEALOUS\nO.....I\nT.....P\n= 51"],
        [FIFTY_ONE, "7x7 + 3² + 9 − (4×4) = 51!"],
        [FIFTY_ONE, "=51"],
        ["jealous", "−15"],
        ["jealous", "0"],
    ],
)
def test_p10_a_score_is_read_as_pupils_type_it(texts):
    table = Table(2, mode="classroom")
    for text in texts:
        table.say(1, text)
    work = table.state.players[1].work
    assert (work.sums, work.sums_right) == (1, 1)


def test_p10_a_score_needs_words_and_an_answer():
    table = Table(2, mode="classroom")
    table.say(1, "51")
    assert table.last(Receipt).note == "no_sum"
    with pytest.raises(Refusal, match="Finish the sum"):
        table.say(1, "49+9-16")


def test_p10_only_the_first_answer_for_a_crossword_is_marked():
    table = Table(2, mode="classroom")
    message = table.say(1, FIFTY_ONE + " = 50")
    table.say(1, "51")
    table.say(1, FIFTY_ONE + " = 51", message)
    table.say(1, FIFTY_ONE + " = 51")
    work = table.state.players[1].work
    assert (work.sums, work.sums_right) == (1, 0)


def test_p10_a_score_is_for_the_latest_crossword_even_if_it_is_the_worst():
    table = Table(2, mode="classroom")
    for text in (PAR, HUNDRED, SEVENTY_FIVE, FIFTY_ONE, "brb", "51"):
        table.say(1, text)
    assert table.state.players[1].work.sums_right == 1


def test_p10_a_score_sent_before_the_verdict_is_kept():
    table = Table(2, mode="classroom", run=())
    table.say(1, FIFTY_ONE)
    table.say(1, "51")
    table.resume_jobs()
    assert table.last(Receipt).latest.claimed == 51


@pytest.mark.parametrize(("mode", "hints"), [("classroom", {"JELOUS": "JEALOUS"}), ("classic", {})])
def test_p10_a_misspelt_word_gets_a_hint_in_class(mode, hints):
    table = Table(2, mode=mode)
    table.say(*table.waiting, "jelous")
    assert table.last(Receipt).hints == hints


def test_p10_the_teacher_does_not_play_and_gets_a_report():
    table = Table(3, mode="classroom")
    table.say(1, "jelous")
    table.play(FIFTY_ONE + " = 51", HUNDRED + " = 109")
    report = table.last(Report)
    assert (report.seat, report.totals) == (0, {1: 51, 2: 100})
    assert [(w.sums, w.sums_right, w.misspelt) for w in report.work.values()] == [
        (1, 1, ["JELOUS"]),
        (1, 0, []),
    ]
    assert [standing.seat for standing in table.standings] == [1, 2]


def test_p10_a_teacher_with_no_pupils_can_try_it():
    table = Table(1, mode="classroom")
    table.play(FIFTY_ONE)
    assert table.last(Report).totals == {0: 51}


def test_p11_whoever_uses_the_most_cubes_wins():
    table = Table(2, mode="young children")
    table.say(0, SEVENTY_FIVE)
    table.play("jam mop pen nut tie", SEVENTY_FIVE)
    assert table.results == [(1, 11), (2, 10)]
    assert table.last(Revealed).par is None


def test_p11_there_is_no_timer_while_anybody_keeps_trying():
    table = Table(1, mode="young children")
    for _ in range(5):
        table.now += 1500
        table.say(0, "jam")
    assert table.last(Receipt).until is None
    table.skip()
    assert table.results == [(1, 3)]


def test_p11_even_a_hard_computer_keeps_to_simple_words():
    table = Table([None, "hard"], mode="young children")
    table.do(Done(seat=0))
    built = table.last(Revealed).entries[0].layout.words
    assert all(len(word) <= 5 and words()[word.lower()] <= 20 for word in built)


def test_every_setting_is_described_and_every_preset_is_valid():
    assert all(
        f.title and 0 < len(f.description) <= 100 for f in SpillOptions.model_fields.values()
    )
    for changes in GAME.presets.values():
        assert SpillOptions(**changes).model_dump(include=set(changes)) == changes
