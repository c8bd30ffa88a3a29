"""Refusals that say where in the data the fault is."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tableside.core.basics import limits
from tableside.core.basics.errors import DataError, TablesideError, TooNewError
from tableside.core.basics.sentences import say

GARBLED = "This is missing or garbled."
Path = Sequence[str | int]


class FlawError(DataError):
    """Reads as “The Lantern Ferry, log entry 12, facts: A d10 has no 99.”"""

    def __init__(self, place: Sequence[str], reason: str) -> None:
        super().__init__("{place}: {reason}" if place else "{reason}", place=", ".join(place), reason=reason)
        self.place, self.reason = place, reason


@contextmanager
def reading(*place: str) -> Iterator[None]:
    """Whatever goes wrong while picking data apart is the data's fault. Places nest, the outermost first."""
    try:
        yield
    except TooNewError:
        raise
    except FlawError as flaw:
        raise FlawError((*place, *flaw.place), flaw.reason) from flaw
    except TablesideError as error:
        raise FlawError(place, str(error)) from error
    except KeyError as error:
        raise FlawError((*place, legible(str(error.args[0]))), GARBLED) from error
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise FlawError(place, GARBLED) from error


def name_in(data: Any) -> str:
    """The name of a campaign, character or row, if it has one that can be shown."""
    name = data.get("name") if isinstance(data, dict) else None
    return legible(name) if isinstance(name, str) else ""


def in_words(path: Path, data: Any) -> list[str]:
    """A row goes by its name, or else by its number in its list."""
    words: list[str] = []
    for step in path:
        if isinstance(step, str):
            data = data.get(step) if isinstance(data, dict) else None
            words.append(legible(step).replace("_", " "))
        else:
            data, rows = data[step], words.pop() if words else "log"
            words.append(name_in(data) or say("log entry {n}" if rows == "log" else "{key} {n}", key=rows, n=step + 1))
    return words


def legible(text: str) -> str:
    return "".join(filter(str.isprintable, text[: limits.NAME])).strip()
