"""Experience, which the GM awards and a character pays for advancement. Each game says what that raises."""

from dataclasses import dataclass, replace

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.characters.character import Character
from tableside.core.characters.sheet import S


@dataclass(frozen=True)
class Awarded(Facts):
    kind = "awarded"
    points: int
    who: Named | None = None  # nobody in particular means each of the party
    only: tuple[Named, ...] = ()  # those of the party who were present, if not all were


@dataclass(frozen=True)
class Award(Move):
    kind = "award"
    points: int
    who: str = ""  # nobody in particular means each of the party who is present

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        check_is_played(campaign)
        limits.check_number("Experience", self.points, 1)
        earners = (campaign.character(self.who),) if self.who else campaign.present
        if not earners:
            raise RuleError("Nobody of the party is here. Choose who gets it.")
        ids, names = tuple(each.id for each in earners), tuple(each.named for each in earners)
        after = campaign.with_sheets(lambda sheet: replace(sheet, experience=sheet.experience + self.points), ids)
        if self.who or len(names) == 1 < len(campaign.party):
            return Result(after, Awarded(self.points, names[0]), ids)
        return Result(after, Awarded(self.points, only=names if len(names) < len(campaign.party) else ()), ids)


@dataclass(frozen=True)
class Advanced(Facts):
    kind = "advanced"
    who: Named
    pool: str  # or the trait or skill
    maximum: int  # or its score
    raised: bool
    cost: int = 0  # in experience


def check_is_played(campaign: AnyCampaign) -> None:
    if campaign.settings.experience is None:
        raise RuleError("This campaign plays without experience. Turn it on in the house rules.")


def paid_for(advance: Advanced, character: Character[S]) -> S:
    """Their sheet, less the cost."""
    if advance.cost > (earned := character.sheet.experience):
        raise RuleError(
            "Raising {ability} to {maximum} costs {cost} experience, and {name} has {earned}.",
            ability=advance.pool,
            maximum=advance.maximum,
            cost=advance.cost,
            name=character.name,
            earned=earned,
        )
    return replace(character.sheet, experience=earned - advance.cost)
