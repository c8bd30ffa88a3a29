"""The editor's pages that are not lists: what the game is, its words, and its rules."""

from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import LONGEST_WORD
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import StockCounter
from tableside.features.editor.builds import build_fields
from tableside.features.editor.designables import designable
from tableside.game import AnyGame
from tableside.widgets.counters import counter_fields
from tableside.widgets.emblems import look_field
from tableside.widgets.fields import text, toggle
from tableside.widgets.forms import editable_rows, titled
from tableside.widgets.slots import Slot


def about(book: Slot[Rulebook], game: AnyGame) -> h.Node:
    has_a_look: Slot[Any] = book
    return [
        text(book.at(lambda b: b.name), "Name"),
        text(book.at(lambda b: b.pitch), "Pitch", limits.DESCRIPTION, required=False, lines=True),
        look_field(has_a_look),
        text(book.at(lambda b: b.author), "Author", required=False),
        text(book.at(lambda b: b.version), "Version", required=False),
        text(book.at(lambda b: b.licence), "Licence", limits.DESCRIPTION, required=False, example="CC BY 4.0"),
        text(book.at(lambda b: b.credit), "Credit to the base game", limits.DESCRIPTION, required=False, lines=True),
    ]


def words(book: Slot[Rulebook], game: AnyGame) -> h.Node:
    own = book.at(lambda b: b.words)

    def word(slot: Slot[str], label: str, example: str) -> h.Node:
        return text(slot, label, LONGEST_WORD, required=False, example=say(example))

    return [
        h.p(".hint")["They are used on every screen and in the log. Write them in small letters."],
        h.p(".example", aria_live="polite")[
            say("With 2 {effort} from {a_pool} and +1 {circumstance}, Wren rolls 2 {successes}. Then she {rests}.")
        ],
        word(own.at(lambda w: w.effort), "Word for effort", "{effort}"),
        word(own.at(lambda w: w.pool), "Word for a pool", "{pool}"),
        word(own.at(lambda w: w.pools), "Several pools", "{pools}"),
        word(own.at(lambda w: w.success), "Word for a success", "{success}"),
        word(own.at(lambda w: w.successes), "Several successes", "{successes}"),
        word(own.at(lambda w: w.circumstance), "Word for circumstance", "{circumstance}"),
        word(own.at(lambda w: w.rest), "Word for a rest", "{rest}"),
        word(own.at(lambda w: w.rests), "As in “she rests”", "{rests}"),
    ]


def rules(book: Slot[Rulebook], game: AnyGame) -> h.Node:
    def counter(row: Slot[StockCounter]) -> h.Node:
        return [
            counter_fields(row, "Usual maximum"),
            toggle(row.at(lambda c: c.vital), "Vital: down at 0", "heart-pulse"),
            toggle(row.at(lambda c: c.party), "The party’s"),
        ]

    return [
        game.settings_fields(book.at(lambda b: b.rules)),
        designable(game).stats_fields(book),
        titled(
            "Counters",
            "S1",
            editable_rows(
                book.at(lambda b: b.counters),
                "counter",
                counter,
                StockCounter("New", 10),
                others=[("money", StockCounter("New", start=0))],
            ),
        ),
        build_fields(book, game),
    ]
