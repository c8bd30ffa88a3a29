"""A pass-or-fail check that the GM asks for, with its trait and skill by name."""

from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.basics.rows import called
from tableside.core.characters.character import Character
from tableside.core.rolls.terms import Terms, need_called
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.games.tasks.rules.team import Roller, Team


@dataclass(frozen=True)
class TasksTerms(Terms):
    trait: str
    difficulty: int
    skill: str = ""
    skill_optional: bool = False  # whoever lacks it rolls the trait alone

    def __post_init__(self) -> None:
        super().__post_init__()
        limits.check_name("A trait", self.trait)
        limits.check_text("A name", self.skill)
        limits.check_number("The difficulty", self.difficulty)

    def choices(self, character: Character[TasksSheet]) -> TasksSetup:
        sheet = character.sheet
        trait = need_called(self.trait, "trait", sheet.traits, character).id
        unskilled = not self.skill or (self.skill_optional and not called(self.skill, sheet.skills))
        skill = 0 if unskilled else need_called(self.skill, "skill", sheet.skills, character).id
        team = Team(Roller(character.id, trait, skill))
        return TasksSetup(team=team, difficulty=self.difficulty, usual_difficulty=False, effect="")
