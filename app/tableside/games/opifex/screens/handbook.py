"""Opifex on paper: its rules with one game's numbers in them, and its part of a sheet."""

from collections.abc import Iterator

import htpy as h

from tableside.core.basics.sentences import plural, say
from tableside.core.characters.recovery import Period
from tableside.games.opifex.rules.book import OpifexBook
from tableside.games.opifex.rules.settings import POOL, Settings
from tableside.games.opifex.rules.sheet import OpifexSheet
from tableside.widgets.paper import Handbook, PrintedRule, gauge_row
from tableside.widgets.words import dotted

_PERIODS: dict[Period, str] = {
    "rest": "{points} with {a_rest}",
    "round": "{points} each round",
    "evening": "{points} each evening",
}


def _recovery(rules: Settings, ability: str) -> str:
    def gain(by: Period) -> str:
        n = rules.recovered(ability, by)
        points = "all points" if n == POOL else say(plural(n, "{n} point", "{n} points"), n=n)
        return say(_PERIODS[by], points=points) if n else ""

    return dotted(*map(gain, _PERIODS)) or "never"


def _rules(book: OpifexBook) -> Iterator[PrintedRule]:
    rules = book.rules
    yield PrintedRule("O1")
    making = "Share {n} points among the maximums of your {pools}: {names}."
    if book.build.points:
        making = "Your {pools} are {names}. A new character is bought as Points and prices says."
    yield PrintedRule("O12", say(making, n=rules.starting_total, names=", ".join(a.name for a in rules.abilities)))
    yield PrintedRule("O6", say("Every die that you roll for an action is a d{n}.", n=rules.die))
    yield from map(PrintedRule, ("O2", "O3", "O4", "O5"))
    yield PrintedRule(
        "O9",
        say(
            "An action names its {pool}, its usual {effort} and the {successes} that it needs, if more than one. "
            "When it succeeds, its benefit counts once for each {success}."
        ),
        "Using an action",
    )
    yield PrintedRule(
        "O14",
        say(
            "Before anyone rolls, a defender may pay {effort} from one of their own {pools}. They throw that many "
            "dice against its maximum. Every {success} of theirs takes away one of the attacker’s, and those left "
            "must still be enough. With several defenders, each meets the same attack alone."
        ),
    )
    yield PrintedRule("O15")
    yield PrintedRule(
        "O8",
        say("Spent points come back as follows. No {pool} goes above its maximum."),
        "Getting points back",
        [(each.name, _recovery(rules, each.name)) for each in rules.abilities],
    )
    yield PrintedRule("O16")
    yield PrintedRule("O13", say("Raising a maximum by 1 puts 1 more point in the {pool} too."))
    if rules.experience:
        price = "The GM awards experience. Raising a maximum by 1 costs {n} times the new maximum."
        yield PrintedRule("O17", say(price, n=rules.experience))


def _pools(book: OpifexBook, sheet: OpifexSheet | None) -> h.Node:
    if sheet is None:
        return [gauge_row(each.name, None) for each in book.rules.abilities]
    return [gauge_row(pool.name, pool.maximum, pool.maximum - pool.current) for pool in sheet.pools]


HANDBOOK = Handbook(
    _rules,
    margin="A roll’s margin is the {successes} left after any defence, less those needed.",
    push="Roll all the dice that failed again. There must be at least one.",
    boxes={"pools": _pools},
)
