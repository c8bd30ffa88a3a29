"""The chance of each outcome of an action (S14), with a push (S17) and without."""

from functools import partial
from typing import NamedTuple

from tableside.balance.bases import Fighter, Use, times_paid
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import band_chances, edges_of


class Outcomes(NamedTuple):
    """The worst comes first."""

    names: tuple[str, ...]
    plain: tuple[float, ...]
    pushed: tuple[float, ...]  # empty if there is no push, or its price cannot be paid


def has_outcomes(book: Rulebook) -> bool:
    return bool(book.push or book.outcomes or any(action.outcomes for action in book.actions))


def outcomes(book: Rulebook, fighter: Fighter, use: Use) -> Outcomes | None:
    """None if it cannot be rolled, or has neither outcomes nor a push."""
    bands = book.outcomes_of(use.name)
    if not ((bands or book.push) and use.can_be_rolled and fighter.rolls_paid.get(use.name) != 0):
        return None
    names = tuple(band.name for band in bands) or ("Fails", "Succeeds")
    edges, price = edges_of(bands) if bands else (0,), (*book.costs_of(use.name), *book.push.costs)
    can_push = book.push and times_paid(book, fighter.character, price, most=1)
    pushed = band_chances(edges, partial(use.at_least, pushed=True)) if can_push else ()
    return Outcomes(names, band_chances(edges, partial(use.at_least, pushed=False)), pushed)
