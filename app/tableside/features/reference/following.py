"""A designer's own mechanics in the reference: outcomes, triggers, and tables, which can be rolled from there."""

from collections.abc import Iterator, Sequence

import htpy as h
from markupsafe import Markup

from tableside.core.basics.facts import Named
from tableside.core.basics.sentences import say
from tableside.core.following.tables import RollOnTable
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Band, Consequence, RollTable
from tableside.features.reference.search import Article
from tableside.ui.parts import lines
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.following import consequences_in_words, measures_in_words, when_in_words
from tableside.widgets.markup import joined


def articles(book: Rulebook, rollers: Sequence[Named] | None) -> Iterator[Article]:
    """`rollers` are those for whom a table can be rolled. With None, the reader may not roll on one."""
    lists: dict[str, list[h.Node]] = {
        "outcomes": [outcome_lines(book.outcomes)] if book.outcomes else [],
        "tables": [_table(each, rollers) for each in book.tables],
        "triggers": [
            [_head(each.name, when_in_words(each)), h.p(".notes", dir="auto")[_told(each.text, each.then)]]
            for each in book.triggers
        ],
    }
    for name, rows in lists.items():
        if rows:
            yield Article(name, book.titles[name], tuple(Markup(joined(h.div[row])) for row in rows), "library")


def outcome_lines(bands: Sequence[Band]) -> h.Node:
    told = [
        (f"{band.name} ({measures_in_words(bands, n)})", _told(band.text, band.then)) for n, band in enumerate(bands)
    ]
    return bool(bands) and lines(told[::-1])


def _told(text: str, then: Sequence[Consequence]) -> str:
    return f"{text} {say('Then: {all}.', all=consequences_in_words(then)) if then else ''}".strip()


def _head(name: str, terms: str) -> h.Node:
    return [h.h3(dir="auto")[name], h.p(".hint", dir="auto")[terms]]


def _table(table: RollTable, rollers: Sequence[Named] | None) -> h.Node:
    rows = [
        ("–".join(map(str, sorted({row.totals[0], row.totals[-1]}))), _told(row.text, row.then))
        for row in sorted(table.rows, key=lambda row: row.lowest)
    ]
    return [
        _head(table.name, table.notation),
        table.text and h.p(".notes", dir="auto")[table.text],
        lines(rows),
        rollers is not None and h.div(".row.screen-only")[_buttons(table, rollers)],
    ]


def _buttons(table: RollTable, rollers: Sequence[Named]) -> Iterator[h.Node]:
    yield button("Roll", play(RollOnTable(table.name)), "dices", name=say("Roll on {table}", table=table.name))
    for who in rollers if any(row.then for row in table.rows) else ():
        name = say("For {name}: roll on {table}", name=who.name, table=table.name)
        yield button(say("For {name}", name=who.name), play(RollOnTable(table.name, who.id)), look="chip", name=name)
