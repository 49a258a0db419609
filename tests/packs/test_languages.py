"""Packs whose headings, levels and stock answers are not in English."""

import pytest

from bot.games.content import Question
from bot.languages import languages
from bot.packs import PackError, template
from bot.text import speaking
from tests.packs.reading import read_pack, read_text, workbook


@pytest.mark.parametrize(
    "text",
    [
        "Pregunta;Opción A;Opción B;Opción C;Respuesta correcta;Dificultad\n3+4?;6;7;8;B;Fácil",
        "pregunta,correcta,incorrecta 1,incorrecta 2,nivel\n3+4?,7,6,8,facil",
        "Questão,Alternativa A,Alternativa B,Alternativa C,Gabarito,Nível\n3+4?,6,7,8,b,fácil",
        "Frage;Richtige Antwort;Falsche Antwort 1;Falsche Antwort 2;Stufe\n3+4?;7;6;8;leicht",
        "Frage;Antwort A;Antwort B;Antwort C;Lösung;Schwierigkeit\n3+4?;6;7;8;B;einfach",
        "Thème;Question;A;B;C;Réponse;Niveau\nCalcul;3+4?;6;7;8;B;Très facile",
        "Question,Bonne réponse,Mauvaises réponses,Difficulté\n3+4?,7,6|8,facile",
    ],
)
def test_a_deck_is_read_by_its_own_headings(text):
    question = Question(text="3+4?", right="7", wrong=("6", "8"), level="easy")
    assert read_pack(text.encode(), "deck.csv").questions == [question]


@pytest.mark.parametrize("header", ["Lista;Categoría", "Liste;Kategorie", "Liste;Catégorie"])
def test_lists_are_too(header):
    [one] = read_pack(f"{header}\nMar;Un pez".encode(), "lists.csv").lists
    assert (one.name, one.categories) == ("Mar", ("Un pez",))


@pytest.mark.parametrize(
    "line",
    ["Respuesta: B", "Resposta certa: b", "Antwort: B", "Bonne réponse : B", "Respuesta: opción 2"],
)
def test_a_quiz_gives_its_answer_in_its_own_words(line):
    [question] = read_text(f"3+4?\nA) seis\nB) siete\n{line}", "Quiz").questions
    assert (question.right, question.wrong) == ("siete", ("seis",))


def test_true_or_false_needs_no_wrong_answer():
    pack = read_pack(b"Question,Reponse\nDeux est pair ?,vrai", "deck.csv")
    assert (pack.questions[0].right, pack.questions[0].wrong) == ("Vrai", ("Faux",))


@pytest.mark.parametrize("code", languages())
def test_the_templates_survive_translation(code):
    with speaking(languages()[code]):
        lists, deck = (read_pack(template(kind), "t.csv") for kind in ("lists", "deck"))
    assert [len(one.categories) for one in lists.lists] == [6, 3]
    assert [question.level for question in deck.questions] == ["easy", "medium", "hard"]


def test_a_workbook_named_csv_is_told_apart_from_a_wrong_encoding():
    with pytest.raises(PackError, match="Rename it"):
        read_pack(workbook(Sheet=[["A fish"]]), "sea.csv")
