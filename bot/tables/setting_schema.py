"""What a setting's schema says of it: its choices and its range, in words."""

from collections.abc import Mapping
from typing import Any

from bot.text import duration, number, say

Schema = Mapping[str, Any]


def choices(schema: Schema) -> dict[str, str]:
    """The message id of each value of a `Literal`, or of a list of them. By default, the value."""
    item, labels = schema.get("items", schema), schema.get("labels", {})
    values = [item["const"]] if "const" in item else item.get("enum", [])
    return {value: labels.get(value, str(value)) for value in values}


def bounds(schema: Schema) -> str:
    """A sentence on a number's allowed range; empty if it has none."""
    show = duration if schema.get("format") == "duration" else number
    least, most = schema.get("minimum"), schema.get("maximum")
    if least is None:
        return "" if most is None else say("Choose up to {most}.", most=show(most))
    if most is None:
        return say("Choose at least {least}.", least=show(least))
    return say("Choose from {least} up to {most}.", least=show(least), most=show(most))
