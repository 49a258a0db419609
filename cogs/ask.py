"""Where the first release had these, for games written against it."""

from cogs.controls import Field, Form, Select, Style, option

__all__ = ["Field", "Form", "Select", "Style", "option"]
