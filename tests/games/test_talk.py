"""Talk, commands and answers are told apart."""

import pytest

from bot.games.talk import Heard, hear

SURE = {
    "done": ["done 👍", "ok done", "DONE!!", "doneee", "I’m all done, thanks", "ok finished :)"],
    "more_time": ["more time please", "Can we have more time?", "need a bit more time pls"],
    "help": ["help me", "how does this work?", "help please"],
    "stop": ["I want to stop", "please stop"],
    "hint": ["can I have a hint?", "hint pls <:think:123456>"],
    "back": ["I'm back", "ok im back now!"],
    None: ["brb", "thanks, see you tomorrow", "👍", "lol ok", "hmmmm", "gg everyone"],
}


@pytest.mark.parametrize(("command", "text"), [(c, t) for c, ts in SURE.items() for t in ts])
def test_commands_and_small_talk_are_known_with_their_courtesies(command, text):
    assert hear(text) == Heard(command=command)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Finished", "done"),
        ("Help!", "help"),
        ("a clue", "hint"),
        ("Thanks", None),
        ("well done", None),
        ("I Am Legend", None),
        ("what does number 3 mean?", None),
        ("sorry, the dog wants out", None),
    ],
)
def test_what_could_well_be_an_answer_is_unsure(text, command):
    assert hear(text) == Heard(command=command, sure=False)


@pytest.mark.parametrize(
    "text", ["impala", "bus stop", "Hello Kitty", "ice", "me", "109", "finish line", "a\nb\nc"]
)
def test_an_answer_comes_back_as_typed(text):
    assert hear(text) == Heard(rest=text)


@pytest.mark.parametrize(
    ("text", "rest", "sure"),
    [
        ("done 109", "109", True),
        ("109, ok done 👍", "109", True),
        ("pear\npig\nall done thanks", "pear\npig", True),
        ("done\nCAT\n..O", "CAT\n..O", True),
        ("pear\nmate\ndone", "pear\nmate", True),
        ("pear\nfinished", "pear", False),
        ("done deal", "deal", False),
    ],
)
def test_done_may_share_a_message_with_an_answer(text, rest, sure):
    assert hear(text) == Heard(rest, "done", sure)


def test_a_command_that_the_game_lacks_is_talk():
    assert hear("hint please", commands=["done"]).is_talk
