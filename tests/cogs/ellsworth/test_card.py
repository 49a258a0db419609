"""What the card says in positions that are set up by hand."""

from bot.games.content import Content, Question
from bot.games.ellsworth.race import Note
from bot.games.messages import Left
from bot.tables.table import Seat
from bot.tables.table import Table as Frame
from cogs.ellsworth import card
from cogs.table.scene import Scene
from cogs.text import size
from tests.games.ellsworth.table import FULL, Table, part_one, part_two


def shown(table, names=("Ada", "Ben", "Cleo", "Dev")):
    seats = [Seat(name=name, user_id=1) for name in names[: len(table.race.pawns)]]
    unused = dict.fromkeys(
        ["guild_id", "channel_id", "span", "seed", "opened_at", "lobby_until"], 0
    )
    unused |= {"guild_name": "", "pace": "live", "options": {}}
    frame = Frame(id=1, game="ellsworth", seats=seats, filter="slurs", **unused)
    message = card.card(Scene(frame, table.state, table.now, table.state.step))
    return message, "\n".join(embed.description for embed in message.embeds)


def after_spin(race, number):
    table = Table([None] * len(race.pawns))
    table.state.race = race
    table.spin(number)
    return table


def test_each_move_says_where_it_lands_and_what_that_gives():
    message, text = shown(after_spin(part_one(13, 0), 2))
    assert "`1` Forward 2 to 1 space before 👑 Purple Crown: within a spin of ⭐🌲💧👑☀️🌸" in text
    assert "`2` Back 2 to 🌲 Green Tree: **its letter** and a question" in text
    assert message.rows[0][1].label == "2 · Back to 🌲 Green Tree"


def test_a_colour_in_part_two_names_the_holder_and_where_the_advance_lands():
    _, text = shown(after_spin(part_two(FULL.part_two[1] - 1, 40, holding=(1, 12)), 1))
    assert "`1` Take ⭐ Yellow Star from 🐰 **Ben**" in text
    assert "`2` Forward 10 to 🎵 Black Note: **take its letter** from 🐰 **Ben**" in text


def test_a_bonus_move_and_a_win_are_called_by_name():
    table = after_spin(part_one(10, 0), 1)
    table.choose(0)
    table.answer(right=True)
    assert "a bonus move of 10: which way?" in shown(table)[1]
    message, text = shown(after_spin(part_two(FULL.house - 1, 40, holding=(7, 6)), 3))
    assert "you win!" in text and message.rows[0][0].label == "1 · Enter the house!"


def test_thirteen_letters_to_take_fit_within_five_rows():
    race = part_two(FULL.bonus - 6, 40, 40, 40, holding=(0, 4, 4, 5))
    message, _ = shown(after_spin(race, 6), ["_" * 32] * 4)
    assert [len(row) for row in message.rows] == [4, 4, 4, 1, 1]
    assert sum(map(len, message.embeds)) < 6000


def test_peoples_names_and_questions_stay_text_and_fit_however_long():
    deck = [
        Question(text=f"@everyone {n} " + "*" * 185, right="~" * 70, wrong=("_" * 70, "|" * 70))
        for n in range(13)
    ]
    table = Table([None] * 4, setup={"content": Content(questions=deck)}, decks="server")
    table.race.pawns = [1, 3, 5, 8]
    for _ in range(3):
        table.spin(6)
        table.answer(right=False)
    table.spin(6)
    table.choose(0)
    message, text = shown(table, ["~~cat~~", "@everyone", "<@1>", "*" * 32])
    assert "❌" in text and "question 4" in text
    assert not any(live in text for live in ("@everyone", "~~", "<@1>", "||"))
    assert all(size(embed.description) <= 4096 for embed in message.embeds)
    assert sum(map(len, message.embeds)) < 6000


def test_the_log_says_which_letter_was_taken_from_whom():
    table = after_spin(part_two(FULL.bonus - 6, 40, holding=(10, 3)), 6)
    table.choose(0)
    assert "to the BONUS SPACE. Took 🌙 Navy Moon from Ben." in shown(table)[1]


def test_a_button_to_a_plain_space_is_short_enough_for_a_phone():
    message, _ = shown(after_spin(part_one(13, 0), 2))
    assert message.rows[0][0].label == "1 · Forward 2"


def test_the_log_says_why_a_pawn_moved_ten():
    table = after_spin(part_one(10, 0), 1)
    table.choose(0)
    table.answer(right=True)
    table.choose(0)
    assert "** Went forward 10 as a bonus." in shown(table)[1]
    table = after_spin(part_two(FULL.part_two[1] - 1, 40, holding=(1, 12)), 1)
    table.choose(1)
    assert "Yellow Star. Hurried on 10. Landed on 🎵 Black Note" in shown(table)[1]


def test_a_leaver_is_not_cheered_when_the_computer_takes_their_pawn_home():
    table = after_spin(part_two(FULL.house - 1, 40, holding=(7, 6)), 3)
    table.do(Left(seat=0))
    table.run_jobs()
    assert "The computer brings Ellsworth 7 letters" in shown(table)[1]


def test_the_log_marks_turns_that_it_leaves_out():
    table = Table()
    table.race.log = [Note(1, 0, "late"), Note(2, 1, "late"), Note(6, 1, "late")]
    lines = shown(table)[1].splitlines()
    assert [line for line in lines if "⋯" in line] == ["-# ⋯ 3 more turns"]


def test_a_lone_players_last_miss_or_leaving_promises_no_more_play():
    missing, leaving = Table([None, "hard"]), Table([None, "hard"])
    for _ in range(3):
        missing.run_jobs()
        missing.time_out()
    leaving.do(Left(seat=0))
    assert "third turn in a row" in shown(missing)[1]
    assert not any("computer plays" in shown(table)[1] for table in (missing, leaving))


def test_a_question_with_two_answers_has_two_buttons():
    deck = [Question(text=f"{n}?", right="True", wrong=("False",)) for n in range(13)]
    table = Table(setup={"content": Content(questions=deck)}, decks="server")
    table.land_on_first_colour()
    message, text = shown(table)
    assert [button.label[0] for button in message.rows[0]] == ["A", "B"] and "`C`" not in text
