"""The GM's call for a roll. It waits, set up, on that character's play screen."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tableside.core import limits, rows
from tableside.core.commands import Arrangement
from tableside.core.errors import RuleError
from tableside.core.move import Player
from tableside.core.setup import Setup
from tableside.core.terms import Terms

if TYPE_CHECKING:
    from tableside.core.campaign import AnyCampaign


@dataclass(frozen=True)
class RollCall:
    id: str  # the character's
    number: int  # tells it from an earlier call, which an offline phone may still answer
    setup: Setup

    def for_players(self) -> "RollCall":
        if not self.setup.secret:
            return self
        return replace(self, setup=replace(self.setup.without_gm_terms(), secret=True, label=""))


@dataclass(frozen=True)
class CallForRoll(Arrangement):
    kind = "call_for_roll"
    members: tuple[str, ...]
    terms: Terms

    def __post_init__(self) -> None:
        limits.check_rows("characters", self.members, limits.CHARACTERS)

    def apply(self, campaign: "AnyCampaign") -> "AnyCampaign":
        if not self.members:
            raise RuleError("Choose who rolls.")
        calls, number = campaign.calls, campaign.calls_made + 1
        for who in self.members:
            setup = self.terms.setup_for(campaign, rows.need(campaign.party, who, "character"))
            calls = rows.put(calls, RollCall(who, number, setup))
        return replace(campaign, calls=calls, calls_made=number)


@dataclass(frozen=True)
class DropCall(Arrangement):
    kind = "drop_call"
    who: str

    def open_to(self, player: Player, campaign: "AnyCampaign") -> bool:
        return self.who == player.character

    def apply(self, campaign: "AnyCampaign") -> "AnyCampaign":
        return replace(campaign, calls=rows.without(campaign.calls, self.who))
