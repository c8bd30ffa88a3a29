"""A ready-made campaign, to try a game with."""

from collections.abc import Mapping
from typing import NamedTuple

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.setup import Setup


class Sample(NamedTuple):
    campaign: AnyCampaign
    setups: Mapping[str, Setup]  # by character
