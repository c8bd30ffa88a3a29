"""A character's emblem in their colour, and the picker for both. The page fetches the drawings as one sprite."""

import htpy as h

from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.looks import COLOURS, EMBLEMS, Look
from tableside.widgets.actions import Action
from tableside.widgets.buttons import button, group
from tableside.widgets.markup import flag, remembered
from tableside.widgets.slots import Address, Slot


def emblem(character: AnyCharacter) -> h.Node:
    """Decorative, so it goes beside a name. Its size follows the font's."""
    return badge(character.look, character.id)


def tint(character: AnyCharacter) -> str:
    """The class that sets `--tint` to the character's colour."""
    return f"tint-{character.look.settled(character.id).colour}"


@remembered
def badge(look: Look, who: str = "") -> h.Node:
    look = look.settled(who)
    return _drawing(look.emblem, f"emblem tint-{look.colour}")


def _drawing(name: str, look: str) -> h.Node:
    return h.svg(class_=look, aria_hidden="true")[h.use(href=f"#e-{name}")]


def look_field(slot: Slot[Look], who: str = "") -> h.Node:
    """Folded until it is wanted. Given the character's id, it starts from the look that they show now."""
    look = Look(slot.value.emblem, slot.value.colour)
    return _picker(slot.address, look.settled(who) if who else look)


@remembered
def _picker(address: Address[Look], look: Look) -> h.Node:
    colours, emblems = address.at(lambda each: each.colour), address.at(lambda each: each.emblem)
    swatches = (_option(colours, name, name == look.colour, h.span(f".swatch.tint-{name}")) for name in COLOURS)
    drawings = (_option(emblems, name, name == look.emblem, _drawing(name, "drawing")) for name in EMBLEMS)
    return h.details(class_=["look-field", look.colour in COLOURS and f"tint-{look.colour}"])[
        h.summary[look.emblem in EMBLEMS and _drawing(look.emblem, "emblem"), "Emblem and colour"],
        group("Colour", swatches, look="look-options"),
        group("Emblem", drawings, look="look-options"),
    ]


def _option(address: Address[str], name: str, chosen: bool, face: h.Node) -> h.Node:
    label = name.capitalize()
    attributes = {"data-tap": address.put(name), "aria-label": label, "title": label, "aria-pressed": flag(chosen)}
    return h.button(".button.bare", attributes, type="button")[face]


def character_chip(character: AnyCharacter, action: Action, pressed: bool, name: str, note: str = "") -> h.Node:
    mark = badge(character.look, character.id)
    return button(character.name, action, look="chip", note=note, name=name, pressed=pressed, lead=mark)
