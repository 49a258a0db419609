"""Choosing a game's categories and rolling its key letters.

A server's categories wait in one queue, those seen least lately in front. Lists are drawn from
its front half, so nothing returns until most of the others have had their turn.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from bot.games.content import CategoryList
from bot.games.contract import Refusal, Setup
from bot.games.scatter import content
from bot.games.scatter.kinship import are_twins
from bot.games.scatter.options import FEWEST_LETTERS, ScatterOptions
from bot.languages import ENGLISH, Language, languages
from bot.words.writing import writing

STAR = "*"
MOST_OF_ONE_THEME = 2 / 3


class Queue(NamedTuple):
    """Categories in the order in which they should be dealt."""

    due: list[str]
    """Never seen, or not since most of the others."""
    recent: list[str]


def deal_list(
    setup: Setup,
    options: ScatterOptions,
    rng: Random,
    *,
    themes: Collection[str] = (),
    avoid: Sequence[str] = (),
) -> CategoryList:
    """One of the server's lists if it is next in the queue, or else a nameless mix of ours.

    No `themes` means the default ones. Categories to `avoid` go to the back of the queue.
    """
    seen, size = _seen(setup, avoid), options.categories
    ours, theirs = _our_pool(setup, themes), _their_lists(setup, options)
    pool = [category for item in theirs for category in item.categories]
    if options.lists != "server":
        pool += ours
    queue = _queue(pool, seen, rng)
    owners = {category: item for item in reversed(theirs) for category in item.categories}
    first = owners.get(queue.due[0], CategoryList(name="", categories=()))
    chosen = _cut(first, queue.due, size)
    if options.lists == "server":
        spare = [*_list_by_list(queue.due, owners), *queue.recent]
        chosen = _distinct([*chosen, *spare])[:size]
        chosen = _distinct([*_cut(first, chosen, size), *chosen])
        if len(chosen) < size:
            queue = _queue(ours, seen, rng)
    categories = _top_up(chosen, queue, ours, size, _language(setup))
    return CategoryList(name=first.name, categories=categories)


def deal_named(
    name: str,
    setup: Setup,
    options: ScatterOptions,
    rng: Random,
    *,
    themes: Collection[str] = (),
    avoid: Sequence[str] = (),
) -> CategoryList:
    """The list of this name, cut down or topped up to size. A server's hides a built-in one."""
    wanted = name.casefold().split()
    offered = named_lists(setup.content.lists, options, _language(setup))
    item = next((item for item in offered if item.name.casefold().split() == wanted), None)
    if item is None:
        raise Refusal("No list here has that name. Pick one of those suggested as you type.")
    seen, size, ours = _seen(setup, avoid), options.categories, _our_pool(setup, themes)
    due, recent = _queue(item.categories, seen, rng)
    chosen = _cut(item, due + recent, size)
    categories = _top_up(chosen, _queue(ours, seen, rng), ours, size, _language(setup))
    return CategoryList(name=item.name, categories=categories)


def named_lists(
    theirs: Sequence[CategoryList], options: ScatterOptions, language: Language = ENGLISH
) -> list[CategoryList]:
    """The lists that a server with these of its own can ask for by name."""
    ours = content.lists(language)
    return list({"ours": ours, "server": theirs, "both": (*theirs, *ours)}[options.lists])


def letters(options: ScatterOptions, language: Language = ENGLISH) -> str:
    """The die's faces: the language's own, unless a server has set enough others that it has."""
    own = writing(language)
    chosen = "".join(letter for letter in own.alphabet if letter in options.letters)
    is_default = options.letters == writing(ENGLISH).die
    return own.die if is_default or len(chosen) < FEWEST_LETTERS else chosen


def roll(
    options: ScatterOptions,
    used: list[str],
    rng: Random,
    *,
    star: bool,
    language: Language = ENGLISH,
) -> str:
    """One roll of the die, again while it shows a used letter (S2)."""
    faces = [letter for letter in letters(options, language) if letter not in used]
    return rng.choice(faces + [STAR] * (star and options.star))


def _language(setup: Setup) -> Language:
    return languages()[setup.language]


def _our_pool(setup: Setup, themes: Collection[str]) -> dict[str, str]:
    """Each category on offer, with its theme. Computers cannot play the party theme."""
    language = _language(setup)
    banks = content.themes(language)
    playable = [name for name in banks if name != content.PARTY or not any(setup.seats)]
    chosen = [name for name in playable if name in themes] or content.default_themes(language)
    return {category: name for name in chosen for category in banks[name]}


def _their_lists(setup: Setup, options: ScatterOptions) -> list[CategoryList]:
    """The server's lists; where ours will do too, only those that its computers can play."""
    theirs = setup.content.lists
    if options.lists == "ours":
        return []
    if options.lists == "server" and not theirs:
        raise Refusal(
            "This server plays only its own lists, and has none. "
            "A moderator can add one with /rumpus pack, or change Lists in /rumpus settings."
        )
    if options.lists == "both" and any(setup.seats):
        known = partial(content.known_answers, language=_language(setup))
        return [item for item in theirs if all(map(known, item.categories))]
    return theirs


def _seen(setup: Setup, avoid: Sequence[str]) -> dict[str, int]:
    """When each category was last dealt. Databases of format 1 remember lists by name instead."""
    lists = (*content.lists(_language(setup)), *setup.content.lists)
    named = {item.name: item.categories for item in lists}
    categories = {category for each in named.values() for category in each}
    history: list[str] = []
    for entry in setup.content.seen:
        is_list = entry in named and entry not in categories
        history += named[entry] if is_list else [entry]
    return {category.casefold(): when for when, category in enumerate([*history, *avoid])}


def _queue(pool: Iterable[str], seen: dict[str, int], rng: Random) -> Queue:
    """The unseen come first. The stalest quarter is shuffled, or the same lists would return."""
    waiting = _distinct(pool)
    rng.shuffle(waiting)
    waiting.sort(key=lambda category: seen.get(category.casefold(), -1))
    unseen = sum(category.casefold() not in seen for category in waiting)
    stale = slice(unseen, len(waiting) // 4)
    waiting[stale] = rng.sample(waiting[stale], len(waiting[stale]))
    due = max(unseen, len(waiting) // 2, 1)
    return Queue(due=waiting[:due], recent=waiting[due:])


def _cut(item: CategoryList, preferred: list[str], size: int) -> list[str]:
    """The most preferred of a list's categories, in the list's own order."""
    place = {category: number for number, category in enumerate(item.categories)}
    kept = [category for category in preferred if category in place][:size]
    return sorted(kept, key=place.__getitem__)


def _list_by_list(categories: list[str], owners: dict[str, CategoryList]) -> list[str]:
    """Each category brings the others of its list forward, so that a game breaks up few lists."""
    together: defaultdict[str, list[str]] = defaultdict(list)
    for category in categories:
        together[owners[category].name].append(category)
    return [category for group in together.values() for category in group]


def _top_up(
    start: list[str], queue: Queue, ours: dict[str, str], size: int, language: Language
) -> tuple[str, ...]:
    """Fill a list from our categories, keeping it varied for as long as those that are due can."""
    chosen = start[:]
    due = [category for category in queue.due if category in ours]
    most = size * MOST_OF_ONE_THEME if len({*ours.values()}) > 1 else size
    for most_of_theme in (most, size):
        for category in due:
            if len(chosen) == size:
                return tuple(chosen)
            of_theme = Counter(map(ours.get, chosen))[ours[category]] + 1
            twins = (are_twins(category, other, language) for other in chosen)
            if of_theme <= most_of_theme and not any(twins):
                chosen.append(category)
    spare = [category for category in queue.recent if category in ours]
    return tuple(_distinct([*chosen, *due, *spare, *ours])[:size])


def _distinct(categories: Iterable[str]) -> list[str]:
    """The first of each that differ only in case."""
    found: dict[str, str] = {}
    for category in categories:
        found.setdefault(category.casefold(), category)
    return list(found.values())
