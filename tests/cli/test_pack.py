"""`rumpus pack check`."""

import os
import subprocess
import sys

from bot.cli import main


def test_it_prints_a_line_for_each_category_and_question(tmp_path, capsys):
    (path := tmp_path / "Sea.txt").write_text("A fish\n007\nOn? | off | no | of")
    assert main(["pack", "check", str(path)]) == 0
    assert capsys.readouterr().out == "Sea\tA fish\nSea\t007\nOn?\toff\tno\tof\tmedium\n"


def test_two_or_four_options_keep_the_five_columns(tmp_path, capsys):
    (path := tmp_path / "a.txt").write_text("Two? | a | b\nFour? | a | b | c | d | hard")
    assert main(["pack", "check", str(path)]) == 0
    assert capsys.readouterr().out == "Two?\ta\tb\t\tmedium\nFour?\ta\tb\tc\thard\n"


def test_a_bad_row_fails_with_its_number_and_cause(tmp_path, capsys):
    (path := tmp_path / "a.csv").write_text("question,right,wrong 1,wrong 2\nOn?,off\nUp?,a,b,c")
    assert main(["pack", "check", str(path)]) == 1
    out, error = capsys.readouterr()
    assert out == "Up?\ta\tb\tc\tmedium\n"
    assert "Row 2: “On?” has no wrong answers" in error


def test_a_missing_file_gets_one_line(tmp_path, capsys):
    assert main(["pack", "check", str(tmp_path / "a.csv")]) == 1
    assert capsys.readouterr().err.startswith("rumpus: cannot open")


def test_output_is_utf8_in_any_locale(tmp_path):
    (path := tmp_path / "a.txt").write_text("Café", encoding="utf-8")
    command = [sys.executable, "-c", "from bot.cli import main; main()", "pack", "check", path]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert done.stdout.decode().splitlines() == ["a\tCafé"]
