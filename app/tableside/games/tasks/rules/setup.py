"""The choices for a character's next check, contest or roll on a long job."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import check_optional
from tableside.core.basics.values import amended
from tableside.core.campaign.move import Move
from tableside.core.campaign.setup import Override, Setup
from tableside.core.characters.character import Character
from tableside.core.characters.conditions import TimeUnit
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.effects import DOES, EffectKind
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.sheet import SavedTask, TasksSheet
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


def _staying(rollers: Sequence[Roller], leavers: Collection[str]) -> tuple[Roller, ...]:
    return tuple(roller for roller in rollers if roller.who not in leavers)


OF_A_PLAIN_CHECK = _terms(SavedTask(0, "Check", effect="power"))


@dataclass(frozen=True)
class TasksSetup(Setup):
    number_to_reach = "difficulty"
    action_terms = (*_OF_A_TASK, "difficulty")

    on_job: bool = False
    team: Team = _NOBODY_YET
    difficulty: int | None = None
    usual_difficulty: bool = True  # nobody has chosen one, so it is the task's, or else the middle of the ladder
    any_number: bool = False  # it is being typed or stepped, rather than picked from the ladder
    effect: EffectKind = "power"
    effect_bonus: int | None = None
    cast: bool = False
    counter: str = ""
    unit: TimeUnit = "rounds"
    modifier: int = 0
    defenders: tuple[Roller, ...] = ()  # against an effect, only its targets can be
    unaware: bool = False
    job: str = ""  # it stays when the job is put away, so that nobody is moved to another unasked
    task: int = 0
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

    def saved_action(self, sheet: TasksSheet) -> SavedTask | None:
        return rows.find(sheet.tasks, self.task)

    def sheet_terms(self, sheet: TasksSheet) -> dict[str, Any]:
        task = self.saved_action(sheet)
        return _terms(task) if task else {}

    def term(self, name: str) -> object:
        return self.team.lead.extra if name == "extra" else super().term(name)

    def _released(self, terms: Collection[str]) -> Self:
        return amended(super()._released(terms), usual_difficulty=self.usual_difficulty or "difficulty" in terms)

    def fitted(self, campaign: TasksCampaign, character: Character[TasksSheet]) -> Self:
        setup = self._following_the_sheet(character.sheet, campaign.settings.middle)
        setup = amended(
            setup,
            team=_fitted_team(setup.team, campaign, character),
            crew=_fitted_team(self.crew, campaign, character),
        )
        return setup._with_those_present(campaign, character.id)

    def _following_the_sheet(self, sheet: TasksSheet, middle: int) -> Self:
        """If its task is gone, the task's terms go with it: a spell's cast above all."""
        task, terms = self.saved_action(sheet), self.sheet_terms(sheet)
        setup = self._without_lapsed(terms)
        if task:
            setup = setup._with_lead(trait=task.trait, skill=task.skill)._following(terms)
        elif self.task:
            setup = replace(setup, task=0)._following(OF_A_PLAIN_CHECK)
        if setup.is_overridden("difficulty"):
            return setup
        if "difficulty" in terms:
            return amended(setup, usual_difficulty=True)
        return amended(setup, difficulty=middle) if setup.usual_difficulty else setup

    def _following(self, terms: dict[str, Any]) -> Self:
        terms = self._not_overridden(terms)
        return amended(self._with_lead(extra=terms.pop("extra", self.team.lead.extra)), **terms)

    def _with_lead(self, **changes: object) -> Self:
        return amended(self, team=amended(self.team, lead=amended(self.team.lead, **changes)))

    def _with_those_present(self, campaign: TasksCampaign, actor: str) -> Self:
        does = DOES[self.effect]
        setup = self if self.aimed_to in (None, does) else replace(self, defenders=(), unaware=False)
        setup = setup._aimed(campaign, actor, does, [helper.who for helper in self.team.helpers])
        defenders = setup.defenders and _still_there(setup.defenders, campaign, defends=True)
        if not does:
            return amended(setup, targets=(), defenders=defenders)
        return amended(setup, defenders=tuple(each for each in defenders if each.who in ("", *setup.targets)))

    def _after_a_choice(self, earlier: Self, sheet: TasksSheet) -> Self:
        setup, task, lead = self, self.saved_action(sheet), self.team.lead
        if self.difficulty != earlier.difficulty:
            setup = replace(setup, usual_difficulty=False, rolled=False)
        if earlier.job not in ("", self.job):
            setup = replace(setup, crew=Team(self.crew.lead))
        if task and self.task == earlier.task and (task.trait, task.skill) != (lead.trait, lead.skill):
            setup = replace(setup, task=0)
        if setup.task != earlier.task or (setup.rolled and setup._stats != earlier._stats):
            return setup._begun_afresh(earlier, sheet)
        return setup._with_overrides_noted(earlier, sheet)._aimed_at_new_defenders(earlier)

    @property
    def _stats(self) -> tuple[int, int]:
        return self.team.lead.trait, self.team.lead.skill

    def _begun_afresh(self, earlier: Self, sheet: TasksSheet) -> Self:
        """Another task keeps only the targets, and a situation that has been set but not yet rolled in."""
        lead = Roller(self.team.lead.who, *self._stats, standing=() if self.rolled else self.team.lead.standing)
        setup = type(self)(
            team=Team(lead),
            task=self.task,
            job=self.job,
            crew=self.crew,
            secret=self.secret and not self.rolled,
            targets=self.targets,
            several=self.several,
            aimed_to=self.aimed_to,
        )
        if self.rolled or self.usual_difficulty or "difficulty" in earlier.sheet_terms(sheet):
            return setup
        return replace(
            setup,
            difficulty=self.difficulty,
            usual_difficulty=False,
            any_number=self.any_number,
            overrides=(Override("difficulty"),) if self.secret else (),
        )

    def _aimed_at_new_defenders(self, earlier: Self) -> Self:
        """Whoever is chosen to resist an effect becomes one of its targets, in sight with the others."""
        if not DOES[self.effect]:
            return self
        had_effect = bool(DOES[earlier.effect])
        seated = {each.seat: each.who for each in earlier.defenders if had_effect}
        new = [each for each in self.defenders if each.who and each.who not in seated.values()]
        replaced = [seated.get(each.seat) for each in new]
        staying = (who for who in self.targets if who not in replaced)
        targets = tuple(dict.fromkeys((*staying, *(each.who for each in new))))
        return amended(
            self,
            targets=targets,
            several=self.several or len(targets) > 1,
            aimed_to=self.aimed_to if had_effect else DOES[self.effect],
            unaware=self.unaware and bool(targets or not earlier.targets),
        )

    def after_rolling(self) -> Self:
        return self if self.on_job else amended(super().after_rolling(), unaware=False)

    @property
    def rolling(self) -> Team:
        return self.crew if self.on_job else self.team

    @property
    def others(self) -> tuple[str, ...]:
        return (*self.targets, *(each.who for each in (*self.defenders, *self.team.helpers, *self.crew.helpers)))

    def _without(self, others: Collection[str]) -> Self:
        return replace(
            super()._without(others),
            defenders=_staying(self.defenders, others),
            team=replace(self.team, helpers=_staying(self.team.helpers, others)),
            crew=replace(self.crew, helpers=_staying(self.crew.helpers, others)),
        )

    @property
    def called_terms(self) -> tuple[object, ...]:
        return *self._stats, self.team.lead.extra, self.effect, self.cast

    def in_answer_to(self, called: Self) -> Self:
        if self.on_job:
            raise RuleError("The GM has called for a check. Roll that or decline it before you work on a job.")
        return super().in_answer_to(called)

    def without_gm_terms(self) -> Self:
        return self.with_terms_of(type(self)(usual_difficulty=False))

    def with_terms_of(self, gm_setup: Self) -> Self:
        return replace(
            super().with_terms_of(gm_setup),
            usual_difficulty=gm_setup.usual_difficulty,
            difficulty=gm_setup.difficulty,
            defenders=gm_setup.defenders if self._is_aimed_like(gm_setup) else (),
            team=replace(gm_setup.team, lead=self.team.lead, helpers=_staying(gm_setup.team.helpers, self.targets)),
            crew=replace(gm_setup.crew, lead=self.crew.lead),
        )

    def attempt(self, character: Character[TasksSheet]) -> Attempt:
        task = self.saved_action(character.sheet)
        return Attempt(
            team=self.team,
            difficulty=self.difficulty,
            secret=self.secret,
            effect=self.effect,
            effect_bonus=self.effect_bonus,
            cast=self.cast,
            defenders=self.defenders,
            task=task.name if task else "",
            plays_as=task.plays_as if task else "",
            targets=self.targets,
            unaware=self.unaware,
            counter=self.counter,
            unit=self.unit,
            modifier=self.modifier,
            label=self.label,
        )

    def move(self, character: Character[TasksSheet]) -> Move:
        return Work(self.crew, self.job) if self.on_job else self.attempt(character)

    def after(self, move: Move, entry_id: str) -> Self:
        return replace(self, on_job=True, job=entry_id) if isinstance(move, StartJob) else self
