"""A server's own category lists and question decks, read from files and written back."""

from bot.packs.export import export, filename_of, template
from bot.packs.pack import MAX_BYTES, Pack, PackError, Reading, check_size
from bot.packs.read import read_file, read_typed

__all__ = [
    "MAX_BYTES",
    "Pack",
    "PackError",
    "Reading",
    "check_size",
    "export",
    "filename_of",
    "read_file",
    "read_typed",
    "template",
]
