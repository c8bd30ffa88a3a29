"""A character's traits, skills, casts, saved tasks and counters."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.characters.conditions import TimeUnit
from tableside.core.characters.counters import Level, outlined
from tableside.core.characters.recovery import Period
from tableside.core.characters.sheet import Sheet, Strengths
from tableside.games.tasks.rules.effects import EffectKind

CASTS = 99


@dataclass(frozen=True)
class Stat:
    """A trait or a skill."""

    id: int
    name: str
    score: int
    own_bonus: int | None = None

    def __post_init__(self) -> None:
        limits.check_name("A trait or skill", self.name)
        limits.check_number("A score", self.score, 0)
        limits.check_optional("A bonus", self.own_bonus)

    @property
    def bonus(self) -> int:
        return self.score // 10 if self.own_bonus is None else self.own_bonus

    def as_shown(self, field: str) -> object:
        return self.bonus if field == "own_bonus" else getattr(self, field)


@dataclass(frozen=True)
class StandingBonus:
    """A bonus that a character always has to hand, such as a racial one."""

    id: int
    name: str
    bonus: int

    def __post_init__(self) -> None:
        limits.check_name("A standing bonus", self.name)
        limits.check_number("A bonus", self.bonus)


@dataclass(frozen=True)
class SavedTask:
    owners_fields: ClassVar = ("plays_as",)

    id: int
    name: str
    trait: int = 0
    skill: int = 0
    extra: int = 0
    difficulty: int | None = None
    effect: EffectKind = ""
    effect_bonus: int | None = None
    cast: bool = False
    counter: str = ""  # what its damage or repair goes to; none means the vital one
    unit: TimeUnit = "rounds"  # of its duration
    modifier: int = 0  # to the rolls of whoever is under it, for that time
    plays_as: str = ""  # the game's action whose costs and outcomes it keeps under another name

    def __post_init__(self) -> None:
        limits.check_name("A saved task", self.name)
        limits.check_number("An extra bonus", self.extra)
        limits.check_optional("A difficulty", self.difficulty)
        limits.check_optional("An effect bonus", self.effect_bonus)
        limits.check_text("A counter’s name", self.counter)
        limits.check_text("A name", self.plays_as)
        limits.check_number("A condition’s modifier", self.modifier, -99, 99)


@dataclass(frozen=True)
class TasksSheet(Sheet):
    pointers: ClassVar = {"trait": "traits", "skill": "skills", "defence_trait": "traits", "defence_skill": "skills"}
    from_a_template: ClassVar = ("casts", "defence_trait", "defence_skill")

    traits: tuple[Stat, ...]
    skills: tuple[Stat, ...] = ()
    standing: tuple[StandingBonus, ...] = ()
    casts: int = 0
    casts_used: int = 0
    tasks: tuple[SavedTask, ...] = ()
    defence_trait: int = 0  # with none, the first
    defence_skill: int = 0
    casts_before_lowering: Level | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.traits:
            raise RuleError("A character needs at least one trait.")
        limits.check_rows("traits", [trait.id for trait in self.traits])
        limits.check_rows("skills", [skill.id for skill in self.skills])
        limits.check_rows("standing bonuses", [bonus.id for bonus in self.standing])
        limits.check_rows("saved tasks", [task.id for task in self.tasks])
        limits.check_number("Casts a day", self.casts, 0, CASTS)
        limits.check_number("Casts used", self.casts_used, 0, self.casts)
        for task in self.tasks:
            if rows.find(self.traits, task.trait) is None:
                raise RuleError(
                    "{name} uses a trait that would be gone. Change or remove that task first.", name=task.name
                )
            if task.skill and rows.find(self.skills, task.skill) is None:
                raise RuleError(
                    "{name} uses a skill that would be gone. Change or remove that task first.", name=task.name
                )

    @property
    def casts_left(self) -> int:
        return self.casts - self.casts_used

    @property
    def needs_sleep(self) -> bool:
        """Whether it has anything that only sleep brings back."""
        uses = any(item.uses and item.recovers == "rest" for item in self.gear)
        return bool(self.casts) or uses or any(counter.recovers == "rest" for counter in self.counters)

    @property
    def usual_defence(self) -> tuple[Stat, Stat | None]:
        return rows.find(self.traits, self.defence_trait) or self.traits[0], rows.find(self.skills, self.defence_skill)

    def rollable(self) -> tuple[tuple[Stat, ...], tuple[Stat, ...], tuple[SavedTask, ...]]:
        return self.traits, self.skills, self.tasks

    def named_by_actions(self) -> set[str]:
        return {name_key(task.counter) for task in self.tasks if task.effect in ("damage", "repair")}

    def revised(self, edited: Self) -> Self:
        left, before = Level(self.casts_left, self.casts).resized(edited.casts, self.casts_before_lowering)
        return replace(super().revised(edited), casts_used=edited.casts - left, casts_before_lowering=before)

    def slept(self) -> Self:
        return (
            replace(self, casts_used=0, casts_before_lowering=None)
            if self.casts_used or self.casts_before_lowering
            else self
        )

    def fresh(self) -> Self:
        return super().fresh().slept()

    def scores(self) -> Iterator[tuple[str, int]]:
        yield from ((stat.name, stat.score) for stat in self.traits + self.skills)
        yield from super().scores()

    def points_left(self) -> Iterator[tuple[str, int]]:
        yield from super().points_left()
        yield "Casts", self.casts_left

    def strengths(self) -> Strengths:
        yield from super().strengths()
        yield "casts", self.casts
        yield "casts left", self.casts_left
        for among, stats in (("trait", self.traits), ("skill", self.skills)):
            for stat in stats:
                yield (among, name_key(stat.name)), stat.score
                yield (among, name_key(stat.name), "bonus"), stat.bonus
        for standing in self.standing:
            yield ("standing", standing.id), standing.bonus
        for task in self.tasks:
            yield ("extra", task.id), task.extra
            if task.effect:  # any other only saves choices that each roll offers
                key = (task.id, task.effect, task.counter, task.unit, task.difficulty, task.effect_bonus is None)
                yield ("task", *key), 1 if task.cast else 2
                yield ("effect", *key), task.effect_bonus or 0
                yield ("while it lasts", *key), abs(task.modifier)

    def outline(self) -> Self:
        """Its one trait, with no id, stands for its usual defence."""
        trait, skill = self.usual_defence
        return type(self)(
            (Stat(0, trait.name, 0, trait.bonus + (skill.bonus if skill else 0)),),
            counters=outlined(self.counters),
            gear=self.outlined_gear(),
        )

    def outline_with(self, limits_shown: Collection[str]) -> Self:
        _, skill = self.usual_defence
        if skill is None or name_key(skill.name) not in map(name_key, limits_shown):
            return self.outline()
        return replace(self.outline(), skills=(Stat(1, skill.name, 0, 0),), defence_skill=1)

    def recovered(self, settings: object, passed: Period) -> Self:
        sheet = super().recovered(settings, passed)
        return sheet if passed == "round" else sheet.slept()
