"""The form of a new character, in a game that has points to build with."""

from collections.abc import Callable

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import plural, say
from tableside.core.party.building import BuildCharacter, actions_using, starting_point
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.builds import ScorePrice, scores_on
from tableside.core.rulebook.parts import Score
from tableside.widgets.builds import in_points, needs_in_words, score_terms
from tableside.widgets.buttons import adjuster, button, chip, group
from tableside.widgets.fields import name_switch, text, toggle
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.icons import Icon
from tableside.widgets.items import item_terms
from tableside.widgets.perks import perk_terms
from tableside.widgets.slots import Slot, put
from tableside.widgets.words import dotted


def build_form(book: Rulebook, title: str, may_overrule: bool) -> AnyForm:
    first = book.archetypes[0].name if book.archetypes else ""
    return Form(title, BuildCharacter.starting_as(first, book), lambda new: _fields(new, book, may_overrule))


def _fields(new: Slot[BuildCharacter], book: Rulebook, may_overrule: bool) -> h.Node:
    build, draft = book.build, new.value
    start = called(draft.archetype, book.archetypes) or starting_point(book, "")
    fixed = (each for each in scores_on(book.sheet(start, book.rules, False)) if not called(each.name, draft.scores))
    scores = (*draft.scores, *fixed)
    left = (build.points or 0) - build.cost(scores, draft.gear, draft.talents)
    objections = list(build.objections(scores, draft.gear, draft.talents))

    def item(name: str) -> str:
        price, stock = called(name, build.gear), called(name, book.gear)
        brings = (say("brings {action}", action=each) for each in actions_using(name, book))
        return dotted(in_points(price.points if price else 0), item_terms(stock) if stock else "", *brings)

    def talent(name: str) -> str:
        price, stock = called(name, build.talents), called(name, book.talents)
        terms = (perk_terms(stock), stock.text) if stock else ()
        return dotted(in_points(price.points or 0 if price else 0), needs_in_words(price) if price else "", *terms)

    for_sale = (each.name for each in build.talents if each.points is not None)
    prices = ((each, called(each.value.name, build.scores)) for each in new.at(lambda n: n.scores).rows())
    return [
        text(new.at(lambda n: n.name), "Name"),
        _archetypes(new, book),
        h.p(".points-left", aria_live="polite")[_left(left, build.points or 0)],
        [_score(score, price) for score, price in prices if price],
        _kit("Gear", new.at(lambda n: n.gear), [*(each.name for each in build.gear), *start.gear], item),
        _kit("Talents", new.at(lambda n: n.talents), [*for_sale, *start.talents], talent),
        _kit("Actions, which are free", new.at(lambda n: n.actions), [each.name for each in book.actions], None),
        bool(objections) and h.p(".notice")[" ".join(objections)],
        bool(objections or draft.overruled) and _overruling(new, may_overrule),
    ]


def _left(left: int, total: int) -> str:
    if left < 0:
        return say(plural(-left, "1 point too many", "{n} points too many"), n=-left)
    return say("Points left: {n} of {total}", n=left, total=total)


def _overruling(new: Slot[BuildCharacter], may_overrule: bool) -> h.Node:
    if may_overrule:
        return toggle(new.at(lambda n: n.overruled), "Allow it anyway, as the GM")
    return h.p(".hint")["Keep to that for now. Once you have joined, add more on your sheet, and the GM is asked."]


def _archetypes(new: Slot[BuildCharacter], book: Rulebook) -> h.Node:
    def option(name: str) -> h.Node:
        start, at = BuildCharacter.starting_as(name, book), new.address.at
        pick = put(
            at(lambda n: n.archetype).to(name),
            at(lambda n: n.scores).to(start.scores),
            at(lambda n: n.actions).to(start.actions),
            at(lambda n: n.gear).to(start.gear),
            at(lambda n: n.talents).to(start.talents),
        )
        cost = book.build.cost(start.scores, start.gear, start.talents)
        return chip(name or "Blank", pick, name == new.value.archetype, in_points(cost))

    chosen = called(new.value.archetype, book.archetypes)
    return bool(book.archetypes) and [
        group("Start as", [option(name) for name in (*(each.name for each in book.archetypes), "")]),
        chosen is not None and h.p(".hint", dir="auto")[chosen.pitch],
    ]


def _score(score: Slot[Score], price: ScorePrice) -> h.Node:
    value = score.at(lambda s: s.value)
    lower = max(price.least, value.value - price.step)
    higher = min(limits.NUMBER if price.most is None else price.most, value.value + price.step)
    less, more = value.put(lower) if lower < value.value else None, value.put(higher) if higher > value.value else None
    return h.div(".priced")[
        h.div[h.b(dir="auto")[price.name], " ", h.small(".hint")[score_terms(price)]],
        adjuster(price.name, h.b[value.value], less, more),
    ]


def _kit(label: str, names: Slot[tuple[str, ...]], offered: list[str], terms: Callable[[str], str] | None) -> h.Node:
    def option(name: str) -> h.Node:
        change, has_it = name_switch(names, name)
        if terms is None:
            return chip(name, change, has_it)
        icon: Icon = "square-check" if has_it else "square"
        return button(name, change, icon, look="chip choice-to-buy", note=terms(name), pressed=has_it)

    each_once = {name_key(name): name for name in (*offered, *names.value)}
    return bool(each_once) and group(label, [*map(option, each_once.values())], look="stack" if terms else "row")
