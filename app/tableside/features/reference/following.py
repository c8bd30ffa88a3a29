"""A designer's own mechanics in the reference. Its tables can be rolled from there."""

from collections.abc import Iterator, Sequence

import htpy as h
from markupsafe import Markup

from tableside.core.basics.facts import Named
from tableside.core.basics.sentences import say
from tableside.core.following.tables import RollOnTable
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Band, PushRule, RollTable
from tableside.features.reference.search import Article
from tableside.ui.parts import lines
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.following import costs_in_words, measures_in_words, text_and_consequences, when_in_words
from tableside.widgets.markup import joined


def articles(book: Rulebook, rollers: Sequence[Named]) -> Iterator[Article]:
    """`rollers` are those for whom the reader may roll on a table, the first being whom plain Roll is for."""
    lists: dict[str, list[h.Node]] = {
        "outcomes": [outcome_lines(book.outcomes)] if book.outcomes else [],
        "push": [_push(book.push)] if book.push else [],
        "tables": [_table(each, rollers) for each in book.tables],
        "triggers": [
            [
                _head(each.name, when_in_words(each)),
                h.p(".notes", dir="auto")[text_and_consequences(each.text, each.then)],
            ]
            for each in book.triggers
        ],
    }
    for name, rows in lists.items():
        if rows:
            yield Article(name, book.titles[name], tuple(Markup(joined(h.div[row])) for row in rows), "library")


def outcome_lines(bands: Sequence[Band]) -> h.Node:
    told = [
        (f"{band.name} ({measures_in_words(bands, n)})", text_and_consequences(band.text, band.then))
        for n, band in enumerate(bands)
    ]
    return bool(bands) and lines(told[::-1])


def _push(rule: PushRule) -> h.Node:
    told = "Once for a roll, its roller may pay {price} to roll again, in place of the first result."
    return [rule.label and h.h3(dir="auto")[rule.label], h.p(".notes")[say(told, price=costs_in_words(rule.costs))]]


def _head(name: str, terms: str) -> h.Node:
    return [h.h3(dir="auto")[name], h.p(".hint", dir="auto")[terms]]


def _table(table: RollTable, rollers: Sequence[Named]) -> h.Node:
    rows = [
        ("–".join(map(str, sorted({row.totals[0], row.totals[-1]}))), text_and_consequences(row.text, row.then))
        for row in sorted(table.rows, key=lambda row: row.lowest)
    ]
    return [
        _head(table.name, table.notation),
        table.text and h.p(".notes", dir="auto")[table.text],
        h.div(".roll-table")[lines(rows)],
        bool(rollers) and h.div(".row.screen-only")[_buttons(table, rollers)],
    ]


def _buttons(table: RollTable, rollers: Sequence[Named]) -> Iterator[h.Node]:
    usual, *others = rollers
    name = say("Roll on {table}", table=table.name)
    yield button("Roll", play(RollOnTable(table.name, usual.id)), "dices", name=name)
    for who in others if any(row.then for row in table.rows) else ():
        name = say("For {name}: roll on {table}", name=who.name, table=table.name)
        yield button(say("For {name}", name=who.name), play(RollOnTable(table.name, who.id)), look="chip", name=name)
