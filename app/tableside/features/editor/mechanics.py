"""The fields of a game's own mechanics: outcomes, the push, tables and triggers (S14 to S18)."""

from itertools import pairwise
from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.dice import DICE
from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import (
    MOST_IN_A_LIST,
    MOST_TABLE_DICE,
    MOST_TABLE_ROWS,
    Band,
    RollTable,
    TableRow,
    Trigger,
    When,
)
from tableside.core.rulebook.parts import StockAction
from tableside.features.editor.consequences import (
    IN_A_TRIGGER,
    consequence_fields,
    cost_fields,
    likeliest,
    name_field,
)
from tableside.features.editor.designables import designable
from tableside.features.editor.sentences import (
    adding,
    boxes,
    kind_field,
    named_rows,
    problems,
    put_values,
    sentence,
    unfilled,
    values_of,
)
from tableside.game import AnyGame
from tableside.widgets.actions import Action
from tableside.widgets.buttons import button, fold, row
from tableside.widgets.fields import die_options, id_of, number, select, text
from tableside.widgets.slots import Slot

_WHENS: dict[When, str] = {
    "rises": "when a counter rises",
    "falls": "when a counter falls",
    "rest": "at each {rest}",
    "round": "each round",
    "evening": "each evening",
}
_THRESHOLDS = ("rises", "falls")
_HIGHEST_TOTAL = MOST_TABLE_DICE * max(DICE)


def _told(slot: Slot[str]) -> h.Node:
    return text(slot, "Everyone reads", limits.DESCRIPTION, required=False)


def outcomes(book: Slot[Rulebook], game: AnyGame) -> h.Node:
    return h.div(".stack")[_bands(book.at(lambda b: b.outcomes), book, game)]


def push(book: Slot[Rulebook], game: AnyGame) -> h.Node:
    rule = book.at(lambda b: b.push)
    costs = rule.at(lambda p: p.costs)
    return h.div(".stack")[
        h.p(".hint")["Once for a roll, its roller may pay this price to roll again. With no cost there is no push."],
        cost_fields(costs, book),
        bool(costs.value or rule.value.label) and text(rule.at(lambda p: p.label), "Its button says", required=False),
    ]


def _bands(bands: Slot[tuple[Band, ...]], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    if not bands.value:
        usual = [unfilled(Band, name="Failure"), unfilled(Band, name="Success", lowest=0)]
        return row(button("Name the outcomes", put_values(bands, usual), "plus", look="quiet"))

    def content(index: int, band: Slot[Band]) -> h.Node:
        lowest = band.at(lambda b: b.lowest)
        return [
            text(band.at(lambda b: b.name), "Outcome"),
            sentence(number(lowest, "From a margin of", signed=True))
            if index
            else h.p(".hint")["This is the worst. It takes every roll that reaches no other."],
            _told(band.at(lambda b: b.text)),
            consequence_fields(band.at(lambda b: b.then), book, game),
        ]

    def removal(index: int) -> Action:
        if index or len(bands.value) == 1:
            return bands.remove(index)
        _, worst, *rest = values_of(bands)
        return put_values(bands, [worst | {"lowest": None}, *rest])

    best = bands.value[-1].lowest
    new = unfilled(Band, name="", lowest=0 if best is None else best + 1)
    return [
        h.p(".hint")[say(designable(game).margin_help), " At 0 or more the roll succeeds, and has its usual effect."],
        boxes(bands, "outcome", content, removal),
        problems(bands),
        row(adding("Add a better outcome", bands, new, MOST_IN_A_LIST)),
    ]


def of_an_action(action: Slot[StockAction], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    costs, bands = action.at(lambda a: a.costs), action.at(lambda a: a.outcomes)
    is_used = bool(costs.value or bands.value)
    fields = h.div(".stack")[
        h.p(".hint")["A cost is paid whatever the result. Whoever cannot pay it cannot roll."],
        cost_fields(costs, book),
        h.p(".hint")["Outcomes of its own take the place of the game’s."],
        _bands(bands, book, game),
        is_used and action.value.name and problems(action),
    ]
    place = f"{id_of(action.address)}-mechanics"
    return fold("Costs, and outcomes of its own", "sliders-horizontal", fields, id=place, open=is_used)


def new_table(book: Any, game: AnyGame) -> RollTable:
    return RollTable("New", rows=(TableRow(1, 3), TableRow(4, 6)))


def table(slot: Slot[RollTable], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    rows, totals = slot.at(lambda t: t.rows), range(slot.value.dice, slot.value.dice * slot.value.die + 1)

    def content(_: int, each: Slot[TableRow]) -> h.Node:
        lowest, highest = each.at(lambda r: r.lowest), each.at(lambda r: r.highest)
        return [
            sentence(
                number(lowest, "From", 1, _HIGHEST_TOTAL),
                number(highest, "up to", lowest.value, _HIGHEST_TOTAL, blank="Just that", start=lowest.value),
            ),
            _told(each.at(lambda r: r.text)),
            consequence_fields(each.at(lambda r: r.then), book, game, own_table=slot.value.name),
        ]

    def offer(changed: list[Any] | None) -> Action | None:
        return put_values(rows, changed) if changed else None

    return h.div(".stack")[
        text(slot.at(lambda t: t.text), "Description", limits.DESCRIPTION, required=False),
        sentence(
            number(slot.at(lambda t: t.dice), "Dice to add up", 1, MOST_TABLE_DICE),
            select(slot.at(lambda t: t.die), "each a", die_options(DICE)),
        ),
        slot.value.name and problems(slot),
        boxes(rows, "row", content),
        row(
            button("Add a row", offer(_with_another(values_of(rows), totals)), "plus", look="quiet"),
            button("Share the totals evenly", offer(_evened(values_of(rows), totals)), look="quiet"),
        ),
    ]


def _span(lowest: int, highest: int) -> dict[str, int | None]:
    return {"lowest": lowest, "highest": highest if highest > lowest else None}


def _with_another(rows: list[Any], totals: range) -> list[Any] | None:
    """The new row takes the first gap, or else half of the widest row."""
    if len(rows) >= MOST_TABLE_ROWS:
        return None
    spans = [range(each["lowest"], (each["highest"] or each["lowest"]) + 1) for each in rows]
    if free := sorted({*totals}.difference(*spans)):
        last = next(total for total in free if total + 1 not in free)
        return sorted([*rows, unfilled(TableRow, **_span(free[0], last))], key=lambda each: each["lowest"])
    index, widest = max(enumerate(spans), key=lambda pair: (len(pair[1]), pair[0]))
    if len(widest) == 1:
        return None
    middle = widest[len(widest) // 2]
    halves = [rows[index] | _span(widest[0], middle - 1), unfilled(TableRow, **_span(middle, widest[-1]))]
    return [*rows[:index], *halves, *rows[index + 1 :]]


def _evened(rows: list[Any], totals: range) -> list[Any] | None:
    if not 0 < len(rows) <= len(totals):
        return None
    edges = (totals.start + len(totals) * index // len(rows) for index in range(len(rows) + 1))
    return [each | _span(first, after - 1) for each, (first, after) in zip(rows, pairwise(edges), strict=True)]


def new_trigger(book: Any, game: AnyGame) -> Trigger:
    counter = likeliest(named_rows(book, "counters"))
    return Trigger("New", "rises" if counter else "rest", counter)


def trigger(slot: Slot[Trigger], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    counters, when = named_rows(book.value, "counters"), slot.value.when

    def changed(new: When) -> Any:
        if new in _THRESHOLDS:
            keys = {"counter": slot.value.counter or likeliest(counters), "party": False}
        else:
            keys = {"counter": ""}
        return values_of(slot) | keys | {"when": new, "to": slot.value.to if new == when else None}

    end = "Maximum" if when == "rises" else "0"
    return h.div(".stack")[
        sentence(
            kind_field(slot, "when", "It fires", _WHENS, changed),
            [
                name_field(slot.at(lambda t: t.counter), "namely", counters),
                number(slot.at(lambda t: t.to), "to or past", 1, limits.AMOUNT, blank=end),
            ]
            if when in _THRESHOLDS
            else select(slot.at(lambda t: t.party), "for", ((False, "each of the party"), (True, "the party as one"))),
        ),
        slot.value.name and problems(slot),
        _told(slot.at(lambda t: t.text)),
        consequence_fields(slot.at(lambda t: t.then), book, game, IN_A_TRIGGER),
    ]
