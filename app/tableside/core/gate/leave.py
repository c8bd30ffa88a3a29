"""Asking for the GM's leave, and the answers. A player withdraws a request with `Undo`."""

from dataclasses import dataclass, replace
from random import Random

from tableside.core.basics import rows
from tableside.core.basics.dice import AppDice
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.leave import LeaveRequest
from tableside.core.campaign.move import Command, Load, Move, MoveContext, Player, Result
from tableside.core.gate.late_moves import edition_of, with_new_names
from tableside.core.gate.undoable import own_entries
from tableside.core.gate.view import for_players
from tableside.core.history.history import H
from tableside.core.rolls.commands import UnloggedCommand

MOST_WAITING = 5  # for each character
_MOST_DECLINED = 3


@dataclass(frozen=True)
class Allow(Command):
    kind = "allow"
    request: str


@dataclass(frozen=True)
class Decline(UnloggedCommand):
    kind = "decline"
    request: str

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        request = _waiting(campaign, self.request)
        earlier = [each.id for each in campaign.requests if each.declined and each.who == request.who]
        for old in earlier[: 1 - _MOST_DECLINED]:
            campaign = without(campaign, old)
        return replace(campaign, requests=rows.put(campaign.requests, replace(request, move=None, declined=True)))


@dataclass(frozen=True)
class DismissDeclined(UnloggedCommand):
    kind = "dismiss_declined"
    request: str

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        request = rows.find(campaign.requests, self.request)
        return request is None or (request.declined and request.who == player.character)

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        return without(campaign, self.request)


def without(campaign: AnyCampaign, request: str) -> AnyCampaign:
    return replace(campaign, requests=rows.without(campaign.requests, request))


def foreseen(move: Move, campaign: AnyCampaign, load: Load) -> Result:
    """What it would do as things stand, or a `RuleError`."""
    trial = move.on_arrival(campaign).apply(campaign, MoveContext("trial", AppDice(Random(0)), load))
    return move.proposed(trial, campaign)


def is_needed(move: Move, player: Player, campaign: AnyCampaign, load: Load) -> bool:
    """Judged on what players see, so that their phones can tell too, and so that waiting gives nothing away."""
    may_wait = type(move).needs_leave is not Move.needs_leave  # which spares all others a trial
    if not (may_wait and player.seat) or campaign.settings.ask_the_gm == "never":
        return False
    seen = for_players(campaign)
    return move.needs_leave(seen, foreseen(move, seen, load).campaign)


def asked(history: H, player: Player, move: Move, new_id: str, load: Load) -> H:
    """Asking again for the same thing takes the place of the earlier request, so the GM answers once."""
    campaign = history.campaign
    kept = [each for each in campaign.requests if rows.find(campaign.party, each.who)]
    for each in tuple(kept):
        if each.who == player.character and each.move and (both := move.asked_after(each.move)):
            move = both
            kept.remove(each)
    if sum(each.who == player.character and not each.declined for each in kept) >= MOST_WAITING:
        raise RuleError("{most} of your requests already wait for the GM. Withdraw one first.", most=MOST_WAITING)
    last = next((entry.id for entry in own_entries(history, player)), "")
    facts = foreseen(move, for_players(campaign), load).facts
    request = LeaveRequest(new_id, player, facts, move, last, game_version=edition_of(campaign))
    return replace(history, campaign=replace(campaign, requests=(*kept, request)))


def overtaken(history: H, move: Move) -> H:
    """Without a request for the very move that has just been made, such as a rest once the fight is over."""
    for each in history.campaign.requests:
        if each.move == move:
            return replace(history, campaign=without(history.campaign, each.id))
    return history


def allowed(history: H, request_id: str, context: MoveContext) -> H:
    request = _waiting(history.campaign, request_id)
    assert request.move
    campaign = without(history.campaign, request.id)
    move = with_new_names(request.move, request.game_version, history)
    return replace(history, campaign=campaign).play(move.on_arrival(campaign), context, request.player)


def _waiting(campaign: AnyCampaign, request_id: str) -> LeaveRequest:
    request = rows.find(campaign.requests, request_id)
    if request is None or request.move is None:
        raise RuleError("That request no longer waits.")
    return request
