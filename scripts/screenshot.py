"""Play a round of Scattergories and write docs/playground.png: `python -m scripts.screenshot`."""

import asyncio
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

from bot.app import create_bot
from bot.playground import answers
from bot.playground.offers import words
from scripts.driver import open_playground

PICTURE = Path(__file__).parent.parent / "docs" / "playground.png"
SEED = 1


async def photograph(folder: Path) -> Path:
    bot = create_bot(database=folder / "playground.db", seed=SEED)
    async with open_playground(bot, width=1440, height=860, scale=1.5) as play:
        await play.command("Ada", "/scatter play")
        await play.press("Ben", "Join")
        await play.press("Cleo", "Join")
        await play.press("Ada", "Start")
        await play.see(play.dms("Cleo"), "Round 1")
        ada = play.world.players[0]
        [*_, prompt] = play.world.backend.messages[play.world.dms[ada.id].id].values()
        sheet = answers.read(words(prompt))
        if not isinstance(sheet, tuple):
            raise SystemExit(f"This is not a sheet. Try another SEED:\n{words(prompt)}")
        rng = Random(SEED)
        for player in play.world.players:
            for text in answers.answer(sheet, rng):
                await play.dm(player.name, text)
        await play.skip()
        reveal = await play.see(play.channel, f"1. {sheet[0].category}")
        await reveal.evaluate("message => message.scrollIntoView()")
        await play.screenshot(folder / "page.png")
    return folder / "page.png"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        page = Image.open(asyncio.run(photograph(Path(folder)))).convert("RGB")
    # A palette keeps the file small enough for a README.
    page.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE} ({PICTURE.stat().st_size // 1024} KB)")


if __name__ == "__main__":
    main()
