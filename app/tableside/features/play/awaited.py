"""The rows of the play screen for dice that someone waits for: the GM's call, a defence, or help."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.rolls.calls import DropCall
from tableside.core.rolls.held import Answer, DropHeld
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.icons import Icon, icon


def _row(mark: Icon, text: str, *buttons: h.Node) -> h.Node:
    return h.div(".awaited", aria_live="polite")[icon(mark), h.p[text], buttons]


def call_row(view: View, character: AnyCharacter) -> h.Node:
    if (call := rows.find(view.campaign.calls, character.id)) is None:
        return None
    if label := call.setup.label:
        asked = "You have called on {name} to roll: {label}" if view.gm else "The GM asks you to roll: {label}"
    else:
        asked = "You have called on {name} to roll." if view.gm else "The GM asks you to roll."
    drop = button("Drop the call" if view.gm else "Decline the call", play(DropCall(character.id)), "x", look="bare")
    return _row("megaphone", say(asked, name=character.name, label=label), drop)


def held_row(view: View, character: AnyCharacter) -> h.Node:
    """The roll that has waited longest. The GM sees them all in turn; a player, those that want their dice."""
    for held in view.campaign.held:
        if view.gm:
            return _for_the_gm(view.campaign, held)
        if held.wanted_from(character.id):
            return _for_a_player(view.campaign, held, character.id)
    return None


def _for_the_gm(campaign: AnyCampaign, held: HeldRoll) -> h.Node:
    names = ", ".join(dict.fromkeys(_name(campaign, request.who) for request in held.wanted))
    return _row(
        "hourglass",
        say("{name}’s roll waits for {names}.", name=_name(campaign, held.actor), names=names),
        button("Roll for them", play(Answer(held.id))),
        button("Let the roll go", play(DropHeld(held.id)), "x", look="bare"),
    )


def _for_a_player(campaign: AnyCampaign, held: HeldRoll, who: str) -> h.Node:
    wanted, actor = held.wanted_from(who), _name(campaign, held.actor)
    dice = ", ".join(f"{request.count}d{request.sides}" for request in wanted)
    if wanted[0].role == "defence":
        return _row(
            "swords",
            say("{name} rolls against you.", name=actor),
            button("Defend", play(Answer(held.id)), look="primary", note=dice),
        )
    return _row(
        "users",
        say("{name} asks for your help.", name=actor),
        button("Help", play(Answer(held.id)), look="primary", note=dice),
        button("Do not help", play(DropHeld(held.id)), "x", look="bare"),
    )


def _name(campaign: AnyCampaign, who: str) -> str:
    return character.name if (character := rows.find(campaign.characters, who)) else "Someone"
