"""What a set-up will cost and what its chances are, in numbers and in words."""

from typing import NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import plural, say
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.odds import DicePool, chance_against
from tableside.games.opifex.rules.sheet import OpifexCampaign
from tableside.widgets.targets import aim_in_words, notes_no_target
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

    def of_measure(self, spent: int, least: int) -> float:
        """The chance of so many successes to spare, or more."""
        attack = DicePool(self.dice(spent), self.maximum)
        return chance_against(attack, self.defences, (self.needed or 1) + least, self.die)


def refusal(act: Act, campaign: OpifexCampaign) -> str:
    """Why the roll cannot be made, if it cannot."""
    pool = campaign.character(act.who).sheet.pool(act.pool)
    if not pool.current:
        return say("{name} is empty. {Rest}, or pick another {pool}.", name=pool.name)
    try:
        if act.helpers or any(defence.pool for defence in act.defences):
            act.paid_for(campaign)
    except RuleError as reason:
        return str(reason)
    return ""


def forecast(act: Act, campaign: OpifexCampaign, prospect: Prospect) -> str:
    pool = campaign.character(act.who).sheet.pool(act.pool)
    cost = say("Costs {n} {name}", n=act.effort, name=pool.name)
    trouble, defence = _trouble(act, prospect), _defence(act, campaign, prospect)
    targets = act.targets or (act.who,) * (act.does == "last")
    is_named = len(targets) == 1 and defence and not trouble
    aim = aim_in_words(campaign, targets, act.does) if act.does and not is_named else ""
    if act.does == "harm" and not targets and notes_no_target(campaign, campaign.character(act.who)):
        aim = "no target, so no harm"
    return dotted(cost, aim, trouble or defence or _to_roll(prospect), _filling(act, campaign, prospect))


def _trouble(act: Act, prospect: Prospect) -> str:
    if effort.is_wasted(act.effort, prospect.extra_dice):
        return say("wasted: at {dice}, 1 {effort} buys the same die", dice=signed(prospect.extra_dice))
    if (n := act.needed) and n > prospect.dice(act.effort):
        return say(plural(n, "too few dice for {n} {success}", "too few dice for {n} {successes}"), n=n)
    return ""


def _defence(act: Act, campaign: OpifexCampaign, prospect: Prospect) -> str:
    if not any(defence.dice for defence in prospect.defences):
        return ""
    if len(act.targets) > 1:
        return say("to get past at least one of {n}", n=len(act.targets))
    dice = f"{prospect.defences[0].dice}d{prospect.die}"
    return say("{name} defends with {dice}", name=campaign.character(act.targets[0]).name, dice=dice)


def _to_roll(prospect: Prospect) -> str:
    line = "no d{die} can fail against {n}" if prospect.maximum >= prospect.die else "{n} or under succeeds"
    return say(line, die=prospect.die, n=prospect.maximum)


def _filling(act: Act, campaign: OpifexCampaign, prospect: Prospect) -> str:
    clock = rows.find(campaign.trackers, act.clock)
    if clock is None or not clock.is_running:
        return say("{clock} has stopped", clock=clock.name) if clock else ""
    if (chance := prospect.chance(act.effort, clock.empty)) is not None:
        return say("{chance} to fill {clock}", chance=percent(chance), clock=clock.name)
    line = plural(clock.empty, "{n} {success} to fill {clock}", "{n} {successes} to fill {clock}")
    return say(line, n=clock.empty, clock=clock.name)
