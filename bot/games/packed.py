"""A long list that costs next to nothing to carry in a state until its items are wanted."""

import base64
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")
PAGE = 200


class Packed(Generic[T]):
    """Stored as compressed pages, each unpacked on first use. Its items may be changed in place."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        whole = list(items)
        self._pages: list[list[T] | str] = [
            whole[start : start + PAGE] for start in range(0, len(whole), PAGE)
        ]
        self._page_type: Any = None

    @classmethod
    def load(cls, item_type: Any, stored: str | list[Any]) -> "Packed[Any]":
        """From what `dump` gave, or from a field that was stored as a plain list."""
        if isinstance(stored, list):
            return Packed(msgspec.convert(stored, list[item_type], strict=False))
        packed = Packed[Any]()
        packed._pages, packed._page_type = [*filter(None, stored.split(" "))], list[item_type]
        return packed

    def dump(self) -> str:
        return " ".join(page if isinstance(page, str) else _pack(page) for page in self._pages)

    def __len__(self) -> int:
        last = len(self._pages) - 1
        return last * PAGE + len(self._page(last)) if self else 0

    def __bool__(self) -> bool:
        return bool(self._pages)

    def __getitem__(self, index: int) -> T:
        page, line = divmod(index if index >= 0 else range(len(self))[index], PAGE)
        return self._page(page)[line]

    def __iter__(self) -> Iterator[T]:
        for number in range(len(self._pages)):
            yield from self._page(number)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Packed) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"Packed({list(self)!r})"

    def _page(self, number: int) -> list[T]:
        page = self._pages[number]
        if isinstance(page, list):
            return page
        items: list[T] = msgspec.json.decode(
            zlib.decompress(base64.b64decode(page)), type=self._page_type
        )
        self._pages[number] = items
        return items


def _pack(page: list[T]) -> str:
    return base64.b64encode(zlib.compress(msgspec.json.encode(page))).decode()
