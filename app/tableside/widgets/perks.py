"""What adds to rolls, in words and as fields. A sheet shows talents only if it, or its game, has any."""

from typing import Any, TypeVar

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.sentences import say
from tableside.core.characters.perks import Perk
from tableside.core.characters.sheet import Sheet
from tableside.widgets.fields import number, text
from tableside.widgets.forms import editable_rows
from tableside.widgets.sections import AnySection, SheetSection, offered
from tableside.widgets.slots import Slot
from tableside.widgets.words import dotted, signed

_P = TypeVar("_P", bound=Perk)


def perk_terms(perk: Perk) -> str:
    if perk.modifier and perk.benefit:
        line = "{modifier} to roll and {benefit} effect"
    else:
        line = "{modifier} to roll" if perk.modifier else "{benefit} effect" if perk.benefit else ""
    terms = say(line, modifier=signed(perk.modifier), benefit=signed(perk.benefit))
    return say("{terms} for {use}", terms=terms, use=perk.applies_to) if terms and perk.applies_to else terms


def perk_fields(perk: Slot[_P], applies_to: h.Node) -> h.Node:
    return [
        applies_to,
        number(perk.at(lambda p: p.modifier), "To the roll", -99, 99, signed=True),
        number(perk.at(lambda p: p.benefit), "To the effect", -99, 99, signed=True),
    ]


def typed_use(perk: Slot[_P]) -> h.Node:
    return text(perk.at(lambda p: p.applies_to), "Applies to", required=False, example="Every roll")


def _talent_fields(talent: Slot[Perk]) -> h.Node:
    description = text(talent.at(lambda p: p.text), "Description", limits.DESCRIPTION, required=False)
    return [text(talent.at(lambda p: p.name), "Talent"), description, perk_fields(talent, typed_use(talent))]


def _offers(sheet: Slot[Sheet], book: Any) -> h.Node:
    rows = sheet.at(lambda s: s.talents)
    return offered(((talent.name, rows.append(talent)) for talent in book.talents), rows.value)


TALENTS: AnySection = SheetSection(
    "talents",
    "Talents",
    lines=lambda sheet: [(talent.name, dotted(perk_terms(talent), talent.text)) for talent in sheet.talents],
    fields=lambda sheet, _: editable_rows(sheet.at(lambda s: s.talents), "talent", _talent_fields, Perk("New")),
    when_empty="What this character has learnt. Take some from the game, or make up your own.",
    offers=_offers,
    is_wanted=lambda sheet, book: bool(sheet.talents or (book and book.talents)),
)
