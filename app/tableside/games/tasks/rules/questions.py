"""A defender's and a direct helper's choice of trait and skill."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics.limits import check_number
from tableside.core.campaign.question import Choice, Question
from tableside.games.tasks.rules import checks, odds
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.team import Roller, Team


@dataclass(frozen=True)
class StatsQuestion(Question):
    roller: Roller

    def choices(self, campaign: TasksCampaign) -> list[Choice]:
        sheet = campaign.character(self.who).sheet
        return [Choice(trait.id, skill) for trait in sheet.traits for skill in (0, *(s.id for s in sheet.skills))]

    def usual(self, campaign: TasksCampaign) -> Choice:
        return self.roller.choice(campaign)

    def bonus(self, choice: Choice, campaign: TasksCampaign) -> int:
        return self.roller.choosing(choice, campaign).part(campaign).bonus

    def without_secrets(self) -> Self:
        return type(self)(self.who, replace(self.roller, extra=0))


@dataclass(frozen=True)
class HowToDefend(StatsQuestion):
    kind = "stats_to_defend"
    total: int | None = None  # the attack's, which has succeeded by now

    def chance(self, choice: Choice, campaign: TasksCampaign) -> float | None:
        if self.total is None:
            return None
        bonus = self.bonus(choice, campaign)
        return sum(checks.meets(self.total, face, bonus, campaign.settings) for face in odds.FACES) / 20


@dataclass(frozen=True)
class HowToHelp(StatsQuestion):
    kind = "stats_to_help"
    difficulty: int | None = None
    others: tuple[int, ...] = ()  # the bonuses of the rest of the team

    def __post_init__(self) -> None:
        check_number("The number of helpers", len(self.others), 0, checks.MOST_ROLLERS - 1)

    def chance(self, choice: Choice, campaign: TasksCampaign) -> float | None:
        """That the check succeeds, before anyone's die is looked at."""
        if self.difficulty is None:
            return None
        return odds.check_chance((*self.others, self.bonus(choice, campaign)), self.difficulty, "direct")


def how_to_help(
    team: Team, who: str, difficulty: int | None, campaign: TasksCampaign, task: str = ""
) -> HowToHelp | None:
    """An indirect helper lends only a die, so has nothing to choose."""
    if team.assistance != "direct":
        return None
    others = tuple(part.bonus for part in team.parts(campaign, task) if part.who.id != who)
    return HowToHelp(who, next(each for each in team.helpers if each.who == who), difficulty, others)
