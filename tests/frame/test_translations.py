"""The template is current, no text escapes it, and every language translates all of it."""

import pytest
from babel.messages import Catalog

from bot.translator import COMMAND, NAME
from scripts import messages, translations
from scripts.translations import LIMIT, TEMPLATE, faults, read


def test_the_template_is_current():
    assert messages.template().decode() == TEMPLATE.read_text("utf-8"), "run `make messages`"


def test_no_prose_escapes_translation():
    assert messages.unmarked() == []


@pytest.mark.parametrize("language", translations.translated(), ids=lambda each: each.code)
def test_a_catalogue_is_whole_and_breaks_nothing(language):
    assert list(faults(read(TEMPLATE), read(language.folder / "messages.po"))) == []


@pytest.mark.parametrize(
    ("english", "context", "translation", "fault"),
    [
        ("{name} wins!", None, "", "not translated"),
        ("{name} wins!", None, "¡Gana {nombre}!", "placeholders"),
        ("{name} wins!", None, "¡Gana {name.__class__}!", "placeholders"),
        ("{name} wins!", None, "¡Gana {name!", "brace"),
        ("**Paused.**", None, "**En pausa.", "markdown"),
        ("See /help.", None, "Mira /ayuda.", "slash command"),
        ("Join", None, "Unirse " * 12, "over 80"),
        ("How to play.", COMMAND, "Cómo se juega. " * 7, "over 100"),
        ("rules", NAME, "Las reglas", "lower case"),
        (("{count} cube", "{count} cubes"), None, ("un dado", ""), "not translated"),
    ],
)
def test_each_kind_of_fault_is_found(english, context, translation, fault):
    template, catalogue = Catalog(), Catalog()
    template.add(english, context=context, auto_comments=[] if context else [LIMIT.format(80)])
    catalogue.add(english, translation, context=context)
    [found] = faults(template, catalogue)
    assert fault in found


def test_a_translation_of_a_reworded_message_is_outdated():
    template, catalogue = Catalog(), Catalog()
    template.add("Join in")
    catalogue.add("Join", "Unirse")
    assert list(faults(template, catalogue)) == [
        "not translated: 'Join in'",
        "no longer used: 'Join'",
    ]
