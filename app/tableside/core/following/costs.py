"""Paying what an action or a push costs (S16)."""

from collections.abc import Iterable
from dataclasses import replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named, Step
from tableside.core.basics.names import same_name
from tableside.core.basics.rows import called
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.items import with_changed
from tableside.core.following.chain import counter_step, owner_of
from tableside.core.rulebook.consequences import Cost

_LACKS = "{name} has no {what}."


def pay(campaign: AnyCampaign, who: str, costs: Iterable[Cost]) -> tuple[AnyCampaign, tuple[Step, ...]]:
    """Raises `RuleError` unless all of them can be paid in full."""
    steps = []
    for cost in costs:
        campaign, step = (_use if cost.does == "use" else _move)(campaign, who, cost)
        steps.append(step)
    return campaign, tuple(steps)


def _use(campaign: AnyCampaign, who: str, cost: Cost) -> tuple[AnyCampaign, Step]:
    payer = campaign.character(who)
    for place, item in enumerate(payer.sheet.gear):
        if same_name(item.name, cost.item):
            rest = item.after_a_use()
            left = rest.left if rest else 0
            step = Step("used", item.name, payer.named, left=left, kept="always" if payer.opponent else "")
            return campaign.with_sheet(
                who, replace(payer.sheet, gear=with_changed(payer.sheet.gear, place, rest))
            ), step
    raise RuleError(_LACKS, name=payer.name, what=cost.item)


def _move(campaign: AnyCampaign, who: str, cost: Cost) -> tuple[AnyCampaign, Step]:
    owner = owner_of(cost.counter, who, campaign)
    name = campaign.character(owner).name if owner else "The party"
    if (counter := called(cost.counter, campaign.counters_of(owner))) is None:
        raise RuleError(_LACKS, name=name, what=cost.counter)
    if cost.does == "gain" and counter.current + cost.amount > counter.ceiling:
        full = "{name} has {left} {counter}, and cannot take {amount} more."
        raise RuleError(full, name=name, left=counter.current, counter=counter.name, amount=cost.amount)
    paid = counter.changed_by(cost.amount) if cost.does == "gain" else counter.paying(cost.amount, name)
    after = campaign.with_counter(owner, paid)
    step = Step("paid", paid.name, campaign.named(owner) if owner else Named(), paid.current - counter.current)
    return after, counter_step(replace(step, left=paid.current), campaign, after)
