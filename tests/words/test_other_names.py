import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.matching import NAMES, is_kept_back, read
from bot.words.aliases import alias_key, aliases
from bot.words.forms import split
from bot.words.naming import asked, without_chatter
from bot.words.numbers import in_figures
from bot.words.same import group


def rows(text):
    return [tuple(line.strip().split(" | ")) for line in text.strip().splitlines()]


def outcome(category, *answers, **options):
    grouping = group(category, answers, **options)
    return "same" if len(grouping.groups) == 1 else "maybe" if grouping.maybe else "apart"


@pytest.mark.parametrize(
    "row",
    rows("""
    A country | USA | United States | U.S.A. | America
    A city | NYC | New York | New York City
    A city | St. Louis | Saint Louis | st louis
    A capital city | Paris, France | Paris
    A river or lake | River Nile | Nile
    An animal | hippos | hippopotamus | hipopotamus
    An animal | camellllll | camel | camel haha
    A sauce or dip | tzatziki | tzatziki, I think
    A tree | oak | oak tree
    A job | CEO | chief executive officer
    A dish | chips and fish | fish & chips
    A make of car | Chevy | Chevrolet
    A make of car | VW Golf | Volkswagen Golf
    A brand name | Amazon.com | Amazon
    A movie | Rocky II | Rocky 2 | rocky two
    A movie | Jaws | Jaws lol | Jaws (1975) | Jaws, maybe?
    A movie | Rocky | Rocky I
    A movie | Definitely, Maybe | definitely maybe
    A movie | Star Wars Episode IV | Star Wars 4
    A TV show | SNL | Saturday Night Live
    A person from history | JFK | John F Kennedy | John Kennedy | Kennedy
    A person from history | King Henry VIII | King Henry the 8th | King Henry 8 | Henry the Eighth
    A person from history | Caesar | Julius Ceasar
    A cartoon character | Mickey | Mickey Mouse | Micky Mouse
    An author | Jane Austen | Jane Austin | Austen, Jane
    An author | JK Rowling | J. K. Rowling | Rowling
    An actor | Bill Murray | William Murray
    A singer or band | P!nk | Pink
    A sports team | Lakers | LA Lakers | Los Angeles Lakers
    Things that go together | Bert and Ernie | Ernie & Bert
    """),
    ids=lambda row: row[1],
)
def test_s12_short_forms_and_other_names_of_one_thing_match(row):
    assert outcome(*row) == "same"


@pytest.mark.parametrize(
    "row",
    rows("""
    A movie | Rocky | Rocky II | Rocky III | Rocky 4
    A movie | Zathura II | Zathura III
    Anything | Rocky II | Rocky III
    A person from history | Henry VII | Henry VIII | Henry the 5th
    A person from history | King Charles | Prince Charles
    A song title | Hey Jude | Hey Joe
    A music album | Back in Black | Back to Black
    A singer or band | Elvis Presley | Elvis Costello
    A piece of furniture | sofa | couch
    An animal | pig | pigeon | bull | bulldog
    A boy's name | Tom | Thomas | Bill | William
    """),
    ids=lambda row: row[1],
)
def test_s12_other_numbers_synonyms_and_nicknames_are_not_even_suggested(row):
    assert len(group(row[0], row[1:]).groups) == len(row) - 1
    assert outcome(*row) == "apart"


@pytest.mark.parametrize(
    "row",
    rows("""
    A movie | Nemo | Finding Nemo
    A song title | Call Me | Call Me Maybe
    A singer or band | Selena | Selena Gomez
    An actor | Tom | Tom Cruise
    A cartoon character | Tom | Tom and Jerry
    A Harry Potter character | Weasley | Ron Weasley
    A villain | Prince Hans | Hans Gruber
    A company or brand | GM | General Mills
    A city | Paris | Paris, Texas
    A Halloween costume | Shrek | Shrek the ogre
    """),
    ids=lambda row: row[1],
)
def test_a_name_that_the_category_leaves_unsure_is_suggested(row):
    assert outcome(*row) == "maybe"


@pytest.mark.parametrize(
    "row",
    rows("""
    A movie | Alien | Aliens
    A city | Nanjing | Nanning
    A made-up place | Metropolis | Monstropolis
    A country | Congo | Democratic Republic of the Congo
    Something in a drawer | AA battery | AAA battery
    A fruit | grape | grape fruit
    An insect | peacock | peacock butterfly
    An actor | Tim Allen | Tom Allen
    """),
    ids=lambda row: row[1],
)
def test_s12_different_things_with_like_names_never_match(row):
    assert outcome(*row) != "same"


def test_a_short_name_that_two_answers_could_have_joins_neither():
    grouping = group("An author", ["Bronte", "Anne Bronte", "Emily Bronte"])
    assert (grouping.groups, grouping.maybe) == ([[0], [1], [2]], [(0, 1), (0, 2)])


def test_other_names_match_however_many_people_give_them():
    answers = [f"{name}{'!' * marks}" for name in ("USA", "United States") for marks in range(40)]
    assert outcome("A country", *answers) == "same"


def test_switching_spelling_off_parts_misspelt_names_but_not_short_ones():
    assert outcome("An author", "Jane Austen", "Jane Austin", spelling=False) != "same"
    assert outcome("An author", "Jane Austen", "Austen", spelling=False) == "same"


def test_only_a_misspelt_name_is_marked_as_matched_by_spelling():
    answers = ["Jane Austen", "Jane Austin", "Austen"]
    assert group("An author", answers, known=["Jane Austen"]).by_spelling == {1}


@pytest.mark.parametrize("answer", ["lol", "Mr. Right", "A-OK", "Yes Please", "guinea pig"])
def test_a_word_that_may_be_part_of_the_answer_is_no_chatter(answer):
    assert without_chatter(answer) == answer


@pytest.mark.parametrize(
    ("category", "kinds"),
    [("European cities", {"place"}), ("The name of a film", {"title"}), ("A boy's name", set()),
     ("A character from a book", {"character"}), ("An excuse for losing a game", set())],
)  # fmt: skip
def test_a_category_says_what_kind_of_name_it_asks_for(category, kinds):
    assert asked(category).kinds == kinds


@given(st.integers(0, 999_999_999))
def test_a_number_written_out_is_read_back(number):
    assert in_figures(split(str(number))) == [str(number)]


def test_no_pair_that_the_benchmark_keeps_back_is_on_our_list():
    listed = aliases().listed
    kept = [map(alias_key, row[1:3]) for row in read(NAMES) if is_kept_back(*row[:3])]
    assert len(kept) > 100
    assert not [a for a, b in kept if a != b and set(listed.get(a, ())) & set(listed.get(b, ()))]


PIECES = "King Henry VIII 8 the and John F Kennedy JFK St Jane Austen Austin lol ( ) ! 猫 🐱"
NAMED = st.lists(st.sampled_from(PIECES.split()), max_size=4).map(" ".join)


@settings(deadline=None)
@given(st.sampled_from(["An author", "A movie", "A city", "A pet"]), st.lists(NAMED), st.randoms())
def test_names_are_grouped_alike_in_any_order(category, answers, dice):
    def grouped(texts):
        return sorted(sorted(texts[at] for at in each) for each in group(category, texts).groups)

    assert grouped(dice.sample(answers, len(answers))) == grouped(answers)
