"""Frozen values."""

from dataclasses import replace
from typing import Any, TypeVar, cast

T = TypeVar("T")


def amended(value: T, /, **changes: object) -> T:
    """As `replace`, but much quicker where nothing changes, since it then gives back the value itself."""
    return value if changes.items() <= vars(value).items() else replace(cast(Any, value), **changes)
