"""A duel's exact odds, in any game.

What a turn costs never depends on the dice, so each round's two blows are known beforehand. The harm that one side has
taken is then independent of the other's, and two short lists of chances stand in for a table of every pair.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import fsum, gcd
from typing import NamedTuple, TypeVar

from tableside.core.basics.errors import RuleError

MOST_ROUNDS = 50
MOST_SUMS = 3_000_000
_SUMS_IN_A_STEP = 1_000
_NEARLY_SURE = 1 - 1e-12

T = TypeVar("T")
Steps = Generator[None, None, T]
Blow = tuple[tuple[int, float], ...]  # each harm that it can do, with its chance
NO_BLOW: Blow = ((0, 1.0),)


def past_armour(blow: Blow, armour: int) -> Blow:
    harms = defaultdict[int, float](float)
    for harm, chance in blow:
        harms[max(0, harm - armour)] += chance
    return tuple(harms.items())


class TooLargeError(RuleError):
    """It would take too long to work out."""


class Round(NamedTuple):
    """The archetype's blow comes first."""

    dealt: Blow
    taken: Blow


class Fates(NamedTuple):
    win: float
    lose: float
    dry: float
    unfinished: float


@dataclass(frozen=True)
class Duel:
    """The archetype's chances."""

    wins: tuple[float, ...]  # in each round, from the first
    losses: tuple[float, ...]
    dry: float = 0  # after the last of those rounds
    unfinished: float = 0  # after `MOST_ROUNDS`

    @property
    def fates(self) -> Fates:
        """One is 1 only if the others cannot happen, however the sums were rounded."""
        chances = (fsum(self.wins), fsum(self.losses), self.dry, self.unfinished)
        only_one = sum(map(bool, chances)) == 1
        return Fates(*(float(bool(each)) if only_one else min(each, _NEARLY_SURE) for each in chances))

    @property
    def dries(self) -> tuple[float, ...]:
        return tuple(self.dry * (number == len(self.wins)) for number in range(1, len(self.wins) + 1))

    @property
    def endings(self) -> tuple[float, ...]:
        """The chance that it ends with each round, in any way."""
        return tuple(map(sum, zip(self.wins, self.losses, self.dries, strict=True)))

    @property
    def mean_rounds(self) -> float | None:
        """Of the duels that end, if any does."""
        ended = fsum(self.endings)
        return fsum(number * chance for number, chance in enumerate(self.endings, 1)) / ended if ended else None


def fight(
    rounds: Iterator[Round], health: int | None, foe_health: int | None, most_sums: int = MOST_SUMS
) -> Steps[Duel]:
    """The rounds stop when the archetype runs dry. A side with no health cannot be brought down.

    Raises `TooLargeError` before it starts on more sums than it may take.
    """
    played = []
    for each in islice(rounds, MOST_ROUNDS + 1):
        played.append(each)
        yield
    runs_dry = len(played) <= MOST_ROUNDS
    dealt, taken = ([each[side] for each in played[:MOST_ROUNDS]] for side in (0, 1))
    if _sums(dealt, foe_health) + _sums(taken, health) > most_sums:
        raise TooLargeError(
            "This duel could take more than {limit} sums, which is the limit. "
            "Smaller vital counters, or fewer dice, would bring it within reach.",
            limit=f"{most_sums:,}",
        )
    foe_falls, foe_stands = yield from _worn_down(dealt, foe_health)
    falls, stands = yield from _worn_down(taken, health)
    wins = tuple(chance * stands[before] for before, chance in enumerate(foe_falls))
    losses = tuple(chance * foe_stands[before + 1] for before, chance in enumerate(falls))
    both_stand = stands[-1] * foe_stands[-1]
    return Duel(wins, losses, dry=both_stand) if runs_dry else Duel(wins, losses, unfinished=both_stand)


def _worn_down(blows: Sequence[Blow], health: int | None) -> Steps[tuple[list[float], list[float]]]:
    """The chance of falling to each blow, and that of standing after 0, 1, 2… of them."""
    if health is None or _out_of_reach(blows, health):
        return [0.0] * len(blows), [1.0] * (len(blows) + 1)
    falls, stands, left = [], [1.0], {health: 1.0}
    for blow in blows:
        after = defaultdict[int, float](float)
        fallen, in_a_step = 0.0, _SUMS_IN_A_STEP // len(blow) + 1
        for index, (points, so_far) in enumerate(left.items()):
            for harm, chance in blow:
                if harm < points:
                    after[points - harm] += so_far * chance
                else:
                    fallen += so_far * chance
            if index % in_a_step == 0:
                yield
        left = after
        falls.append(fallen)
        stands.append(sum(left.values()))
    return falls, stands


def _out_of_reach(blows: Sequence[Blow], health: int) -> bool:
    return sum(max(blow)[0] for blow in blows) < health


def _sums(blows: Sequence[Blow], health: int | None) -> int:
    """At most how many `_worn_down` takes: one for each total of harm so far, and each harm that a blow can add."""
    if health is None or _out_of_reach(blows, health):
        return 0
    unit = gcd(*{harm for blow in set(blows) for harm, _ in blow})
    sums, totals, most_harm = 0, 1, 0
    for blow in blows:
        sums += totals * len(blow)
        most_harm += max(blow)[0]
        totals = min(totals * len(blow), min(most_harm, health - 1) // unit + 1)
    return sums
