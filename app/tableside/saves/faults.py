"""Picking apart what cattrs raises: each thing that was wrong, and the way to it."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from cattrs.errors import ClassValidationError, ForbiddenExtraKeysError

from tableside.core.basics.errors import DataError, TablesideError
from tableside.core.basics.sentences import say
from tableside.core.rulebook.references import MistakesError, Path

MOST_FAULTS = 20  # in one list, so that garbage is refused quickly
_SHOULD_BE = {
    int: "This should be a whole number.",
    str: "This should be a text in quotes.",
    bool: "This should be true or false.",
    list: "This should be a list in [ ].",
    dict: "This should be a part in { }.",
}


class WrongTypeError(TypeError):
    """Its argument is the type that was wanted."""


class UnknownPartError(DataError):
    def __init__(self) -> None:
        super().__init__("Tableside knows no such part.")


class StepsError(Exception):
    def __init__(self, causes: Mapping[str | int, Exception]) -> None:
        self.causes = causes  # by key or index


class Fault(NamedTuple):
    path: Path
    cause: BaseException
    wanted: Any = None  # the type of its field

    @property
    def advice(self) -> str:
        """For someone who has written the data by hand."""
        match self.cause:
            case TablesideError():
                return str(self.cause)
            case KeyError():
                return "This is missing."
            case UnicodeError():
                return "This holds half of a character."
            case WrongTypeError(args=(kind,)):
                return _SHOULD_BE[kind]
        if get_origin(self.wanted) is Literal:
            return say("This should be one of {all}.", all=", ".join(f"“{option}”" for option in get_args(self.wanted)))
        return "This cannot be read."


def faults_in(error: BaseException, path: Path = (), wanted: Any = None) -> Iterator[Fault]:
    match error:
        case ForbiddenExtraKeysError():
            yield from (Fault((*path, name), UnknownPartError()) for name in sorted(error.extra_fields))
        case MistakesError():
            yield from (Fault((*path, *each.path), MistakesError([each])) for each in error.mistakes)
        case StepsError():
            for step, cause in error.causes.items():
                yield from faults_in(cause, (*path, step))
        case ClassValidationError():
            in_fields, others = error.group_exceptions()
            for cause, field in in_fields:
                yield from faults_in(cause, (*path, field.name), field.type)
            for cause in others:
                yield from faults_in(cause, path)
        case _:
            yield Fault(path, error, wanted)
