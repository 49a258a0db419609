"""A language made of only the files that the manual requires can be played.

Languages are found at import, so a copy of `bot` gets the new folder and runs this module.
"""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

from bot.games.ellsworth.questions import questions
from bot.games.spill.crossword.vocabulary import Vocabulary
from bot.languages import FOLDER, language
from tests.support.scatter import configure
from tests.support.sim import said, simulate

ROOT = Path(__file__).parents[2]
MODEL = FOLDER / "es"


def listed_under(heading):
    """The model language's files that a table in the manual names."""
    manual = (ROOT / "docs/languages.md").read_text("utf-8")
    table = manual.partition(f"### {heading}\n")[2].partition("\n#")[0]
    cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))
    return {path for pattern in re.findall("`(.*?)`", cells) for path in MODEL.glob(pattern)}


def required():
    return listed_under("Files that you write") | listed_under("Files that are built")


def test_the_manual_names_every_file_of_a_language():
    files = {path for path in MODEL.rglob("*") if path.is_file()}
    assert files == required() | listed_under("Files that the bot runs without")


def test_a_sixth_language_needs_no_code_and_no_optional_file(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    folder = tmp_path / "bot/languages/it"
    for path in required():
        copy = folder / path.relative_to(MODEL)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    (folder / "language.toml").write_text('name = "Italiano"\nlocale = "it"\n', "utf-8")
    played = subprocess.run(
        [sys.executable, "-m", "tests.frame.test_sixth_language"],
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert played.returncode == 0, played.stderr


async def scatter(sim, ada, ben):
    configure(sim, scatter_star=False)
    await sim.start("scatter play", [ada, ben], categories="Un animal, Un país, Un color")
    await ada.dm("1. el perro\n2. mesa\nlisto")
    await ben.dm("1. perros\nlisto")
    await sim.advance(5)
    state = (await sim.view()).state
    answers = {answer.text: answer for answer in state.round.answers}
    assert state.language == "it"
    assert answers["el perro"].group == answers["perros"].group
    assert answers["mesa"].doubted


async def spill(sim, ada):
    await ada.slash("spill play", mode="practice")
    if (await sim.view()).state is None:
        await ada.press_verb("start")
    word = Vocabulary(language="it").offered((await sim.view()).state.round.letters)[-1]
    await ada.dm(word)
    assert (await sim.view()).state.round.built == [0]


async def ellsworth(sim, *people):
    await sim.start("ellsworth play", people)
    for _ in range(10):
        state = (await sim.view()).state
        if state.race.phase == "question":
            break
        await people[state.race.seat].dm("1")
    assert state.race.phase == "question"
    await people[state.race.seat].dm("creo que la b")
    assert (await sim.view()).state.step > state.step
    assert any(each.text in sim.transcript() for each in questions(language("it")))


async def main():
    async with simulate(Path("rumpus.db")) as sim:
        sim.env.backend.locale = "it"
        ada, ben, cleo, dev, esme = sim.players(5)
        await scatter(sim, ada, ben)
        await spill(sim, cleo)
        await ellsworth(sim, dev, esme)
        assert "Italiano" in said(await ada.slash("daily"))
        assert "Europe/Rome" in said(await ada.slash("me", zone="Italia", quiet="23-7"))


if __name__ == "__main__":
    asyncio.run(main())
