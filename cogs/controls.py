"""Buttons, selects and forms, cut to Discord's limits."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import discord

from bot.transport.message import Button
from cogs.text import clip

Style = discord.ButtonStyle
Select = discord.ui.Select[Any]


class Field(NamedTuple):
    """One text box of a form."""

    label: str
    value: str = ""
    hint: str | None = None
    placeholder: str | None = None
    long: bool = False
    required: bool = True


class Form(NamedTuple):
    """A modal. Its submission is routed by `custom_id`, like a press, so it outlives a restart."""

    custom_id: str
    title: str
    fields: Sequence[Field]


def button(
    label: str,
    custom_id: str,
    style: Style = Style.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    return discord.ui.Button(
        label=clip(label, 80), custom_id=custom_id, style=style, emoji=emoji, disabled=disabled
    )


def option(
    label: str, value: object, note: str | None = None, *, chosen: bool = False
) -> discord.SelectOption:
    """Options show no markdown, so their text is not escaped."""
    description = clip(note, 100) if note else None
    return discord.SelectOption(
        label=clip(label, 100) or "?", value=str(value), description=description, default=chosen
    )


def select(placeholder: str, custom_id: str, options: Sequence[discord.SelectOption]) -> Select:
    return Select(placeholder=clip(placeholder, 150), custom_id=custom_id, options=list(options))
