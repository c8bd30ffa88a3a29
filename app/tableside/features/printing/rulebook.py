"""A rulebook to hand out: a cover, contents, the core rules, the chapters, the lists and tables, and the credits."""

import htpy as h

from tableside.core.rulebook.book import Rulebook
from tableside.features.printing import core_rules
from tableside.features.printing.mechanics import outcomes, tables
from tableside.features.reference.book import byline, chapters, library
from tableside.game import AnyGame
from tableside.widgets.emblems import badge


def rulebook(whole: Rulebook, game: AnyGame, for_the_gm: bool) -> h.Node:
    book = whole if for_the_gm else whole.for_players
    rules = core_rules.rules_of(whole, game)
    written = zip(book.chapters, chapters(book), strict=True)
    parts: list[tuple[str, h.Node]] = [
        ("Core rules", core_rules.printed(rules)),
        *outcomes(book, game),
        *(
            (each.title, [chapter.secret and h.p(".hint")["For the GM only"], h.div(".prose")[each.passages]])
            for chapter, each in written
        ),
        *((each.title, h.div(".library.two-columns")[each.passages]) for each in library(book, game)),
        *tables(book),
        ("Credits", core_rules.credits_of(book, game, rules)),
    ]
    return h.article(class_=["printed", "book", f"tint-{book.look.colour}"])[
        h.section(".leaf.front")[
            badge(book.look),
            h.h2(dir="auto")[book.name],
            book.pitch and h.p(".pitch", dir="auto")[book.pitch],
            h.p(dir="auto")[byline(book)],
            book != whole.for_players and h.p(".label")["The GM’s edition"],
        ],
        h.section(".leaf.contents")[
            h.h2["Contents"], h.ol[(_in_contents(number, title) for number, (title, _) in enumerate(parts, 1))]
        ],
        h.div(".leaf")[
            (
                h.section(".part", id=f"part-{number}", dir="auto")[h.h2[h.span[number], " ", title], body]
                for number, (title, body) in enumerate(parts, 1)
            )
        ],
    ]


def _in_contents(number: int, title: str) -> h.Node:
    """It is a link only in a PDF, since on screen the address after the # chooses the screen."""
    return h.li(dir="auto")[h.span(".screen-only")[title], h.a(".print-only", href=f"#part-{number}")[title]]
