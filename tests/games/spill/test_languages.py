"""Each language's cubes, alphabet and dictionary."""

from random import Random

import pytest

from bot.games.spill import sums
from bot.games.spill.crossword import BadTry, Vocabulary, casual, hint, judge, solve
from bot.games.spill.cubes import cubes, deal
from bot.games.spill.messages import Receipt
from bot.languages import ENGLISH, language, languages
from bot.words.alphabet import alphabet, spill_data
from bot.words.dictionary import WordList, every_word, up_to
from tests.games.spill.table import Table

EVERY = pytest.mark.parametrize("spoken", languages().values(), ids=list(languages()))


@EVERY
def test_the_cubes_have_only_its_letters_and_always_show_some_vowels(spoken):
    assert [len(cube) for cube in cubes(spoken)] == [6] * 15
    assert alphabet(spoken).spells("".join(cubes(spoken)).lower())
    spills = [deal(Random(seed), spoken)[0] for seed in range(200)]
    assert all(4 <= sum(map(letters.count, "AEIOU")) <= 8 for letters in spills)


@EVERY
def test_the_example_scores_what_the_rules_page_says(spoken):
    example = spill_data(spoken)["example"]
    across, first, last = example.upper().split()
    letters = across + first[1:] + last[1:] + "XXXX"
    grid = "\n".join([across, *(f"{a}.....{b}" for a, b in zip(first[1:], last[1:], strict=True))])
    vocabulary = Vocabulary(language=spoken.code)
    assert judge(letters, example, vocabulary).score == 51
    assert sorted(judge(letters, grid, vocabulary).words) == sorted([across, first, last])


@EVERY
def test_par_is_proven_and_it_and_a_computers_crossword_are_legal(spoken):
    letters, vocabulary = deal(Random(3), spoken)[0][3:12], Vocabulary(language=spoken.code)
    par, played = solve(letters, vocabulary, 60), casual(letters, "easy", 1, vocabulary)
    assert par.proven and par.layout.score >= played.score
    for layout in (par.layout, played):
        assert judge(letters, " / ".join(layout.rows), vocabulary).score == layout.score


@pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH.code])
def test_a_dictionary_has_its_notice_and_none_of_its_languages_slurs(code):
    spoken = language(code)
    slurs = map(alphabet(spoken).fold, spoken.words("slurs.txt"))
    assert [slur for slur in slurs if slur in every_word(spoken)] == []
    assert "Copyright" in (spoken.folder / "spill" / "NOTICE.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("code", "good", "bad"),
    [
        ("es", "niños canción hablábamos rápidamente", "madrid españa etc avda ninos"),
        ("pt", "corações pães falávamos você", "brasil joão carlos etc"),
        ("de", "häuser straße läuft schönsten Wolf", "berlin peter goethes usw gmbh"),
        ("fr", "œuvre été mangeaient chevaux ça", "france lyon km etc"),
    ],
)
def test_inflections_count_and_names_and_abbreviations_do_not(code, good, bad):
    fold, vocabulary = alphabet(language(code)).fold, Vocabulary(language=code)
    assert [word for word in f"{good} {bad}".split() if fold(word) in vocabulary] == good.split()


@pytest.mark.parametrize(
    ("code", "typed", "spelt"),
    [
        ("en", "Straße œuvre año", "strasse oeuvre ano"),
        ("es", "AÑO an\u0303o pingüino está", "año año pinguino esta"),
        ("pt", "Coração", "coracao"),
        ("de", "BÄR Ba\u0308r STRAẞE Café", "baer baer strasse cafe"),
        ("fr", "Œuf garçon", "oeuf garcon"),
    ],
)
def test_how_words_are_spelt_on_the_cubes(code, typed, spelt):
    assert alphabet(language(code)).fold(typed) == spelt


def test_an_n_is_no_spanish_enye():
    assert judge("AÑO", "año", Vocabulary(language="es")).words == ("AÑO",)
    with pytest.raises(BadTry, match="needs the letter Ñ"):
        judge("ANO", "año", Vocabulary(language="es"))


def test_a_table_plays_in_its_language(throws):
    throws.append("AAEIOOCMNSLLRTÑ")
    table = Table(1, mode="solitaire", setup={"language": "es"}, run=("try",))
    table.say(0, "gracias")
    assert table.last(Receipt).note == "talk"
    table.say(0, "caminos, col y sal. ¡Listo!")
    assert (table.last(Receipt).best.points, table.last(Receipt).done) == (51, True)


@pytest.mark.parametrize(
    ("code", "text"),
    [("es", "me da 51"), ("pt", "deu 51 pontos"), ("de", "ich habe 51 raus"), ("fr", "j’ai 51")],
)
def test_a_pupils_sum_is_read_in_their_language(code, text):
    assert sums.read(text, "AEIOU", language(code)) == ("", 51)


@pytest.mark.parametrize(
    ("code", "typed", "meant"), [("es", "bentana", "VENTANA"), ("de", "Fogel", "VOGEL")]
)
def test_a_spelling_hint_knows_the_languages_sounds(code, typed, meant):
    assert hint(typed, meant, language(code)) == meant


def test_common_words_are_graded_and_rare_ones_still_count():
    spanish = language("es")
    tried = ("casa", "burbujeasteis", "zzz")
    counting = [[word for word in tried if word in up_to(size, spanish)] for size in (10, 60, 70)]
    assert counting == [["casa"], ["casa"], ["casa", "burbujeasteis"]]


def test_a_word_list_finds_its_first_and_last_words_and_nothing_between():
    listed = WordList.of(["ab", "ba", "bab", "ña"])
    probes = ["", "a", "ab", "abc", "b", "ba", "bab", "na", "ña", "ñb", "я"]
    assert [word for word in probes if word in listed] == ["ab", "ba", "bab", "ña"]
    assert listed.spelt_from("añb") == ["ab", "ña", "ba"]
    assert WordList.of([]).spelt_from("ab") == []
