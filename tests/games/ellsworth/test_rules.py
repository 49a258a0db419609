"""The game at a table: starting, turns, timers, absence and results."""

import pytest
from pydantic import ValidationError

from bot.games.content import Content, Question
from bot.games.contract import Refusal, Wait
from bot.games.ellsworth.questions import questions
from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import (
    TURN,
    Choose,
    ComeBack,
    EllsworthOptions,
    Played,
    Spin,
    YourMove,
)
from bot.games.messages import Done, Forget, Joined, Left, Withdrawn
from tests.games.ellsworth.table import FULL, Table, part_one, part_two

RELAXED = {"pace": "relaxed"}


def at_a_question(seats=(None, None)):
    table = Table(seats)
    table.land_on_first_colour()
    return table


def win(table):
    table.spin(6)
    table.choose(0)
    return [standing.place for standing in GAME.standings(table.state)]


def test_e1_two_to_four_players_and_thirteen_letters_each_with_a_question():
    table = Table()
    assert GAME.seat_range(EllsworthOptions()) == (2, 4)
    assert len(table.race.held(None)) == 13
    assert len({card.text for card in table.state.decks["medium"]}) == 13
    assert len(at_a_question().state.ask().answers) == 3


def test_e2_all_begin_on_start_and_the_highest_spin_goes_first_with_ties_spun_again():
    table = Table([None] * 3, spins=[5, 2, 5, 1, 3])
    assert table.state.opening == [{0: 5, 1: 2, 2: 5}, {0: 1, 2: 3}]
    assert (table.race.pawns, table.race.seat) == ([0, 0, 0], 2)


def test_e4_the_log_shows_the_question_the_answer_given_and_the_right_one():
    table = at_a_question()
    card = table.state.card
    table.answer(right=False)
    note = table.race.log[-1]
    given = card.answers[(card.right + 1) % 3]
    assert (note.what, note.words) == ("wrong", (card.text, given, card.answers[card.right]))
    assert card not in table.state.decks["medium"]


def test_e10_family_rules_deal_no_questions():
    table = Table(family=True)
    assert (GAME.dealt(table.state), GAME.variant(table.state)) == ([], "family")


def test_each_player_is_asked_at_their_own_level():
    table = Table(setup={"picks": {0: "easy"}}, level="hard")
    levels = {question.text: question.level for question in questions()}
    table.land_on_first_colour()
    assert levels[table.state.ask().question] == "easy"
    table.answer(right=False)
    table.race.pawns[1] = 3
    table.spin(6)
    assert levels[table.state.ask().question] == "hard"


def test_only_the_player_to_move_can_act_and_only_as_the_turn_stands():
    table = Table()
    with pytest.raises(Refusal, match="not your turn"):
        table.do(Spin(seat=1))
    with pytest.raises(Refusal, match="Spin first"):
        table.choose(0)
    table.land_on_first_colour()
    for action, reason in [
        (Choose(seat=1, option=0), "not your turn"),
        (Spin(seat=0), "spun already"),
        (Choose(seat=0, option=3), "not one of the options"),
        (Choose(seat=0, option=-1), "not one of the options"),
        (Joined(seat=2), "next game"),
        (Done(seat=0), "buttons on the card"),
        (ComeBack(seat=0), "still playing"),
    ]:
        with pytest.raises(Refusal, match=reason):
            table.do(action)


def test_live_play_sends_no_messages_and_listens_only_for_a_choice():
    table = Table()
    assert GAME.waiting(table.state)[0] == Wait(True, False, True, table.now + 60)
    table.land_on_first_colour()
    assert (GAME.waiting(table.state)[0].listening, table.events) == (True, [])
    table.answer(right=True)
    assert (list(GAME.waiting(table.state)), table.events) == ([1], [])


def test_a_typed_answer_is_played_and_gets_a_reply():
    table = at_a_question()
    table.say("abc"[table.state.card.right])
    (reply,) = table.events
    assert (type(reply), reply.seat, reply.ask) == (Played, 0, None)
    assert [note.what for note in reply.race.log][-2:] == ["right", "moved"]


def test_editing_a_played_message_changes_nothing_but_editing_a_refused_one_counts():
    table = Table()
    table.state.race = part_one(12, 0)
    table.spin(2)
    with pytest.raises(Refusal, match="none of the options"):
        table.say("frowrad", message=7)
    table.say("forward", message=7)
    assert table.race.phase == "question"
    with pytest.raises(Refusal, match="has been played"):
        table.say("a", message=7)
    with pytest.raises(Refusal, match="has been played"):
        table.do(Withdrawn(seat=0, message=7))


def test_a_message_counts_only_if_stamped_while_its_choice_was_open():
    table = at_a_question()
    with pytest.raises(Refusal, match="before this choice"):
        table.say("a", stamp=table.now - 30)
    with pytest.raises(Refusal, match="Time ran out"):
        table.say("a", stamp=table.now + 60)
    table.now += 500
    table.say("a", stamp=table.now - 441)
    assert table.race.seat == 1


def test_nothing_typed_is_kept_so_forgetting_changes_nothing():
    table = at_a_question()
    table.say("~~OPTION b!!~~")
    before = table.state
    table.do(Forget(seat=0))
    assert table.state == before
    assert "OPTION" not in before.to_json()


def test_e16_a_timeout_hands_one_turn_to_the_computer():
    table = at_a_question()
    table.time_out()
    assert GAME.waiting(table.state) == {}
    with pytest.raises(Refusal, match="Time ran out"):
        table.choose(0)
    table.run_jobs()
    table.spin(1)
    assert (list(GAME.waiting(table.state)), GAME.jobs(table.state)) == ([0], ())


def test_a_job_decides_the_same_twice_and_its_second_result_is_ignored():
    table = at_a_question()
    table.time_out()
    (job,) = GAME.jobs(table.state)
    result = job.work({})
    table.do(result)
    after = table.state
    assert job.work({}) == result
    table.do(result)
    assert table.state == after


def test_after_three_missed_turns_nobody_waits_for_a_player_until_they_come_back():
    table, missed = Table(), 0
    while table.race.turn < 12:
        if table.race.seat == 0:
            table.time_out()
            missed += 1
        elif table.race.phase == "spin":
            table.spin(1)
        else:
            table.choose(0)
        table.run_jobs()
    assert missed == 3
    with pytest.raises(Refusal, match="I'm back"):
        table.do(Spin(seat=0))
    table.do(ComeBack(seat=0))
    assert table.state.players[0].present


@pytest.mark.parametrize("pace", GAME.paces)
@pytest.mark.parametrize("seats", [(None, None), (None, "hard", "easy")])
def test_a_game_with_nobody_there_ends_with_no_winner(pace, seats):
    table = Table(seats, setup={"pace": pace}, board="full")
    for _ in range(3 * seats.count(None)):
        table.run_jobs()
        table.time_out()
    assert {(it.place, it.points) for it in GAME.standings(table.state)} == {(1, 0)}
    assert (table.state.deadlines, GAME.jobs(table.state)) == ({}, ())


def test_e16_a_player_who_leaves_is_replaced_by_the_computer():
    table = at_a_question()
    table.do(Left(seat=0))
    table.run_jobs()
    table.spin(1)
    table.run_jobs()
    assert (table.race.turn, list(GAME.waiting(table.state))) == (4, [1])


def test_e16_a_player_who_leaves_takes_last_place_whatever_their_letters():
    table = Table([None] * 3)
    table.state.race = part_two(FULL.house - 1, FULL.gate, FULL.gate, holding=(6, 5, 2))
    before = table.state.step, table.state.deadlines
    table.do(Left(seat=1))
    assert (table.state.step, table.state.deadlines) == before
    assert win(table) == [1, 3, 2]


def test_the_game_ends_when_the_last_person_leaves():
    table = Table([None, "hard"])
    table.do(Left(seat=0))
    assert (table.race.phase, table.race.winner) == ("over", None)


def test_places_go_by_letters_and_then_by_distance():
    table = Table([None] * 4)
    table.state.race = part_two(FULL.house - 1, 40, 50, 60, holding=(6, 3, 3, 1))
    assert GAME.standings(table.state) is None
    assert win(table) == [1, 3, 2, 4]
    assert [standing.points for standing in GAME.standings(table.state)] == [6, 3, 3, 1]
    with pytest.raises(Refusal, match="game is over"):
        table.do(Spin(seat=0))


def test_relaxed_uses_the_short_board_unless_told_otherwise():
    assert len(Table(setup=RELAXED).race.holders) == 7
    assert len(Table(setup=RELAXED, board="full").race.holders) == 13


def test_relaxed_spins_and_plays_on_until_there_is_a_real_choice():
    table = Table(setup=RELAXED, spins=[6, 1, 1, 2, 1, 1])
    (prompt,) = table.events
    assert (type(prompt), prompt.seat, table.race.turn) == (YourMove, 1, 4)
    assert [choice.gives for choice in prompt.ask.choices] == ["letter", "nothing"]
    deadline = table.state.deadlines[TURN]
    assert (deadline.at, deadline.short) == (table.now + 86_400, False)


def test_relaxed_puts_a_players_next_choice_in_their_reply_and_prompts_the_next_player():
    table = Table(setup=RELAXED, spins=[6, 1, 1, 2, 1, 1])
    table.say("1")
    (reply,) = table.events
    assert (type(reply), reply.ask.question) == (Played, table.state.card.text)
    table.rng.queued = [4]
    table.do(Choose(seat=1, option=(table.state.card.right + 1) % 3, private=True))
    assert [(type(event), event.seat) for event in table.events] == [(YourMove, 0), (Played, 1)]


def test_every_preset_and_setting_is_fit_for_the_panel():
    for changes in GAME.presets.values():
        assert EllsworthOptions(**changes).model_dump().items() >= changes.items()
    for field in EllsworthOptions.model_fields.values():
        assert field.title and 0 < len(field.description) <= 100
    with pytest.raises(ValidationError):
        EllsworthOptions(timer=5)


def test_a_question_with_two_answers_has_no_third_for_a_person_or_the_computer():
    deck = [Question(text=f"{n}?", right="True", wrong=("False",)) for n in range(13)]
    for seed in range(8):
        table = Table(seed=seed, setup={"content": Content(questions=deck)}, decks="server")
        table.land_on_first_colour()
        with pytest.raises(Refusal, match="not one of the options"):
            table.choose(2)
        table.time_out()
        assert GAME.jobs(table.state)[0].work({}).option in (0, 1)
