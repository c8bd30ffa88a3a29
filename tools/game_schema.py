"""Writes the JSON Schema of a game's file from the types that read one: `python -m tools.game_schema`."""

import json
from dataclasses import MISSING, Field, fields, is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from tableside.core.basics import limits
from tableside.core.basics.plain import plain
from tableside.core.characters.looks import COLOURS, EMBLEMS
from tableside.games.registry import GAMES
from tableside.saves.formats import GAME_FILES
from tools.in_pyodide import ROOT

FILE = ROOT / "static/game.schema.json"
Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
# These keys mean the same wherever they stand, and allow less than their type.
_BY_KEY: dict[str, Schema] = {
    "name": {"type": "string", "minLength": 1, "maxLength": limits.NAME},
    "emblem": {"$ref": "#/$defs/emblem"},
    "colour": {"$ref": "#/$defs/colour"},
}
_HEADING: dict[str, Schema] = {
    "$schema": {"type": "string"},
    "tableside": {"const": "game"},
    "format": {"enum": list(range(2, GAME_FILES.current + 1))},
    "base": {"enum": list(GAMES)},
}


def _of_type(kind: Any) -> Schema:
    if kind in _SCALARS:
        return {"type": _SCALARS[kind]}
    if is_dataclass(kind):
        return {
            "type": "object",
            "properties": {field.name: _of_field(field) for field in fields(kind)},
            "required": [field.name for field in fields(kind) if field.default is MISSING],
            "additionalProperties": False,
        }
    if get_origin(kind) is tuple:
        return {"type": "array", "items": _of_type(get_args(kind)[0])}
    if get_origin(kind) is Literal:
        return {"enum": list(get_args(kind))}
    return {"type": [_SCALARS[option] for option in get_args(kind)]}


def _of_field(field: Field[Any]) -> Schema:
    allowed = _BY_KEY.get(field.name) or _of_type(field.type)
    return allowed if field.default is MISSING else {**allowed, "default": plain(field.default)}


def _on_base(base: str) -> Schema:
    book = _of_type(GAMES[base].rulebook)
    return {
        "if": {"properties": {"base": {"const": base}}, "required": ["base"]},
        "then": {**book, "properties": {**dict.fromkeys(_HEADING, True), **book["properties"]}},
    }


def text() -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A game for Tableside",
        "description": "The file’s keys, types and choices. `tableside check FILE` also checks its limits and names.",
        "type": "object",
        "properties": _HEADING,
        "required": ["tableside", "format", "base"],
        "allOf": [_on_base(base) for base in GAMES],
        "$defs": {"emblem": {"enum": ["", *EMBLEMS]}, "colour": {"enum": ["", *COLOURS]}},
    }
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8", newline="\n")
