"""Dealing, and what an answer costs, below the Discord layer."""

import sqlite3
from contextlib import closing

import pytest

from benchmarks.load.daily import Chat, open_database
from bot.daily import attempt, dms, doubts, playing, puzzles
from bot.daily.attempt import Visitor
from bot.daily.sheet import ListWork
from bot.games.messages import Said
from bot.games.scatter.content import known_answers
from bot.languages import languages
from bot.tables.routing import DM
from bot.tables.transaction import Origin, Transaction
from db.daily import Key
from db.migrate import migrate


@pytest.fixture
def host(tmp_path):
    """Makes the database of a host with some secret."""
    made = []

    def make(seed):
        made.append(conn := sqlite3.connect(":memory:"))
        migrate(conn, tmp_path / f"{len(made)}.db")
        puzzles.keep_secret(conn, seed)
        return conn

    yield make
    for conn in made:
        conn.close()


@pytest.mark.parametrize("kind", ["spill", "list"])
def test_the_puzzle_follows_from_the_secret_that_the_database_got_first(host, kind):
    key, first, same, other = Key(40, kind, "en"), host(1), host(1), host(2)
    puzzles.keep_secret(same, 99)
    assert puzzles.deal(first, key) == puzzles.deal(same, key) != puzzles.deal(other, key)


@pytest.mark.parametrize("code", languages())
def test_lists_are_varied_and_only_of_categories_that_the_referee_can_tell(host, code):
    conn, spoken = host(1), languages()[code]
    dealt = [puzzles.deal(conn, Key(day, "list", code)) for day in range(1, 31)]
    asked = [slot for each in dealt for slot in each.slots]
    offered = spoken.lines(doubts.CATEGORIES)
    assert all(known_answers(category, spoken) for category in offered)
    assert {slot.category for slot in asked} <= set(offered)
    assert len(asked) == 30 * puzzles.CATEGORIES and len(set(asked)) >= 0.9 * len(asked)
    assert len({each.letters for each in dealt[:7]}) == 7


@pytest.mark.parametrize(
    ("code", "category", "text", "doubted"),
    [
        ("en", "A boy's name", "Bamolir", True),
        ("en", "A boy's name", "Barnaby", False),
        ("en", "An animal", "elefant", False),
        ("en", "An animal", "echidnas", False),
        ("es", "Un animal", "bamolir", True),
        ("es", "Un animal", "elefamte", False),
        ("de", "Ein Tier", "Bamolir", True),
        ("de", "Ein Tier", "Feldhamster", False),
    ],
)
def test_d4_a_made_up_word_is_doubted_and_a_slip_is_not(code, category, text, doubted):
    spoken = languages()[code]
    known = known_answers(category, spoken)
    found = doubts.is_doubted(category, text, letter=text[0].upper(), known=known, spoken=spoken)
    assert found == doubted


@pytest.mark.parametrize("code", languages())
def test_every_language_has_both_dailies_and_its_house_answers_match_themselves(host, code):
    conn = host(1)
    assert len(puzzles.deal(conn, Key(40, "spill", code)).letters) == 15
    puzzle, work = puzzles.deal(conn, Key(40, "list", code)), ListWork()
    text = "\n".join(f"{n}. {house[0]}" for n, house in enumerate(puzzle.house, 1))
    work.take(puzzle, Said(seat=0, message=1, text=text, stamp=0))
    marked = work.marked(puzzle)
    assert len(marked.lines) == puzzles.CATEGORIES
    assert marked.answered and {line.mark for line in marked.lines} <= {"matched", "repeat"}


def test_an_answer_takes_sqlite_as_many_steps_on_a_large_board(tmp_path):
    with closing(open_database(tmp_path / "daily.db")) as conn:
        chat, steps = Chat(conn), []
        for others in (0, 1, 100):
            for _ in range(others):
                chat.copy_first()
            steps.append(chat.steps_to_answer())
    assert steps[1] == steps[2] > 0


@pytest.mark.parametrize(
    ("answer", "mark"),
    [
        ("Pigs", "matched"),
        ("pig 2", "matched"),
        ("purple pig", "matched"),
        ("pencil", "doubted"),
        ("pencil 2", "doubted"),
        ("polar bear", "on"),
        ("zebra", "off"),
    ],
)
def test_d3_d4_nothing_added_to_an_answer_gets_it_past_the_house_or_the_referee(answer, mark):
    puzzle = puzzles.Puzzle(
        key=Key(1, "list", "en"), letters="P", categories=["An animal"], house=[["pig", "panda"]]
    )
    work = ListWork()
    work.take(puzzle, Said(seat=0, message=1, text=f"1. {answer}", stamp=0))
    assert work.marked(puzzle).lines[0].mark == mark


def test_a_dm_read_back_after_done_counts_if_it_was_stamped_no_later(host):
    tx = Transaction(host(1), 1_800_000_000, 0, Origin())
    play = playing.begin(tx, Visitor(user_id=1), "list", "en")
    playing.finish(tx, play, tx.now + 10)
    for number, after in ((1, 10), (2, 10.001)):
        stamp = tx.now + after
        dms.receive(tx, DM(number, 1, 1, f"{number}. zebra", stamp, stamp), caught_up=True)
    assert attempt.by_id(tx.conn, play.attempt.id).attempt.work.sheet.answers == {0: "zebra"}
