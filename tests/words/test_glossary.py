"""The referee in Spanish, Portuguese, German and French."""

import subprocess
import sys
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.languages import language
from bot.words.fit import Doubt, doubts
from bot.words.repeats import repeats, unsaid
from bot.words.same import group, same
from bot.words.text import initial, is_answer
from bot.words.well_known import well_known

CODES = ["es", "pt", "de", "fr"]


def rows(table):
    return [tuple(line.strip().split(" | ")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("code", "category", "a", "b"),
    rows("""
    es | Animal | los ratones | ratón
    es | Animal | cigüeña | ciguena
    es | Animal | caballo | cabayo
    es | Animal | gato jajaja | Gato
    es | Parte del cuerpo | uña | una
    es | Algo ruidoso | camión | camiones
    es | Algo ruidoso | avión | abion
    es | País | EE. UU. | Estados Unidos
    es | País | Salvador | El Salvador
    es | Película | Rocky II | Rocky 2
    es | Película | Harry Potter | harry poter
    es | Personaje | Tom y Jerry | Tom & Jerry
    pt | Animal | gaviões | o gaviao
    pt | Fruta | maca | maçãs
    pt | Comida | salsicha | salchicha
    pt | Comida | cachorro-quente | cachorroquente
    de | Fluss | die Donau | Donau
    de | Tier | Bär | Bar
    de | Tier | Spinnen | Spinne
    de | Tier | Wölfe | Wolf
    de | Stadt | Nürnberg | Nuernberg
    de | Körperteil | Füße | Fuss
    de | Etwas im Haus | Türen | Tuer
    fr | Animal | le chat | chats
    fr | Animal | l’écureuil | ecureuils
    fr | Partie du corps | yeux | œil
    fr | Objet | bocaux | un bocal
    fr | Objet | casserole | caserolle
    """),
)
def test_forms_of_one_answer_match(code, category, a, b):
    assert same(category, a, b, language=language(code))


@pytest.mark.parametrize(
    ("code", "category", "a", "b"),
    rows("""
    es | Palabra | año | ano
    es | Parte del cuerpo | año | ano
    es | Palabra | papa | papá
    es | Animal | gato | gata
    es | Nombre | Daniel | Daniela
    es | Película | Rocky II | Rocky III
    pt | Palavra | avó | avô
    pt | Cidade | Santos | Santo
    de | Wort | schon | schön
    de | Stadt | Hagen | Hage
    fr | Mot | pêche | péché
    fr | Objet | ver | verre
    fr | Mot | foi | fois
    """),
)
def test_different_words_stay_apart(code, category, a, b):
    assert not same(category, a, b, language=language(code))


def test_a_word_that_a_bank_spells_with_enye_does_not_take_its_twin():
    assert not same("Una medida de tiempo", "año", "ano", ["año"], language("es"))


def test_real_words_that_sound_alike_are_suggested():
    assert group("Animal", ["vaca", "baca"], language=language("es")).maybe == [(0, 1)]


def test_a_typo_joins_one_word_whatever_the_order():
    for answers in permutations(["caballo", "caballa", "cavallo"]):
        groups = group("Animal", answers, language=language("es")).groups
        assert sorted(sorted(answers[i] for i in each) for each in groups) == [
            ["caballa"],
            ["caballo", "cavallo"],
        ]


def test_plurals_and_misspellings_can_be_turned_off():
    answers, spanish = ["jirafa", "jirafas", "girafa"], language("es")
    assert group("Animal", answers, language=spanish).by_spelling == {2}
    assert group("Animal", answers, plurals=False, language=spanish).groups == [[0, 2], [1]]
    assert group("Animal", answers, spelling=False, language=spanish).groups == [[0, 1], [2]]


@pytest.mark.parametrize(
    ("code", "category", "right", "wrong"),
    rows("""
    es | Animales | águila real, perrito, cocodrlo | mesa, Francia, abogado, xkqzjwvb
    es | Un país de Europa | Alemania, belgica | Perú, Madrid, perro
    es | Nombre de mujer | Lucía, maria jose | Fernando, silla
    es | Fruta o verdura | pera, cebolla | tigre
    pt | Profissão | médica, engenheiro civil, vidraceiro | abacaxi, joelho
    pt | País | Japao, Nova Zelândia | Paris, cadeira
    pt | CEP | Bahia, Recife, Chile | banana
    de | Tier | Hund, Blaumeise, Feldhamster | Tisch, Berlin, Bäcker
    de | Land | Österreich, die Türkei, Norwgen | München, Apfel
    de | Stadt | Essen, Moskau, Köln, Buxtehude | Frankreich, Hund
    de | Fluss | die Donau, Oder | Hamburg, Katze
    de | Beruf | Zahnärztin, Fliesenleger | Banane, Hamster
    fr | Couleur | bleu ciel, verte, abricot | cheval, Italie
    fr | Pays d'Afrique | le Sénégal, Côte d'Ivoire | France, Dakar
    fr | Métier | boulangère, apiculteur | fraise, genou
    """),
)
def test_common_categories_are_judged(code, category, right, wrong):
    answers = [*right.split(", "), *wrong.split(", ")]
    found = doubts(category, answers, language=language(code))
    assert [a for a, doubt in zip(answers, found, strict=True) if doubt] == wrong.split(", ")


@pytest.mark.parametrize(
    ("code", "category", "answer"),
    rows("""
    es | Algo que hay en la playa | sombrilla
    es | Un animal famoso | Nemo
    es | Nombre de perro | Canela
    es | Instrumento de cocina | sartén
    pt | Marca | Volkswagen
    de | Bundesland | Bayern
    de | Tier | Quokka
    fr | Film | Twilight
    """),
)
def test_where_it_cannot_know_it_is_silent(code, category, answer):
    assert doubts(category, [answer], language=language(code)) == [None]


def test_a_bank_of_one_kind_is_judged_as_that_kind():
    german = language("de")
    bank = well_known("Tier", german)[:30]
    found = doubts("Lebt im Zoo", ["Wombat", "Polen"], known=bank, language=german)
    assert found == [None, Doubt("fit")]


def test_a_describing_word_that_supplies_the_letter_is_padding():
    answers = ["kleiner Hund", "Katze"]
    found = doubts("Tier", answers, letter="K", language=language("de"))
    assert found == [Doubt("padding", "Hund"), None]


def test_a_title_is_no_plural_of_a_word_but_other_forms_repeat():
    sheet = [("Animal", "pájaro"), ("Película", "Los pájaros"), ("Algo que vuela", "pajaros")]
    assert repeats(sheet[:2], language=language("es")) == [[0], [1]]
    assert repeats(sheet[::2], language=language("es")) == [[0, 1]]


def test_an_answer_given_in_another_form_was_not_missed():
    assert unsaid("Tier", ["Maus", "Mücke"], ["Maeuse"], language=language("de")) == "Mücke"


def test_articles_accents_and_enye_give_the_key_letter():
    assert initial("le chat", language=language("fr")) == "C"
    assert initial("ñandú", language=language("es")) == "Ñ"
    assert initial("Ärztin", language=language("de")) == "A"
    assert is_answer("dés", language("fr")) and not is_answer("des", language("fr"))


@pytest.mark.parametrize(
    ("code", "category", "answer"),
    [("es", "Países", "Brasil"), ("pt", "Cores", "azul"), ("de", "Flüsse", "Rhein")],
)
def test_computers_can_answer_a_listed_category(code, category, answer):
    assert answer in well_known(category, language(code))


@settings(max_examples=60, deadline=None)
@given(st.sampled_from(CODES), st.lists(st.text(max_size=12), max_size=4))
def test_any_text_gets_a_verdict(code, answers):
    groups = group("Animal", answers, language=language(code)).groups
    assert sorted(index for each in groups for index in each) == list(range(len(answers)))
    assert len(doubts("Animal", answers, language=language(code))) == len(answers)


def test_judging_english_opens_no_other_language():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from bot.cli.judge import verdict
verdict("An animal", "otter", "oter"), verdict("A country", "Oslo")
print(*opened, sep="\\n")
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    files = [path for path in run.stdout.splitlines() if "referee" in path and ".xz" in path]
    assert {path.partition("languages")[2][1:3] for path in files} - {""} == {"en"}
