"""Talk, commands and answers as people type them, in each language."""

import pytest

from bot.games.contract import Refusal
from bot.games.ellsworth.rules import GAME
from bot.games.ellsworth.state import EllsworthOptions, Returned
from bot.games.ellsworth.typed import named, read
from bot.languages import language
from tests.games.ellsworth.test_rules import at_a_question
from tests.games.ellsworth.test_typed import CAKES, MOVE, question


@pytest.mark.parametrize(
    ("code", "text", "answer"),
    [
        ("en", "tom and jerry", "Tom & Jerry"), ("en", "salt & pepper", "Salt and pepper"),
        ("en", "lodz", "Łódź"), ("en", "tromso", "Tromsø"), ("en", "two", "2"), ("en", "2", "Two"),
        ("en", "twenty-one days", "21 days"), ("en", "a hundred and five", "105"),
        ("en", "two thousand", "2,000"), ("en", "50 percent", "50%"), ("en", "50", "50%"),
        ("en", "henry 8", "Henry VIII"), ("en", "st lucia", "Saint Lucia"), ("en", "first", "1st"),
        ("en", "no", "No"), ("en", "help", "Help!"), ("en", "lol lodz", "Łódź"),
        ("en", "b, thanks!", "Rome"), ("en", "ok b", "Rome"), ("en", "the second", "Rome"),
        ("es", "creo que es la b", "Roma"), ("es", "veintiuno", "21"), ("es", "1000", "1.000"),
        ("es", "trescientos sesenta y seis", "366"), ("es", "nandu", "El ñandú"),
        ("pt", "acho que é sao paulo", "São Paulo"), ("pt", "vinte e duas", "22"),
        ("pt", "a onça", "Onça"), ("pt", "3.5", "3,5"), ("pt", "letra b", "Roma"),
        ("de", "muenchen", "München"), ("de", "munchen", "München"), ("de", "donau", "Die Donau"),
        ("de", "zweihundertdreizehn", "213"), ("de", "einundzwanzig", "21"),
        ("fr", "quatre-vingt-dix-sept", "97"), ("fr", "oeuf", "L’œuf"),
        ("fr", "soixante et onze", "71"), ("fr", "je pense que c’est b", "Rome"),
    ],
)  # fmt: skip
def test_an_answer_is_found_however_it_is_typed(code, text, answer):
    assert read(text, question("Oslo", answer, "Lima"), language(code)) == 1


@pytest.mark.parametrize(
    ("code", "forward", "back"),
    [("es", "adelante", "hacia atrás"), ("pt", "pra frente", "voltar"),
     ("de", "vorwärts", "zurueck"), ("fr", "j’avance", "en arrière")],
)  # fmt: skip
def test_a_move_is_typed_in_the_tables_language(code, forward, back):
    assert [read(text, MOVE, language(code)) for text in (forward, back)] == [0, 1]


@pytest.mark.parametrize("ask", [CAKES, MOVE, question("5", "1", "2")])
@pytest.mark.parametrize(
    "text",
    ["brb", "a sec", "one sec", "1 sec", "1 min", "one moment", "be right back", "back soon",
     "back in a bit", "I'm back", "two three", "hang on", "hold on", "got it", "wait a sec"],
)  # fmt: skip
def test_talk_plays_nothing(text, ask):
    assert named(text, ask, language("en")) == set()


@pytest.mark.parametrize(
    ("text", "reply"),
    [("brb", "as talk"), ("help me", "your turn"), ("I quit", "press Leave"),
     ("more time please", "cannot be extended"), ("zebra", "none of the options")],
)  # fmt: skip
def test_each_has_its_own_reply(text, reply):
    with pytest.raises(Refusal, match=reply):
        read(text, CAKES)


@pytest.mark.parametrize("text", ["c", "3"])
def test_two_answers_have_no_third_label(text):
    with pytest.raises(Refusal, match="Send A or B"):
        read(text, question("True", "False"))


def test_an_absent_player_is_heard_only_when_they_say_that_they_are_back():
    table = at_a_question()
    table.state.players[1].away = True
    assert not GAME.waiting(table.state)[1].owed
    assert [GAME.affinity(table.state, 1, text) for text in ("im back", "b")] == [1, 0]
    with pytest.raises(Refusal, match="I'm back"):
        table.say("b", seat=1)
    table.say("I'm back", seat=1)
    assert table.state.players[1].present and table.events == [Returned(seat=1)]


def test_a_guess_that_another_game_could_take_is_not_played():
    table = at_a_question()
    answer = table.state.card.answers[0]
    label, words, sheet = (GAME.affinity(table.state, 0, it) for it in ("b", answer, "1. x\n2. y"))
    assert label > words > 0.5 > sheet
    with pytest.raises(Refusal, match="cannot be taken back"):
        table.say(answer, guessed=True)
    assert str(GAME.describe(table.state, 0)) == "turn 1, question 1"


def test_options_with_no_effect_are_named():
    assert not GAME.ignored("live", EllsworthOptions())
    ignored = GAME.ignored("relaxed", EllsworthOptions(family=True))
    assert set(ignored) == {"timer", "auto_spin", "level", "decks"}
