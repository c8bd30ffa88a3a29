"""The top of the play screen: who rolls, which is also the turn order while there is one."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.turns import line_up, who_is_up
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.conditions import Condition
from tableside.core.characters.looks import Look
from tableside.core.fights.turn_moves import EndTurn
from tableside.core.gate.view import View
from tableside.core.story.time import NextRound
from tableside.features.fights import turns
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link
from tableside.widgets.emblems import badge
from tableside.widgets.markup import box, remembered
from tableside.widgets.words import dotted, signed

_STRIP_LENGTH = 8


def who_strip(view: View, current: AnyCharacter) -> h.Node:
    """In a crowd, the eight that this character is among; the party screen has everyone."""
    campaign = view.campaign
    everyone = line_up(campaign) or (campaign.party + campaign.opponents if view.gm else campaign.party)
    first = next(i for i, other in enumerate(everyone) if other.id == current.id) // _STRIP_LENGTH * _STRIP_LENGTH
    states = turns.states(campaign)
    strip = box(h.div, "strip who", role="group", aria_label="Turn order" if campaign.turns else "Who rolls")(
        [
            _chip(c, c.id == current.id, states.get(c.id, ""), view.plays(c))
            for c in everyone[first : first + _STRIP_LENGTH]
        ],
        len(everyone) > _STRIP_LENGTH and link("Everyone", routes.PARTY, "users", look="chip"),
    )
    return box(h.div, "turn-order")(strip, _next(view, current)) if campaign.turns else strip


def _in_short(condition: Condition) -> str:
    return f"{condition.name} {signed(condition.modifier)}" if condition.modifier else condition.name


def _chip(character: AnyCharacter, current: bool, turn: str, playable: bool) -> h.Node:
    down = "down" * character.sheet.is_down
    note = dotted(turns.note(character, turn), *map(_in_short, character.conditions if current else ()))
    look = f"chip noted {turn} {down}" if note else "chip"
    return _button(character.id, character.name, character.look, look, note, current, playable)


@remembered
def _button(who: str, name: str, emblem: Look, look: str, note: str, current: bool, playable: bool) -> h.Node:
    return button(
        name,
        act(NavigationHandlers.switch, who) if playable else None,
        look=look,
        note=note,
        name=dotted(say("Play {name}", name=name) if playable else name, note),
        pressed=current,
        lead=badge(emblem, who),
    )


def _next(view: View, current: AnyCharacter) -> h.Node:
    """A player can end only their own turn."""
    campaign = view.campaign
    up, order = who_is_up(campaign), campaign.turns
    move = EndTurn(up.id, campaign.evening, campaign.round, order.began) if up and order else NextRound()
    enabled = view.gm or (up.id == current.id if up else view.allows(move))
    return button(
        "End turn", play(move), look="next", note=say("round {round}", round=view.campaign.round), enabled=enabled
    )
