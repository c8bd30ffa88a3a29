"""The rules that a game plays by, once and in its own words, and whose each of them is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import StockCounter
from tableside.features.printing.handbooks import handbook_of
from tableside.game import AnyGame
from tableside.ui.parts import lines
from tableside.widgets.paper import PrintedRule
from tableside.widgets.sections import Lines
from tableside.widgets.words import dotted

_RECOVERS = {
    "rest": ("goes back to its start with {a_rest}", "recovers {n} with {a_rest}"),
    "round": ("goes back to its start each round", "recovers {n} each round"),
    "evening": ("goes back to its start each evening", "recovers {n} each evening"),
    "never": ("", ""),
}
_WHOSE = {
    "As written": "These rules come from {title}, by {author}, and are retold in Tableside’s words: {rules}.",
    "Our reading": "These are Tableside’s readings, where that text leaves a gap: {rules}.",
    "House aid": "These are Tableside’s additions, and no part of that text: {rules}.",
}


class CoreRule(NamedTuple):
    title: str
    text: str
    lines: Lines
    source: str


def rules_of(book: Rulebook, game: AnyGame) -> list[CoreRule]:
    notes = {note.id: note for note in game.rules()}
    wanted = ((rule, notes[rule.id]) for rule in (*handbook_of(game).rules(book), *_shared(book)))
    return [
        CoreRule(rule.title or note.title, rule.text or note.text, rule.lines, note.source) for rule, note in wanted
    ]


def _counter_terms(counter: StockCounter) -> str:
    return dotted(
        "the party’s" if counter.party else "",
        say("usually up to {n}", n=counter.maximum) if counter.maximum else "",
        "" if counter.start is None else say("starts at {n}", n=counter.start),
        "at 0, you are down" if counter.vital else "",
        say(_RECOVERS[counter.recovers][bool(counter.points)], n=counter.points),
    )


def _shared(book: Rulebook) -> Iterator[PrintedRule]:
    """Only those that this game has a use for."""
    if book.counters:
        yield PrintedRule(
            "S1",
            "A counter never goes below 0 or above its maximum. Unless it has a start, it begins full, or at 0 if it "
            "has no maximum.",
            lines=[(each.name, _counter_terms(each)) for each in book.counters],
        )
    if vital := next((each.name for each in book.counters if each.vital), ""):
        harm = (
            "An action that harms takes its amount from each target’s {name}, unless it names something else. One "
            "that heals gives it back. If the roll fails or is stopped, nothing happens to them."
        )
        yield PrintedRule("S2", say(harm, name=vital))
        if any(each.armour for each in book.gear):
            armour = "Armour comes off each harm that a roll does to {name}, down to 0. All that is equipped adds up."
            yield PrintedRule("S10", say(armour, name=vital))
    yield PrintedRule(
        "S3", "The GM puts everyone in order. Whoever is down is passed over, and a round ends with its last turn."
    )
    if book.conditions:
        yield PrintedRule(
            "S4",
            "A condition’s modifier counts in your rolls and defences, or only in those that it names. What lasts "
            "some rounds holds until this round ends, and then for that many more. Given again, it keeps the longer "
            "duration.",
            "Having a condition",
        )
    if any(each.costs for each in book.actions):
        paying = "An action’s costs are paid whatever the result. If you cannot pay in full, you cannot take it."
        yield PrintedRule("S1", paying, "Costs")
    if book.gear:
        yield PrintedRule(
            "S9", "An item counts only while it is equipped and not used up, and only once however many you have."
        )


def printed(rules: Sequence[CoreRule]) -> h.Node:
    return h.div(".two-columns")[
        (h.div[h.h3[rule.title], h.p[rule.text], bool(rule.lines) and lines(rule.lines)] for rule in rules)
    ]


def credits_of(book: Rulebook, game: AnyGame, rules: Sequence[CoreRule]) -> h.Node:
    credit = game.credit
    by_source = {source: [rule.title for rule in rules if rule.source == source] for source in _WHOSE}
    return h.div(".together")[
        book.author and h.p(dir="auto")[say("{name} is by {author}.", name=book.name, author=book.author)],
        book.licence and h.p(dir="auto")[say("Licence: {licence}", licence=book.licence)],
        book.credit and h.p(dir="auto")[book.credit],
        credit.address not in book.credit
        and h.p[say("Read {title} at {address}", title=credit.title, address=credit.address)],
        [
            h.p[say(_WHOSE[source], title=credit.title, author=credit.source, rules="; ".join(titles))]
            for source, titles in by_source.items()
            if titles
        ],
        h.p["The other sections are no part of that text either."],
    ]
