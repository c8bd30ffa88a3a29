"""When something happens, these things follow: a designer's outcomes, costs, push, tables and triggers (S14 to S18)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any, Literal

from tableside.core.basics import limits
from tableside.core.basics.dice import check_sides
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key

MOST_IN_A_LIST = 12  # outcomes, costs or consequences
MOST_TABLE_DICE = 3
MOST_TABLE_ROWS = 100

Deed = Literal["add", "set", "give", "end", "fill", "roll", "say"]
Whom = Literal["roller", "targets", "party"]
Payment = Literal["spend", "gain", "use"]
When = Literal["rises", "falls", "rest", "round", "evening"]

# The keys that each kind reads. It cannot do without the first.
CONSEQUENCE_KEYS: dict[Deed, tuple[str, ...]] = {
    "add": ("counter", "amount", "on"),
    "set": ("counter", "amount", "on"),
    "give": ("condition", "on"),
    "end": ("condition", "on"),
    "fill": ("clock", "amount"),
    "roll": ("table",),
    "say": ("text",),
}
COST_KEYS: dict[Payment, tuple[str, ...]] = {
    "spend": ("counter", "amount"),
    "gain": ("counter", "amount"),
    "use": ("item",),
}
TRIGGER_KEYS: dict[When, tuple[str, ...]] = {
    "rises": ("counter", "to"),
    "falls": ("counter", "to"),
    "rest": ("party",),
    "round": ("party",),
    "evening": ("party",),
}


def _check_keys(row: Any, kind: str, keys: dict[Any, tuple[str, ...]]) -> None:
    if getattr(row, needed := keys[kind][0]) == "":
        raise RuleError("“{kind}” needs its {key}.", kind=kind, key=needed)
    others = {key for each in keys.values() for key in each} - {*keys[kind]}
    for field in fields(row):
        if field.name in others and getattr(row, field.name) != field.default:
            raise RuleError("“{key}” has no effect with “{kind}”.", key=field.name, kind=kind)


@dataclass(frozen=True)
class Consequence:
    """One thing that follows (S15). A counter of the party's is the party's, whomever it is `on`."""

    does: Deed
    counter: str = ""  # or a pool
    amount: int = 1
    on: Whom = "roller"  # in a trigger, the roller is whoever it fires for
    condition: str = ""
    clock: str = ""  # the name of one in the campaign
    table: str = ""
    text: str = ""

    def __post_init__(self) -> None:
        _check_keys(self, self.does, CONSEQUENCE_KEYS)
        lowest = {"add": -limits.AMOUNT, "set": 0}.get(self.does, 1)
        limits.check_number("The amount", self.amount, lowest, limits.AMOUNT)
        if self.does == "add" and not self.amount:
            raise RuleError("Adding 0 has no effect.")
        limits.check_text("A name", self.clock)
        limits.check_text("A text", self.text, limits.DESCRIPTION)


def _check_what_follows(text: str, then: Sequence[Consequence]) -> None:
    limits.check_text("A text", text, limits.DESCRIPTION)
    limits.check_count("consequences", then, MOST_IN_A_LIST)


@dataclass(frozen=True)
class Band:
    """An outcome (S14). It runs from its `lowest` measure up to the next one's, and the first has no lower end."""

    name: str
    lowest: int | None = None
    text: str = ""
    then: tuple[Consequence, ...] = ()

    def __post_init__(self) -> None:
        limits.check_name("An outcome", self.name)
        limits.check_optional("An outcome’s lowest margin", self.lowest)
        _check_what_follows(self.text, self.then)


def check_bands(bands: Sequence[Band]) -> None:
    limits.check_rows("outcomes", [name_key(band.name) for band in bands], MOST_IN_A_LIST)
    if bands and bands[0].lowest is not None:
        raise RuleError("{name} is the first and worst outcome, so it has no lowest margin.", name=bands[0].name)
    for worse, better in pairwise(bands):
        if better.lowest is None:
            raise RuleError("{name} needs its lowest margin.", name=better.name)
        if worse.lowest is not None and better.lowest <= worse.lowest:
            raise RuleError("{name} must begin above {other}, which comes first.", name=better.name, other=worse.name)


def edges_of(bands: Sequence[Band]) -> tuple[int, ...]:
    return tuple(band.lowest for band in bands if band.lowest is not None)


def band_of(measure: int, edges: Sequence[int]) -> int:
    """Counting from 0, where `edges` are the lowest measures of every band but the first."""
    return sum(measure >= edge for edge in edges)


def band_chances(edges: Sequence[int], at_least: Callable[[int], float]) -> tuple[float, ...]:
    """From the worst band to the best, given the chance of each measure or more."""
    for edge in edges:
        limits.check_number("An outcome’s lowest margin", edge)
    if any(lower >= higher for lower, higher in pairwise(edges)):
        raise RuleError("Each outcome must begin above the one before it.")
    return tuple(reached - passed for reached, passed in pairwise((1.0, *map(at_least, edges), 0.0)))


@dataclass(frozen=True)
class Cost:
    """Points of a counter, down (`spend`) or up (`gain`), or a use of an item (S16)."""

    does: Payment
    counter: str = ""
    amount: int = 1
    item: str = ""

    def __post_init__(self) -> None:
        _check_keys(self, self.does, COST_KEYS)
        limits.check_number("The amount", self.amount, 1, limits.AMOUNT)


@dataclass(frozen=True)
class PushRule:
    """The price of rolling again (S17). A game that names none has no push."""

    costs: tuple[Cost, ...] = ()
    label: str = ""  # the game's own word for it

    def __post_init__(self) -> None:
        limits.check_count("costs", self.costs, MOST_IN_A_LIST)
        limits.check_text("A label", self.label)

    def __bool__(self) -> bool:
        return bool(self.costs)


NO_PUSH = PushRule()


@dataclass(frozen=True)
class TableRow:
    lowest: int
    highest: int | None = None  # with none, the row is for one total
    text: str = ""
    then: tuple[Consequence, ...] = ()

    def __post_init__(self) -> None:
        limits.check_number("A row’s lowest total", self.lowest, 1)
        limits.check_optional("A row’s highest total", self.highest, self.lowest)
        _check_what_follows(self.text, self.then)

    @property
    def totals(self) -> range:
        return range(self.lowest, (self.highest or self.lowest) + 1)


@dataclass(frozen=True)
class RollTable:
    """Its rows cover every total of its dice exactly once (S18)."""

    name: str
    die: int = 6
    dice: int = 1
    text: str = ""
    rows: tuple[TableRow, ...] = ()

    def __post_init__(self) -> None:
        limits.check_name("A table", self.name)
        limits.check_text("A description", self.text, limits.DESCRIPTION)
        check_sides(self.die)
        limits.check_number("The number of dice", self.dice, 1, MOST_TABLE_DICE)
        limits.check_count("rows in a table", self.rows, MOST_TABLE_ROWS)
        covered = set[int]()
        for total in (total for row in self.rows for total in row.totals):
            if total not in self.totals:
                raise RuleError("{dice} cannot give {total}.", dice=self.notation, total=total)
            if total in covered:
                raise RuleError("Two rows cover {total}.", total=total)
            covered.add(total)
        if missing := [total for total in self.totals if total not in covered]:
            raise RuleError("No row covers {total}.", total=missing[0])

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.die + 1)

    @property
    def notation(self) -> str:
        return f"{self.dice}d{self.die}"

    def row(self, total: int) -> TableRow:
        return next(row for row in self.rows if total in row.totals)


def circular(tables: Sequence[RollTable]) -> Iterator[int]:
    """The places of those tables that lead back to themselves."""
    leads_to = {
        name_key(table.name): {name_key(each.table) for row in table.rows for each in row.then if each.table}
        for table in tables
    }
    for index, table in enumerate(tables):
        reached, new = set[str](), leads_to[name_key(table.name)]
        while new:
            reached |= new
            new = {name for each in new for name in leads_to.get(each, ())} - reached
        if name_key(table.name) in reached:
            yield index


@dataclass(frozen=True)
class Trigger:
    """What follows a counter's coming to or past a threshold, or a rest, a round or an evening (S15)."""

    name: str
    when: When
    counter: str = ""
    to: int | None = None  # with none, it rises to its maximum or falls to 0
    party: bool = False  # once for the party, in place of once for each of its members
    text: str = ""
    then: tuple[Consequence, ...] = ()

    def __post_init__(self) -> None:
        limits.check_name("A trigger", self.name)
        _check_keys(self, self.when, TRIGGER_KEYS)
        limits.check_optional("A threshold", self.to, int(self.when == "rises"), limits.AMOUNT)
        _check_what_follows(self.text, self.then)
        if any(each.on == "targets" for each in self.then):
            raise RuleError("A trigger has no targets.")
