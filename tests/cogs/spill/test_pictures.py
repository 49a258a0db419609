import io

import pytest
from PIL import Image, ImageChops

from cogs import art
from cogs.spill import pictures


def opened(png):
    return Image.open(io.BytesIO(png))


def test_each_of_the_fifteen_cubes_is_drawn_and_the_same_spill_looks_the_same():
    png = pictures.spill("AEEIOOUJLMNPRST")
    picture = opened(png)
    ivory = bytes.fromhex(pictures.IVORY[1:])
    width, height = picture.width // 5, picture.height // 3
    for n in range(15):
        x, y = n % 5 * width, n // 5 * height
        assert picture.crop((x, y, x + width, y + height)).tobytes().count(ivory) > 2000
    assert pictures.spill.__wrapped__("AEEIOOUJLMNPRST") == png


@pytest.mark.parametrize(
    ("rows", "left"), [(["A" * 15], ""), (["A"] * 15, ""), (["AT"], "BCDEFGHIJKLMN")]
)
def test_the_most_awkward_crosswords_stay_inside_the_margins(rows, left):
    picture = opened(pictures.crossword(rows, left, "W" * 80, "225", art.TEAL))
    body = picture.crop((0, 80, *picture.size))
    box = ImageChops.difference(body, Image.new("RGB", body.size, art.PAPER)).getbbox()
    assert min(box[0], box[1], body.width - box[2], body.height - box[3]) >= 12
