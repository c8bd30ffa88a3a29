"""Frozen values as the lists and dictionaries of JSON."""

from dataclasses import fields
from functools import cache
from typing import Any

_SCALARS = (str, int, bool, type(None))


@cache
def _defaults(cls: type) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in fields(cls))


def plain(value: Any, *, whole: bool = False) -> Any:
    """Unless `whole`, an empty value is left out where it is also the default.

    Other defaults are always written, so that changing one never changes what a save means.
    """
    cls: Any = type(value)
    if cls in _SCALARS:
        return value
    if cls is tuple or cls is list:
        return [plain(item, whole=whole) for item in value]
    if cls is dict:
        return {key: plain(item, whole=whole) for key, item in value.items()}
    data = {"kind": cls.kind} if hasattr(cls, "kind") else {}
    for name, default in _defaults(cls):
        item = getattr(value, name)
        if item or whole or item != default:
            data[name] = plain(item, whole=whole)
    return data
