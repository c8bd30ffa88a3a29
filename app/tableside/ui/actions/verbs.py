"""The verbs that the page may send."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., None])


class Verb(NamedTuple):
    run: Callable[..., None]
    passive: bool  # the user did nothing, so messages stay up
    draws: bool
    debounced: int  # milliseconds within which a second one is a double tap


VERBS: dict[str, Verb] = {}


def verb(*, passive: bool = False, draws: bool = True, debounced: int = 0) -> Callable[[F], F]:
    """Makes a function of `(session, *arguments)` answer to its own name."""

    def register(function: F) -> F:
        VERBS[function.__name__] = Verb(function, passive, draws, debounced)
        return function

    return register
