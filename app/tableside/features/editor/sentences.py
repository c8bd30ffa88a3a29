"""Rows that read as a sentence to fill in, each with its own mistakes beneath it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar

import htpy as h

from tableside.core.basics.edits import Json
from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.references import Mistake
from tableside.widgets.actions import Action
from tableside.widgets.buttons import button
from tableside.widgets.fields import id_of, pick
from tableside.widgets.slots import Change, Editing, Slot, put, value_at

T = TypeVar("T")


@dataclass(frozen=True)
class Drafting(Editing):
    mistakes: tuple[Mistake, ...] = ()


def named_rows(book: Rulebook, *paths: str) -> list[Any]:
    return [row for path in paths for row in attrgetter(path)(book) if row.name]


def values_of(slot: Slot[Any]) -> Any:
    return value_at(slot.editing.original, slot.path.split("."))


def put_values(slot: Slot[Any], values: Any) -> Action:
    """Plain ones, since a row that is not filled in yet would be refused by its class."""
    return put(Change(slot.editing.store, slot.path, Json(values)))


def unfilled(kind: Any, **given: object) -> dict[str, Any]:
    """The plain values of a new row."""
    return {each.name: plain(each.default, whole=True) for each in fields(kind) if each.default is not MISSING} | given


def problems(slot: Slot[Any]) -> h.Node:
    """Its own, and those of its fields. The rows within it show theirs."""
    steps = slot.path.split(".")

    def is_here(mistake: Mistake) -> bool:
        within, rest = mistake.path[: len(steps)], mistake.path[len(steps) :]
        return [*map(str, within)] == steps and not any(isinstance(step, int) for step in rest)

    mistakes = slot.editing.mistakes if isinstance(slot.editing, Drafting) else ()
    return [h.p(".problem")[each.reason] for each in mistakes if is_here(each)]


def sentence(*parts: h.Node) -> h.Node:
    return h.div(".sentence")[parts]


def kind_field(row: Slot[Any], key: str, label: str, kinds: Mapping[T, str], changed: Callable[[T], Any]) -> h.Node:
    """Each kind reads its own keys, so choosing one rewrites the row."""
    held = getattr(row.value, key)
    options = ((put_values(row, changed(kind)), say(name), kind == held) for kind, name in kinds.items())
    return pick(f"{id_of(row.address)}.{key}", label, options)


def boxes(
    rows: Slot[tuple[T, ...]],
    noun: str,
    content: Callable[[int, Slot[T]], h.Node],
    removal: Callable[[int], Action] | None = None,
) -> Iterable[h.Node]:
    for index, each in enumerate(rows.rows()):
        name = f"{noun} {index + 1}"
        yield h.div(".clause", role="group", aria_label=name.capitalize())[
            h.div(".stack")[content(index, each), problems(each)],
            button(say("Remove {name}", name=name), (removal or rows.remove)(index), "x", look="bare"),
        ]


def adding(label: str, rows: Slot[tuple[T, ...]], new: Any, most: int) -> h.Node:
    add = put(Change(*rows.next_row, Json(new)))
    return button(label, add, "plus", look="quiet", enabled=len(rows.value) < most)
