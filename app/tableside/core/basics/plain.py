"""Frozen values as the lists and dictionaries of JSON."""

from dataclasses import fields
from functools import cache
from typing import Any

_SCALARS = frozenset({str, int, bool, type(None)})


@cache
def _layout(cls: Any) -> tuple[dict[str, Any], tuple[tuple[str, object], ...]]:
    """What every value of the class starts with, and each field's default."""
    start = {"kind": cls.kind} if hasattr(cls, "kind") else {}
    return start, tuple((field.name, field.default) for field in fields(cls))


def plain(value: Any, *, whole: bool = False) -> Any:
    """Unless `whole`, an empty value is left out where it is also the default.

    Other defaults are always written, so that changing one never changes what a save means.
    """
    cls: Any = type(value)
    if cls in _SCALARS:
        return value
    if cls is tuple or cls is list:
        return [item if type(item) in _SCALARS else plain(item, whole=whole) for item in value]
    if cls is dict:
        return {key: plain(item, whole=whole) for key, item in value.items()}
    start, defaults = _layout(cls)
    data = start.copy()
    for name, default in defaults:
        item = getattr(value, name)
        if item or whole or item != default:
            data[name] = item if type(item) in _SCALARS else plain(item, whole=whole)
    return data
