"""The fields for a check that the GM asks for."""

from collections.abc import Sequence

import htpy as h

from tableside.core.basics.rows import names_among
from tableside.core.characters.character import Character
from tableside.game import Asking
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.odds import check_chance
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.games.tasks.rules.terms import TasksTerms
from tableside.games.tasks.screens import controls
from tableside.widgets.fields import name_choice, toggle
from tableside.widgets.slots import Slot


def _usual(settings: Settings, sheet: TasksSheet) -> TasksTerms:
    return TasksTerms(sheet.traits[0].name, settings.middle)


def _fields(terms: Slot[TasksTerms], settings: Settings, characters: Sequence[Character[TasksSheet]]) -> h.Node:
    traits = names_among(trait for each in characters for trait in each.sheet.traits)
    skills = names_among(skill for each in characters for skill in each.sheet.skills)
    return [
        name_choice(terms.at(lambda t: t.trait), "Trait", traits),
        name_choice(terms.at(lambda t: t.skill), "Skill", skills, blank="No skill"),
        terms.value.skill and toggle(terms.at(lambda t: t.skill_optional), "Without the skill, roll the trait alone"),
        controls.difficulty(terms.at(lambda t: t.difficulty), settings, None, optional=False),
    ]


def _chance(attempt: Attempt, campaign: TasksCampaign) -> float | None:
    bonuses = tuple(part.bonus for part in attempt.parts(campaign))
    return None if attempt.difficulty is None else check_chance(bonuses, attempt.difficulty, attempt.team.assistance)


ASKING = Asking(TasksTerms, _usual, _fields, _chance)
