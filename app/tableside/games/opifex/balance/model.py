"""Balance on Opifex: chances by maximum and effort, what a full pool buys, and a duel's blows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from tableside.balance.bases import Fighter, Finding
from tableside.balance.duel import Blow, TooLargeError
from tableside.core.campaign.campaign import Campaign
from tableside.core.characters.character import Character
from tableside.core.characters.effect import Does
from tableside.games.opifex.rules import effort, odds
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.odds import DicePool
from tableside.games.opifex.rules.settings import Settings
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, Pool

MOST_DICE = 200
EFFORTS = range(1, 7)
_UNOPPOSED = DicePool(0, 0)


def chances(die: int, needed: int) -> dict[int, list[float]]:
    """By maximum, the chance at each of the `EFFORTS` that such a pool can pay."""
    return {
        maximum: [odds.chance(maximum=maximum, effort=spent, needed=needed, die=die) for spent in EFFORTS[:maximum]]
        for maximum in range(1, die + 1)
    }


class Purchase(NamedTuple):
    """What a full pool buys on average, with no defence and no recovery."""

    chance: float  # of its first roll
    rolls: int
    successes: float
    benefit: float  # from the rolls that succeed


@dataclass(frozen=True)
class OpifexUse:
    act: Act  # from a full pool
    pool: Pool
    extra_dice: int
    die: int
    purchase: Purchase | None = None  # none if it rolls more than `MOST_DICE`

    @property
    def name(self) -> str:
        return self.act.action

    @property
    def does(self) -> Does:
        return self.act.does

    @property
    def counter(self) -> str:
        return self.act.counter

    @property
    def can_be_rolled(self) -> bool:
        return bool(self.purchase and self.pool.maximum)

    @property
    def needed(self) -> int:
        return self.act.needed or 1

    def dice(self, spent: int) -> DicePool:
        return DicePool(effort.dice_count(spent, self.extra_dice), self.pool.maximum)

    def mean_benefit(self, spent: int) -> float:
        return self.act.benefit * _mean_successes(self.dice(spent), self.die, self.needed)

    def at_least(self, measure: int, pushed: bool) -> float:
        dice = self.dice(self.act.effort)
        dice, die = odds.with_a_push(dice, self.die) if pushed else (dice, self.die)
        return odds.chance_against(dice, (), self.needed + measure, die)

    def mean_harm(self, table: OpifexCampaign) -> float | None:
        if self.purchase is None:
            raise TooLargeError(
                "{name} rolls more than {limit} dice for {action}, which is the limit.",
                name=table.character(self.act.who).name,
                limit=MOST_DICE,
                action=self.name,
            )
        return self.mean_benefit(spent) if (spent := self._effort(table)) else None

    def strike(self, table: OpifexCampaign, target: str) -> tuple[Blow, OpifexCampaign]:
        act = replace(self.act, effort=self._effort(table), targets=(target,))
        (defender,) = act.defenders(table)
        defence, harms = DicePool(defender.dice, defender.pool.maximum), defaultdict[int, float](float)
        for successes, chance in _successes_left(self.dice(act.effort), defence, self.die):
            harms[act.benefit * successes if effort.verdict(successes, self.needed) else 0] += chance
        return tuple(harms.items()), act.paid_for(table)

    def _effort(self, table: OpifexCampaign) -> int:
        return min(self.act.effort, table.character(self.act.who).sheet.pool(self.pool.id).current)

    def from_a_full_pool(self, most_rolls: int | None = None) -> Purchase:
        usual = self.act.effort
        efforts = [min(usual, left) for left in range(self.pool.maximum, 0, -usual)][:most_rolls]
        return Purchase(
            odds.chance_against(self.dice(usual), (), self.needed, self.die),
            len(efforts),
            fsum(_mean_successes(self.dice(spent), self.die, 1) for spent in efforts),
            fsum(map(self.mean_benefit, efforts)),
        )


def uses(rules: Settings, character: Character[OpifexSheet]) -> Iterator[OpifexUse]:
    table: OpifexCampaign = Campaign("balance", "Balance", "opifex", rules, (), (character,))
    for action in character.sheet.actions:
        act = OpifexSetup(action=action.id).fitted(table, character).move(character)
        use = OpifexUse(act, character.sheet.pool(act.pool), act.extra_dice(table), rules.die)
        yield use if use.dice(act.effort).dice > MOST_DICE else replace(use, purchase=use.from_a_full_pool())


def findings(rules: Settings, fighter: Fighter) -> Iterator[Finding]:
    for pool in fighter.character.sheet.pools:
        if effort.is_success(rules.die, pool.maximum):
            yield Finding("No die of {what} can fail for {who}: the maximum reaches the die’s highest face.", pool.name)
    for use in fighter.uses:
        if use.purchase is None:
            yield Finding("{what} is not worked out for {who}: it rolls more than {limit} dice.", use.name, MOST_DICE)
        elif use.needed > use.dice(use.pool.maximum).dice:
            yield Finding(
                "{what} cannot succeed for {who}: it needs more {successes} than a full {pool} has dice.", use.name
            )
        elif use.needed > use.dice(use.act.effort).dice:
            yield Finding(
                "{what} cannot succeed at the usual {effort} for {who}: it needs more {successes} than that buys dice.",
                use.name,
            )


@lru_cache(maxsize=512)
def _mean_successes(dice: DicePool, die: int, needed: int) -> float:
    """A roll with fewer than are needed counts as none."""
    return fsum(count * chance for count, chance in _successes_left(dice, _UNOPPOSED, die) if count >= needed)


@lru_cache(maxsize=256)
def _successes_left(attack: DicePool, defence: DicePool, die: int) -> tuple[tuple[int, float], ...]:
    """Each number that can be left after the defence, with its chance."""
    left, cancelled = defaultdict[int, float](float), _successes(defence, die)
    for successes, chance in _successes(attack, die):
        for against, other_chance in cancelled:
            left[effort.after_defence(successes, against)] += chance * other_chance
    return tuple(left.items())


def _successes(dice: DicePool, die: int) -> list[tuple[int, float]]:
    throws = die**dice.dice
    return [(count, ways / throws) for count, ways in enumerate(odds.ways_by_successes(dice, die)) if ways]
