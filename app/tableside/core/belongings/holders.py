"""Whatever holds items: a character, by their id, or else the stash or the loot."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named
from tableside.core.basics.names import same_name
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item, Items, with_added

STASH, LOOT, NOBODY = "the-stash", "the-loot", ""


@dataclass(frozen=True)
class Payment:
    points: int
    counter: str
    left: int
    of_the_party: bool = False


def items_of(campaign: AnyCampaign, holder: str) -> Items:
    if holder in (STASH, LOOT):
        return campaign.stash if holder == STASH else campaign.loot
    held: Items = campaign.character(holder).sheet.gear
    return held


def with_items(campaign: AnyCampaign, holder: str, items: Items) -> AnyCampaign:
    if holder in (STASH, LOOT):
        return replace(campaign, stash=items) if holder == STASH else replace(campaign, loot=items)
    return campaign.with_sheet(holder, replace(campaign.character(holder).sheet, gear=items))


def with_item(campaign: AnyCampaign, holder: str, item: Item) -> AnyCampaign:
    return with_items(campaign, holder, with_added(items_of(campaign, holder), item))


def is_the_partys(campaign: AnyCampaign, holder: str) -> bool:
    """Players see only what these hold."""
    return holder == STASH or bool(rows.find(campaign.party, holder))


def named(campaign: AnyCampaign, holder: str) -> Named:
    return Named(holder) if holder in (STASH, LOOT, NOBODY) else campaign.character(holder).named


def purses(campaign: AnyCampaign, holder: str) -> list[tuple[str, Counter]]:
    """The counters that it can pay from, each with its owner: its own, and then the party's. Money comes first."""
    owners = ("",) if holder in (STASH, LOOT) else (holder, "") if is_the_partys(campaign, holder) else (holder,)
    found = [(who, each) for who in owners for each in campaign.counters_of(who) if not each.vital]
    return sorted(found, key=lambda purse: not purse[1].is_a_tally)


def purse(campaign: AnyCampaign, holder: str, name: str) -> tuple[str, Counter]:
    """With no name, the first that is money."""
    for who, counter in purses(campaign, holder):
        if same_name(counter.name, name) or (not name and counter.is_a_tally):
            return who, counter
    if not name:
        raise RuleError("There is no money to count that in. Add a counter with no maximum, such as Silver.")
    raise RuleError("There is no counter called {counter} here. Add one first.", counter=name)


def paid(campaign: AnyCampaign, holder: str, name: str, points: int) -> tuple[AnyCampaign, Payment]:
    """With so many points more, or fewer, in full."""
    who, counter = purse(campaign, holder, name)
    if counter.current + points > counter.ceiling:
        raise RuleError("{counter} has no room for {n} more.", counter=counter.name, n=points)
    owner = campaign.character(who).name if who else "The party"
    counter = counter.paying(-points, owner) if points < 0 else counter.changed_by(points)
    return campaign.with_counter(who, counter), Payment(abs(points), counter.name, counter.current, not who)
