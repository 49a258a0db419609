from scripts.build_dictionary import read_hunspell

AFFIXES = """FORBIDDENWORD !
NEEDAFFIX ?
SFX S Y 2
SFX S 0 s [aeo]
SFX S z ces z
SFX G Y 1
SFX G o a/S o
PFX R Y 1
PFX R 0 re .
"""


def test_forms_are_spelt_out_without_names_errors_or_unused_prefixes(tmp_path):
    (tmp_path / "x.aff").write_text(AFFIXES, "utf-8")
    stems = "5\ngato/GSR\nluz/SR\nLima/S\nerror/!\nvo/?S\n"
    (tmp_path / "x.dic").write_text(stems, "utf-8")
    found = set(read_hunspell(tmp_path / "x", {"reluz"}, every_stem=True))
    assert " ".join(sorted(found)) == "gata gatas gato gatos luces luz reluces reluz vos"
    assert set(read_hunspell(tmp_path / "x", {"luz"}, every_stem=False)) == {"luz", "luces"}
