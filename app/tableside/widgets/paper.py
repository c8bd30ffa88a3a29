"""What a base game gives to a printed rulebook, and the boxes and ruled lines of a printed sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import htpy as h

from tableside.widgets.sections import Lines

_MOST_TICKS = 30  # past which a number is quicker to write
_TICKS_ON_A_BLANK = 10


class PrintedRule(NamedTuple):
    """A rule of the reference as one game plays it. What is left empty is as the reference has it."""

    id: str
    text: str = ""
    title: str = ""
    lines: Lines = ()


class Handbook(NamedTuple):
    rules: Callable[[Any], Iterable[PrintedRule]]  # given the rulebook
    margin: str = ""  # how a roll is measured against the outcomes
    push: str = ""  # what a push rolls again
    # By a section's id, its boxes, given the rulebook and the sheet. A blank sheet is None.
    boxes: Mapping[str, Callable[[Any, Any], h.Node]] = {}


def number_box(label: str, value: object = "") -> h.Node:
    return h.span(".number-box")[h.b[str(value)], h.small[label]]


def ticks(count: int, marked: int = 0) -> h.Node:
    return h.span(".ticks", aria_hidden="true")[(h.i(class_=at < marked and "marked") for at in range(count))]


def score_row(name: str, *boxes: h.Node) -> h.Node:
    """With no name, there is a line to write one on."""
    return h.div(".score-row")[h.span(".score-name", dir="auto")[name], boxes]


def gauge_row(name: str, maximum: int | None, marked: int = 0, now: int | None = None) -> h.Node:
    """A box to tick for each point. With no maximum, the player fills that in."""
    if maximum is not None and maximum > _MOST_TICKS:
        left = maximum - marked if now is None else now
        return score_row(name, number_box("Now", left if marked else ""), number_box("Maximum", maximum))
    count = _TICKS_ON_A_BLANK if maximum is None else maximum
    return score_row(name, ticks(count, marked), number_box("Maximum", "" if maximum is None else maximum))


def ruled(count: int) -> h.Node:
    return [h.div(".ruled") for _ in range(count)]


def grid(heads: Sequence[str], rows: Iterable[Sequence[h.Node]]) -> h.Node:
    return h.table(".grid")[
        h.thead[h.tr[(h.th(scope="col")[head] for head in heads)]],
        h.tbody[(h.tr[(h.td(dir="auto")[cell] for cell in row)] for row in rows)],
    ]
