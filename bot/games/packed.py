"""A long list that costs next to nothing to carry in a state until its items are wanted."""

import base64
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")
PAGE = 200


class Packed(Generic[T]):
    """Stored as compressed pages, each unpacked on first use. Its items may be changed in place."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        whole = list(items)
        self._content: list[list[T] | str] | str = [
            whole[start : start + PAGE] for start in range(0, len(whole), PAGE)
        ]
        self._item_type: Any = None

    @classmethod
    def load(cls, item_type: Any, stored: str | list[Any]) -> "Packed[Any]":
        """From what `dump` gave, or from a field that was stored as a plain list."""
        if isinstance(stored, list):
            return Packed(msgspec.convert(stored, list[item_type], strict=False))
        packed: Packed[Any] = Packed()
        packed._content, packed._item_type = stored, item_type
        return packed

    def dump(self) -> str:
        if isinstance(self._content, str):
            return self._content
        return " ".join(page if isinstance(page, str) else _pack(page) for page in self._content)

    def __len__(self) -> int:
        last = len(self._pages) - 1
        return last * PAGE + len(self._page(last)) if self else 0

    def __bool__(self) -> bool:
        return bool(self._content)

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

    @property
    def _pages(self) -> list[list[T] | str]:
        if isinstance(self._content, str):
            self._content = [*self._content.split(" ")] if self._content else []
        return self._content

    def _page(self, number: int) -> list[T]:
        page = self._pages[number]
        if isinstance(page, list):
            return page
        items: list[T] = _decoder(self._item_type).decode(zlib.decompress(base64.b64decode(page)))
        self._pages[number] = items
        return items


@cache
def _decoder(item_type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[item_type])


def _pack(page: list[T]) -> str:
    return base64.b64encode(zlib.compress(msgspec.json.encode(page))).decode()
