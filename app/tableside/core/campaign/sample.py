"""A ready-made campaign, to try a game with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.encounters import Encounter, Plan, Squad
from tableside.core.campaign.setup import Setup
from tableside.core.characters.character import AnyCharacter


class Sample(NamedTuple):
    campaign: AnyCampaign
    setups: Mapping[str, Setup]  # by character


def with_encounter(campaign: AnyCampaign, name: str, notes: str, opponent: AnyCharacter, count: int) -> AnyCampaign:
    """One fight that is ready to start, against so many of one opponent, who goes into the bestiary."""
    entry = replace(opponent, id="firstfoe", opponent=True)
    encounter = Encounter("firstfight", Plan(name, (Squad(1, entry.id, count),), notes))
    return replace(campaign, bestiary=(entry,), encounters=(encounter,))
