"""The facts that a check or a contest leaves in the log."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics.dice import check_face
from tableside.core.basics.facts import Facts, HiddenRoll, Named, Secrecy, SeenDefence
from tableside.core.basics.limits import COUNT, check_number
from tableside.core.characters.conditions import TimeUnit
from tableside.core.harm.effects import Affected, EffectMove, Impact, Outcome, ResultFacts, known_impacts
from tableside.games.tasks.rules import checks
from tableside.games.tasks.rules.d20 import D20Roll
from tableside.games.tasks.rules.effects import EffectKind


@dataclass(frozen=True)
class Defence:
    who: Named
    hit: bool
    d20: int = 0  # none is rolled against a miss or a natural 20
    bonus: int = 0

    def __post_init__(self) -> None:
        if self.d20:
            check_face(self.d20, 20)


@dataclass(frozen=True)
class Attempted(ResultFacts):
    kind = "attempted"
    roll: D20Roll
    task: str = ""
    stats: tuple[str, ...] = ()  # the names of the trait and the skill
    cast: bool = False
    effect: EffectKind = ""
    d100: int = 0
    amount: int = 0
    defences: tuple[Defence, ...] = ()
    base_halves: int = 0  # the effect before the power die, which can end in a half
    label: str = ""
    unit: TimeUnit | None = None  # of a duration
    as_rolled: int | None = None  # the amount, if the GM has ruled another
    targets: tuple[Named, ...] = ()
    impacts: tuple[Impact, ...] = ()
    is_verdict: bool = False  # on an earlier roll, which these facts repeat

    def __post_init__(self) -> None:
        if self.effect or self.d100:
            check_face(self.d100, 100)
        check_number("The effect", self.amount, 0, COUNT)

    @property
    def reached(self) -> tuple[str, ...]:
        """The targets of a success whom no defence saved. A defender who is just a bonus stands for any with none."""
        defended = {defence.who.id for defence in self.defences}
        held = {defence.who.id for defence in self.defences if not defence.hit}
        unsaved = (each.id for each in self.targets if (each.id if each.id in defended else "") not in held)
        return tuple(unsaved) if checks.succeeded(self.roll.outcome) else ()

    @property
    def takes_effect(self) -> bool:
        gets_through = not self.defences or any(defence.hit for defence in self.defences) or bool(self.reached)
        return checks.succeeded(self.roll.outcome) and gets_through

    @property
    def measure(self) -> int:
        """S14. A roll that was judged with no difficulty has only just succeeded, or only just failed."""
        roll, succeeded = self.roll, checks.succeeded(self.roll.outcome)
        if succeeded and not self.takes_effect:
            return -1
        return checks.measure(0 if roll.difficulty is None else roll.total - roll.difficulty, succeeded)

    def after(self, outcome: Outcome) -> Self:
        return replace(self, impacts=outcome.impacts)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        if self.is_verdict and secrecy.outcome:
            return Affected(self.impacts).for_players(secrecy)
        if self.roll.lead.who.id in secrecy.subjects:
            if secrecy.outcome:  # that a defence was rolled at all would tell that the attack succeeded
                return None
            seen = (each for each in self.defences if each.d20 and each.who.id not in ("", *secrecy.subjects))
            dice = tuple(SeenDefence(each.who, 20, (each.d20,)) for each in seen)
            return HiddenRoll(self.takes_effect if self.roll.outcome else None, dice)
        defences = (Defence(Named(), d.hit) if d.who.id in secrecy.subjects else d for d in self.defences)
        return Attempted(
            roll=self.roll.for_players(secrecy),
            task=self.task,
            stats=self.stats,
            cast=self.cast,
            effect=self.effect,
            d100=self.d100,
            amount=self.amount,
            defences=() if secrecy.outcome else tuple(defences),
            base_halves=self.base_halves,
            label="" if secrecy.outcome else self.label,
            unit=self.unit,
            as_rolled=self.as_rolled,
            targets=tuple(target for target in self.targets if target.id not in secrecy.subjects),
            impacts=() if secrecy.outcome else known_impacts(self.impacts, secrecy),
            is_verdict=self.is_verdict,
        )

    def ruled_by(self, move: EffectMove) -> "Attempted":
        amount, as_rolled = move.ruling_on(self.amount), self.amount if self.as_rolled is None else self.as_rolled
        return self if amount == self.amount else replace(self, amount=amount, as_rolled=as_rolled)
