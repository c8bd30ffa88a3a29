"""Moves on items. A player may make them for their own character and for the stash."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from tableside.core.basics import limits
from tableside.core.basics.differences import differences
from tableside.core.basics.edits import Difference, Edit, as_one, recounted
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.basics.names import name_key, same_name
from tableside.core.basics.plain import plain
from tableside.core.basics.rows import called
from tableside.core.belongings import holders
from tableside.core.belongings.holders import (
    LOOT,
    NOBODY,
    STASH,
    Payment,
    is_the_partys,
    items_of,
    with_item,
    with_items,
)
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result
from tableside.core.characters.gains import is_stronger
from tableside.core.characters.items import Item, place_of, with_changed
from tableside.core.characters.sheet import gear_strengths

How = Literal["added", "bought", "sold", "given", "dropped", "used", "equipped", "stowed", "edited"]


@dataclass(frozen=True)
class ItemChanged(Facts):
    kind = "item_changed"
    how: How
    holder: Named
    item: str
    number: int = 1
    to: Named | None = None
    payment: Payment | None = None
    left: int | None = None  # after a use: the uses, or else the items
    changed: tuple[Difference, ...] = ()
    terms: Item | None = None  # of a new one that gives an advantage, so that the GM knows what is asked for
    unseen: bool = False  # an opponent's, or among the loot

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        return None if self.unseen or any(secrecy) else self


@dataclass(frozen=True)
class Pile:
    name: str
    number: int


@dataclass(frozen=True)
class LootFound(Facts):
    """It does not say who carried it, which may be a secret."""

    kind = "loot_found"
    to: Named
    piles: tuple[Pile, ...]


@dataclass(frozen=True)
class LootLeft(Facts):
    kind = "loot_left"

    def for_players(self, secrecy: Secrecy) -> None:
        """They never knew of it."""


def _characters(*among: str) -> tuple[str, ...]:
    return tuple(each for each in among if each not in (STASH, LOOT, NOBODY))


@dataclass(frozen=True)
class HolderMove(Move):
    holder: str

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        if self.holder in (STASH, LOOT):
            return self.holder == STASH and bool(player.character or not player.seat)
        return player.plays(campaign.character(self.holder))

    def _done(self, after: AnyCampaign, how: How, item: str, number: int = 1, **more: Any) -> Result:
        holder, unseen = holders.named(after, self.holder), not is_the_partys(after, self.holder)
        return Result(after, ItemChanged(how, holder, item, number, unseen=unseen, **more), _characters(self.holder))

    def _gains(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        old, new = (items_of(each, self.holder) for each in (before, after))
        has_a_price = bool(before.book and is_stronger(*map(before.book.build.strengths, (old, new))))
        return has_a_price or is_stronger(gear_strengths(old), gear_strengths(new))

    def _known(self, campaign: AnyCampaign, name: str) -> list[Item]:
        """The items of that name that it holds, and then the game's."""
        known = items_of(campaign, self.holder) + (campaign.book.gear if campaign.book else ())
        return [each for each in known if same_name(each.name, name)]


def _advantage(item: Item) -> Item | None:
    return replace(item, text="") if item.is_an_advantage else None


def _always_asks(campaign: AnyCampaign) -> bool:
    return bool(campaign.settings.ask_the_gm == "always")


@dataclass(frozen=True)
class AddItem(HolderMove):
    """A name alone means more of what is held under that name, or else the game's."""

    kind = "add_item"
    item: Item

    def needs_leave(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        return _always_asks(before) or self._gains(before, after)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        item = self.item
        if item.is_only_a_name and (known := self._known(campaign, item.name)):
            item = known[0].held_as(item)
        return self._done(
            with_item(campaign, self.holder, item), "added", item.name, item.number, terms=_advantage(item)
        )


@dataclass(frozen=True)
class BuyItem(HolderMove):
    kind = "buy_item"
    item: Item

    def needs_leave(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        """A player does not set the price of an advantage."""
        return self.item.is_an_advantage and not any(map(self.item.is_like, self._known(before, self.item.name)))

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        item, cost = self.item, self.item.price * self.item.number
        if not cost:
            raise RuleError("{name} has no price yet.", name=item.name)
        after, payment = holders.paid(campaign, self.holder, item.counter, -cost)
        after = with_item(after, self.holder, item)
        return self._done(after, "bought", item.name, item.number, payment=payment, terms=_advantage(item))


@dataclass(frozen=True)
class HeldItemMove(HolderMove):
    item: str  # its label

    def held(self, campaign: AnyCampaign) -> Item:
        items = items_of(campaign, self.holder)
        return items[place_of(items, self.item)]

    def _leaving(self, campaign: AnyCampaign, item: Item | None) -> AnyCampaign:
        items = items_of(campaign, self.holder)
        return with_items(campaign, self.holder, with_changed(items, place_of(items, self.item), item))


@dataclass(frozen=True)
class GiveItem(HeldItemMove):
    """To a member of the party or to the stash. Given to nobody, it is thrown away."""

    kind = "give_item"
    to: str
    number: int = 1

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        takes_for_another = self.holder == STASH and player.seat and self.to != player.character
        return super().open_to(player, campaign) and not takes_for_another

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        given, rest = self.held(campaign).split(self.number)
        after = self._leaving(campaign, rest)
        if self.to == NOBODY:
            return self._done(after, "dropped", given.name, given.number)
        if self.to == self.holder or not is_the_partys(campaign, self.to):
            raise RuleError("Choose someone else in the party, or the stash.")
        if not is_the_partys(campaign, self.holder):
            return _found(after, self.to, given)
        after = (_with_found if _is_money_of(after, self.to, given) else with_item)(after, self.to, given)
        done = self._done(after, "given", given.name, given.number, to=holders.named(after, self.to))
        return done._replace(about=_characters(self.holder, self.to))


@dataclass(frozen=True)
class SellItem(HeldItemMove):
    kind = "sell_item"
    price: int  # of each one
    counter: str
    number: int = 1

    def needs_leave(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        """Players note their own money. Points of any other counter are a gain, unless the game sets that price."""
        item, (_, counter) = self.held(before), holders.purse(before, self.holder, self.counter)
        listed = before.book.gear if before.book else ()
        fair = any(map(item.is_like, listed)) and self.price <= item.price and same_name(self.counter, item.counter)
        return not fair and is_stronger(counter.strengths(), counter.changed_by(self.price).strengths())

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        limits.check_number("A price", self.price, 1, limits.AMOUNT)
        (sold, rest), points = self.held(campaign).split(self.number), self.price * self.number
        after, payment = holders.paid(self._leaving(campaign, rest), self.holder, self.counter, points)
        return self._done(after, "sold", sold.name, sold.number, payment=payment)


@dataclass(frozen=True)
class UseItem(HeldItemMove):
    kind = "use_item"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        item = self.held(campaign)
        rest = item.after_a_use()
        left = rest.left if rest else 0
        return self._done(self._leaving(campaign, rest), "used", item.name, left=left)


@dataclass(frozen=True)
class EquipItem(HeldItemMove):
    kind = "equip_item"
    equipped: bool

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        item = replace(self.held(campaign), stowed=not self.equipped)
        return self._done(self._leaving(campaign, item), "equipped" if self.equipped else "stowed", item.name)


@dataclass(frozen=True)
class EditItem(HeldItemMove):
    kind = "edit_item"
    edits: tuple[Edit, ...]

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        now = plain(self.held(campaign), whole=True)
        return replace(self, edits=tuple(recounted(edit, now) for edit in self.edits))

    def asked_after(self, earlier: Move) -> Move | None:
        if not isinstance(earlier, EditItem) or (earlier.holder, earlier.item) != (self.holder, self.item):
            return None
        edits = as_one(earlier.edits, self.edits)
        return replace(self, edits=edits) if edits else super().asked_after(earlier)

    def needs_leave(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        return _always_asks(before) or self._gains(before, after)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        old = self.held(campaign)
        new = context.edited(old, self.edits, Item)
        new = replace(new, used=min(new.used, new.number * new.uses))
        taken = {name_key(each.name) for each in items_of(campaign, self.holder)} - {name_key(old.name)}
        if name_key(new.name) in taken:
            raise RuleError("The name “{name}” is used twice.", name=new.name)
        return self._done(self._leaving(campaign, new), "edited", old.name, changed=differences(old, new))


def _found(campaign: AnyCampaign, to: str, *items: Item) -> Result:
    for item in items:
        campaign = _with_found(campaign, to, item)
    piles = tuple(Pile(item.name, item.number) for item in items)
    return Result(campaign, LootFound(holders.named(campaign, to), piles), _characters(to))


def _is_money_of(campaign: AnyCampaign, holder: str, item: Item) -> bool:
    """Only money, since a player may note that without the GM's leave."""
    counter = called(item.name, (each for _, each in holders.purses(campaign, holder)))
    return counter is not None and not any(counter.strengths())


def _with_found(campaign: AnyCampaign, to: str, item: Item) -> AnyCampaign:
    """Loot that is named after one of the finder's counters, such as 37 Silver, goes into it if it fits."""
    if item.is_only_a_name:
        with suppress(RuleError):
            return holders.paid(campaign, to, item.name, item.number)[0]
    return with_item(campaign, to, item)


@dataclass(frozen=True)
class HandOutLoot(Move):
    """All of it. Given to nobody, it is left behind."""

    kind = "hand_out_loot"
    to: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if not campaign.loot:
            raise RuleError("There is no loot to hand out.")
        after = replace(campaign, loot=())
        if self.to == NOBODY:
            return Result(after, LootLeft())
        if not is_the_partys(campaign, self.to):
            raise RuleError("Choose someone in the party, or the stash.")
        return _found(after, self.to, *campaign.loot)
