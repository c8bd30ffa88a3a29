"""Frozen values."""

from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")


def amended(value: T, **changes: object) -> T:
    """As `replace`, but much quicker where nothing changes, since it then gives back the value itself."""
    return value if changes.items() <= vars(value).items() else replace(value, **changes)
