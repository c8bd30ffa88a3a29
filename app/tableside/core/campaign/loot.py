"""What a fight leaves behind. Only the GM sees it, until it is handed out."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from tableside.core.basics.names import name_key
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.items import Item, with_added


def with_loot(campaign: AnyCampaign, leaving: Iterable[AnyCharacter], found: Iterable[Item] = ()) -> AnyCampaign:
    """A foe leaves its belongings, but for the game's gear that has no price, which may be claws or a thick hide."""
    innate = {name_key(each.name) for each in campaign.book.gear if not each.price} if campaign.book else set()
    carried = (item for each in leaving if each.is_foe for item in each.sheet.gear)
    loot = (*found, *(item for item in carried if name_key(item.name) not in innate))
    return replace(campaign, loot=reduce(with_added, loot, campaign.loot)) if loot else campaign


def with_loot_of_the_fallen(campaign: AnyCampaign, leaving: Iterable[AnyCharacter]) -> AnyCampaign:
    return with_loot(campaign, (each for each in leaving if each.sheet.is_down))
