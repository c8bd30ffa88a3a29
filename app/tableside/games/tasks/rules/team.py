"""Who rolls, and with what bonus: a lead, any helpers, and the casts that it costs them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tableside.core.basics import limits, rows
from tableside.core.basics.dice import Request, Role
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named
from tableside.core.campaign.question import Choice
from tableside.core.characters.conditions import Condition
from tableside.games.tasks.rules.checks import MOST_ROLLERS, Assistance
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.sheet import Stat

HELPER_CANNOT_CAST = "{name} has no casts left, so can only give indirect help."


class Part(NamedTuple):
    """A roller's part in a roll, read off their sheet."""

    who: Named
    bonus: int
    trait: Stat | None = None
    skill: Stat | None = None
    benefit: int = 0  # from gear and talents, to the base effect
    conditions: tuple[Condition, ...] = ()  # those that are in the bonus

    @property
    def stats(self) -> tuple[str, ...]:
        return tuple(stat.name for stat in (self.trait, self.skill) if stat)

    def request(self, role: Role, sides: int, seat: int = 0, telling: bool = False) -> Request:
        return Request(role, sides, seat=seat, roller=self.who.name, telling=telling, who=self.who.id)


@dataclass(frozen=True)
class Roller:
    """A character's choice of trait, skill and bonuses; or, with no character, just a bonus."""

    who: str = ""
    trait: int = 0  # with none, their usual defence
    skill: int = 0
    standing: tuple[int, ...] = ()
    extra: int = 0
    seat: int = 0  # tells rollers apart, so that each keeps their die through a correction

    def __post_init__(self) -> None:
        limits.check_number("A bonus", self.extra)

    def part(self, campaign: TasksCampaign, task: str = "") -> Part:
        if not self.who:
            return Part(Named(), self.extra)
        character = campaign.character(self.who)
        sheet = character.sheet
        trait, skill = sheet.usual_defence
        if self.trait:
            trait = rows.need(sheet.traits, self.trait, "trait")
            skill = rows.need(sheet.skills, self.skill, "skill") if self.skill else None
        conditions = character.conditions_for(trait.name, skill.name if skill else "", task)
        others = sum(bonus.bonus for bonus in sheet.standing if bonus.id in self.standing)
        others += sum(condition.modifier for condition in conditions)
        perks = sheet.perks_for(trait.name, skill.name if skill else "") if self.trait else ()
        bonus = trait.bonus + (skill.bonus if skill else 0) + others + sum(perk.modifier for perk in perks) + self.extra
        return Part(character.named, bonus, trait, skill, sum(perk.benefit for perk in perks), conditions)

    def choice(self, campaign: TasksCampaign) -> Choice:
        part = self.part(campaign)
        return Choice(part.trait.id if part.trait else 0, part.skill.id if part.skill else 0)

    def choosing(self, choice: Choice, campaign: TasksCampaign) -> "Roller":
        is_as_asked = choice == self.choice(campaign)
        return self if is_as_asked else replace(self, trait=choice.draws_on, skill=choice.adds)


def with_choice(rollers: Iterable[Roller], who: str, choice: Choice, campaign: TasksCampaign) -> tuple[Roller, ...]:
    return tuple(each.choosing(choice, campaign) if each.who == who else each for each in rollers)


def check_rollers(what: str, rollers: Sequence[Roller]) -> None:
    limits.check_rows(what, [roller.seat for roller in rollers], MOST_ROLLERS - 1)
    limits.check_rows(what, [roller.who for roller in rollers if roller.who], MOST_ROLLERS)


@dataclass(frozen=True)
class Team:
    lead: Roller
    helpers: tuple[Roller, ...] = ()
    assistance: Assistance = "direct"

    def __post_init__(self) -> None:
        check_rollers("helpers", self.helpers)
        if len(set(self.members)) < len(self.members):
            raise RuleError("Nobody can be their own helper.")

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(roller.who for roller in (self.lead, *self.helpers) if roller.who)

    @property
    def casters(self) -> tuple[str, ...]:
        """Who pays if this is a cast: the lead, and direct helpers."""
        return self.members if self.assistance == "direct" else self.members[:1]

    def with_choice(self, who: str, choice: Choice, campaign: TasksCampaign) -> "Team":
        return replace(self, helpers=with_choice(self.helpers, who, choice, campaign))

    def parts(self, campaign: TasksCampaign, task: str = "") -> list[Part]:
        """A saved task is the lead's, so it bears on no helper's conditions."""
        return [self.lead.part(campaign, task), *(helper.part(campaign) for helper in self.helpers)]

    def requests(self, campaign: TasksCampaign) -> list[Request]:
        lead, *others = self.parts(campaign)
        helpers = (
            part.request("help", 20, helper.seat, telling=helper.who in campaign.secrets)
            for helper, part in zip(self.helpers, others, strict=True)
        )
        return [lead.request("roll", 20), *helpers]


def pay_casts(campaign: TasksCampaign, casters: Iterable[str], helpers: Collection[str] = ()) -> TasksCampaign:
    for who in casters:
        character = campaign.character(who)
        sheet = character.sheet
        if who in helpers and not sheet.casts_left:
            raise RuleError(HELPER_CANNOT_CAST, name=character.name)
        if not sheet.casts:
            raise RuleError("{name} has no casts. Give them casts a day on their sheet.", name=character.name)
        if not sheet.casts_left:
            raise RuleError("{name} has no casts left, and needs to sleep.", name=character.name)
        campaign = campaign.with_sheet(who, replace(sheet, casts_used=sheet.casts_used + 1))
    return campaign
