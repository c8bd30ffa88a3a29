"""Moves on the turn order.

The log does not show the usual ones, so nobody could strike them out. Once logged, they therefore never refuse, and
never stand in the way of a correction.
"""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.campaign import turns
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result
from tableside.core.story.time import next_round


@dataclass(frozen=True)
class TurnsBegan(Facts):
    kind = "turns_began"


@dataclass(frozen=True)
class BeginTurns(Move):
    kind = "begin_turns"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if campaign.turns:
            raise RuleError("There is a turn order already.")
        return Result(turns.past_the_fallen(replace(campaign, turns=turns.Turns(began=context.id))), TurnsBegan())


@dataclass(frozen=True)
class TurnsStopped(Facts):
    kind = "turns_stopped"


@dataclass(frozen=True)
class StopTurns(Move):
    kind = "stop_turns"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if not campaign.turns:
            raise RuleError("There is no turn order to end.")
        return Result(replace(campaign, turns=None), TurnsStopped())


@dataclass(frozen=True)
class Placed(Facts):
    kind = "placed"
    who: Named
    place: int

    @property
    def is_quiet(self) -> bool:
        return True

    def for_players(self, secrecy: Secrecy) -> None:
        """The places count secret opponents too."""


@dataclass(frozen=True)
class PlaceInOrder(Move):
    kind = "place_in_order"
    who: str
    place: int  # the first is 0

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if rows.find(campaign.absent, self.who):
            campaign = turns.with_picked(campaign, self.who, picked=True)
        order = turns.line_up(campaign)
        if (character := rows.find(order, self.who)) is None:
            return Result(campaign, Placed(Named(), self.place))
        order.remove(character)
        order.insert(max(0, self.place), character)
        after = turns.past_the_fallen(turns.with_order(campaign, order))
        return Result(after, Placed(character.named, order.index(character)), (self.who,))


@dataclass(frozen=True)
class TurnEnded(Facts):
    kind = "turn_ended"
    who: Named

    @property
    def is_quiet(self) -> bool:
        return True


@dataclass(frozen=True)
class EndTurn(Move):
    kind = "end_turn"
    who: str
    evening: int = 0  # with the round, which turn it ends. With neither, it is the present one
    round: int = 0
    began: str = ""  # as the turn order has it

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        if not self.round:
            return self
        if campaign.turns is None or campaign.turns.began != self.began:
            raise RuleError("That turn order has ended.")
        if (self.evening, self.round) != (campaign.evening, campaign.round) or self.who in campaign.turns.done:
            raise RuleError("That End turn was for a turn in round {n}, which is over.", n=self.round)
        return self

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        up = turns.who_is_up(campaign)
        return up is not None and up.id == self.who == player.character and not up.opponent

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        after, is_last = _handed_on(campaign, self.who)
        if context.precedent.began_a_round if context.precedent else is_last:
            return _round_over(after)
        return Result(after, TurnEnded(campaign.named(self.who)), (self.who,))


def _handed_on(campaign: AnyCampaign, who: str) -> tuple[AnyCampaign, bool]:
    """The campaign after that character's turn, and whether it was the round's last."""
    if campaign.turns is None or rows.find(campaign.characters, who) is None:
        return campaign, False
    after = turns.with_done(campaign, who)
    if who in campaign.secrets:
        up = turns.who_is_up(after)
        if up and up.sheet.is_down:  # to the players, it was their turn already
            return _handed_on(after, up.id)
        return after, False
    after = turns.past_the_fallen(after)
    return after, not turns.seen_to_act(after)


def _round_over(campaign: AnyCampaign) -> Result:
    """Waiting for a secret opponent would give it away, so one that has yet to act opens the next round instead."""
    owed = {character.id for character in turns.still_to_act(campaign) if character.id in campaign.secrets}
    order = sorted(turns.line_up(campaign), key=lambda character: character.id not in owed)
    return next_round(turns.with_order(campaign, order), after_a_turn=True)
