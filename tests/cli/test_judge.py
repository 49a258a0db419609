import io
import sys

import pytest

from bot.cli import main


@pytest.fixture
def judge(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RUMPUS_REFEREE_MODEL", raising=False)

    def run(question, data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["judge", question]), *capsys.readouterr()

    return run


def test_same_prints_one_verdict_a_line(judge):
    lines = "An animal\tan elefant\tElephants\nAn animal\tbear\tboar\nA cake\tÉclair\teclairs"
    assert judge("same", lines.encode()) == (0, "1\n0\n1\n", "")


def test_fit_reads_a_file_saved_on_windows_and_uses_the_bank(judge):
    lines = "Something in a kitchen\telephant\r\nAn animal\totter\r\n\r\n"
    assert judge("fit", lines.encode("utf-8-sig")) == (0, "0\n1\n", "")


def test_a_bad_line_is_named(judge):
    status, out, error = judge("fit", b"An animal\totter\nAn animal, otter\n")
    assert (status, out) == (1, "1\n")
    assert "Line 2 should have 2 columns" in error


def test_another_encoding_is_refused(judge):
    status, _, error = judge("fit", "An animal\totter".encode("utf-16"))
    assert status == 1
    assert "UTF-8" in error


def test_a_model_that_cannot_load_is_one_clear_line(judge, monkeypatch, tmp_path):
    monkeypatch.setenv("RUMPUS_REFEREE_MODEL", str(tmp_path))
    status, out, error = judge("fit", b"An animal\totter\n")
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert "RUMPUS_REFEREE_MODEL" in error


def test_another_language_is_judged_by_its_own_words(monkeypatch, capsys):
    lines = "Fluss\tdie Donau\tDonau\nTier\tHahn\tHuhn\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    assert main(["judge", "same", "--language", "de"]) == 0
    assert capsys.readouterr().out == "1\n0\n"
