"""A call is the part of a group check that waits on one player's phone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Player
from tableside.core.campaign.setup import RollCall
from tableside.core.campaign.unfinished import Closed
from tableside.core.rolls.closing import closed, forgotten, reopened
from tableside.core.rolls.commands import UnloggedCommand
from tableside.core.rolls.terms import Terms


def with_calls(campaign: AnyCampaign, members: Iterable[str], terms: Terms, asking: str, newest: str) -> AnyCampaign:
    calls, number, after = campaign.calls, campaign.calls_made + 1, (newest, *(held.id for held in campaign.held))
    for who in members:
        setup = terms.setup_for(campaign, campaign.character(who))
        calls = rows.put(calls, RollCall(who, number, setup, asking, after))
        campaign = forgotten(campaign, who, calls=True)
    return replace(campaign, calls=calls, calls_made=number)


def withdrawn(campaign: AnyCampaign, asking: str) -> AnyCampaign:
    """Without the calls that still wait from that asking, which is undone."""
    for call in campaign.calls:
        if call.asking == asking:
            campaign = closed(campaign, Closed(_undoing(asking), call.id, call))
    return campaign


def renewed(campaign: AnyCampaign, asking: str) -> AnyCampaign:
    """With them again, once its entry is put back."""
    by = _undoing(asking)
    if not any(each.by == by for each in campaign.closed):
        return campaign
    return replace(reopened(campaign, by), closed=tuple(each for each in campaign.closed if each.by != by))


def _undoing(asking: str) -> str:
    return f"undo-{asking}"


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
