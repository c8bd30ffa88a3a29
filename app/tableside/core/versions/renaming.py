"""Giving new names to a game's rows wherever a campaign holds them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from tableside.core.basics.facts import Facts
from tableside.core.basics.limits import check_name
from tableside.core.basics.names import free_name, name_key
from tableside.core.basics.values import amended
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Items
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.references import with_names

T = TypeVar("T")
_HOUSE_RULES = "rules."
_NOT_YET_PLAYED = ("waiting", "held", "calls", "gm_setups", "encounters", "stash", "loot")


@dataclass(frozen=True)
class NewName:
    among: str  # one of a rulebook's lists
    old: str
    new: str

    def __post_init__(self) -> None:
        check_name("A row", self.new)


def rows_in(book: Rulebook, among: str) -> tuple[Any, ...]:
    return tuple(attrgetter(among)(book))


def on_sheet(sheet: Sheet, kind: type[Rulebook], among: str) -> tuple[Any, ...]:
    return getattr(sheet, kind.on_sheets[among]) if among in kind.on_sheets else ()


def in_rules(rules: GameSettings, among: str) -> tuple[Any, ...]:
    return getattr(rules, among.removeprefix(_HOUSE_RULES)) if among.startswith(_HOUSE_RULES) else ()


def names_in(campaign: AnyCampaign, kind: type[Rulebook], among: str) -> Iterator[str]:
    yield from (row.name for row in in_rules(campaign.settings, among))
    yield from (row.name for row in campaign.counters if among == "counters")
    for character in campaign.characters + campaign.bestiary:
        held = character.conditions if among == "conditions" else on_sheet(character.sheet, kind, among)
        yield from (row.name for row in held)


class Renaming:
    """All its names change at once, so that two rows can swap theirs."""

    def __init__(self, kind: type[Rulebook], names: Iterable[NewName]) -> None:
        self.kind, self.names = kind, tuple(names)
        self._new = {(each.among, name_key(each.old)): each.new for each in self.names}

    def name(self, old: str, *lists: str) -> str:
        return next(filter(None, (self._new.get((among, name_key(old))) for among in lists)), old)

    def with_room_in(self, among: str, rows: Iterable[Any]) -> "Renaming":
        """A row whose name another of these is taking steps aside, as “Luck (old)”."""
        names = [row.name for row in rows]
        staying = [name for name in names if (among, name_key(name)) not in self._new]
        wanted = {name_key(self.name(name, among)) for name in names if name not in staying}
        taken = {name_key(name) for name in names} | {name_key(each.new) for each in self.names}
        aside = [NewName(among, name, free_name(name, taken, "old")) for name in staying if name_key(name) in wanted]
        return Renaming(self.kind, (*self.names, *aside)) if aside else self

    def rules(self, rules: Any) -> Any:
        lists = self.kind.in_rules
        return amended(rules, **{a.removeprefix(_HOUSE_RULES): self._rows(in_rules(rules, a), a) for a in lists})

    def rows_of(self, book: Rulebook, among: str) -> tuple[Any, ...]:
        """One of the earlier version's lists, as it would read with the new names."""
        return tuple(self.part_of(book, among, self._rows(rows_in(book, among), among)))

    def part_of(self, book: Rulebook, part: str, value: Any) -> Any:
        """That part of the earlier version, with the new names wherever it refers to a row."""
        for lists, field, to in book.references:
            for first, *steps in (rows.split(".") for rows in lists):
                if first == part:
                    value = with_names(value, (*steps, field), partial(self._name_among, to))
        return value

    def _name_among(self, lists: tuple[str, ...], old: str) -> str:
        return self.name(old, *lists)

    def campaign(self, campaign: AnyCampaign) -> AnyCampaign:
        campaign = with_loose_items(campaign, self._items)
        return replace(
            campaign,
            settings=self.rules(campaign.settings),
            counters=self.counters(campaign.counters),
            characters=tuple(map(self.character, campaign.characters)),
            bestiary=tuple(map(self.character, campaign.bestiary)),
            **{part: self.mentions(getattr(campaign, part)) for part in _NOT_YET_PLAYED},
        )

    def counters(self, of_the_party: tuple[Counter, ...]) -> tuple[Counter, ...]:
        return self.with_room_in("counters", of_the_party)._rows(of_the_party, "counters")

    def _items(self, items: Items) -> Items:
        return self.with_room_in("gear", items)._rows(items, "gear")

    def character(self, character: AnyCharacter) -> AnyCharacter:
        """An action that lasts gives its name to the condition that it brings."""
        renamed = character.with_renamed_sheet(self._sheet(character.sheet))
        had = {name_key(row.name) for each in character.sheet.rollable() for row in each}
        pairs = zip(character.conditions, renamed.conditions, strict=True)
        # The sheet has the last word on its own rows, but a condition may be limited to one that it lacks.
        limited = tuple(now if name_key(was.limited_to) in had else self.mentions(was) for was, now in pairs)
        return amended(renamed, conditions=self._rows(limited, "conditions", "actions"))

    def _sheet(self, sheet: Sheet) -> Sheet:
        own, lists = self, self.kind.on_sheets
        for among, field in lists.items():
            own = own.with_room_in(among, getattr(sheet, field))
        rows = {field: own._rows(getattr(sheet, field), among) for among, field in lists.items()}
        dropped = tuple(amended(each, name=own.name(each.name, each.among)) for each in sheet.dropped)
        return own.mentions(amended(sheet, dropped=dropped, **rows))

    def _rows(self, rows: tuple[Any, ...], *lists: str) -> tuple[Any, ...]:
        return tuple(amended(row, name=self.name(row.name, *lists)) for row in rows)

    def mentions(self, value: T) -> T:
        """Facts keep the names of their time."""
        if isinstance(value, tuple):
            items: Any = tuple(map(self.mentions, value))
            return value if items == value else items
        if not is_dataclass(value) or isinstance(value, type | Facts):
            return value
        naming, changes = self.kind.naming, {}
        for field in fields(value):
            item = getattr(value, field.name)
            is_a_name = field.name in naming and isinstance(item, str)
            changes[field.name] = self.name(item, *naming[field.name]) if is_a_name else self.mentions(item)
        return amended(value, **changes)


def with_loose_items(campaign: AnyCampaign, change: Callable[[Items], Items]) -> AnyCampaign:
    """Changes each list of items that is on no sheet."""
    encounters = tuple(
        amended(each, plan=amended(each.plan, loot=change(each.plan.loot))) for each in campaign.encounters
    )
    return amended(campaign, stash=change(campaign.stash), loot=change(campaign.loot), encounters=encounters)
