"""The forms of one item: a new one, and giving, selling or editing one that is held."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import say
from tableside.core.belongings.holders import LOOT, NOBODY, STASH, items_of, purses
from tableside.core.belongings.moves import AddItem, BuyItem, EditItem, GiveItem, SellItem
from tableside.core.characters.items import Item, labels
from tableside.core.gate.view import View
from tableside.saves.game_files import book_of
from tableside.widgets import routes
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, chip, group, link, row
from tableside.widgets.fields import choice, name_choice, number
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.items import counted, item_fields, item_terms, price_of
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot, put, put_and_save
from tableside.widgets.words import dotted


class _Held(NamedTuple):
    holder: str
    label: str
    item: Item


def item_route(holder: str, label: str, page: str = "") -> Route:
    """A name can hold anything, so it goes into the address as digits."""
    return routes.ITEM.of("/".join(filter(None, (holder, label.encode().hex(), page))))


def form_at(route: Route, view: View) -> AnyForm | None:
    holder, key, page, *_ = (*route.argument.split("/"), "", "")
    is_there = holder in (STASH, LOOT) or rows.find(view.campaign.characters, holder)
    if not (is_there and view.allows(AddItem(holder, Item("Anything")))):
        return None
    then = routes.PARTY if holder in (STASH, LOOT) else routes.SHEET
    if route.screen == routes.NEW_ITEM:
        return replace(_adding(view, holder), then=then)
    items = items_of(view.campaign, holder)
    for label, item in zip(labels(items), items, strict=True):
        if label.encode().hex() == key:
            form = {"sell": _selling, "edit": _editing}.get(page, _giving)
            return replace(form(view, _Held(holder, label, item)), then=then)
    return None


def _adding(view: View, holder: str) -> AnyForm:
    def fields(move: Slot[AddItem]) -> h.Node:
        item, kind = move.at(lambda m: m.item), move.at(lambda m: m.kind)

        def offer(each: Item) -> h.Node:
            pick = put(item.address.to(each), kind.address.to(BuyItem.kind if each.price else AddItem.kind))
            return chip(each.name, pick, each.name == item.value.name, price_of(each) if each.price else "")

        offers = list(map(offer, book_of(view.campaign).gear))
        bought = say("Buy for {price}", price=price_of(item.value, item.value.number))
        return [
            bool(offers) and group("From the game", offers),
            item_fields(item),
            bool(item.value.price or kind.value == BuyItem.kind)
            and choice(kind, "Payment", ((AddItem.kind, "For free"), (BuyItem.kind, bought))),
        ]

    blank = plain(AddItem(holder, Item("New")), whole=True)
    blank["item"]["name"] = ""
    return Form("A new item for the stash" if holder == STASH else "A new item", blank, fields, "Add the item")


def _how_many(slot: Slot[int], item: Item) -> h.Node:
    return max(item.number, slot.value) > 1 and number(slot, "How many", 1, item.number)


def _giving(view: View, held: _Held) -> AnyForm:
    holder, label, item = held
    others = (
        *((each.id, each.name) for each in view.campaign.party if each.absence != "retired"),
        (STASH, "The stash"),
    )
    takers = tuple((who, name) for who, name in others if who != holder and view.allows(GiveItem(holder, label, who)))
    about, another = dotted(item_terms(item), item.text), replace(item, number=1, used=0)

    def fields(move: Slot[GiveItem]) -> h.Node:
        to = move.at(lambda m: m.to)
        throw_away = put_and_save(to.address.to(NOBODY))
        return [
            about and h.p(dir="auto")[about],
            choice(to, "Give to", takers),
            _how_many(move.at(lambda m: m.number), item),
            holder != LOOT
            and row(
                button("One more", play(AddItem(holder, another)), "plus"),
                bool(item.price)
                and button(say("Buy one for {price}", price=price_of(item)), play(BuyItem(holder, another))),
                link("Sell", item_route(holder, label, "sell")),
            ),
            row(
                link("Edit", item_route(holder, label, "edit"), "pencil", look="quiet"),
                view.allows(GiveItem(holder, label, NOBODY))
                and button("Throw away", throw_away, "trash-2", look="quiet danger"),
            ),
        ]

    first = takers[0][0] if takers else holder
    move = GiveItem(holder, label, first, item.number if holder == LOOT else 1)
    return Form(counted(label, item.number), move, fields, "Give")


def _selling(view: View, held: _Held) -> AnyForm:
    holder, label, item = held
    names = rows.names_among(counter for _, counter in purses(view.campaign, holder))

    def fields(move: Slot[SellItem]) -> h.Node:
        return [
            _how_many(move.at(lambda m: m.number), item),
            number(move.at(lambda m: m.price), "Price of each", 1, limits.AMOUNT),
            name_choice(move.at(lambda m: m.counter), "Paid in", names)
            if names
            else h.p(".hint")["There is no money to be paid in yet. Add a counter with no maximum, such as Silver."],
        ]

    money = (counter.name for _, counter in purses(view.campaign, holder) if counter.is_a_tally)
    move = SellItem(holder, label, item.price or 1, item.counter or next(money, ""))
    return Form(say("Sell {name}", name=label), move, fields, "Sell")


def _editing(view: View, held: _Held) -> AnyForm:
    def fields(item: Slot[Item]) -> h.Node:
        uses = item.value.uses * item.value.number
        return [
            item_fields(item, folded=False),
            bool(uses) and number(item.at(lambda i: i.used), "Uses spent", 0, uses),
        ]

    edit = partial(EditItem, held.holder, held.label)
    return Form(say("Edit {name}", name=held.label), held.item, fields, edit=edit)
