"""Gathers all that players see into the template and each language's catalogue: `make messages`.

With `--unmarked` it lists instead the prose in the source that would escape translation.
"""

import ast
import asyncio
import io
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from bot.app import create_bot, load_cogs
from bot.games.contract import Options
from bot.tables import presets, setting_schema
from bot.tables.catalogue import games
from bot.tables.settings import House
from bot.translator import COMMAND, NAME
from scripts import translations
from scripts.translations import LIMIT, TEMPLATE

ROOT = Path(__file__).parent.parent
MARKERS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("say", "phrase", "mark", "Refusal"), (1,)),
    **dict.fromkeys(("say_plural", "phrase_plural"), (1, 2)),
}
LONGEST = {
    "button": 80,
    "Button": 80,
    "option": 100,
    "select": 150,
    "Field": 45,
    "Form": 45,
    "embed": 256,
}
"""Discord's limit on a text that is handed straight to one of these."""
LONGEST_BY_KEYWORD = {"hint": 100, "placeholder": 100}
FOR_HOSTS = ("bot/cli", "bot/playground", "bot/words")
"""These speak to nobody on Discord."""
_PROSE = re.compile(r"[A-Za-z']{2,}[,.!?:]? [A-Za-z']{2,}|(?:^|[ *])[A-Z][a-z]{2,}\b")
_NOT_SHOWN = re.compile(
    r"log\..*|re\..*|.*Error|.*\.(execute|command|describe|choices|Group)|(meta|guilds)\..*"
    r"|TypeVar|cast|getattr|Field|Image\..*"
)
"""Calls whose texts are for the host, or are gathered from the command tree and the settings."""


def sources() -> list[Path]:
    found = (path for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py"))
    return sorted(p for p in found if not p.relative_to(ROOT).as_posix().startswith(FOR_HOSTS))


def template() -> bytes:
    catalogue = Catalog(project="Rumpus")
    for path in sources():
        with redirect_stderr(io.StringIO()):  # Babel warns of f-strings even among the values.
            found = extract_from_file("python", path, MARKERS, ["Translators:"])
        for _, message, notes, _ in found:
            catalogue.add(message, auto_comments=notes)
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for message in in_f_strings(tree):
            catalogue.add(message)
        for message, most in _limited(tree):
            catalogue.add(message, auto_comments=[LIMIT.format(most)])
    models: list[type[Options]] = [House, *(game.options_type for game in games().values())]
    for model in models:
        for schema in model.model_json_schema()["properties"].values():
            texts = [schema.get(part) for part in ("title", "description", "empty")]
            for text in filter(None, [*texts, *setting_schema.choices(schema).values()]):
                most = LONGEST["Field" if text == schema.get("title") else "option"]
                catalogue.add(text, auto_comments=[LIMIT.format(most)])
    for name in presets.names():
        catalogue.add(name)
    for command in asyncio.run(_commands()):
        for text, context in _command_texts(command):
            catalogue.add(text, context=context)
    for entry in catalogue:
        entry.flags.discard("python-format")  # "50% of par" only looks like one.
    written = io.BytesIO()
    pofile.write_po(written, catalogue, width=0, omit_header=True, sort_output=True)
    return written.getvalue()


def in_f_strings(tree: ast.AST) -> Iterator[str | tuple[str, ...]]:
    """The messages marked inside f-strings, where Babel does not look before Python 3.12."""
    for text in (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)):
        for call in (node for node in ast.walk(text) if isinstance(node, ast.Call)):
            ids = call.args[: len(MARKERS.get(ast.unparse(call.func), ()))]
            if forms := tuple(str(each.value) for each in ids if isinstance(each, ast.Constant)):
                yield forms if len(forms) > 1 else forms[0]


def _limited(tree: ast.AST) -> Iterator[tuple[str, int]]:
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        most = LONGEST.get(ast.unparse(call.func).rpartition(".")[2])
        by_keyword = [(k.value, LONGEST_BY_KEYWORD.get(k.arg or "")) for k in call.keywords]
        for argument, limit in [*((each, most) for each in call.args[:2]), *by_keyword]:
            match argument:
                case ast.Call(func=ast.Name(id="say"), args=[ast.Constant(value=str(text))]):
                    if limit:
                        yield text, limit


async def _commands() -> list[dict[str, Any]]:
    bot = create_bot(database=":memory:")
    await load_cogs(bot)
    return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


def _command_texts(part: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield part["name"], NAME
    yield part["description"], COMMAND
    for choice in part.get("choices", ()):
        yield choice["name"], COMMAND
    for option in part.get("options", ()):
        yield from _command_texts(option)


def unmarked() -> list[str]:
    """A literal that only looks like prose is excused by `# not shown` on its line."""
    found = []
    for path in sources():
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        for number, text in _prose(ast.parse(source)):
            if "# not shown" not in lines[number - 1]:
                found.append(f"{path.relative_to(ROOT)}:{number}: {text[:60]!r}")
    return found


def _prose(node: ast.AST) -> Iterator[tuple[int, str]]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=str(text)) if _PROSE.search(text):
            yield node.lineno, text
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.arg():
            return
        case (
            ast.Assign(targets=[ast.Name(id="__all__")])
            | ast.AnnAssign(target=ast.Name(id="__all__"))
            | ast.Subscript(value=ast.Name(id="Literal"))
        ):
            return
        case ast.FunctionDef(name="__repr__"):
            return
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)) if (
            name == "presets" or name.endswith("_HELP")  # Gathered with the settings and commands.
        ):
            return
        case ast.AnnAssign(value=value):
            children = [value] if value else []
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            skipped = [getattr(node, "returns", None), *getattr(node, "keywords", ())]
            children = [child for child in children if child not in skipped]
        case ast.Call(func=called, args=arguments) if ast.unparse(called) in MARKERS:
            ids = arguments[: len(MARKERS[ast.unparse(called)])]
            children = [c for c in children if not (c in ids and isinstance(c, ast.Constant))]
        case ast.Call(func=called, args=arguments) if _NOT_SHOWN.fullmatch(ast.unparse(called)):
            # A form's `Field` starts with its label; a setting's with its default.
            if ast.unparse(called) != "Field" or any(k.arg == "title" for k in node.keywords):
                return
    for child in children:
        yield from _prose(child)


if __name__ == "__main__":
    if "--unmarked" in sys.argv:
        print(*unmarked(), sep="\n")
    else:
        TEMPLATE.write_bytes(template())
        for language in translations.translated():
            translations.write(language, translations.update(language))
