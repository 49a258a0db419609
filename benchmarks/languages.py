"""The referee in a language other than English: matching, fit, speed and memory.

    python -m benchmarks.languages CODE [--answers abroad.tsv] [--tuning]

benchmarks/data holds model-labelled pairs, and German and French answers whose wrong ones are
another category's. --answers takes other rows of that form. A checksum splits each file in
two. Only the half that was kept back is shown, unless --tuning asks for the other and its misses.
"""

import argparse
import random
import time
import zlib
from pathlib import Path
from string import ascii_lowercase

from benchmarks.referee import peak_memory
from bot.cli.judge import verdict
from bot.games.scatter.content import default_themes, known_answers, themes
from bot.languages import Language, languages
from bot.words import fit, same
from bot.words.well_known import well_known

PAIRS = Path(__file__).parent / "data" / "pairs-abroad.tsv"
ANSWERS = PAIRS.with_name("answers-abroad.tsv")
PLAYERS, LIST_LENGTH, ROUNDS = 200, 6, 5


def accuracy(path: Path, language: Language, *, tuning: bool) -> None:
    """Print how many of the rows labelled 1, and of those labelled 0, got a verdict of 1."""
    said: dict[str, list[bool]] = {"1": [], "0": []}
    for line in path.read_text("utf-8").splitlines()[1:]:
        code, category, *answers, label = line.split("\t")
        is_tuned_on = zlib.crc32("\t".join(answers).lower().encode()) % 2 == 0
        if code == language.code and is_tuned_on == tuning:
            said[label].append(verdict(category, *answers, language=language))
            if tuning and said[label][-1] != (label == "1"):
                print("  missed:", category, *answers, label, sep=" | ")
    for label, found in said.items():
        share = sum(found) / (len(found) or 1)
        print(f"{path.name}: passed {sum(found)} of {len(found)} labelled {label}, {share:.1%}")


def cost(language: Language) -> None:
    """Rounds in which one answer in five has a typo. The first loads the language."""
    dice, before = random.Random(2), peak_memory()
    pool = [category for name in default_themes(language) for category in themes(language)[name]]
    times = []
    for _ in range(ROUNDS + 1):
        start = time.process_time()
        for category in dice.sample(pool, LIST_LENGTH):
            known = known_answers(category, language)
            typed = dice.choices(known or well_known(category, language) or [category], k=PLAYERS)
            typed[::5] = [mistyped(text, dice) for text in typed[::5]]
            same.group(category, typed, known=known, language=language)
            fit.doubts(category, typed, letter="P", known=known, language=language)
        times.append(time.process_time() - start)
    print(
        f"A round of {PLAYERS}: {times[0]:.2f} s with loading, then at worst {max(times[1:]):.2f} s"
    )
    print(f"Memory added: {peak_memory() - before:.0f} MB")


def mistyped(text: str, dice: random.Random) -> str:
    at = dice.randrange(1, len(text) + 1)
    return text[:at] + dice.choice(ascii_lowercase) + text[at + 1 :]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee in another language.")
    parser.add_argument("code", choices=[code for code in languages() if code != "en"])
    parser.add_argument(
        "--answers", type=Path, default=ANSWERS, help="language, category, answer and fits"
    )
    parser.add_argument("--tuning", action="store_true", help="show the half that may be tuned on")
    arguments = parser.parse_args()
    language = languages()[arguments.code]
    cost(language)
    for path in PAIRS, arguments.answers:
        accuracy(path, language, tuning=arguments.tuning)


if __name__ == "__main__":
    main()
