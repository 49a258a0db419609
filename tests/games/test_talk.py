"""Talk, commands and answers are told apart."""

import pytest

from bot.games.talk import COMMANDS, Heard, hear, word_for
from bot.languages import language, languages

SURE = {
    "done": ["done 👍", "ok done", "DONE!!", "doneee", "I’m all done, thanks", "ok finished :)"],
    "more_time": ["more time please", "Can we have more time?", "need a bit more time pls"],
    "help": ["help me", "how does this work?", "help please"],
    "stop": ["please stop", "ok STOP!"],
    "leave": ["I want to stop", "count me out"],
    "hint": ["can I have a hint?", "hint pls <:think:123456>"],
    "back": ["I'm back", "ok im back now!"],
    None: [
        "brb",
        "thanks, see you tomorrow",
        "👍",
        "lol ok",
        "hmmmm",
        "gg everyone",
        "is everyone done?",
        "I'm not done",
    ],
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


ABROAD = {
    "es": {
        "done": ["¡Listo!", "ya termine", "vale, ya está 👍"],
        "more_time": ["mas tiempo porfa", "¿Nos das más tiempo?"],
        "stop": ["¡BASTA!", "basta para mí, basta para todos"],
        "back": ["ya volví"],
        None: ["jajaja", "gracias, hasta mañana", "ahora vuelvo", "no he terminado"],
    },
    "pt": {
        "done": ["pronto!", "já terminei", "acabei, valeu"],
        "more_time": ["mais tempo por favor", "preciso de mais tempo"],
        "stop": ["STOP!!"],
        "back": ["voltei"],
        None: ["kkkkkk", "ja volto", "valeu galera, até amanhã"],
    },
    "de": {
        "done": ["fertig 👍", "bin fertig", "ok, das war's"],
        "more_time": ["mehr Zeit bitte", "Ich brauche noch etwas mehr Zeit"],
        "stop": ["Stopp!", "stop"],
        "back": ["bin wieder da"],
        None: ["danke, bis morgen", "bin gleich wieder da", "viel spass", "noch nicht fertig"],
    },
    "fr": {
        "done": ["j’ai fini !", "termine", "ok c'est bon"],
        "more_time": ["plus de temps stp", "encore un peu plus de temps"],
        "stop": ["stop !"],
        "back": ["me revoilà"],
        None: ["mdr", "merci, à demain", "je reviens", "j'ai pas fini"],
    },
}


@pytest.mark.parametrize(
    ("code", "command", "text"),
    [(code, c, text) for code, said in ABROAD.items() for c in said for text in said[c]],
)
def test_each_language_has_its_own_commands_and_small_talk(code, command, text):
    assert hear(text, language(code)) == Heard(command=command)


@pytest.mark.parametrize("code", languages())
def test_the_word_that_players_are_told_to_type_works(code):
    for command in COMMANDS:
        assert hear(word_for(command, language(code)), language(code)).command == command
