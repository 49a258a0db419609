"""A server's own category lists and question decks, read from files and written back."""

from bot.packs.export import export, template
from bot.packs.pack import MAX_BYTES, Pack, PackError, check_size
from bot.packs.read import name_of, read_pack, read_text

__all__ = [
    "MAX_BYTES",
    "Pack",
    "PackError",
    "check_size",
    "export",
    "name_of",
    "read_pack",
    "read_text",
    "template",
]
