import pytest

from bot.cli import main


@pytest.mark.parametrize(
    "typed", [["CDEHIIIMNOOOPST"], ["cdehi", "iimno", "oopst"], ["c, d,e H iiimnooopst"]]
)
def test_the_score_comes_first_and_then_the_grid(typed, capsys):
    assert main(["solve", *typed]) == 0
    out, err = capsys.readouterr()
    score, *rows = out.splitlines()
    assert (score, err) == ("181", "")
    assert "DECOMPOSITION" in rows
    assert sorted("".join(rows).replace(".", "")) == sorted("CDEHIIIMNOOOPST")


def test_an_unfinished_proof_is_noted_apart_from_the_answer(capsys):
    assert main(["solve", "AACDINNNQRRSSUW", "--seconds", "0.000001"]) == 0
    out, err = capsys.readouterr()
    assert int(out.splitlines()[0]) <= 101
    assert "not proven" in err


def test_with_no_word_every_cube_is_left_over(capsys):
    assert main(["solve", "qqq"]) == 0
    out, err = capsys.readouterr()
    assert out == "-9\n"
    assert "no word" in err


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (["a"], "2 to 15 letters, not 1"),
        (["a" * 16], "2 to 15 letters, not 16"),
        (["cat5"], "'5' is not on a cube"),
        (["cat", "--seconds", "0"], "more than 0"),
    ],
)
def test_bad_input_is_refused_in_one_line(typed, reason, capsys):
    assert main(["solve", *typed]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert reason in err


@pytest.mark.parametrize(
    ("code", "typed", "word"), [("es", "oña", "AÑO"), ("de", "süß", "SUESS"), ("fr", "fuœ", "OEUF")]
)
def test_a_language_brings_its_own_letters_and_words(code, typed, word, capsys):
    assert main(["solve", typed, "--language", code]) == 0
    assert capsys.readouterr().out.split() == [str(len(word) ** 2), word]
