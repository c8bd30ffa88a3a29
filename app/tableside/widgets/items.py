"""Items, in words and as fields."""

from collections.abc import Iterable
from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.sentences import plural, say
from tableside.core.characters.items import Item, Items, labels
from tableside.core.characters.sheet import Sheet
from tableside.widgets.buttons import fold
from tableside.widgets.counters import recovery_field
from tableside.widgets.fields import id_of, number, text
from tableside.widgets.forms import editable_rows
from tableside.widgets.perks import TALENTS, perk_fields, perk_terms, typed_use
from tableside.widgets.sections import AnySection, Lines, SheetSection, offered
from tableside.widgets.slots import Slot
from tableside.widgets.words import dotted

_BACK = {"never": "", "rest": "back with {a_rest}", "round": "back each round", "evening": "back each evening"}


def counted(name: str, count: int) -> str:
    return name if count == 1 else say("{count} × {name}", count=f"{count:,}", name=name)


def price_of(item: Item, count: int = 1) -> str:
    return f"{item.price * count:,} {item.counter}".strip()


def _uses(item: Item) -> str:
    total = item.number * item.uses
    line = "{left} of {n} uses" if item.used and total > 1 else plural(total, "{n} use", "{n} uses")
    uses = "used up" if item.is_used_up else say(line, left=item.uses_left, n=total)
    return ", ".join(filter(None, (uses, say(_BACK[item.recovers]))))


def item_terms(item: Item) -> str:
    return dotted(
        perk_terms(item),
        say("armour {n}", n=item.armour) if item.armour else "",
        "not equipped" if item.stowed and item.can_be_equipped else "",
        _uses(item) if item.uses else "",
        say("worth {price}" if item.number == 1 else "worth {price} each", price=price_of(item)) if item.price else "",
    )


def item_lines(items: Items) -> Lines:
    pairs = zip(labels(items), items, strict=True)
    return [(counted(label, item.number), dotted(item_terms(item), item.text)) for label, item in pairs]


def term_fields(item: Slot[Item], applies_to: h.Node, paid_in: h.Node) -> h.Node:
    return [
        perk_fields(item, applies_to),
        number(item.at(lambda i: i.armour), "Armour", 0, rule="S10"),
        number(item.at(lambda i: i.uses), "Uses of each", 0, rule="S9"),
        bool(item.value.uses) and recovery_field(item.at(lambda i: i.recovers), "Uses come back"),
        number(item.at(lambda i: i.price), "Price of each", 0, limits.AMOUNT),
        bool(item.value.price or item.value.counter) and paid_in,
    ]


def number_field(item: Slot[Item]) -> h.Node:
    return number(item.at(lambda i: i.number), "How many", 1, limits.AMOUNT)


def item_fields(item: Slot[Item], folded: bool = True) -> h.Node:
    """Most items are only a name, so in a list the rest is folded away."""
    paid_in = text(item.at(lambda i: i.counter), "Paid in", required=False, example="Money")
    terms = term_fields(item, typed_use(item), paid_in)
    if folded:
        title, fields = "Modifier, armour, uses and price", h.div(".fields")[terms]
        terms = fold(title, "sliders-horizontal", fields, look="item-terms", id=id_of(item.address))
    return [
        text(item.at(lambda i: i.name), "Item"),
        number_field(item),
        text(item.at(lambda i: i.text), "Note", limits.DESCRIPTION, required=False),
        terms,
    ]


def item_rows(items: Slot[Items]) -> h.Node:
    return editable_rows(items, "item", item_fields, Item("New"))


def item_offers(items: Slot[Items], listed: Iterable[Item]) -> h.Node:
    return offered(((item.name, items.append(item)) for item in listed), items.value)


def _offers(sheet: Slot[Sheet], book: Any) -> h.Node:
    return item_offers(sheet.at(lambda s: s.gear), book.gear)


BELONGINGS: AnySection = SheetSection(
    "gear",
    "Belongings",
    lines=lambda sheet: item_lines(sheet.gear),
    fields=lambda sheet, _: item_rows(sheet.at(lambda s: s.gear)),
    rule="S9",
    offers=_offers,
)
PERK_SECTIONS = (BELONGINGS, TALENTS)
