"""What this game has that its duels do not count."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.balance.survey import Survey, costs_life
from tableside.core.basics.names import name_key
from tableside.core.rulebook.book import Rulebook


class LeftOut(NamedTuple):
    sentence: str  # a template, in which {names} are these and {counter} is the vital counter
    names: tuple[str, ...]


def left_out(book: Rulebook, found: Survey) -> Iterator[LeftOut]:
    """Actions that nobody has, and what happens only at a rest or between evenings, have no part in a duel."""
    everyone = found.archetypes + found.opponents
    attacks = [use.name for fighter in everyone for use in fighter.attacks]
    others = [use for fighter in everyone for use in fighter.uses if use.name not in attacks]
    known = {name_key(talent.name) for fighter in everyone for talent in fighter.character.sheet.talents}
    kinds = {
        "The push: {names}." if book.push.label else "The push.": [book.push.label] * bool(book.push),
        "What follows the outcomes of {names}.": [
            name for name in attacks if any(band.then for band in book.outcomes_of(name))
        ],
        "Triggers: {names}.": [each.name for each in book.triggers if each.when not in ("rest", "evening")],
        "Attacks that cost {counter}: {names}.": [
            use.name for use in others if use.does == "harm" and costs_life(book, use.name)
        ],
        "Harm to anything but {counter}: {names}.": [
            use.name for use in others if use.does == "harm" and not costs_life(book, use.name)
        ],
        "Healing: {names}.": [use.name for use in others if use.does == "heal"],
        "Conditions, from {names}.": [use.name for use in others if use.does == "last"],
        "The {names} that a new round gives back.": [
            each.name for each in book.counters if each.vital and each.recovers == "round"
        ],
        "Talents that are still to be learnt: {names}.": [
            each.name for each in book.build.talents if each.experience is not None and name_key(each.name) not in known
        ],
    }
    return (LeftOut(sentence, tuple(dict.fromkeys(names))) for sentence, names in kinds.items() if names)
