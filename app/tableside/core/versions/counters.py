"""Counters under another version of their game. They follow wherever they were as the game had them."""

from contextlib import suppress
from dataclasses import replace

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.rows import called, next_id
from tableside.core.characters.counters import Counter

_TERMS = ("maximum", "start", "recovers", "points")


def followed(counter: Counter, old: Counter, new: Counter) -> Counter:
    """It keeps what it holds. It stays as it is where the new terms do not fit its owner's changes."""
    changes = {
        term: getattr(new, term)
        for term in _TERMS
        if getattr(counter, term) == getattr(old, term) != getattr(new, term)
    }
    if changes:
        with suppress(RuleError):
            changed = replace(counter, lost=0, **changes)
            is_resized = changed.start is None and counter.start is None and changed.maximum and counter.maximum
            return changed.after(counter) if is_resized else changed.at(counter.current)
    return counter


def of_the_party(held: tuple[Counter, ...], old: tuple[Counter, ...], new: tuple[Counter, ...]) -> tuple[Counter, ...]:
    """Given the party's counters in both versions, under their new names. One that the game has dropped stays."""
    counters = []
    for counter in held:
        was, now = called(counter.name, old), called(counter.name, new)
        counters.append(followed(counter, was, now) if was and now else counter)
    for added in new:
        if not called(added.name, (*old, *held)) and len(counters) < limits.ROWS:
            counters.append(replace(added, id=next_id(counters)))
    return tuple(counters)
