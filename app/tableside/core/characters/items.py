"""An item (S9), and lists of them. A list knows its items by name, and keeps those that are alike in one pile."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import free_name, same_name
from tableside.core.characters.perks import Perk
from tableside.core.characters.recovery import Period, Recovery, points_back


@dataclass(frozen=True)
class Item(Perk):
    owners_fields: ClassVar[tuple[str, ...]] = ("number", "used", "stowed")  # the others are its terms

    number: int = 1
    uses: int = 0  # of each one. With none, to use one is to use it up
    recovers: Recovery = "never"  # its uses
    price: int = 0  # of each one
    counter: str = ""  # the name of what the price is paid in
    armour: int = 0
    used: int = 0  # of the whole pile's uses
    stowed: bool = False  # not equipped

    def __post_init__(self) -> None:
        limits.check_name("An item", self.name)
        super().__post_init__()
        limits.check_number("The number of an item", self.number, 1, limits.AMOUNT)
        limits.check_number("An item’s uses", self.uses, 0)
        limits.check_number("The uses spent", self.used, 0, limits.COUNT)
        limits.check_number("A price", self.price, 0, limits.AMOUNT)
        limits.check_text("A name", self.counter)
        limits.check_number("Armour", self.armour, 0)

    @property
    def uses_left(self) -> int:
        return max(0, self.number * self.uses - self.used)

    @property
    def left(self) -> int:
        """How often it can still be used."""
        return self.uses_left if self.uses else self.number

    @property
    def is_used_up(self) -> bool:
        return bool(self.uses) and not self.uses_left

    @property
    def is_in_force(self) -> bool:
        return not (self.stowed or self.is_used_up)

    @property
    def can_be_equipped(self) -> bool:
        return bool(self.modifier or self.benefit or self.armour)

    @property
    def is_an_advantage(self) -> bool:
        return max(self.modifier, self.benefit, self.armour) > 0

    @property
    def is_only_a_name(self) -> bool:
        return self.is_like(Item(self.name))

    def is_like(self, other: "Item") -> bool:
        return same_name(self.name, other.name) and replace(self.held_as(other), name=other.name) == other

    def held_as(self, other: "Item") -> Self:
        """These terms, with the other's number, uses spent and equipped state."""
        return replace(self, **{name: getattr(other, name) for name in self.owners_fields})

    def refilled(self) -> Self:
        return replace(self, used=0) if self.used else self

    def split(self, number: int) -> "tuple[Self, Self | None]":
        """So many of the pile, the least used first, and the rest."""
        if number > self.number:
            raise RuleError("There is not that much of {name}: only {n}.", name=self.name, n=self.number)
        kept = self.number - number
        spent = min(self.used, kept * self.uses)
        rest = replace(self, number=kept, used=spent) if kept else None
        return replace(self, number=number, used=min(self.used - spent, number * self.uses)), rest

    def after_a_use(self) -> "Self | None":
        """One that is empty for good leaves the pile, unless it is the last."""
        if not self.uses:
            return self.split(1)[1]
        if self.is_used_up:
            raise RuleError("{name} has no uses left.", name=self.name)
        if self.recovers == "never" and self.number > 1 and self.used + 1 >= self.uses:
            return replace(self, number=self.number - 1, used=self.used + 1 - self.uses)
        return replace(self, used=self.used + 1)


Items = tuple[Item, ...]


def labels(items: Items) -> list[str]:
    """Their names, by which moves know them. An older save can hold namesakes, which are numbered."""
    found: list[str] = []
    for item in items:
        found.append(free_name(item.name, found) if item.name in found else item.name)
    return found


def place_of(items: Items, label: str) -> int:
    if label not in (known := labels(items)):
        raise RuleError("{name} is not there any more.", name=label)
    return known.index(label)


def with_changed(items: Items, place: int, item: Item | None) -> Items:
    return (*items[:place], *filter(None, [item]), *items[place + 1 :])


def with_added(items: Items, new: Item) -> Items:
    """It joins a pile of its like. If another thing has its name, it is numbered."""
    for place, old in enumerate(items):
        if old.is_like(new):
            return with_changed(items, place, replace(old, number=old.number + new.number, used=old.used + new.used))
    return (*items, replace(new, name=free_name(new.name, (each.name for each in items))))


def recharged(items: Items, passed: Period) -> Items:
    return tuple(each.refilled() if each.used and points_back(each.recovers, None, passed) else each for each in items)


def with_uses_of(earlier: Items, edited: Items) -> Items:
    """Edited items, with the uses that were spent before the edit. A new name in an old one's place is that item."""
    was, now = labels(earlier), labels(edited)
    spent = {label: item.used for label, item in zip(was, earlier, strict=True)}
    spent |= {new: spent[old] for old, new in zip(was, now, strict=False) if old not in now and new not in was}
    return tuple(
        replace(item, used=min(spent[label], item.number * item.uses)) if spent.get(label) else item
        for label, item in zip(now, edited, strict=True)
    )
