"""The choices for a character's next check, contest or roll on a long job."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from tableside.core import rows
from tableside.core.campaign import Character
from tableside.core.errors import RuleError
from tableside.core.move import Move
from tableside.game import Scene, Setup
from tableside.games.tasks.attempt import Attempt
from tableside.games.tasks.board import TasksBoard, TasksCampaign
from tableside.games.tasks.effects import EffectKind
from tableside.games.tasks.job_moves import StartJob, Work
from tableside.games.tasks.settings import Settings
from tableside.games.tasks.sheet import TasksSheet, check_optional
from tableside.games.tasks.team import Roller, Team, check_rollers

Mode = Literal["check", "contest", "job"]
_NOBODY_YET = Team(Roller())


def _fitted(roller: Roller, sheet: TasksSheet) -> Roller:
    trait, skill = rows.find(sheet.traits, roller.trait), rows.find(sheet.skills, roller.skill)
    return replace(roller, trait=(trait or sheet.traits[0]).id, skill=skill.id if skill else 0)


def _still_there(rollers: Sequence[Roller], campaign: TasksCampaign) -> tuple[Roller, ...]:
    found = ((roller, rows.find(campaign.characters, roller.who)) for roller in rollers)
    return tuple(_fitted(r, other.sheet) if other else r for r, other in found if other or not r.who)


def _fitted_team(team: Team, campaign: TasksCampaign, character: Character[TasksSheet]) -> Team:
    lead = _fitted(replace(team.lead, who=character.id), character.sheet)
    return Team(lead, _still_there(team.helpers, campaign), team.assistance)


def _in_sight(rollers: Sequence[Roller], secrets: Sequence[str]) -> tuple[Roller, ...]:
    return tuple(roller for roller in rollers if roller.who not in secrets)


@dataclass(frozen=True)
class TasksSetup(Setup):
    mode: Mode = "check"
    team: Team = _NOBODY_YET
    difficulty: int | None = 14
    secret: bool = False
    effect: EffectKind = ""
    effect_bonus: int | None = None
    cast: bool = False
    defenders: tuple[Roller, ...] = ()
    project: str = ""
    task: int = 0
    crew: Team = _NOBODY_YET  # for long jobs, so that a check in between leaves their bonus alone

    def __post_init__(self) -> None:
        check_optional("The difficulty", self.difficulty)
        check_optional("The effect bonus", self.effect_bonus)
        check_rollers("defenders", self.defenders)

    def fitted(self, campaign: TasksCampaign, character: Character[TasksSheet]) -> Self:
        projects = campaign.board.projects
        project = rows.find(projects, self.project) or (projects[-1] if projects else None)
        setup = replace(
            self,
            team=_fitted_team(self.team, campaign, character),
            crew=_fitted_team(self.crew, campaign, character),
            defenders=_still_there(self.defenders, campaign),
            project=project.id if project else "",
        )
        task, lead = rows.find(character.sheet.tasks, self.task), setup.team.lead
        if not self.task or (task and (task.trait, task.skill) == (lead.trait, lead.skill)):
            return setup
        # Another trait or skill leaves the saved task, and its terms go with it: a spell's cast above all.
        team = replace(setup.team, lead=replace(lead, extra=0))
        return replace(setup, task=0, team=team, effect="", effect_bonus=None, cast=False)

    @property
    def rolling(self) -> Team:
        return self.crew if self.mode == "job" else self.team

    def concealed(self, secrets: Sequence[str]) -> Self:
        """A secret opponent's part in a roll makes all of the roll secret."""
        team, crew = (replace(each, helpers=_in_sight(each.helpers, secrets)) for each in (self.team, self.crew))
        seen = replace(self, team=team, crew=crew, defenders=_in_sight(self.defenders, secrets))
        others = (*self.rolling.helpers, *(self.defenders if self.mode == "contest" else ()))
        if self.secret or any(other.who in secrets for other in others):
            return replace(seen, difficulty=None, secret=True, defenders=())
        return seen

    def attempt(self, character: Character[TasksSheet]) -> Attempt:
        task = rows.find(character.sheet.tasks, self.task)
        return Attempt(
            team=self.team,
            difficulty=self.difficulty,
            secret=self.secret,
            effect=self.effect,
            effect_bonus=self.effect_bonus,
            cast=self.cast,
            defenders=self.defenders if self.mode == "contest" else (),
            label=task.name if task else "",
        )

    def move(self, character: Character[TasksSheet]) -> Move:
        if self.mode == "job":
            if not self.project:
                raise RuleError("Start a long job first.")
            return Work(self.crew, self.project)
        if self.mode == "contest" and not self.defenders:
            raise RuleError("A contest needs a defender.")
        return self.attempt(character)

    def after(self, move: Move, entry_id: str) -> Self:
        return replace(self, mode="job", project=entry_id) if isinstance(move, StartJob) else self


TasksScene = Scene[Settings, TasksSheet, TasksBoard, TasksSetup]
