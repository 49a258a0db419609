"""Which categories a server is dealt, game after game."""

from itertools import combinations
from random import Random

import pytest

from bot.games.content import CategoryList, Content
from bot.games.contract import Refusal, Setup
from bot.games.scatter import content, deal
from bot.games.scatter.kinship import are_twins
from bot.games.scatter.options import ScatterOptions

THEME_OF = {category: name for name, theme in content.themes().items() for category in theme}
DEFAULT = {category for category, name in THEME_OF.items() if name in content.default_themes()}


def own(name, size):
    return CategoryList(name=name, categories=tuple(f"{name} {n}" for n in range(size)))


class Server:
    """Remembers what it is dealt, as a real one does."""

    def __init__(self, *packs, against=None, seen=(), **options):
        self.packs, self.against, self.seen = list(packs), against, list(seen)
        self.options, self.rng = ScatterOptions(**options), Random(5)
        self.gaps = []

    def game(self, name=None, **choices):
        setup = Setup(seats=[None, self.against], content=Content(lists=self.packs, seen=self.seen))
        if name:
            dealt = deal.deal_named(name, setup, self.options, self.rng, **choices).categories
        else:
            dealt = deal.deal_list(setup, self.options, self.rng, **choices).categories
        assert len({category.casefold() for category in dealt}) == self.options.categories
        self.gaps += [self.seen[::-1].index(c) for c in dealt if c in self.seen]
        self.seen = [category for category in self.seen if category not in dealt] + list(dealt)
        return dealt

    def games(self, count, **choices):
        return [self.game(**choices) for _ in range(count)]


@pytest.mark.parametrize("size", [3, 6, 7, 12])
@pytest.mark.parametrize("packs", [[], [own("Short", 4), own("Long", 31)]])
def test_no_category_returns_until_most_of_the_others_have_been_seen(size, packs):
    server = Server(*packs, categories=size)
    server.games(900 // size)
    pool = DEFAULT.union(*(item.categories for item in packs))
    assert set(server.seen) == pool
    assert min(server.gaps) > (len(pool) - 1) / 2


@pytest.mark.parametrize("size", [3, 6, 7, 12])
def test_so_it_is_with_a_servers_lists_alone(size):
    server = Server(own("A", 6), own("B", 4), own("C", 20), lists="server", categories=size)
    server.games(40)
    assert len(server.seen) == 30
    assert min(server.gaps) > 29 / 2


def test_lists_do_not_return_and_are_varied():
    games = Server().games(150)
    assert len({frozenset(dealt) for dealt in games}) == 150
    assert [pair for dealt in games for pair in combinations(dealt, 2) if are_twins(*pair)] == []
    assert min(len({THEME_OF[category] for category in dealt}) for dealt in games) > 1


@pytest.mark.parametrize(
    ("first", "second", "twins"),
    [
        ("An animal", "A zoo animal", True),
        ("A bird", "Something that flies", True),
        ("A capital city", "A city in Europe", True),
        ("Animals", "An animal", True),
        ("Something cold", "Something sharp", False),
        ("A country", "A dessert", False),
    ],
)
def test_twins_share_a_subject_or_many_answers(first, second, twins):
    assert are_twins(first, second) == twins


@pytest.mark.parametrize("themes", [["party"], ["seasons"], ["food", "party"]])
def test_only_the_chosen_themes_are_dealt(themes):
    server = Server(categories=12)
    server.games(5, themes=themes)
    assert {THEME_OF[category] for category in server.seen} == set(themes)


@pytest.mark.parametrize(
    ("themes", "dealt"), [(["food", "party"], ["food"]), (["party"], content.default_themes())]
)
def test_games_with_computers_leave_out_party_categories(themes, dealt):
    server = Server(against="easy")
    server.games(10, themes=themes)
    assert {THEME_OF[category] for category in server.seen} == set(dealt)


def test_games_with_computers_take_only_those_of_a_servers_lists_that_they_know():
    school = CategoryList(name="School", categories=("Our teachers", "Birds"))
    world = CategoryList(name="World", categories=("Countries", "Animals"))
    server = Server(school, world, against="hard", seen=sorted(DEFAULT))
    assert server.game()[:2] == world.categories
    server.games(60)
    assert "Our teachers" not in server.seen


def test_a_new_pack_is_dealt_whole_and_next_to_a_server_that_has_seen_all_of_ours():
    pack = own("New", 6)
    assert Server(pack, seen=sorted(DEFAULT)).game() == pack.categories
    assert set(Server(pack, seen=sorted(DEFAULT), lists="ours").game()) <= DEFAULT


def test_a_servers_lists_of_the_right_size_stay_whole():
    packs = [own(name, 6) for name in "ABCDE"]
    assert set(Server(*packs, lists="server").games(30)) == {item.categories for item in packs}


def test_a_short_list_is_topped_up_from_the_servers_others_and_then_from_ours():
    dealt = Server(own("A", 2), own("B", 2), lists="server").game()
    assert sorted(dealt[:4]) == ["A 0", "A 1", "B 0", "B 1"]
    assert set(dealt[4:]) <= DEFAULT


def test_a_server_that_plays_only_its_own_lists_needs_one():
    with pytest.raises(Refusal, match="has none"):
        Server(lists="server").game()


def test_lists_remembered_by_name_count_as_seen():
    pack = own("Old", 6)
    server = Server(pack, seen=[item.name for item in (*content.lists(), pack)])
    dealt = {category for categories in server.games(8) for category in categories}
    assert dealt.isdisjoint([*content.themes()["everyday"], *pack.categories])


def test_categories_to_avoid_come_back_only_when_there_are_no_others():
    pack = own("A", 12)
    assert Server(pack, lists="server").game(avoid=pack.categories[:6]) == pack.categories[6:]
    assert Server(pack, lists="server").game(avoid=pack.categories) == pack.categories[:6]


def test_a_list_is_dealt_by_name_at_any_size():
    warm_up = content.lists()[0].categories
    assert Server(seen=warm_up).game(" warm-up ") == warm_up
    assert Server(categories=9).game("Warm-Up")[:6] == warm_up
    assert Server(categories=3, seen=warm_up[:3]).game("Warm-Up") == warm_up[3:]
    assert Server(own("Warm-Up", 6)).game("Warm-Up") == own("Warm-Up", 6).categories


@pytest.mark.parametrize(("lists", "name"), [("both", "B"), ("ours", "A"), ("server", "Warm-Up")])
def test_a_list_that_is_not_on_offer_is_refused(lists, name):
    with pytest.raises(Refusal, match="No list here"):
        Server(own("A", 6), lists=lists).game(name)
