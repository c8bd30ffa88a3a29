"""Gear and talents, in words and as fields. A sheet has their sections only if it, or its game, has any."""

from collections.abc import Callable
from typing import Any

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


def perk_terms(perk: Perk) -> str:
    if perk.modifier and perk.benefit:
        line = "{modifier} to roll and {benefit} effect"
    else:
        line = "{modifier} to roll" if perk.modifier else "{benefit} effect" if perk.benefit else ""
    terms = say(line, modifier=signed(perk.modifier), benefit=signed(perk.benefit))
    return say("{terms} for {use}", terms=terms, use=perk.applies_to) if terms and perk.applies_to else terms


def perk_fields(perk: Slot[Perk], applies_to: h.Node) -> h.Node:
    return [
        applies_to,
        number(perk.at(lambda p: p.modifier), "To the roll", -99, 99, signed=True),
        number(perk.at(lambda p: p.benefit), "To the effect", -99, 99, signed=True),
    ]


def _section(section_id: str, title: str, label: str, part: Callable[[Any], tuple[Perk, ...]]) -> AnySection:
    """`part` finds the same list on a sheet and in a rulebook."""

    def row(perk: Slot[Perk]) -> h.Node:
        applies_to = text(perk.at(lambda p: p.applies_to), "Applies to", required=False, example="Every roll")
        description = text(perk.at(lambda p: p.text), "Description", limits.DESCRIPTION, required=False)
        return [text(perk.at(lambda p: p.name), label), description, perk_fields(perk, applies_to)]

    def offers(sheet: Slot[Sheet], book: Any) -> h.Node:
        rows = sheet.at(part)
        return offered(((perk.name, rows.append(perk)) for perk in part(book)), rows.value)

    return SheetSection(
        section_id,
        title,
        lines=lambda sheet: [(perk.name, dotted(perk_terms(perk), perk.text)) for perk in part(sheet)],
        fields=lambda sheet, _: editable_rows(sheet.at(part), label.lower(), row, Perk("New")),
        when_empty="Take some from the game, or make up your own.",
        offers=offers,
        is_wanted=lambda sheet, book: bool(part(sheet) or (book and part(book))),
    )


PERK_SECTIONS = (
    _section("gear", "Gear", "Gear", lambda each: each.gear),
    _section("talents", "Talents", "Talent", lambda each: each.talents),
)
