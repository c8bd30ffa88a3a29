"""Balance on Tasks: chances by bonus and difficulty, what each action buys, and a duel's blows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from tableside.balance.bases import Fighter, Finding
from tableside.balance.duel import NO_BLOW, Blow, Round, past_armour
from tableside.core.campaign.campaign import Campaign
from tableside.core.characters.character import Character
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
    def harms(self) -> str | None:
        return self.attempt.counter if self.attempt.effect == "damage" else None

    @property
    def has_an_amount(self) -> bool:
        return bool(effects.DOES[self.attempt.effect])

    def succeeds_on(self, face: int) -> bool:
        return checks.succeeded(checks.judge(face, self.bonus, self.difficulty))


def uses(rules: Settings, character: Character[TasksSheet]) -> Iterator[TasksUse]:
    table = _table(rules, character)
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


def rounds(rules: Settings, archetype: Fighter, opponent: Fighter) -> Iterator[Round]:
    return map(Round, _blows(rules, archetype, opponent), chain(_blows(rules, opponent, archetype), repeat(NO_BLOW)))


def _blows(rules: Settings, actor: Fighter, target: Fighter) -> Iterator[Blow]:
    """Its strongest attack while its casts last, and then the strongest that takes none."""
    defence = Roller(target.character.id).part(_table(rules, target.character)).bonus
    casts, armour = actor.character.sheet.casts, target.character.sheet.armour
    for use in sorted(actor.attacks, key=lambda use: -round(use.purchase.mean, 9)):
        if use.casts is None:
            yield from repeat(past_armour(_blow(rules, use, defence), armour))
        elif casts:
            yield from repeat(past_armour(_blow(rules, use, defence), armour), casts)
            casts = 0


def _blow(rules: Settings, use: TasksUse, defence: int) -> Blow:
    hit = odds.attack_chance((use.bonus,), use.difficulty, defence, settings=rules)
    return ((0, 1 - hit), *((amount, hit * faces / 100) for amount, faces in _amounts(use.base_effect, rules)))


@lru_cache(maxsize=64)
def _amounts(base: float, rules: Settings) -> tuple[tuple[int, int], ...]:
    """Each effect, with the number of the d100's faces that give it."""
    return tuple(Counter(effects.effect(base, face, rules).amount for face in range(1, 101)).items())


def _table(rules: Settings, character: Character[TasksSheet]) -> TasksCampaign:
    return Campaign("balance", "Balance", "tasks", rules, (), (character,))
