"""What a server's ban covers."""

import pytest

from bot.games.scatter.banned import censor
from bot.languages import language


@pytest.mark.parametrize(
    ("code", "banned", "text", "shown"),
    [
        ("en", "cherry", "Cherries jubilee", "••• jubilee"),
        ("en", "peach", "peaches", "•••"),
        ("en", "yeet", "yeets", "•••"),
        ("en", "car", "cares", "cares"),
        ("en", "win", "red wines", "red wines"),
        ("en", "car", "👍", "👍"),
        ("es", "pez", "peces de colores", "••• de colores"),
        ("es", "flor", "las flores", "•••"),
        ("pt", "leao", "leões", "•••"),
        ("de", "hund", "Hunde", "•••"),
        ("de", "hamm", "Hammer", "Hammer"),
        ("fr", "cheval", "chevaux de bois", "••• de bois"),
        ("fr", "cheval", "👍", "👍"),
    ],
)
def test_it_covers_the_plurals_of_its_language_and_no_other_word(code, banned, text, shown):
    assert censor(text, {banned}, language(code)) == shown
