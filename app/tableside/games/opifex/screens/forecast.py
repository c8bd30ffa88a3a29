"""What a set-up will cost and what its chances are, in numbers and in words."""

from typing import NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.vocabulary import reword
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.odds import DicePool, chance_against
from tableside.games.opifex.rules.sheet import OpifexCampaign
from tableside.games.opifex.screens.words import successes
from tableside.widgets.targets import aim_in_words
from tableside.widgets.words import dotted, percent, signed


class Prospect(NamedTuple):
    """All that the odds depend on, but for the effort."""

    maximum: int
    die: int
    extra_dice: int
    needed: int | None
    defences: tuple[DicePool, ...]

    @classmethod
    def of(cls, act: Act, campaign: OpifexCampaign) -> "Prospect":
        maximum = campaign.character(act.who).sheet.pool(act.pool).maximum
        defences = tuple(DicePool(each.dice, each.pool.maximum) for each in act.defenders(campaign))
        return cls(maximum, campaign.settings.die, act.extra_dice(campaign), act.needed, defences)

    def dice(self, spent: int) -> int:
        return effort.dice_count(spent, self.extra_dice)

    def chance(self, spent: int, at_least: int = 1) -> float | None:
        if self.needed is None:
            return None
        attack = DicePool(self.dice(spent), self.maximum)
        return chance_against(attack, self.defences, max(self.needed, at_least), self.die)


def refusal(act: Act, campaign: OpifexCampaign) -> str:
    """Why the roll cannot be made, if it cannot."""
    pool = campaign.character(act.who).sheet.pool(act.pool)
    if not pool.current:
        return reword("{} is empty. Rest, or pick another pool.", pool.name)
    try:
        if act.helpers or any(defence.pool for defence in act.defences):
            act.paid_for(campaign)
    except RuleError as reason:
        return str(reason)
    return ""


def forecast(act: Act, campaign: OpifexCampaign, prospect: Prospect) -> str:
    pool = campaign.character(act.who).sheet.pool(act.pool)
    cost = f"Costs {act.effort} {pool.name}"
    remark = _remark(act, campaign, prospect)
    return dotted(cost, _aim(act, campaign, remark), remark, _filling(act, campaign, prospect))


def _aim(act: Act, campaign: OpifexCampaign, remark: str) -> str:
    targets = act.targets or (act.who,) * (act.does == "last")
    is_named = len(targets) == 1 and remark.startswith(f"{campaign.character(targets[0]).name} defends")
    return aim_in_words(campaign, targets, act.does) if act.does and not is_named else ""


def _remark(act: Act, campaign: OpifexCampaign, prospect: Prospect) -> str:
    if effort.is_wasted(act.effort, prospect.extra_dice):
        return reword("wasted: at {}, 1 effort buys the same die", signed(prospect.extra_dice))
    if act.needed and act.needed > prospect.dice(act.effort):
        return f"too few dice for {successes(act.needed)}"
    if any(defence.dice for defence in prospect.defences):
        if len(act.targets) > 1:
            return f"to get past at least one of {len(act.targets)}"
        return f"{campaign.character(act.targets[0]).name} defends with {prospect.defences[0].dice}d{prospect.die}"
    if prospect.maximum >= prospect.die:
        return f"no d{prospect.die} can fail against {prospect.maximum}"
    return f"{prospect.maximum} or under succeeds"


def _filling(act: Act, campaign: OpifexCampaign, prospect: Prospect) -> str:
    clock = rows.find(campaign.trackers, act.clock)
    if clock is None or not clock.is_running:
        return f"{clock.name} has stopped" if clock else ""
    chance = prospect.chance(act.effort, clock.empty)
    return (
        f"{successes(clock.empty)} to fill {clock.name}"
        if chance is None
        else f"{percent(chance)} to fill {clock.name}"
    )
