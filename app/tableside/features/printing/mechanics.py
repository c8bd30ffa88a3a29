"""A game's outcomes, push, triggers and tables, as sections of its rulebook."""

from collections.abc import Iterator, Sequence

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Band, Consequence, RollTable, TableRow
from tableside.features.printing.handbooks import handbook_of
from tableside.game import AnyGame
from tableside.widgets.following import (
    consequences_in_words,
    costs_in_words,
    measures_in_words,
    when_in_words,
)
from tableside.widgets.paper import grid

Sections = Iterator[tuple[str, h.Node]]


def outcomes(book: Rulebook, game: AnyGame) -> Sections:
    handbook = handbook_of(game)
    own = any(each.outcomes for each in book.actions)
    if book.outcomes or own:
        reading = h.p[say(handbook.margin), " ", "A roll succeeds with a margin of 0 or more."]
        instead = own and h.p["An action that lists outcomes of its own uses only those."]
        yield "Outcomes", h.div(".together")[reading, bool(book.outcomes) and _bands(book.outcomes), instead]
    if book.push:
        price = say("Once for a roll, you may pay {price} to try again.", price=costs_in_words(book.push.costs))
        after = "What the first result did is taken back, and the roll is judged again."
        yield book.push.label or "Push", h.p[price, " ", say(handbook.push), " ", after]
    if book.triggers:
        entries = (
            h.div[h.h3[each.name], h.p(".hint")[when_in_words(each)], _what_follows(each.text, each.then)]
            for each in book.triggers
        )
        yield "When things happen", h.div(".two-columns")[entries]


def tables(book: Rulebook) -> Sections:
    if book.tables:
        yield "Tables", [_table(each) for each in book.tables]


def _what_follows(text: str, then: Sequence[Consequence]) -> h.Node:
    return [text and h.p(dir="auto")[text], bool(then) and h.p(dir="auto")[h.i[consequences_in_words(then)]]]


def _bands(bands: Sequence[Band]) -> h.Node:
    rows = [
        (measures_in_words(bands, place), [h.b[band.name], _what_follows(band.text, band.then)])
        for place, band in enumerate(bands)
    ]
    return grid(("Margin", "Outcome"), reversed(rows))


def _table(table: RollTable) -> h.Node:
    def totals(row: TableRow) -> str:
        return say("{low} to {high}", low=row.lowest, high=row.highest) if row.totals[1:] else str(row.lowest)

    rows = ((totals(row), _what_follows(row.text, row.then)) for row in sorted(table.rows, key=lambda row: row.lowest))
    about = table.text and h.p(dir="auto")[table.text]
    return h.div(".together")[h.h3[table.name], about, grid((table.notation, "Result"), rows)]
