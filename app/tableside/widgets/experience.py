"""Experience, in every game: its house rule, and what a character has to spend."""

from typing import Any

import htpy as h

from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.sheet import DEAREST
from tableside.widgets.buttons import group
from tableside.widgets.fields import number
from tableside.widgets.markup import marked_up
from tableside.widgets.slots import Slot


def experience_field(settings: Slot[Any], rule: str) -> h.Node:
    return number(settings.at(lambda s: s.experience), "Experience cost", 1, DEAREST, rule=rule, blank="Off")


def to_spend(character: AnyCharacter, rule: str, control: h.Node = None) -> h.Node:
    earned = marked_up("{name} has {element} to spend.", h.b[character.sheet.experience], name=character.name)
    return group("Experience", [h.p[earned], control], rule)
