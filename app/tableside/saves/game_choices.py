"""A choice in a game's file is read as a name is, so "Harm" is "harm"."""

from dataclasses import fields, is_dataclass
from typing import Any, Literal, get_args, get_origin

from tableside.core.basics.names import name_key

_CHOSEN_TEXTS = ("emblem", "colour", "among")  # their choices are not in their type


def with_plain_choices(value: Any, kind: Any) -> Any:
    """Whatever has the wrong shape is left for the loader to refuse."""
    if get_origin(kind) is Literal:
        return name_key(value) if isinstance(value, str) and name_key(value) in get_args(kind) else value
    if get_origin(kind) is tuple:
        return [with_plain_choices(row, get_args(kind)[0]) for row in value] if isinstance(value, list) else value
    if is_dataclass(kind) and isinstance(value, dict):
        kinds = {field.name: field.type for field in fields(kind)}
        return {
            key: name_key(item)
            if key in _CHOSEN_TEXTS and isinstance(item, str)
            else with_plain_choices(item, kinds.get(key))
            for key, item in value.items()
        }
    for option in get_args(kind):
        value = with_plain_choices(value, option)
    return value
