"""Fits a rulebook's sheet to a campaign whose house rules have other abilities, another die or another total."""

from dataclasses import replace
from itertools import count
from typing import TypeVar

from tableside.core.basics import limits
from tableside.core.basics.names import name_key
from tableside.core.characters.counters import Counter
from tableside.core.rulebook.parts import StockCounter
from tableside.games.opifex.rules.settings import POOL, Settings
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool, SavedAction

C = TypeVar("C", Counter, StockCounter)


def fitted(sheet: OpifexSheet, usual: Settings, rules: Settings, opponent: bool) -> OpifexSheet:
    """The sheet's pools are numbered by their abilities' places in the usual rules."""
    if _shape(usual) == _shape(rules):
        return sheet
    places = _places(usual, rules)
    weakest = min(pool.maximum for pool in sheet.pools)
    shares = [next((pool.maximum for pool in sheet.pools if pool.id == place), weakest) or 1 for place in places]
    maximums = [min(POOL, scaled(share, usual, rules)) for share in shares] if opponent else _dealt(shares, rules)
    pools = tuple(Pool(n, ability.name, maximums[n - 1]) for n, ability in enumerate(rules.abilities, 1))

    def nearest(place: int) -> Pool:
        return pools[_heir(place, places)]

    def moved(action: SavedAction) -> SavedAction:
        pool = nearest(action.pool)
        return replace(action, pool=pool.id, effort=limits.clamp(action.effort, 1, pool.maximum))

    defence = nearest(sheet.defence_pool)
    return replace(
        with_scaled_counters(sheet, usual, rules),
        pools=pools,
        actions=tuple(map(moved, sheet.actions)),
        defence_pool=sheet.defence_pool and defence.id,
        defence_effort=limits.clamp(sheet.defence_effort, 1, defence.maximum),
    )


def heirs(usual: Settings, rules: Settings) -> dict[str, str]:
    """For each usual ability, by its name in small letters, the campaign's that does its work."""
    places, numbered = _places(usual, rules), enumerate(usual.abilities, 1)
    return {name_key(ability.name): rules.abilities[_heir(place, places)].name for place, ability in numbered}


def _heir(place: int, places: list[int]) -> int:
    return places.index(place) if place in places else (place - 1) % len(places)


def scaled_if_vital(counter: C, usual: Settings, rules: Settings) -> C:
    if not (counter.vital and counter.maximum):
        return counter
    start = counter.start and scaled(counter.start, usual, rules)
    return replace(counter, maximum=scaled(counter.maximum, usual, rules), start=start)


def with_scaled_counters(sheet: OpifexSheet, usual: Settings, rules: Settings) -> OpifexSheet:
    counters = (scaled_if_vital(counter, usual, rules) for counter in sheet.counters)
    return replace(sheet, counters=tuple(counters))


def scaled(number: int, usual: Settings, rules: Settings) -> int:
    return limits.clamp(number * rules.die // usual.die, 1, limits.AMOUNT)


def _shape(rules: Settings) -> object:
    return rules.die, rules.starting_total, [ability.name for ability in rules.abilities]


def _places(usual: Settings, rules: Settings) -> list[int]:
    """For each of the campaign's abilities, the place of the usual one of its name, or else of one that it replaces."""
    by_name = {name_key(ability.name): place for place, ability in enumerate(usual.abilities, 1)}
    known = [by_name.get(name_key(ability.name)) for ability in rules.abilities]
    vacant = (place for place in count(1) if place not in known)
    return [place or next(vacant) for place in known]


def _dealt(shares: list[int], rules: Settings) -> list[int]:
    """Deals out the total in these proportions. A pool that could no longer fail waits for the others."""
    dealt = [0] * len(shares)

    def turn(index: int) -> tuple[bool, float, int]:
        could_not_fail = dealt[index] + 1 >= rules.die
        return could_not_fail, dealt[index] if could_not_fail else dealt[index] / shares[index], -shares[index]

    for _ in range(min(rules.starting_total, POOL * len(dealt))):
        dealt[min(range(len(dealt)), key=turn)] += 1
    return dealt
