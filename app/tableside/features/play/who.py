"""The top of the play screen: who rolls, which is also the turn order while there is one."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.turns import line_up
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.conditions import Condition
from tableside.core.characters.looks import Look
from tableside.core.gate.view import View
from tableside.features.fights import turns
from tableside.features.play import whose_turn
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.effects import reach
from tableside.widgets.emblems import badge
from tableside.widgets.markup import box, remembered
from tableside.widgets.words import dotted

_STRIP_LENGTH = 8


def who_strip(view: View, current: AnyCharacter) -> h.Node:
    """In a crowd, the eight that this character is among; the party screen has everyone."""
    campaign = view.campaign
    if view.at_a_seat:
        own = box(h.div, "strip who")(_chip(current, True, "", playable=False))
        return box(h.div, "turn-order seated")(own, whose_turn.at_a_seat(view))
    everyone = line_up(campaign) or list(campaign.present + campaign.opponents if view.gm else campaign.present)
    if not rows.find(everyone, current.id):  # away or retired, and picked all the same
        everyone.append(current)
    first = next(i for i, other in enumerate(everyone) if other.id == current.id) // _STRIP_LENGTH * _STRIP_LENGTH
    states = turns.states(campaign)
    strip = box(h.div, "strip who", role="group", aria_label="Turn order" if campaign.turns else "Who rolls")(
        [
            _chip(c, c.id == current.id, states.get(c.id, ""), view.plays(c))
            for c in everyone[first : first + _STRIP_LENGTH]
        ],
        len(everyone) > _STRIP_LENGTH and link("Everyone", routes.PARTY, "users", look="chip"),
    )
    return box(h.div, "turn-order")(strip, whose_turn.beside_the_order(view, current)) if campaign.turns else strip


def _in_short(condition: Condition) -> str:
    return f"{condition.name} {reach(condition)}" if condition.modifier else condition.name


def _chip(character: AnyCharacter, current: bool, turn: str, playable: bool) -> h.Node:
    down = "down" * character.sheet.is_down
    note = dotted(turns.note(character, turn), *map(_in_short, character.conditions if current else ()))
    look = f"chip noted {turn} {down}" if note else "chip"
    return _button(character.id, character.name, character.look, look, note, current, playable)


@remembered
def _button(who: str, name: str, emblem: Look, look: str, note: str, current: bool, playable: bool) -> h.Node:
    if not playable:
        face = badge(emblem, who), box(h.span)(name), note and [" ", box(h.small)(note)]
        return box(h.span, f"button {look} inert")(face)
    return button(
        name,
        act(NavigationHandlers.switch, who),
        look=look,
        note=note,
        name=dotted(say("Play {name}", name=name), note),
        pressed=current,
        lead=badge(emblem, who),
    )
