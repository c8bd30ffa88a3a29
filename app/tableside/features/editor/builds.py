"""The editor's fields for points to build with, and for what talents cost and need. They stay folded until wanted."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.names import same_name
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.builds import GearPrice, ScorePrice, TalentPrice
from tableside.core.rulebook.parts import Score
from tableside.game import AnyGame
from tableside.widgets.buttons import button, chip, fold, group
from tableside.widgets.fields import name_switch, number
from tableside.widgets.slots import Slot


def build_fields(book: Slot[Rulebook], game: AnyGame) -> h.Node:
    build = book.at(lambda b: b.build)
    scores, gear, talents = _names(book, *game.rulebook.scored), _names(book, "gear"), _names(book, "talents")
    has_points = build.value.points is not None
    needs_experience = book.value.rules.experience is None and any(each.experience for each in build.value.talents)

    def talent(price: Slot[TalentPrice]) -> h.Node:
        needs = price.at(lambda p: p.needs)

        earlier = [chip(name, *name_switch(needs, name)) for name in talents if not same_name(name, price.value.name)]
        return [
            number(price.at(lambda p: p.points), "Points at the start", 0, blank="Not sold"),
            number(price.at(lambda p: p.experience), "Experience later", 0, blank="Not sold"),
            bool(earlier) and group("Needs these talents", earlier),
            _rows(price.at(lambda p: p.scores), scores, "Needs a score in", lambda name: Score(name, 1), _least),
        ]

    def new_score(name: str) -> ScorePrice:
        return ScorePrice(name, least=int(any(each.vital and each.name == name for each in book.value.counters)))

    fields = [
        number(build.at(lambda b: b.points), "Points to build with", 1, limits.AMOUNT, rule="S19", blank="Off"),
        _rows(build.at(lambda b: b.scores), scores if has_points else [], "Price a score", new_score, _score),
        _rows(build.at(lambda b: b.gear), gear if has_points else [], "Price gear", GearPrice, _points),
        _rows(build.at(lambda b: b.talents), talents, "Price a talent", lambda n: TalentPrice(n, None, 1), talent),
        needs_experience and h.p(".notice")["Nobody earns experience until you set “Experience cost” above."],
    ]
    return fold("Points and prices", "sparkles", h.div(".stack")[fields], id="build")


def _names(book: Slot[Rulebook], *lists: str) -> list[str]:
    rows = (row for path in lists for row in attrgetter(path)(book.value))
    return [row.name[: limits.NAME] for row in rows if row.name.strip() and not getattr(row, "party", False)]


def _rows(
    rows: Slot[tuple[Any, ...]],
    names: list[str],
    label: str,
    new: Callable[[str], object],
    fields: Callable[[Slot[Any]], h.Node],
) -> h.Node:
    """A row for each name that has one, and a button for each that has not."""

    def row(index: int, each: Slot[Any]) -> h.Node:
        name = each.value.name
        return h.div(".form-row", role="group", aria_label=name)[
            h.div(".stack")[h.b(dir="auto")[name], h.div(".fields")[fields(each)]],
            button(say("Take {name} off this list", name=name), rows.remove(index), "x", look="bare"),
        ]

    missing = (name for name in names if not called(name, rows.value))
    adding = [button(name, rows.append(new(name)), "plus", name=f"{label}: {name}") for name in missing]
    return [[row(*each) for each in enumerate(rows.rows())], bool(adding) and group(label, adding)]


def _points(price: Slot[Any]) -> h.Node:
    return number(price.at(lambda p: p.points), "Points", 0)


def _score(price: Slot[ScorePrice]) -> h.Node:
    return [
        _points(price),
        number(price.at(lambda p: p.step), "For each", 1),
        number(price.at(lambda p: p.least), "Lowest", 0),
        number(price.at(lambda p: p.most), "Highest", 0, blank="No limit"),
    ]


def _least(score: Slot[Score]) -> h.Node:
    return number(score.at(lambda s: s.value), "At least", 1)
