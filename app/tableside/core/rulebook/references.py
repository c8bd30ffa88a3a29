"""Where one part of a rulebook names another. It works on plain values, so that it serves a draft with mistakes too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.sentences import say
from tableside.core.basics.values import amended

Path = tuple[str | int, ...]


class Reference(NamedTuple):
    """In each row of these lists, this field names a row of one of those.

    A list within the rows of another goes by its dotted path, such as `tables.rows.then`.
    """

    lists: tuple[str, ...]
    field: str
    to: tuple[str, ...]


class Use(NamedTuple):
    path: Path
    name: str
    to: tuple[str, ...]


class Mistake(NamedTuple):
    path: Path
    reason: str


class MistakesError(RuleError):
    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__("{reason}", reason=self.mistakes[0].reason)


def path_of(rows: str) -> Path:
    """A list goes by its dotted path, such as `rules.abilities`."""
    return tuple(rows.split("."))


def at(data: Any, path: Path) -> Any:
    for step in path:
        data = data[step]
    return data


def uses(data: Any, references: Iterable[Reference]) -> Iterator[Use]:
    for lists, field, to in references:
        for rows in lists:
            for path, row in rows_at(data, rows.split(".")):
                yield from (Use((*path, field, *more), name, to) for more, name in _names(row[field]) if name)


def rows_at(data: Any, steps: Sequence[str], path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every row that these keys lead to, through any lists on the way. A file may leave a key out."""
    if isinstance(data, list):
        for index, row in enumerate(data):
            yield from rows_at(row, steps, (*path, index))
    elif steps:
        yield from rows_at(data.get(steps[0], []), steps[1:], (*path, steps[0]))
    else:
        yield path, data


def user_of(path: Path, data: Any) -> str:
    """The name of the book's row in which that place lies. The push is in no list, and has none."""
    return str(at(data, path[:2])["name"]) if isinstance(path[1], int) else ""


def with_names(value: Any, steps: Sequence[str], renamed: Callable[[str], str]) -> Any:
    """A frozen value, with new names in the field that these keys lead to."""
    if isinstance(value, tuple):
        return tuple(with_names(item, steps, renamed) for item in value)
    if isinstance(value, str):
        return renamed(value)
    field, *rest = steps or ("name",)
    return amended(value, **{field: with_names(getattr(value, field), rest, renamed)})


def _names(value: Any) -> Iterator[tuple[Path, str]]:
    """A field holds a name, a list of names, or a list of rows that have one."""
    if isinstance(value, str):
        yield (), value
    else:
        for index, item in enumerate(value):
            yield ((index,), item) if isinstance(item, str) else ((index, "name"), item["name"])


def dangling(data: Any, references: Iterable[Reference]) -> Iterator[Mistake]:
    known: dict[tuple[str, ...], set[str]] = {}
    for path, name, to in uses(data, references):
        if to not in known:
            known[to] = {name_key(row["name"]) for rows in to for row in at(data, path_of(rows))}
        if name_key(name) not in known[to]:
            lists = " or ".join(rows.rpartition(".")[2] for rows in to)
            yield Mistake(path, say("“{name}” is not among the game’s {lists}.", name=name, lists=lists))


def namesakes(data: Any, lists: Iterable[str]) -> Iterator[Mistake]:
    """Among all the rows of these lists together."""
    seen = set()
    for rows in map(path_of, lists):
        for index, row in enumerate(at(data, rows)):
            if (name := name_key(row["name"])) and name in seen:
                yield Mistake((*rows, index, "name"), say("The name “{name}” is used twice.", name=row["name"]))
            seen.add(name)
