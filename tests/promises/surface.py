"""What Rumpus offers to people and to its own stored data, as flat tables that can be compared.

A table maps a path, such as `/me > zone`, to what is accepted there: `types`, `choices`,
`least`, `most` and `required`. After a release, run `python -m tests.promises.surface NAME` from a
checkout of it to write `released/NAME.json`. Never rewrite an older file.
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

import discord
import msgspec

from bot import cli
from bot.cli.environment import Settings
from bot.games.messages import Stored
from bot.games.packed import Packed
from bot.games.scatter.state import Answer
from bot.games.spill.state import Hand
from bot.tables.catalogue import games
from bot.tables.settings import House
from tests.support.sim import simulate

RELEASED = Path(__file__).with_name("released")


def surface(bot):
    """Every table, by name."""
    commands = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    return {
        "slash commands": dict(_slash_commands("", commands)),
        "stored kinds": dict(_stored_kinds()),
        "settings": dict(_settings()),
        "environment": dict(_environment()),
        "command line": dict(_command_line()),
    }


def breaches(released, today):
    """How today's table would fail somebody who relies on the released one."""
    # A list of any length takes what a tuple's places took, if each of its items does.
    as_lists = {path: re.sub(r" > \d+\b", " > each", path) for path in released}
    today = {path: today[each] for path, each in as_lists.items() if each in today} | today
    found = [f"{path} is missing" for path in released if path not in today]
    for path, now in today.items():
        if path in released:
            found += [f"{path} {change}" for change in _narrowings(released[path], now)]
        elif now.get("required") and path.rpartition(" > ")[0] in released:
            found.append(f"{path} is new, and required")
    return found


def descendants(cls):
    """Its subclasses, however deep."""
    return [found for child in cls.__subclasses__() for found in (child, *descendants(child))]


def _narrowings(was, now):
    if now.get("required") and not was.get("required"):
        yield "has become required"
    for key in ("types", "choices"):
        if key in now and key not in was:
            yield f"now has limited {key}"
        elif key in now and (lost := [value for value in was[key] if value not in now[key]]):
            yield f"has lost the {key} {lost}"
    if now.get("least", -float("inf")) > was.get("least", -float("inf")):
        yield "has a higher minimum"
    if now.get("most", float("inf")) < was.get("most", float("inf")):
        yield "has a lower maximum"


def _facts(**facts):
    return {key: value for key, value in facts.items() if value is not False and value is not None}


def _slash_commands(parent, entries):
    for entry in entries:
        path = f"{parent} > {entry['name']}" if parent else f"/{entry['name']}"
        kind = discord.AppCommandOptionType(entry["type"]).name if parent else "command"
        facts = _facts(
            types=[kind],
            required=entry.get("required"),
            choices=[choice["value"] for choice in entry.get("choices", ())] or None,
            least=entry.get("min_value", entry.get("min_length")),
            most=entry.get("max_value", entry.get("max_length")),
        )
        yield path, facts
        yield from _slash_commands(path, entry.get("options", ()))


def _stored_kinds():
    kinds = {cls.kind: cls for cls in descendants(Stored) if not cls.__subclasses__()}
    states = {f"{key} state": game.state_type for key, game in games().items()}
    for name, cls in (kinds | states).items():
        schema = msgspec.json.schema(cls, schema_hook=_custom_schema)
        yield from _schema(name, schema, schema["$defs"])
    # A hand is kept unparsed until it is wanted, so the state's schema does not show it.
    hand = msgspec.json.schema(Hand)
    yield from _schema("spill state > round > hands > each", hand, hand["$defs"])


def _custom_schema(kind):
    """A packed list is read from a plain one too. Options are among the settings."""
    if kind is not Packed:
        return {"type": "object"}
    # msgspec does not say of what; Scattergories' answers are the one released list that is packed.
    items = msgspec.json.schema(Answer)["$defs"]["Answer"]
    return {"anyOf": [{"type": "string"}, {"type": "array", "items": items}]}


def _settings():
    models = {"house": House} | {key: game.options_type for key, game in games().items()}
    for section, model in models.items():
        schema = model.model_json_schema()
        yield from _schema(section, schema, schema.get("$defs", {}))


def _environment():
    prefix, schema = Settings.model_config["env_prefix"], Settings.model_json_schema()
    schema["properties"] = {
        (key if key not in Settings.model_fields else prefix + key).upper(): value
        for key, value in schema["properties"].items()
    }
    return _schema("env", schema, schema.get("$defs", {}))


def _schema(path, schema, definitions, *, required=False, within=()):
    """Flatten a JSON Schema. A type that holds itself is followed once."""
    forms = schema.get("anyOf", [schema])
    names = [form["$ref"].rpartition("/")[2] for form in forms if "$ref" in form]
    forms = [form for form in forms if "$ref" not in form] + [definitions[name] for name in names]
    choices = [choice for form in forms for choice in form.get("enum", ())]
    free_text = any(form.get("type") == "string" and "enum" not in form for form in forms)
    facts = _facts(
        types=sorted({form.get("type", "string") for form in forms}) if any(forms) else None,
        required=required,
        choices=choices if choices and not free_text else None,
        least=forms[0].get("minimum"),
        most=forms[0].get("maximum"),
    )
    yield path, facts
    if set(names) & set(within):
        return
    within = (*within, *names)
    for form in forms:
        parts = form.get("properties", {}) | dict(enumerate(form.get("prefixItems", ())))
        for key in ("items", "additionalProperties"):
            if isinstance(form.get(key), dict):
                parts["each"] = form[key]
        for name, part in parts.items():
            # A shape that a plain value has been widened to take may ask for what it likes.
            needed = name in form.get("required", ()) and not (free_text or choices)
            yield from _schema(
                f"{path} > {name}", part, definitions, required=needed, within=within
            )


def _command_line():
    for command in cli.COMMANDS:
        parse = mock.patch.object(
            argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit
        )
        with parse as parse_args, suppress(SystemExit):
            cli.main([command])
        [commands] = [a for a in parse_args.call_args.args[0]._actions if a.dest == "command"]
        yield from _arguments(f"rumpus {command}", commands.choices[command])


def _arguments(path, parser):
    yield path, {}
    positionals = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        facts = _facts(
            types=["flag" if action.nargs == 0 else "value"],
            required=action.required,
            choices=action.choices and list(action.choices),
            most=None if action.nargs in ("+", "*") else 1,
        )
        for name in action.option_strings or [f"argument {positionals.index(action) + 1}"]:
            yield f"{path} > {name}", facts
        if action.nargs == argparse.PARSER:
            for name, inner in action.choices.items():
                yield from _arguments(f"{path} {name}", inner)


async def _write(name):
    with tempfile.TemporaryDirectory() as folder:
        async with simulate(Path(folder) / "rumpus.db") as sim:
            tables = surface(sim.bot)
    blocks = []
    for title, table in tables.items():
        rows = ",\n".join(f"  {json.dumps(path)}: {json.dumps(table[path])}" for path in table)
        blocks.append(f"{json.dumps(title)}: {{\n{rows}\n}}")
    with (RELEASED / f"{name}.json").open("x", encoding="utf-8") as file:
        file.write("{\n" + ",\n".join(blocks) + "\n}\n")


if __name__ == "__main__":
    asyncio.run(_write(sys.argv[1]))
