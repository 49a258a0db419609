"""Play a round of Scattergories and write docs/playground.png: `python -m scripts.screenshot`."""

import asyncio
import tempfile
from pathlib import Path

from PIL import Image

from bot.app import create_bot
from scripts.driver import open_playground

PICTURE = Path(__file__).parent.parent / "docs" / "playground.png"
SEED = 1
# What that seed deals, and so what the answers below are for.
DEALT = ("Letter S", "A rock or gemstone", "A song title")
ANSWERS = {
    "Ada": "sapphire\nsalsa\nskis\nSeoul\nspiders\nSilent Night",
    "Ben": "slate, soy sauce, surfboard, Shanghai, a spider, Yesterday",
    "Cleo": "1. sandstone\n2. Salsa!\n3. shuttlecock\n5. sharks\n4. Singapore",
}


async def photograph(folder: Path) -> Path:
    bot = create_bot(database=folder / "playground.db", seed=SEED)
    async with open_playground(bot, width=1440, height=860, scale=1.5) as play:
        await play.command("Ada", "/scatter play")
        await play.press("Ben", "Join")
        await play.press("Cleo", "Join")
        await play.press("Ada", "Start")
        sheet = await play.dms("Ada").inner_text()
        if not all(words in sheet for words in DEALT):
            raise SystemExit(f"The deal has changed. Update DEALT and ANSWERS for:\n{sheet}")
        for player, answers in ANSWERS.items():
            await play.dm(player, answers)
        await play.skip()
        reveal = await play.see(play.channel, "shuttlecock")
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
