"""What ends a call or a held roll. No move touches those, so the gate puts them aside, and Undo brings them back."""

from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics import limits, rows
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.campaign.unfinished import Closed


@dataclass(frozen=True)
class NotRolled(Facts):
    kind = "not_rolled"
    who: Named
    why: Literal["declined", "no_help", "let_go", "impossible", "waited"]
    helper: Named | None = None
    reason: str = ""  # why it is impossible, which may name a secret

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        return None if any(secrecy) else replace(self, reason="")


@dataclass(frozen=True)
class TellNotRolled(Move):
    """Only a line of the log, so it never stands in the way of a correction."""

    kind = "tell_not_rolled"
    facts: NotRolled

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return Result(campaign, self.facts, tuple(n.id for n in (self.facts.who, self.facts.helper) if n and n.id))


def closed(campaign: AnyCampaign, new: Closed) -> AnyCampaign:
    return shut(replace(campaign, closed=(*campaign.closed, new)[-limits.CHARACTERS :]), new.by)


def forgotten(campaign: AnyCampaign, who: str, *, calls: bool) -> AnyCampaign:
    """A character's new call, or new roll, takes the place of their earlier one for good."""
    kept = tuple(each for each in campaign.closed if each.who != who or bool(each.call) != calls)
    return campaign if len(kept) == len(campaign.closed) else replace(campaign, closed=kept)


def shut(campaign: AnyCampaign, by: str) -> AnyCampaign:
    """Without what that entry or held roll had ended. A called roll that is let go leaves its call open."""
    for each in campaign.closed:
        if each.by == by and each.call:
            campaign = replace(campaign, calls=rows.without(campaign.calls, each.who))
        elif each.by == by and each.held and rows.find(campaign.held, each.held.id):
            campaign = reopened(replace(campaign, held=rows.without(campaign.held, each.held.id)), each.held.id)
    return campaign


def reopened(campaign: AnyCampaign, by: str) -> AnyCampaign:
    for each in campaign.closed:
        if each.by != by or not rows.find(campaign.characters, each.who):
            continue
        if each.call:
            campaign = replace(campaign, calls=rows.put(campaign.calls, each.call))
        elif each.held:
            campaign = shut(replace(campaign, held=rows.put(campaign.held, each.held)), each.held.id)
    return campaign
