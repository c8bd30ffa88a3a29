"""Calling for a roll, and dropping the call."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Player
from tableside.core.campaign.setup import RollCall
from tableside.core.rolls.closing import forgotten
from tableside.core.rolls.commands import UnloggedCommand
from tableside.core.rolls.terms import Terms


@dataclass(frozen=True)
class CallForRoll(UnloggedCommand):
    kind = "call_for_roll"
    members: tuple[str, ...]
    terms: Terms

    def __post_init__(self) -> None:
        limits.check_rows("characters", self.members, limits.CHARACTERS)

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        if not self.members:
            raise RuleError("Choose who rolls.")
        calls, number = campaign.calls, campaign.calls_made + 1
        for who in self.members:
            setup = self.terms.setup_for(campaign, rows.need(campaign.party, who, "character"))
            calls = rows.put(calls, RollCall(who, number, setup))
            campaign = forgotten(campaign, who, calls=True)
        return replace(campaign, calls=calls, calls_made=number)


@dataclass(frozen=True)
class DropCall(UnloggedCommand):
    kind = "drop_call"
    who: str
    number: int = 0  # of the call. With none, it is the present one

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        call = rows.find(campaign.calls, self.who)
        if call is None or self.number not in (0, call.number):
            raise RuleError("The GM is no longer waiting for that roll.")
        return self

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return self.who == player.character

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        return replace(campaign, calls=rows.without(campaign.calls, self.who))
