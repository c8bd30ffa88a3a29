"""Marking the methods that the page may call, and finding them by name."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., None])


class HandlerOptions(NamedTuple):
    passive: bool = False  # the user did nothing, so messages stay up
    draws: bool = True
    rolls: bool = False  # a second one just after is a double tap
    gm_only: bool = False


_OPTIONS: dict[str, HandlerOptions] = {}


def handler(
    *, passive: bool = False, draws: bool = True, rolls: bool = False, gm_only: bool = False
) -> Callable[[F], F]:
    def mark(method: F) -> F:
        if method.__name__ in _OPTIONS:
            raise TypeError(f"Two handlers are called {method.__name__}.")
        _OPTIONS[method.__name__] = HandlerOptions(passive, draws, rolls, gm_only)
        return method

    return mark


def handlers_of(owners: Iterable[object]) -> dict[str, tuple[Callable[..., None], HandlerOptions]]:
    return {
        name: (getattr(owner, name), _OPTIONS[name])
        for owner in owners
        for name in vars(type(owner))
        if name in _OPTIONS
    }
