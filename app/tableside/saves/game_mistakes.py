"""All that is wrong with a game, as far as can be told, where loading it stops at the first kind of mistake."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass, replace
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.references import Mistake, MistakesError, Path
from tableside.game import AnyGame
from tableside.saves.codec import codec
from tableside.saves.faults import UnknownPartError

MOST_MISTAKES = 100
_TOO_MANY_ROWS = 201  # for any list, so the rest need not be looked at
_NO_PART = "This should be a part in { }."


def find_mistakes(body: Any, game: AnyGame, sound: Rulebook) -> list[Mistake]:
    """`sound` is any book on the same base game."""
    spelling = _Spelling()
    body = spelling.mended(body, game.rulebook)
    shapeless = {path for path, reason in spelling.mistakes if reason == _NO_PART}
    faults = (
        Mistake(fault.path, fault.advice)
        for fault in codec(game).faults(body, game.rulebook)
        if not {fault.path, fault.path[:-1]} & shapeless
    )
    found = (*spelling.mistakes, *_in_the_heading(body, sound), *faults, *_in_the_names(body, game.rulebook))
    return list(dict.fromkeys(found))[:MOST_MISTAKES]


class _Spelling:
    """Notes each unknown key, and reads it as the likely one, so that one slip makes one mistake."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def mended(self, value: Any, kind: Any, path: Path = ()) -> Any:
        if get_origin(kind) is tuple and isinstance(value, list):
            rows = enumerate(value[:_TOO_MANY_ROWS])
            return [self.mended(row, get_args(kind)[0], (*path, index)) for index, row in rows]
        if not is_dataclass(kind):
            return value
        if not isinstance(value, dict):
            self.mistakes.append(Mistake(path, _NO_PART))
            return value
        kinds = {field.name: field.type for field in fields(kind)}
        part = {key: item for key, item in value.items() if key in kinds}
        for key, item in value.items():
            if key not in kinds and len(self.mistakes) < MOST_MISTAKES:
                likely = get_close_matches(key.lower(), [name for name in kinds if name not in part], 1, 0.7)
                part.update(dict.fromkeys(likely, item))
                hint = say(
                    "Did you mean “{keys}”?" if likely else "Here it knows {keys}.", keys=", ".join(likely or kinds)
                )
                self.mistakes.append(Mistake((*path, key), f"{UnknownPartError()} {hint}"))
        return {key: self.mended(item, kinds[key], (*path, key)) for key, item in part.items()}


def _in_the_heading(body: Any, sound: Rulebook) -> Iterator[Mistake]:
    texts = {field.name: body.get(field.name) for field in fields(sound) if field.type is str}
    try:
        replace(sound, **{name: text for name, text in texts.items() if isinstance(text, str)})  # type: ignore[arg-type]
    except MistakesError as error:
        yield from error.mistakes


def _in_the_names(body: Any, book: type[Rulebook]) -> Iterator[Mistake]:
    """With a list or a name unreadable, nobody can tell whether another name is amiss."""
    try:
        names = _filled(body, book)
    except _UnreadableError:
        return
    yield from book.misnamed(names)


class _UnreadableError(Exception):
    pass


def _filled(value: Any, kind: Any) -> Any:
    """Every part is there, and every text is one."""
    if get_origin(kind) is tuple:
        rows = [_filled(row, get_args(kind)[0]) for row in _needed(value, list)]
        if any(isinstance(row, dict) and row.get("name") == "" for row in rows):
            raise _UnreadableError
        return rows
    if not is_dataclass(kind):
        return value if isinstance(value, str) else ""
    part = _needed(value, dict)
    usual = {field.name: plain(field.default) for field in fields(kind) if field.default is not MISSING}
    return {field.name: _filled(part.get(field.name, usual.get(field.name)), field.type) for field in fields(kind)}


def _needed(value: Any, shape: type) -> Any:
    if not isinstance(value, shape):
        raise _UnreadableError
    return value
