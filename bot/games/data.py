"""The base of all that is stored as JSON: tables, states, actions and events.

Every answer reads and writes its table whole, which msgspec does several times as fast as pydantic.
Types are checked on reading, not on making. An object keeps the very lists that it is given, so
pass a copy of one that will change.
"""

from functools import cache
from typing import Any, Self, dataclass_transform, get_args, get_origin

import msgspec
from pydantic import BaseModel

from bot.games.packed import Packed


class _ByKeyword(msgspec.StructMeta):
    def __new__(
        mcls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **config: Any
    ) -> "_ByKeyword":
        # What goes into JSON has no cycles, so the collector need not track it.
        return super().__new__(mcls, name, bases, namespace, kw_only=True, gc=False, **config)


@dataclass_transform(kw_only_default=True)
class Data(msgspec.Struct, metaclass=_ByKeyword):
    """Typed data, made by keyword. A field may also hold a game's `Options`, or `Packed`."""

    @classmethod
    def from_json(cls, text: str | msgspec.Raw) -> Self:
        data: Self = _decoder(cls).decode(text)
        return data

    @classmethod
    def from_texts(cls, **fields: object) -> Self:
        """Made from the parts of a custom id, in which numbers are text."""
        return msgspec.convert(fields, cls, strict=False)

    def to_json(self) -> str:
        return _ENCODER.encode(self).decode()

    def but(self, **changes: Any) -> Self:
        """A shallow copy with other values in some fields."""
        return msgspec.structs.replace(self, **changes)


def _dump(value: BaseModel | Packed[Any]) -> object:
    return value.dump() if isinstance(value, Packed) else vars(value)


_ENCODER = msgspec.json.Encoder(enc_hook=_dump)


@cache
def _decoder(kind: type[Data]) -> msgspec.json.Decoder[Any]:
    # Not strict, because a truth that came from SQLite is stored as 0 or 1.
    return msgspec.json.Decoder(kind, strict=False, dec_hook=_load)


def _load(kind: Any, stored: Any) -> object:
    if get_origin(kind) is Packed:
        return Packed.load(get_args(kind)[0], stored)
    # Options were checked when they were chosen, and the limits may have changed since.
    return kind.model_construct(**stored)
