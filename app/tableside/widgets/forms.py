"""A form is a value being edited: its fields are slots in the value, and saving makes a command of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.edits import Edit
from tableside.core.basics.rows import HasName
from tableside.core.basics.sentences import say
from tableside.core.campaign.move import Move
from tableside.widgets import routes
from tableside.widgets.buttons import button, explain
from tableside.widgets.fields import Options
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot

T = TypeVar("T")


@dataclass(frozen=True)
class Form(Generic[T]):
    title: str
    subject: T  # a command or a campaign's name, unless there is an `edit`
    fields: Callable[[Slot[T]], h.Node]
    submit: str = "Save"
    then: Route | None = routes.PLAY  # None to stay
    edit: Callable[[tuple[Edit, ...]], Move] | None = None  # the move for what was changed


AnyForm = Form[Any]


class NamedRow(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


def named_options(rows: Iterable[NamedRow]) -> Options[int]:
    return tuple((row.id, row.name or "(no name yet)") for row in rows)


def titled(title: str, rule: str, *fields: h.Node) -> h.Node:
    """One part of a long form."""
    return h.section(".rows")[h.div(".field-head")[h.h2[title], explain(title, rule)], fields]


def editable_rows(
    slot: Slot[tuple[T, ...]],
    noun: str,
    fields: Callable[[Slot[T]], h.Node],
    new: T,
    most: int = limits.ROWS,
    others: Iterable[tuple[str, T]] = (),
) -> h.Node:
    """A list that can grow and shrink. A new row is like `new`, but has no name yet. `others` are more kinds."""

    def row(index: int, each: Slot[T]) -> h.Node:
        name = f"{noun} {index + 1}"
        return h.div(".form-row", role="group", aria_label=name.capitalize())[
            h.div(".fields")[fields(each)],
            button(say("Remove {name}", name=name), slot.remove(index), "x", look="bare"),
        ]

    def adding(kind: str, blank: T) -> h.Node:
        add = slot.append(blank, unnamed=hasattr(blank, "name"))
        return button(say("Add {name}", name=kind), add, "plus", look="quiet", enabled=len(slot.value) < most)

    return h.div(".stack")[
        [row(index, each) for index, each in enumerate(slot.rows())],
        h.div(".row")[[adding(*each) for each in ((noun, new), *others)]],
    ]


def by_name(rows: Iterable[HasName], blank: str = "") -> Options[str]:
    """With `blank`, those words stand for none."""
    return (*([("", blank)] if blank else ()), *((row.name, row.name) for row in rows if row.name))
