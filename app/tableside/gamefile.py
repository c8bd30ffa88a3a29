"""A designer's game, read from its file. See docs/library.md."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TypeVar, cast

from tableside import tasks  # noqa: F401 (a book's house rules are `tasks.Settings`)
from tableside.core.basics import limits
from tableside.core.basics.errors import DataError, RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import HasName
from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import Words  # noqa: F401
from tableside.games.opifex.rules.book import OpifexBook, OpifexTemplate  # noqa: F401
from tableside.games.tasks.rules.book import TasksBook, TasksTemplate  # noqa: F401
from tableside.library.arguments import guard_module
from tableside.saves.game_files import GameFileError, read_game

__all__ = ["GameFileError", "OpifexBook", "TasksBook", "load", "loads", "named"]

_Row = TypeVar("_Row", bound=HasName)


def load(path: str | PathLike[str]) -> OpifexBook | TasksBook:
    """Raises `GameFileError`, also if the file cannot be opened. It never reads more than a game can hold."""
    if Path(path).is_dir():
        raise GameFileError(["It is a folder. Name the game’s file."])
    try:
        with Path(path).open("rb") as file:
            return loads(file.read(limits.GAME_BYTES + 1))
    except OSError as error:
        raise GameFileError([say("It cannot be opened: {reason}.", reason=error.strerror)]) from error


def loads(text: str | bytes) -> OpifexBook | TasksBook:
    """From a file's contents. Raises `GameFileError`."""
    try:
        return cast(OpifexBook | TasksBook, read_game(text))
    except DataError as error:
        raise GameFileError(getattr(error, "lines", [str(error)])) from None


def named(rows: Iterable[_Row], name: str) -> _Row:
    """The row with this name, in capitals or not. Raises `RuleError` if there is none."""
    by_name = {name_key(row.name): row for row in rows}
    if name_key(name) not in by_name:
        names = ", ".join(row.name for row in by_name.values()) or "none"
        raise RuleError("“{name}” is not among these: {names}.", name=name, names=names)
    return by_name[name_key(name)]


guard_module(globals(), "OpifexTemplate", "TasksTemplate", "Words")
