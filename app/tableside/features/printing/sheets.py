"""A character sheet for paper, blank or filled, with boxes to tick and room to write."""

from typing import NamedTuple

import htpy as h

from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.characters.counters import Counter
from tableside.core.characters.looks import Look
from tableside.core.characters.sheet import Sheet
from tableside.core.rulebook.book import Rulebook
from tableside.features.printing.handbooks import handbook_of
from tableside.game import AnyGame
from tableside.ui.parts import lines
from tableside.widgets.emblems import badge
from tableside.widgets.following import with_costs
from tableside.widgets.items import BELONGINGS, PERK_SECTIONS
from tableside.widgets.paper import gauge_row, number_box, ruled, score_row
from tableside.widgets.sections import COUNTERS, AnySection


class Filling(NamedTuple):
    """What is written on a sheet already. An archetype has no name yet."""

    sheet: Sheet
    look: Look
    name: str = ""
    description: str = ""
    conditions: str = ""
    notes: str = ""


def paper_sheet(
    book: Rulebook, game: AnyGame, filling: Filling | None = None, shared: tuple[Counter, ...] = ()
) -> h.Node:
    """`shared` are the party's counters, once a campaign has moved them on from the book's."""
    sheet = filling.sheet if filling else None
    name, description, conditions, notes = filling[2:] if filling else ("",) * 4
    numbers = [each for each in game.sections if each is COUNTERS or each.id in handbook_of(game).boxes]
    listed = [each for each in game.sections if each not in numbers]
    earned = sheet.experience if sheet else 0
    return h.article(class_=["printed", "leaf", "paper-sheet", f"tint-{book.look.colour}"])[
        h.div(".sheet-head")[badge(filling.look if filling else book.look), h.h2(dir="auto")[book.name]],
        h.div(".halves")[_entry("Name", name), _entry("Player", "")],
        _entry("Description", description),
        h.div(".halves")[
            h.div[
                [_frame(say(each.title), _content(each, book, game, sheet)) for each in numbers],
                _frame("The party’s", [*map(_counter, shared or book.party_counters)]),
                bool(book.rules.experience or earned)
                and _frame("Experience", score_row("To spend", number_box("Now", earned or ""))),
                _frame("Conditions", [conditions and h.p(dir="auto")[conditions], ruled(2)]),
            ],
            h.div[[_frame(say(each.title), _content(each, book, game, sheet)) for each in listed]],
        ],
        _frame("Notes", [notes and h.p(".notes", dir="auto")[notes], ruled(3)]),
    ]


def _entry(label: str, value: str) -> h.Node:
    return h.p(".written")[h.span(".label")[label], " ", h.span(dir="auto")[value]]


def _frame(title: str, content: h.Node) -> h.Node:
    return content and h.section(".frame")[h.h3[title], content]


def _content(section: AnySection, book: Rulebook, game: AnyGame, sheet: Sheet | None) -> h.Node:
    if boxes := handbook_of(game).boxes.get(section.id):
        return boxes(book, sheet)
    if section is COUNTERS:
        if sheet:
            return [_counter(each) for each in sheet.counters]
        return [_blank_counter(each, book) for each in book.blank_sheet(book.rules).counters]
    written = section.lines(sheet) if sheet else ()
    if sheet and section.holds_actions:
        written = with_costs(written, sheet, book)
    usual = 6 if section.holds_actions or section is BELONGINGS else 3 if section in PERK_SECTIONS else 1
    spare = max(usual - 2 * len(written), 1 if usual > 1 else 0)
    return [bool(written) and lines(written), ruled(spare)]


def _blank_counter(counter: Counter, book: Rulebook) -> h.Node:
    """A maximum is filled in only if every archetype has the same, and it is not for sale."""
    if counter.maximum is None:
        return score_row(counter.name, number_box("Now"))
    differs = any(each.score(counter.name) not in (None, counter.maximum) for each in book.archetypes)
    if differs or called(counter.name, book.build.scores):
        return score_row(counter.name, number_box("Now"), number_box("Maximum"))
    return _counter(counter)


def _counter(counter: Counter) -> h.Node:
    """The boxes of one that starts full are ticked as it runs down, and those of any other as it rises."""
    if counter.maximum is None:
        return score_row(counter.name, number_box("Now", counter.current))
    marked = counter.lost if counter.starts_at == counter.maximum else counter.current
    return gauge_row(counter.name, counter.maximum, marked, counter.current)
