"""Discord's limits on what a message or form may hold."""

from collections.abc import Sized

from benchmarks.wire.model import COMPONENTS_V2, ApiError, Json, embed_texts, walk

FILE_BYTES = 10 * 2**20
REQUEST_BYTES = 25 * 2**20
_ROW, _BUTTON, _TEXT_INPUT, _LABEL = 1, 2, 4, 18


def invalid(what: str) -> ApiError:
    return ApiError(400, 50035, f"Invalid Form Body: {what}")


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise invalid(what)


def _at_most(limit: int, value: Sized | None, what: str) -> None:
    if value and len(value) > limit:
        raise invalid(f"{what} must be {limit} or fewer in length")


def check_message(body: Json) -> None:
    """Refuse a message that Discord would refuse."""
    content, embeds = body.get("content"), body.get("embeds") or []
    rows, files = body.get("components") or [], body.get("attachments") or []
    if not (content or embeds or rows or files):
        raise ApiError(400, 50006, "Cannot send an empty message")
    if any(file.get("size", 0) > FILE_BYTES for file in files):
        raise ApiError(413, 40005, "Request entity too large")
    _at_most(2000, content, "content")
    _at_most(10, files, "attachments")
    _check_embeds(embeds)
    components = list(walk(rows))
    if (body.get("flags") or 0) & COMPONENTS_V2:
        _require(not content and not embeds, "components V2 allows no content or embeds")
        _at_most(40, components, "components")
        _at_most(4000, "".join(c.get("content", "") for c in components), "component text")
    else:
        _at_most(5, rows, "rows")
    _check_controls(components)


def check_form(form: Json) -> None:
    """Refuse a modal that Discord would refuse."""
    _at_most(45, form["title"], "title")
    _at_most(100, form["custom_id"], "custom_id")
    _require(1 <= len(form["components"]) <= 5, "a modal has 1 to 5 components")
    _check_controls(list(walk(form["components"])))


def _check_embeds(embeds: list[Json]) -> None:
    _at_most(10, embeds, "embeds")
    _at_most(6000, "".join(text for embed in embeds for text in embed_texts(embed)), "embeds")
    for embed in embeds:
        _at_most(256, embed.get("title"), "title")
        _at_most(4096, embed.get("description"), "description")
        _at_most(256, embed.get("author", {}).get("name"), "author")
        _at_most(2048, embed.get("footer", {}).get("text"), "footer")
        _at_most(25, embed.get("fields"), "fields")
        for row in embed.get("fields", []):
            _at_most(256, row["name"], "field name")
            _at_most(1024, row["value"], "field value")


def _check_controls(components: list[Json]) -> None:
    ids = [c["custom_id"] for c in components if "custom_id" in c]
    _require(len(ids) == len(set(ids)), "custom_id is repeated")
    _require(all(1 <= len(custom_id) <= 100 for custom_id in ids), "custom_id is 1 to 100 long")
    for component in components:
        kind = component["type"]
        if kind == _ROW:
            buttons = all(c["type"] == _BUTTON for c in component["components"])
            _require(0 < len(component["components"]) <= (5 if buttons else 1), "row's width")
        _require(component.get("content") != "", "text is empty")
        _at_most(80 if kind == _BUTTON else 45, component.get("label"), "label")
        _at_most(100 if kind == _TEXT_INPUT else 150, component.get("placeholder"), "placeholder")
        _at_most(4000, component.get("value"), "value")
        if kind == _LABEL:
            _at_most(100, component.get("description"), "description")
        if "options" in component:
            _require(1 <= len(component["options"]) <= 25, "a select has 1 to 25 options")
            for option in component["options"]:
                for key in ("label", "value", "description"):
                    _at_most(100, option.get(key), f"option {key}")
