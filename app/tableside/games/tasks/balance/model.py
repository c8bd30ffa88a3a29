"""Balance on Tasks: chances by bonus and difficulty, what each action buys, and a duel's blows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tableside.balance.bases import Fighter, Finding
from tableside.balance.duel import Blow
from tableside.core.campaign.campaign import Campaign
from tableside.core.characters.character import Character
from tableside.core.characters.effect import Does
from tableside.games.tasks.rules import checks, effects, odds
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.odds import EffectOdds
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.games.tasks.rules.team import Roller

_STEPS_OF_BONUS = 12


def chances(rules: Settings) -> dict[int, list[float]]:
    """By bonus, the chance at each rung. The bonuses run from 0 to one that fails the top rung only on a natural 1."""
    enough = max(1, rules.rungs[-1].number - 2)
    step = -(-enough // _STEPS_OF_BONUS)
    return {
        bonus: [odds.check_chance((bonus,), rung.number) for rung in rules.rungs]
        for bonus in range(0, enough + step, step)
    }


class Purchase(NamedTuple):
    """What one roll buys, with no defence."""

    chance: float
    effect: EffectOdds  # given a success

    @property
    def mean(self) -> float:
        return self.chance * self.effect.mean


@dataclass(frozen=True)
class TasksUse:
    attempt: Attempt
    bonus: int
    difficulty: int
    base_effect: float
    casts: int | None  # a day, if it takes one
    purchase: Purchase

    @property
    def name(self) -> str:
        return self.attempt.task

    @property
    def does(self) -> Does:
        return effects.DOES[self.attempt.effect]

    @property
    def counter(self) -> str:
        return self.attempt.counter

    @property
    def can_be_rolled(self) -> bool:
        return self.casts != 0

    @property
    def has_an_amount(self) -> bool:
        return bool(self.does)

    def succeeds_on(self, face: int) -> bool:
        return checks.succeeded(checks.judge(face, self.bonus, self.difficulty))

    def at_least(self, measure: int, pushed: bool) -> float:
        """A push can make a roll worse, so only a failure is pushed."""
        chance = odds.measure_chance(measure, (self.bonus,), self.difficulty)
        if not pushed:
            return chance
        ways = round(chance * 20)  # in whole numbers, what cannot happen stays at exactly 0

        def ways_after(face: int) -> int:
            if checks.judge(face, self.bonus, self.difficulty) == "failure":
                return ways
            return 20 * (checks.measure(face + self.bonus - self.difficulty, self.succeeds_on(face)) >= measure)

        return sum(map(ways_after, odds.FACES)) / 400

    def mean_harm(self, table: TasksCampaign) -> float | None:
        can_pay = not self.attempt.cast or table.character(self.attempt.actor).sheet.casts_left
        return self.purchase.mean if can_pay else None

    def strike(self, table: TasksCampaign, target: str) -> tuple[Blow, TasksCampaign]:
        blow = _blow(self.bonus, self.difficulty, Roller(target).part(table).bonus, self.base_effect, table.settings)
        return blow, self.attempt.paid_for(table)


def uses(rules: Settings, character: Character[TasksSheet]) -> Iterator[TasksUse]:
    table: TasksCampaign = Campaign("balance", "Balance", "tasks", rules, (), (character,))
    for task in character.sheet.tasks:
        attempt = TasksSetup(task=task.id).fitted(table, character).attempt(character)
        assert attempt.difficulty is not None, "fitting gives a task with none the middle of the ladder"
        part = attempt.team.lead.part(table)
        base, casts = attempt.base_effect(part, rules), character.sheet.casts if attempt.cast else None
        purchase = Purchase(odds.check_chance((part.bonus,), attempt.difficulty), odds.effect_odds(base, rules))
        yield TasksUse(attempt, part.bonus, attempt.difficulty, base, casts, purchase)


def findings(rules: Settings, fighter: Fighter) -> Iterator[Finding]:
    for use in fighter.uses:
        if use.casts == 0:
            yield Finding("{what} takes a cast, and there are none for {who}.", use.name)
        elif use.has_an_amount and not use.purchase.effect.highest:
            yield Finding("{what} always has an effect of 0 for {who}.", use.name)
        elif not use.succeeds_on(19):
            yield Finding("{what} succeeds only on a natural 20 for {who}, at its usual difficulty.", use.name)
        elif use.succeeds_on(2):
            yield Finding("{what} fails only on a natural 1 for {who}, at its usual difficulty.", use.name)


@lru_cache(maxsize=256)
def _blow(bonus: int, difficulty: int, defence: int, base: float, rules: Settings) -> Blow:
    hit = odds.attack_chance((bonus,), difficulty, defence, settings=rules)
    return ((0, 1 - hit), *((amount, hit * faces / 100) for amount, faces in _amounts(base, rules)))


@lru_cache(maxsize=64)
def _amounts(base: float, rules: Settings) -> tuple[tuple[int, int], ...]:
    """Each effect, with the number of the d100's faces that give it."""
    return tuple(Counter(effects.effect(base, face, rules).amount for face in range(1, 101)).items())
