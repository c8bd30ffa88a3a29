"""A whole game's balance, worked out in small steps: everyone's actions, what is odd about them, and their duels."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product

from tableside.balance.bases import Balance, Fighter, Finding, Use, times_paid
from tableside.balance.duel import MOST_SUMS, Duel, Steps, TooLargeError, fight
from tableside.balance.rounds import rounds
from tableside.core.basics.names import same_name
from tableside.core.characters.character import Character
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import Template

MOST_PAIRS = 100
_MOST_PAYMENTS = 100  # costs that can be paid so often do not run out
_SUMS_UNASKED = 200_000

Pair = tuple[int, int]  # the places of an archetype and an opponent


@dataclass
class Survey:
    archetypes: list[Fighter] = field(default_factory=list)
    opponents: list[Fighter] = field(default_factory=list)
    findings: dict[Finding, list[str]] = field(default_factory=dict)  # with the names of all for whom it holds
    duels: dict[Pair, Duel] = field(default_factory=dict)  # the quick ones, in a game of at most `MOST_PAIRS`


def survey(base: Balance, book: Rulebook) -> Steps[Survey]:
    found = Survey()
    for fighters, templates in ((found.archetypes, book.archetypes), (found.opponents, book.opponents)):
        for template in templates:
            fighter = yield from _fighter(base, book, template, opponent=fighters is found.opponents)
            fighters.append(fighter)
            for finding in _findings(base, book, fighter):
                found.findings.setdefault(finding, []).append(template.name)
    if vital_counter(book) and len(found.archetypes) * len(found.opponents) <= MOST_PAIRS:
        for (row, archetype), (column, opponent) in product(enumerate(found.archetypes), enumerate(found.opponents)):
            with suppress(TooLargeError):
                found.duels[row, column] = yield from duel(base, book, archetype, opponent, _SUMS_UNASKED)
    return found


def duel(
    base: Balance, book: Rulebook, archetype: Fighter, opponent: Fighter, most_sums: int = MOST_SUMS
) -> Steps[Duel]:
    """Raises `TooLargeError` past the limits."""
    return fight(rounds(base, book, archetype, opponent), archetype.health, opponent.health, most_sums)


def vital_counter(book: Rulebook) -> str:
    """Its name, if the game has one."""
    return next((counter.name for counter in book.counters if counter.vital), "")


def costs_life(book: Rulebook, action: str) -> bool:
    """Whether that can be paid depends on the harm taken, and so on the dice. A duel cannot know it beforehand."""
    return any(cost.counter and same_name(cost.counter, vital_counter(book)) for cost in book.costs_of(action))


def _wounds(book: Rulebook, use: Use) -> bool:
    return use.does == "harm" and (not use.counter or same_name(use.counter, vital_counter(book)))


def _fighter(base: Balance, book: Rulebook, template: Template, opponent: bool) -> Steps[Fighter]:
    sheet = book.sheet(template, book.rules, opponent)
    character = Character("opponent" if opponent else "archetype", template.name, sheet, opponent=opponent)
    uses, rolls_paid = [], {}
    for use in base.uses(book.rules, character):
        uses.append(use)
        costs = book.costs_of(use.name)
        if costs and (times := times_paid(book, character, costs, _MOST_PAYMENTS)) < _MOST_PAYMENTS:
            rolls_paid[use.name] = times
        yield
    attacks = (use for use in uses if _wounds(book, use) and not costs_life(book, use.name))
    return Fighter(character, tuple(uses), tuple(attacks), rolls_paid)


def _findings(base: Balance, book: Rulebook, fighter: Fighter) -> Iterator[Finding]:
    yield from base.findings(book.rules, fighter)
    for action in (name for name, times in fighter.rolls_paid.items() if not times):
        yield Finding("{what} costs more than {who} can pay at the start.", action)
    if vital := vital_counter(book):
        if not any(_wounds(book, use) for use in fighter.uses):
            yield Finding("No action harms {what} in the hands of {who}.", vital)
        if fighter.health is None:
            yield Finding("With no {what}, {who} cannot be brought down.", vital)
