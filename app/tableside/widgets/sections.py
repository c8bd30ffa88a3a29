"""A sheet is a list of sections. Each says how it reads and how it is edited, and the sheet's screen does the rest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

import htpy as h

from tableside.core.basics.names import name_key
from tableside.core.basics.rows import HasName
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import Campaign, R
from tableside.core.characters.character import Character
from tableside.core.characters.sheet import S, Sheet
from tableside.core.rulebook.book import Rulebook
from tableside.widgets.actions import Action
from tableside.widgets.buttons import button, group
from tableside.widgets.counters import counter_rows, counters_by_hand, reading
from tableside.widgets.slots import Slot

Lines = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class SheetSection(Generic[R, S]):
    id: str  # a step of its address
    title: str  # a template, as `when_empty` is
    lines: Callable[[S], Lines]  # also for print, and for the preview of a link
    fields: Callable[[Slot[S], R], h.Node]
    rule: str = ""
    when_empty: str = ""  # what would go here
    by_hand: Callable[[Campaign[R, S, Any], Character[S]], h.Node] | None = None  # on screen, in place of the lines
    offers: Callable[[Slot[S], Any], h.Node] | None = None  # what a designer's rulebook has for it
    is_wanted: Callable[[S, Rulebook | None], bool] = lambda sheet, book: True
    scores: Callable[[S], Sequence[tuple[str, int]]] = lambda sheet: ()  # by which a player chooses a character
    footer: Callable[[Campaign[R, S, Any], Character[S]], h.Node] = lambda campaign, character: None  # below the lines
    holds_actions: bool = False  # each line is named after one


AnySection = SheetSection[Any, Any]


def _counter_lines(sheet: Sheet) -> Lines:
    return [(counter.name, reading(counter)) for counter in sheet.counters]


def _counter_fields(sheet: Slot[Sheet], settings: object) -> h.Node:
    return counter_rows(sheet.at(lambda s: s.counters), may_be_vital=True)


COUNTERS: AnySection = SheetSection(
    "counters",
    "Counters",
    _counter_lines,
    _counter_fields,
    rule="S1",
    when_empty="Anything that runs down, such as Health, arrows or money.",
    by_hand=counters_by_hand,
    scores=lambda sheet: [(counter.name, counter.ceiling) for counter in sheet.gauges],
)


def offered(additions: Iterable[tuple[str, Action]], present: Iterable[HasName]) -> h.Node:
    """One tap adds a row from the game's library, unless the sheet has one of that name."""
    taken = {name_key(row.name) for row in present}
    buttons = [
        button(name, add, "plus", name=say("Add {name}", name=name))
        for name, add in additions
        if name_key(name) not in taken
    ]
    return bool(buttons) and group("From the game", buttons)
