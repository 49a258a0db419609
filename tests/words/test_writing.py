"""Each language's articles and letters."""

import pytest

from bot.languages import language
from bot.words.text import initial, key


@pytest.mark.parametrize(
    ("code", "answer", "letter"),
    [
        ("en", "Ñandú", "N"),
        ("en", "le chat", "L"),
        ("en", "L'Oréal", "L"),
        ("es", "Ñandú", "Ñ"),
        ("es", "el n\u0303u", "Ñ"),
        ("es", "el águila", "A"),
        ("es", "La Paz", "L"),
        ("es", "a caballo", "A"),
        ("pt", "o ônibus", "O"),
        ("pt", "uma maçã", "M"),
        ("de", "die Elbe", "E"),
        ("de", "Österreich", "O"),
        ("fr", "le chat", "C"),
        ("fr", "De la confiture", "C"),
        ("fr", "de l’eau", "E"),
        ("fr", "De Gaulle", "D"),
        ("fr", "de lavande", "D"),
        ("fr", "L’éléphant", "E"),
        ("fr", "un œuf", "O"),
        ("fr", "Le Havre", "L"),
    ],
)
def test_the_key_letter_follows_the_language(code, answer, letter):
    assert initial(answer, language=language(code)) == letter


def test_an_article_counts_where_the_table_does_not_skip_it():
    assert initial("l'éléphant", skip_articles=False, language=language("fr")) == "L"


def test_only_a_letter_of_the_alphabet_keeps_its_accent():
    spanish, german = language("es"), language("de")
    assert (key("Año", spanish), key("ano", spanish), key("Año")) == ("año", "ano", "ano")
    assert key("die Donau", german) == key("Donau", german)
