"""A defender's and a helper's choice of pool and effort. It comes before the dice, so no chance here uses a face."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics.dice import Request
from tableside.core.basics.limits import check_number
from tableside.core.campaign.question import Choice, Question
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.odds import DicePool, chance_against
from tableside.games.opifex.rules.others import NO_DEFENCE, Defender
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.rules.sheet import OpifexCampaign


@dataclass(frozen=True)
class Side:
    """One side's dice, and the highest face that succeeds."""

    dice: int
    maximum: int

    def __post_init__(self) -> None:
        check_number("The number of dice", self.dice)
        effort.check_maximum(self.maximum)


@dataclass(frozen=True)
class EffortQuestion(Question):
    asked: Choice
    lead: Side | None = None  # before the least of one die, and without this helper's
    needed: int = 1

    def __post_init__(self) -> None:
        effort.check_terms(0, self.needed)

    def usual(self, campaign: OpifexCampaign) -> Choice:
        return self.asked

    def _affordable(self, campaign: OpifexCampaign, least: int = 1) -> list[Choice]:
        pools = campaign.character(self.who).sheet.pools
        return [Choice(pool.id, points) for pool in pools for points in range(least, pool.current + 1)]


@dataclass(frozen=True)
class HowToDefend(EffortQuestion):
    kind = "effort_to_defend"

    def choices(self, campaign: OpifexCampaign) -> list[Choice]:
        return [*self._affordable(campaign), Choice(NO_DEFENCE)]

    def defender(self, choice: Choice, campaign: OpifexCampaign, seat: int = 1) -> Defender:
        character = campaign.character(self.who)
        pool = character.sheet.pool(choice.draws_on) if choice.adds else character.sheet.pools[0]
        return Defender(character, pool, choice.adds, seat)

    def request(self, asked: Request, choice: Choice, campaign: OpifexCampaign) -> Request:
        return self.defender(choice, campaign, asked.seat).request(campaign)

    def chance(self, choice: Choice, campaign: OpifexCampaign) -> float:
        """That the roll does not reach them or, if nothing is known of it, that they roll a success."""
        defender, die = self.defender(choice, campaign), campaign.settings.die
        own = DicePool(defender.dice, defender.pool.maximum)
        if self.lead is None:
            return chance_against(own, (), 1, die)
        attack = DicePool(effort.dice_count(0, self.lead.dice), self.lead.maximum)
        return 1 - chance_against(attack, (own,), self.needed, die)

    def without_secrets(self) -> Self:
        return replace(self, lead=None, needed=1)


@dataclass(frozen=True)
class HowToHelp(EffortQuestion):
    kind = "effort_to_help"
    defences: tuple[Side, ...] = ()
    least: int = 1  # real dice that were only counted cannot be set aside

    def __post_init__(self) -> None:
        super().__post_init__()
        check_number("A helper’s {effort}", self.least, 1, POOL)

    def choices(self, campaign: OpifexCampaign) -> list[Choice]:
        return self._affordable(campaign, self.least)

    def chance(self, choice: Choice, campaign: OpifexCampaign) -> float | None:
        if self.lead is None:
            return None
        attack = DicePool(effort.dice_count(choice.adds, self.lead.dice), self.lead.maximum)
        defences = tuple(DicePool(each.dice, each.maximum) for each in self.defences)
        return chance_against(attack, defences, self.needed, campaign.settings.die)

    def without_secrets(self) -> Self:
        return replace(self, lead=None, needed=1, defences=())
