"""A character's conditions, on their card and their sheet."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.conditions import Condition
from tableside.core.harm.moves import RemoveCondition
from tableside.widgets import routes
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, link
from tableside.widgets.effects import condition_terms


def chips(character: AnyCharacter, removable: bool) -> h.Node:
    def shown(condition: Condition) -> h.Node:
        terms = condition_terms(condition)
        if not removable:
            return h.span(".mark", dir="auto")[condition.name, terms and f" ({terms})"]
        label = "End {condition} {terms} for {name}" if terms else "End {condition} for {name}"
        name = say(label, condition=condition.name, terms=terms, name=character.name)
        remove = play(RemoveCondition(character.id, condition.id))
        return button(condition.name, remove, "x", look="chip", note=terms, name=name)

    return [shown(condition) for condition in character.conditions]


def on_the_sheet(character: AnyCharacter) -> h.Node:
    and_back = f"{character.id}/{routes.SHEET.path}"
    return h.div(".screen-only.row", role="group", aria_label="Conditions")[
        character.sheet.is_down and h.b(".mark.down")["Down"],
        chips(character, removable=True),
        link("Add a condition", routes.CONDITION.of(and_back), "plus", look="quiet"),
    ]
