"""Playing the dailies through the simulator."""

from bot.daily.puzzles import Puzzle
from bot.games.scatter.content import known_answers
from bot.games.spill.crossword import Vocabulary, casual
from bot.words.text import initial

DAY = 86_400


def puzzle(sim, kind):
    """The newest that has been dealt."""
    query = "SELECT body FROM daily_puzzles WHERE kind = ? ORDER BY number DESC"
    return Puzzle.from_json(sim.sql(query, kind)[0][0])


def crossword(sim, level="hard"):
    return casual(puzzle(sim, "spill").letters, level, 0, Vocabulary())


def unobvious(sim):
    """A right answer on the letter for each category, which the house has not written."""
    dealt = puzzle(sim, "list")
    return [
        [answer for answer in known_answers(category) if initial(answer) == dealt.letters][-1]
        for category in dealt.categories
    ]


def numbered(answers):
    return "\n".join(f"{number}. {answer}" for number, answer in enumerate(answers, 1))


async def begin(player, game):
    return await player.press(f"Play the {game}", await player.slash("daily"))


async def fill(player, screen, text):
    return await player.submit(await player.press("Answer", screen), text)


async def play_list(player, right=6):
    """Through buttons and the form, with so many answers that score 2."""
    screen = await begin(player, "List")
    if right:
        screen = await fill(player, screen, numbered(unobvious(player.sim)[:right]))
    return await player.press("Done", screen)
