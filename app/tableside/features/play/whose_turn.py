"""Whose turn it is, by name, and the button that ends it."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Player
from tableside.core.campaign.turns import still_to_act, who_is_up
from tableside.core.characters.character import AnyCharacter
from tableside.core.fights.turn_moves import EndTurn
from tableside.core.gate.view import View
from tableside.core.story.time import NextRound
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.markup import box
from tableside.widgets.words import dotted

YOUR_TURN = "Your turn"


def own_turn(campaign: AnyCampaign, player: Player | None) -> EndTurn | None:
    """While a seated player is up: the move that ends their turn, which also tells it from their next one."""
    up = who_is_up(campaign) if player and player.seat else None
    return _ending(campaign, up) if up and player and player.plays(up) else None


def _ending(campaign: AnyCampaign, up: AnyCharacter) -> EndTurn:
    return EndTurn(up.id, campaign.evening, campaign.round, campaign.turns.began if campaign.turns else "")


def beside_the_order(view: View, current: AnyCharacter) -> h.Node:
    """On a device that plays several. It names whoever is up, since their chip can be scrolled out of sight."""
    campaign = view.campaign
    up, now = who_is_up(campaign), say("round {round}", round=campaign.round)
    if up and not view.gm and up.id != current.id:
        return _words(view)
    move = _ending(campaign, up) if up else NextRound()
    return button("End turn", play(move), look="next", note=dotted(up.name if up else "", now))


def at_a_seat(view: View) -> h.Node:
    if not (view.at_a_seat and view.campaign.turns):
        return None
    move = own_turn(view.campaign, view.player)
    return box(h.div, "turn yours" if move else "turn")(
        _words(view),
        move and button("End turn", play(move)),
    )


def _words(view: View) -> h.Node:
    campaign = view.campaign
    waiting = still_to_act(campaign)
    following = next((each for each in waiting[1:] if not each.sheet.is_down), None)
    headline = say("{name} is up", name=waiting[0].name) if waiting else "Nobody is up"
    then = say("{name} is next", name=following.name) if following else ""
    if own_turn(campaign, view.player):
        headline, then = YOUR_TURN, ""
    elif following and view.at_a_seat and view.plays(following):
        then = "you are next"
    return box(h.p, "whose", aria_live="polite")(
        box(h.strong)(headline), " ", box(h.small)(dotted(say("Round {round}", round=campaign.round), then))
    )
