"""Finding the moves and facts that a module defines, so that adding one needs no list to be kept."""

from collections.abc import Iterable
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def kinds_in(modules: Iterable[ModuleType], base: type[T]) -> dict[str, type[T]]:
    """By the `kind` under which each is stored."""
    found: dict[str, type[T]] = {}
    for module in modules:
        for cls in vars(module).values():
            stored = isinstance(cls, type) and issubclass(cls, base) and "kind" in vars(cls)
            if stored and found.setdefault(cls.kind, cls) is not cls:
                raise TypeError(f"{cls.__name__} shares its kind with another class.")
    return found
