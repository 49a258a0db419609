"""The page of `/spill rules`."""

from bot.text import say, spoken
from cogs.spill import wording


def page() -> str:
    example = wording.example(spoken())
    across, first, last = example.upper().split()
    rows = [
        across,
        *(f"{left}.....{right}" for left, right in zip(first[1:], last[1:], strict=True)),
    ]
    grid = "\n".join(" ".join(row) for row in rows)
    opening = say(
        "Build one crossword from 15 letter cubes, using each cube once at most. "
        "DM me just the words, such as `{example}`, and I will fit them together:",
        example=example,
    )
    scoring = say(
        "Each word scores its length squared, and the square of the number of cubes left over "
        "comes off: 49 + 9 + 9 − 16 = **51**. Try as often as you like, then press **Done**. "
        "Your best try counts."
    )
    words = say(
        "Cubes that touch must spell a word too, so list those as well, or type the grid with "
        "dots for gaps. No names, foreign words, abbreviations or contractions."
    )
    modes = [
        say(
            "**Classic**: take turns, each with a new spill. When someone reaches 300 the lap is "
            "finished, and the leader wins."
        ),
        say("**Same spill**: everyone builds from the same cubes at once."),
        say("**Solitaire**: one spill, for the server's record. A relaxed one is only practice."),
        say("**Practice**: one spill with no timer, and hints that grow."),
        say(
            "**Classroom**: pupils work out their own scores and get spelling hints. The host is "
            "the teacher, and gets a report."
        ),
        say("**Young children**, for a grown-up to run: no timer, and the most cubes used wins."),
    ]
    par = say("After each spill I show **par**, the best crossword that I can find.")
    return "\n\n".join([f"{opening}\n```\n{grid}\n```{scoring}", words, "\n".join(modes), par])
