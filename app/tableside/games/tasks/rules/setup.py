"""The choices for a character's next check, contest or roll on a long job."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tableside.core import rows
from tableside.core.campaign import Character
from tableside.core.conditions import TimeUnit
from tableside.core.move import Move
from tableside.core.setup import Setup
from tableside.core.values import amended
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.effects import DOES, EffectKind
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.shared import TasksCampaign
from tableside.games.tasks.rules.sheet import SavedTask, TasksSheet, check_optional
from tableside.games.tasks.rules.team import Roller, Team, check_rollers
from tableside.games.tasks.rules.work import Work

_NOBODY_YET = Team(Roller())
_OF_A_TASK = ("extra", "effect", "effect_bonus", "cast", "counter", "unit", "modifier")


def _fitted(roller: Roller, sheet: TasksSheet, defends: bool = False) -> Roller:
    """With a trait that is gone, a defender falls back on their usual defence, and anyone else on their first."""
    trait, skill = rows.find(sheet.traits, roller.trait), rows.find(sheet.skills, roller.skill)
    standing = tuple(each for each in roller.standing if rows.find(sheet.standing, each))
    if defends and trait is None:
        return amended(roller, trait=0, skill=0, standing=standing)
    return amended(roller, trait=(trait or sheet.traits[0]).id, skill=skill.id if skill else 0, standing=standing)


def _still_there(rollers: Sequence[Roller], campaign: TasksCampaign, defends: bool = False) -> tuple[Roller, ...]:
    found = ((roller, rows.find(campaign.characters, roller.who)) for roller in rollers)
    return tuple(_fitted(r, other.sheet, defends) if other else r for r, other in found if other or not r.who)


def _fitted_team(team: Team, campaign: TasksCampaign, character: Character[TasksSheet]) -> Team:
    lead = _fitted(amended(team.lead, who=character.id), character.sheet)
    return amended(team, lead=lead, helpers=team.helpers and _still_there(team.helpers, campaign))


def _terms(task: SavedTask) -> dict[str, Any]:
    terms = {name: getattr(task, name) for name in _OF_A_TASK}
    return terms if task.difficulty is None else {**terms, "difficulty": task.difficulty}


@dataclass(frozen=True)
class TasksSetup(Setup):
    on_job: bool = False
    team: Team = _NOBODY_YET
    difficulty: int | None = None
    usual_difficulty: bool = True  # nobody has chosen one, so it is the middle of the ladder
    any_number: bool = False  # it is being typed or stepped, rather than picked from the ladder
    rolled: bool = False  # with this difficulty, which therefore does not carry over to another task
    effect: EffectKind = "power"
    effect_bonus: int | None = None
    cast: bool = False
    counter: str = ""
    unit: TimeUnit = "rounds"
    modifier: int = 0
    defenders: tuple[Roller, ...] = ()
    unaware: bool = False
    job: str = ""  # it stays when the job is put away, so that nobody is moved to another unasked
    task: int = 0
    own_terms: tuple[str, ...] = ()  # those of the task's terms that the player has changed
    crew: Team = _NOBODY_YET  # for long jobs, so that a check in between leaves their bonus alone

    def __post_init__(self) -> None:
        super().__post_init__()
        check_optional("The difficulty", self.difficulty)
        check_optional("The effect bonus", self.effect_bonus)
        check_rollers("defenders", self.defenders)

    @classmethod
    def usual(cls, character: Character[TasksSheet]) -> Self:
        attacks_first = sorted(character.sheet.tasks, key=lambda task: task.effect != "damage")
        return cls(task=attacks_first[0].id if attacks_first else 0)

    def fitted(self, campaign: TasksCampaign, character: Character[TasksSheet]) -> Self:
        task = rows.find(character.sheet.tasks, self.task)
        setup = amended(self, difficulty=campaign.settings.middle) if self.usual_difficulty else self
        setup = setup._following(task) if task else setup._without_task()
        return amended(
            setup,
            team=_fitted_team(setup.team, campaign, character),
            crew=_fitted_team(self.crew, campaign, character),
            defenders=self.defenders and _still_there(self.defenders, campaign, defends=True),
            targets=self.targets_in(campaign, [helper.who for helper in self.team.helpers]),
        )

    def changed_from(self, earlier: Self, character: Character[TasksSheet]) -> Self:
        """Whoever was to be harmed is not healed instead, so a new kind of effect starts with nobody."""
        setup = self._with_own_terms(earlier, character)
        task = rows.find(character.sheet.tasks, setup.task)
        if DOES[earlier.effect] in ("", DOES[(setup._following(task) if task else setup).effect]):
            return setup
        return replace(setup, targets=(), defenders=(), unaware=False)

    def _with_own_terms(self, earlier: Self, character: Character[TasksSheet]) -> Self:
        setup = self
        if self.difficulty != earlier.difficulty or self.usual_difficulty != earlier.usual_difficulty:
            setup = replace(self, usual_difficulty=False, rolled=False)
        elif self.rolled and self._doing != earlier._doing:
            setup = replace(self, usual_difficulty=True, any_number=False, rolled=False, secret=False)
        task, lead = rows.find(character.sheet.tasks, self.task), self.team.lead
        if task and self.task != earlier.task:
            return replace(setup, own_terms=("difficulty",) if setup.secret else ())
        if task is None or (task.trait, task.skill) != (lead.trait, lead.skill):
            return amended(setup, task=earlier.task)._without_task()
        chosen = {**vars(self), "extra": lead.extra}
        return amended(setup, own_terms=tuple(k for k, v in _terms(task).items() if chosen[k] != v))

    @property
    def _doing(self) -> tuple[int, int, int]:
        return self.task, self.team.lead.trait, self.team.lead.skill

    def after_rolling(self) -> Self:
        return self if self.on_job else amended(super().after_rolling(), rolled=True, unaware=False)

    def _following(self, task: SavedTask) -> Self:
        terms = {k: v for k, v in _terms(task).items() if k not in self.own_terms}
        lead = amended(
            self.team.lead, trait=task.trait, skill=task.skill, extra=terms.pop("extra", self.team.lead.extra)
        )
        return amended(self, team=amended(self.team, lead=lead), **terms)

    def _without_task(self) -> Self:
        """A saved task's terms go with it: a spell's cast above all."""
        if not self.task:
            return self
        lead = self.team.lead
        plain_check = SavedTask(0, "Check", lead.trait, lead.skill, effect="power")
        return replace(self, task=0, own_terms=())._following(plain_check)

    @property
    def rolling(self) -> Team:
        return self.crew if self.on_job else self.team

    def involves_others(self) -> bool:
        return bool(self.targets or self.defenders or self.team.helpers or self.crew.helpers)

    def without_gm_terms(self) -> Self:
        return self.with_terms_of(type(self)())

    def with_terms_of(self, gm_setup: Self) -> Self:
        return replace(
            self,
            usual_difficulty=False,
            difficulty=gm_setup.difficulty,
            secret=gm_setup.secret,
            defenders=gm_setup.defenders,
            team=replace(gm_setup.team, lead=self.team.lead),
            crew=replace(gm_setup.crew, lead=self.crew.lead),
            own_terms=(*(term for term in self.own_terms if term != "difficulty"), "difficulty"),
        )

    def attempt(self, character: Character[TasksSheet]) -> Attempt:
        task = rows.find(character.sheet.tasks, self.task)
        return Attempt(
            team=self.team,
            difficulty=self.difficulty,
            secret=self.secret,
            effect=self.effect,
            effect_bonus=self.effect_bonus,
            cast=self.cast,
            defenders=self.defenders,
            task=task.name if task else "",
            targets=self._everyone_aimed_at if DOES[self.effect] else (),
            unaware=self.unaware,
            counter=self.counter,
            unit=self.unit,
            modifier=self.modifier,
            label=self.label,
        )

    @property
    def _everyone_aimed_at(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.targets, *(defender.who for defender in self.defenders if defender.who))))

    def move(self, character: Character[TasksSheet]) -> Move:
        return Work(self.crew, self.job) if self.on_job else self.attempt(character)

    def after(self, move: Move, entry_id: str) -> Self:
        return replace(self, on_job=True, job=entry_id) if isinstance(move, StartJob) else self
