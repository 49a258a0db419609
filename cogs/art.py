"""What every picture shares: the typeface, the house colours and saving as PNG."""

import io
import unicodedata
from functools import cache

import font_fredoka_one
from PIL import Image, ImageFont

PAPER = "#fff8ea"
INK = "#33283b"
FAINT = "#8a7f8f"
CORAL = "#e8573f"
TEAL = "#1b998b"
PLUM = "#7b5ea7"
GOLD = "#f4b32e"


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """Fredoka One, which covers Latin-1."""
    return ImageFont.truetype(font_fredoka_one.FredokaOne, size)


def drawable(name: str, fallback: str, size: int, width: float) -> str:
    """A name cut to the letters the typeface has and to a width in pixels."""
    letters = (c if ord(c) < 256 else unicodedata.normalize("NFKD", c) for c in name)
    text = " ".join("".join(c for c in "".join(letters) if " " <= c <= "ÿ").split())
    text = text if any(c.isalnum() for c in text) else fallback
    if font(size).getlength(text) <= width:
        return text
    while text and font(size).getlength(text + "...") > width:
        text = text[:-1]
    return text.rstrip() + "..."


def png(image: Image.Image) -> bytes:
    """Encode quickly; these pictures are small and flat."""
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
