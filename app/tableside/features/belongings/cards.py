"""Lists of items, each with its commonest move in one tap: on a sheet, in the stash and among the loot."""

from collections.abc import Callable

import htpy as h
from markupsafe import Markup

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.belongings.holders import LOOT, NOBODY, STASH
from tableside.core.belongings.moves import AddItem, EquipItem, GiveItem, HandOutLoot, UseItem
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.items import Item, Items, labels
from tableside.core.gate.view import View
from tableside.features.belongings.forms import item_route
from tableside.features.belongings.handlers import BelongingsHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act_on_text, play
from tableside.widgets.buttons import button, explain, group, link, row
from tableside.widgets.emblems import badge
from tableside.widgets.items import counted, item_terms
from tableside.widgets.markup import remembered
from tableside.widgets.words import dotted


def _listing(holder: str, items: Items, tools: Callable[[str, Item], h.Node], opens: bool = True) -> h.Node:
    def line(label: str, item: Item) -> h.Node:
        about = dotted(item_terms(item), item.text)
        more = say("Give, sell or edit {name}", name=label)
        return h.li[
            h.p(dir="auto")[h.b[counted(label, item.number)], about and [" ", h.small[about]]],
            tools(label, item),
            opens and link(more, item_route(holder, label), "chevron-right", look="bare"),
        ]

    return bool(items) and h.ul(".listing.items")[map(line, labels(items), items)]


def _adder(holder: str) -> h.Node:
    field, add = f"new-item-{holder}", act_on_text(BelongingsHandlers.add_item, holder)
    return h.div(".item-adder", data_enter=add, data_with=field)[
        h.input(
            id=field,
            type="text",
            aria_label="New item",
            placeholder="New item",
            maxlength=limits.NAME,
            autocomplete="off",
            dir="auto",
        ),
        h.button(".button", type="button", data_tap=add, data_with=field, aria_label="Add the item")["Add"],
        link("Buy or describe an item", routes.NEW_ITEM.of(holder), "sliders-horizontal", look="bare"),
    ]


@remembered
def on_the_sheet(character: AnyCharacter) -> h.Node:
    who = character.id

    def tools(label: str, item: Item) -> h.Node:
        equip = play(EquipItem(who, label, item.stowed))
        equipped = say("{name} is equipped", name=label)
        use, use_name = play(UseItem(who, label)), say("Use {name}", name=label)
        return [
            item.can_be_equipped
            and button(
                equipped, equip, "square" if item.stowed else "square-check", look="bare", pressed=not item.stowed
            ),
            bool(item.uses or item.number > 1 or not item.can_be_equipped)
            and button("Use", use, look="quiet", name=use_name, enabled=not item.is_used_up),
        ]

    return [_listing(who, character.sheet.gear, tools), _adder(who)]


def _may_use_the_stash(view: View) -> bool:
    return view.allows(AddItem(STASH, Item("Anything")))


def way_in(view: View) -> h.Node:
    """Until the stash is used, this is all that there is of it."""
    is_unused = not view.campaign.stash and _may_use_the_stash(view)
    return is_unused and link("Stash", routes.NEW_ITEM.of(STASH), "archive", look="quiet", name="Stash an item")


def stash(view: View, current: str) -> h.Node:
    if not view.campaign.stash:
        return None
    taker, may_use = rows.find((c for c in view.playable if not c.opponent), current), _may_use_the_stash(view)

    def take(label: str, item: Item) -> h.Node:
        if taker is None:
            return None
        name = say("Take {item} for {name}", item=label, name=taker.name)
        look = badge(taker.look, taker.id)
        return button("Take", play(GiveItem(STASH, label, taker.id)), look="quiet", name=name, lead=look)

    return h.section(".card.stash")[
        h.div(".field-head")[h.h2["Stash"], explain("Belongings", "S9")],
        _listing(STASH, view.campaign.stash, take, may_use),
        may_use and _adder(STASH),
    ]


def loot(view: View) -> h.Node:
    if not view.campaign.loot:
        return None

    def to(name: str, who: str, lead: Markup | None = None) -> h.Node:
        return button(name, play(HandOutLoot(who)), name=say("Hand the loot to {name}", name=name), lead=lead)

    members = (to(each.name, each.id, badge(each.look, each.id)) for each in view.campaign.present)
    stashed = button("The stash", play(HandOutLoot(STASH)), "archive", name="Hand the loot to the stash")
    return h.section(".card.loot")[
        h.h2["Loot"],
        h.p(".hint")["The players see none of it until you hand it out."],
        _listing(LOOT, view.campaign.loot, lambda label, item: None),
        group("Hand all of it to", [stashed, *members]),
        row(button("Leave it behind", play(HandOutLoot(NOBODY)), "trash-2", look="quiet")),
    ]
