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

    def __post_init__(self) -> None:
        check_optional("The difficulty", self.difficulty)
        check_optional("The effect bonus", self.effect_bonus)
        check_rollers("defenders", self.defenders)

    def fitted(self, campaign: TasksCampaign, character: Character[TasksSheet]) -> Self:
        lead = _fitted(replace(self.team.lead, who=character.id), character.sheet)
        task = rows.find(character.sheet.tasks, self.task)
        projects = campaign.board.projects
        project = rows.find(projects, self.project) or (projects[-1] if projects else None)
        return replace(
            self,
            team=Team(lead, _still_there(self.team.helpers, campaign), self.team.assistance),
            defenders=_still_there(self.defenders, campaign),
            project=project.id if project else "",
            task=task.id if task and (task.trait, task.skill) == (lead.trait, lead.skill) else 0,
        )

    def concealed(self, secrets: Sequence[str]) -> Self:
        """A secret opponent's part in a roll makes all of the roll secret."""
        others = (*self.team.helpers, *(self.defenders if self.mode == "contest" else ()))
        if not self.secret and all(other.who not in secrets for other in others):
            return replace(self, defenders=tuple(other for other in self.defenders if other.who not in secrets))
        helpers = tuple(helper for helper in self.team.helpers if helper.who not in secrets)
        return replace(self, team=replace(self.team, helpers=helpers), difficulty=None, secret=True, defenders=())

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
            return Work(self.team, self.project)
        if self.mode == "contest" and not self.defenders:
            raise RuleError("A contest needs a defender.")
        return self.attempt(character)

    def after(self, move: Move, entry_id: str) -> Self:
        return replace(self, mode="job", project=entry_id) if isinstance(move, StartJob) else self


TasksScene = Scene[Settings, TasksSheet, TasksBoard, TasksSetup]
