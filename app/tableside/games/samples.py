"""A table to try a designer's game at, made of its own archetypes and its first opponent."""

from collections.abc import Callable

from tableside.core.archetype import Archetype
from tableside.core.campaign import AnyCampaign, Campaign, Character
from tableside.core.limits import with_suffix
from tableside.core.rulebook.book import Rulebook

_MOST_IN_THE_PARTY = 4
_TRIAL = "try"


def sample_of(book: Rulebook, campaign_id: str, new_id: Callable[[], str]) -> AnyCampaign:
    party = book.archetypes_under(book.rules) or (Archetype("Newcomer", "", book.blank_sheet(book.rules)),)
    characters = (
        Character(new_id(), each.name, each.sheet, each.pitch, opponent, each.look)
        for opponent, group in ((False, party[:_MOST_IN_THE_PARTY]), (True, book.opponents_under(book.rules)[:1]))
        for each in group
    )
    name = with_suffix(book.name, "(trial)") if tried_in(campaign_id) else book.name
    return Campaign(campaign_id, name, book.base, book.rules, (), tuple(characters), book=book)


def trial_id(design_id: str) -> str:
    """A throwaway table's. It is longer than any other campaign's."""
    return _TRIAL + design_id[:8]


def tried_in(campaign_id: str) -> str:
    """The design that a throwaway table is for. For any other campaign, nothing."""
    return (
        campaign_id.removeprefix(_TRIAL)
        if len(campaign_id) == len(trial_id("0" * 8)) and campaign_id.startswith(_TRIAL)
        else ""
    )
