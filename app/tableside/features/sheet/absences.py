"""The buttons by which a member of the party is away tonight, retires, or comes back."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.party.absences import SetAbsence
from tableside.ui.parts import state_marks
from tableside.widgets.actions import play
from tableside.widgets.buttons import button


def may_return(view: View, character: AnyCharacter) -> bool:
    return bool(character.absence) and view.allows(SetAbsence(character.id))


def way_back(character: AnyCharacter) -> h.Node:
    name = say("Bring back {name}", name=character.name)
    return button("Bring back", play(SetAbsence(character.id)), "undo-2", look="quiet", name=name)


def state(view: View, character: AnyCharacter) -> h.Node:
    return (
        bool(character.absence)
        and h.div(".screen-only.row")[
            state_marks(character.absence), may_return(view, character) and way_back(character)
        ]
    )


def ways_out(view: View, character: AnyCharacter) -> h.Node:
    who, absence = character.id, character.absence
    return not character.opponent and [
        not (absence or view.is_alone) and button("Away tonight", play(SetAbsence(who, "away")), "moon", look="quiet"),
        absence != "retired" and button("Retire", play(SetAbsence(who, "retired")), "archive", look="quiet"),
    ]
