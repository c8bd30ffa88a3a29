"""The rows of the play screen for dice that someone waits for: the GM's call, a defence, or help."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.rolls.calls import DropCall
from tableside.core.rolls.held import Answer, DropHeld
from tableside.ui.play_handlers import PlayHandlers
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button
from tableside.widgets.icons import Icon, icon
from tableside.widgets.words import name_of, spaced


def _name(campaign: AnyCampaign, who: str) -> str:
    return name_of(campaign.named(who), "Someone")


def _row(mark: Icon, text: str, *buttons: h.Node) -> h.Node:
    return h.div(".awaited", aria_live="polite")[icon(mark), h.p[text], buttons]


def call_row(view: View, character: AnyCharacter) -> h.Node:
    if (call := rows.find(view.campaign.calls, character.id)) is None:
        return None
    if label := call.setup.label:
        asked = "You have called on {name} to roll: {label}" if view.gm else "The GM asks you to roll: {label}"
    else:
        asked = "You have called on {name} to roll." if view.gm else "The GM asks you to roll."
    drop = button(
        "Drop the call" if view.gm else "Decline the call", play(DropCall(character.id, call.number)), "x", look="bare"
    )
    return _row("megaphone", say(asked, name=character.name, label=label), drop)


def held_row(view: View, character: AnyCharacter) -> h.Node:
    """The roll that has waited longest. The GM sees them all in turn; a player, those that want their dice."""
    waiting = [held for held in view.campaign.held if view.gm or held.wanted_from(character.id)]
    if not waiting:
        return None
    held, *others = waiting
    more = say(plural(len(others), "{n} more roll waits.", "{n} more rolls wait."), n=len(others)) if others else ""
    return _for_the_gm(view.campaign, held, more) if view.gm else _for_a_player(view.campaign, held, character.id, more)


def _for_the_gm(campaign: AnyCampaign, held: HeldRoll, more: str) -> h.Node:
    names = ", ".join(dict.fromkeys(_name(campaign, request.who) for request in held.wanted))
    line = "{name} has yet to roll on {table}." if held.waits_for_a_table else "{name}’s roll waits for {names}."
    return _row(
        "hourglass",
        spaced(say(line, name=_name(campaign, held.actor), names=names, table=held.wanted[0].roller), more),
        button("Roll for them", play(Answer(held.id))),
        button("Let the roll go", play(DropHeld(held.id)), "x", look="bare"),
    )


def _for_a_player(campaign: AnyCampaign, held: HeldRoll, who: str, more: str) -> h.Node:
    wanted, actor = held.wanted_from(who), _name(campaign, held.actor)
    dice = ", ".join(f"{request.count}d{request.sides}" for request in wanted if request.count)
    question, choose = held.question_for(who), None
    if question and question.choices(campaign):
        usual = question.usual(campaign)
        weigh = act(PlayHandlers.weigh, held.id, usual.draws_on, usual.adds)
        choose = button("Choose", weigh, name="Choose how")
    if held.waits_for_a_table:
        return _row(
            "dices",
            spaced(say("Your roll leads to {table}.", table=wanted[0].roller), more),
            button("Throw", play(Answer(held.id)), look="primary", note=dice),
        )
    if wanted[0].role == "defence":
        return _row(
            "swords",
            spaced(say("{name} rolls against you.", name=actor), more),
            button("Defend" if dice else "Do not defend", play(Answer(held.id)), look="primary", note=dice),
            choose,
        )
    return _row(
        "users",
        spaced(say("{name} asks for your help.", name=actor), more),
        button("Help", play(Answer(held.id)), look="primary", note=dice),
        choose,
        button("Do not help", play(DropHeld(held.id)), "x", look="bare"),
    )
