"""The turn order. Whoever is up is the first in it who is not done, so newcomers and leavers need no upkeep.

What the players see of it never depends on a secret opponent: whom it skips, and when a round ends, is decided among
the others alone.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING

from tableside.core.basics import limits
from tableside.core.characters.character import AnyCharacter

if TYPE_CHECKING:
    from tableside.core.campaign.campaign import AnyCampaign


@dataclass(frozen=True)
class Turns:
    order: tuple[str, ...] = ()  # anyone who is not in it comes last
    done: tuple[str, ...] = ()  # in this round: they have acted, or were down when their turn came
    began: str = ""  # the id of the entry that began it, since two fights can share a round
    picked: tuple[str, ...] = ()  # they take turns although they are away or retired

    def __post_init__(self) -> None:
        limits.check_rows("places in the turn order", self.order, limits.CHARACTERS)
        limits.check_rows("places in the turn order", self.picked, limits.CHARACTERS)


def line_up(campaign: "AnyCampaign") -> list[AnyCharacter]:
    """Everyone in turn order, or nobody if there is none."""
    if campaign.turns is None:
        return []
    places = {who: place for place, who in enumerate(campaign.turns.order)}
    taking_part = (c for c in campaign.characters if not c.absence or c.id in campaign.turns.picked)
    return sorted(taking_part, key=lambda character: places.get(character.id, len(places)))


def still_to_act(campaign: "AnyCampaign") -> list[AnyCharacter]:
    done = campaign.turns.done if campaign.turns else ()
    return [c for c in line_up(campaign) if c.id not in done and not (c.id in campaign.secrets and c.sheet.is_down)]


def seen_to_act(campaign: "AnyCampaign") -> list[AnyCharacter]:
    return [character for character in still_to_act(campaign) if character.id not in campaign.secrets]


def who_is_up(campaign: "AnyCampaign") -> AnyCharacter | None:
    return next(iter(still_to_act(campaign)), None)


def with_done(campaign: "AnyCampaign", *ids: str) -> "AnyCampaign":
    if campaign.turns is None or not ids:
        return campaign
    return replace(campaign, turns=replace(campaign.turns, done=tuple(dict.fromkeys(campaign.turns.done + ids))))


def with_order(campaign: "AnyCampaign", order: list[AnyCharacter]) -> "AnyCampaign":
    if campaign.turns is None:
        return campaign
    return replace(campaign, turns=replace(campaign.turns, order=tuple(character.id for character in order)))


def with_picked(campaign: "AnyCampaign", who: str, picked: bool) -> "AnyCampaign":
    if campaign.turns is None:
        return campaign
    others = tuple(each for each in campaign.turns.picked if each != who)
    return replace(campaign, turns=replace(campaign.turns, picked=(*others, who) if picked else others))


def past_the_fallen(campaign: "AnyCampaign") -> "AnyCampaign":
    """The turn goes on to the first who is standing."""
    return with_done(campaign, *(c.id for c in takewhile(lambda c: c.sheet.is_down, seen_to_act(campaign))))


def from_the_top(campaign: "AnyCampaign") -> "AnyCampaign":
    return past_the_fallen(replace(campaign, turns=replace(campaign.turns, done=()))) if campaign.turns else campaign


def turns_for_players(campaign: "AnyCampaign") -> Turns | None:
    if campaign.turns is None:
        return None
    order = tuple(character.id for character in line_up(campaign) if character.id not in campaign.secrets)
    return replace(campaign.turns, order=order, done=tuple(who for who in order if who in campaign.turns.done))


def with_turns_as_they_went(campaign: "AnyCampaign", went: Turns, present_then: Collection[str]) -> "AnyCampaign":
    """Someone whom a correction has brought back has missed their turn, if their place is past."""
    campaign = replace(campaign, turns=went)
    order = [character.id for character in line_up(campaign)]
    passed = set(dropwhile(lambda who: who not in present_then, reversed(order))) - {*present_then}
    return with_done(campaign, *takewhile(passed.__contains__, (c.id for c in still_to_act(campaign))))
