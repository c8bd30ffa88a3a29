"""A table to try a designer's game at, made of its own archetypes and its first opponent, with a fight to start."""

from collections.abc import Callable

from tableside.core.campaign.campaign import AnyCampaign, Campaign
from tableside.core.campaign.sample import with_encounter
from tableside.core.characters.archetype import Archetype
from tableside.core.characters.character import Character
from tableside.core.rulebook.book import Rulebook

_MOST_IN_THE_PARTY = 4


def sample_of(book: Rulebook, name: str, new_id: Callable[[], str]) -> AnyCampaign:
    party = book.archetypes_under(book.rules) or (Archetype("Newcomer", "", book.blank_sheet(book.rules)),)
    characters = (
        Character(new_id(), each.name, each.sheet, opponent=opponent, look=each.look, description=each.pitch)
        for opponent, group in ((False, party[:_MOST_IN_THE_PARTY]), (True, book.opponents_under(book.rules)[:1]))
        for each in group
    )
    campaign: AnyCampaign = Campaign(
        new_id(), name, book.base, book.rules, (), tuple(characters), book=book, counters=book.party_counters
    )
    if not campaign.opponents:
        return campaign
    return with_encounter(campaign, "A first fight", "The players never see these notes.", campaign.opponents[0], 1)
