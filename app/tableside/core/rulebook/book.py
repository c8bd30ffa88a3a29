"""The rulebook itself. A base game adds its own parts, and says how they make a sheet."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.plain import plain
from tableside.core.basics.rows import HasName, called
from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import USUAL_WORDS, Words
from tableside.core.characters.archetype import Archetype
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item
from tableside.core.characters.looks import Look
from tableside.core.characters.perks import Perk
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.rulebook.builds import NO_BUILD, Build, build_references, scores_on
from tableside.core.rulebook.consequences import (
    NO_PUSH,
    Band,
    Cost,
    PushRule,
    RollTable,
    Trigger,
    check_bands,
    circular,
)
from tableside.core.rulebook.parts import (
    Chapter,
    NameRecord,
    StockAction,
    StockCondition,
    StockCounter,
    Template,
    check_look,
)
from tableside.core.rulebook.references import Mistake, MistakesError, Path, Reference, dangling, namesakes

T = TypeVar("T", bound=HasName)
TEMPLATES, PERKS = ("archetypes", "opponents"), ("gear", "talents")
LISTS = ("actions", *PERKS, "conditions", *TEMPLATES, "outcomes", "tables", "triggers", "chapters")
KIT = tuple(Reference(TEMPLATES, rows, (rows,)) for rows in ("actions", *PERKS))
PRICES = Reference(("gear",), "counter", ("counters",))
CONSEQUENCES = ("outcomes.then", "actions.outcomes.then", "tables.rows.then", "triggers.then")
COSTS = ("actions.costs", "push.costs")
# A base game adds what a consequence's `counter` can name.
WHAT_FOLLOWS = (
    Reference(CONSEQUENCES, "condition", ("conditions",)),
    Reference(CONSEQUENCES, "table", ("tables",)),
    Reference((*COSTS, "triggers"), "counter", ("counters",)),
    Reference(COSTS, "item", ("gear",)),
)
ON_EVERY_SHEET = {rows: rows for rows in ("counters", *PERKS)}
MOST_RENAMES = 200
TITLES = {
    **{"name": "Name", "author": "Author", "version": "Version", "licence": "Licence", "pitch": "Pitch"},
    **{"emblem": "Emblem", "colour": "Colour", "credit": "Credit", "words": "Words", "rules": "Rules"},
    **{"counters": "Counters", "actions": "Actions", "gear": "Gear", "talents": "Talents", "conditions": "Conditions"},
    **{"archetypes": "Archetypes", "opponents": "Opponents", "chapters": "Chapters"},
    **{"outcomes": "Outcomes", "push": "Push", "tables": "Tables", "triggers": "Triggers"},
    "build": "Points and prices",
}
_HEADING = (
    ("author", "The author", limits.NAME),
    ("version", "The version", limits.NAME),
    ("licence", "The licence", limits.DESCRIPTION),
    ("pitch", "The pitch", limits.DESCRIPTION),
    ("credit", "The credit", limits.DESCRIPTION),
)


@dataclass(frozen=True, kw_only=True)
class Rulebook(ABC):
    base: ClassVar[str]  # the id of the game that it builds on
    scored: ClassVar[tuple[str, ...]] = ("counters",)  # the lists whose rows a template can have a score for
    references: ClassVar[tuple[Reference, ...]] = (
        Reference(TEMPLATES, "scores", scored),
        PRICES,
        *KIT,
        *build_references(scored),
    )
    has_clocks: ClassVar[bool] = True  # for a consequence to fill
    titles: ClassVar[Mapping[str, str]] = TITLES  # of its fields, and of the lists among its house rules
    # Where its names live in a campaign.
    on_sheets: ClassVar[Mapping[str, str]] = ON_EVERY_SHEET  # for a list, the field of a sheet that holds its rows
    in_rules: ClassVar[tuple[str, ...]] = ()  # the lists of named rows among its house rules
    # For an action's field, the one in which a sheet's copy holds an id instead.
    by_id: ClassVar[Mapping[str, str]] = {}
    # For a field of a sheet's row or of a roll, the lists that it names.
    naming: ClassVar[Mapping[str, tuple[str, ...]]] = {"counter": ("counters",)}

    name: str
    author: str = ""
    version: str = ""
    licence: str = ""
    pitch: str = ""
    emblem: str = ""
    colour: str = ""
    credit: str = ""
    words: Words = USUAL_WORDS
    rules: GameSettings
    counters: tuple[StockCounter, ...] = ()
    actions: tuple[StockAction, ...] = ()
    gear: tuple[Item, ...] = ()
    talents: tuple[Perk, ...] = ()
    conditions: tuple[StockCondition, ...] = ()
    archetypes: tuple[Template, ...] = ()
    opponents: tuple[Template, ...] = ()
    outcomes: tuple[Band, ...] = ()
    push: PushRule = NO_PUSH
    tables: tuple[RollTable, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    build: Build = NO_BUILD
    chapters: tuple[Chapter, ...] = ()
    renames: tuple[NameRecord, ...] = ()

    def __post_init__(self) -> None:
        if mistakes := [*self._own_mistakes()] or [*self._unplayable()]:
            raise MistakesError(mistakes)

    def _own_mistakes(self) -> Iterator[Mistake]:
        yield from _tried(("name",), limits.check_name, "A game", self.name)
        yield from _tried(("emblem",), check_look, self.emblem, "")
        yield from _tried(("colour",), check_look, "", self.colour)
        for part, what, longest in _HEADING:
            yield from _tried((part,), limits.check_text, what, getattr(self, part), longest)
        for field in fields(self):
            if isinstance(rows := getattr(self, field.name), tuple):
                most = MOST_RENAMES if field.name == "renames" else limits.ROWS
                yield from _tried((field.name,), limits.check_count, field.name, rows, most)
        lists = [*map(short_name, self.tied_lists())]
        for index, record in enumerate(self.renames):
            if record.among not in lists:
                yield Mistake(("renames", index, "among"), say("This should be one of: {all}.", all=", ".join(lists)))
        text = "".join(chapter.text for chapter in self.chapters)
        yield from _tried(("chapters",), limits.check_text, "The chapters together", text, limits.CHAPTERS)
        if sum(counter.vital for counter in self.counters) > 1:
            yield Mistake(("counters",), "Only one counter can be vital.")
        yield from self.misnamed(plain(self, whole=True))
        yield from self._misuses_of_the_partys()
        yield from self._mistakes_in_what_follows()

    def _mistakes_in_what_follows(self) -> Iterator[Mistake]:
        yield from _tried(("outcomes",), check_bands, self.outcomes)
        for index in circular(self.tables):
            yield Mistake(("tables", index), "Its rows lead back to this table, so the rolling might never end.")
        tallies = {name_key(counter.name) for counter in self.counters if counter.maximum is None}
        for index, trigger in enumerate(self.triggers):
            if trigger.when == "rises" and trigger.to is None and name_key(trigger.counter) in tallies:
                reason = say("{name} has no maximum, so say what it rises to.", name=trigger.counter)
                yield Mistake(("triggers", index, "to"), reason)

    def outcomes_of(self, action: str) -> tuple[Band, ...]:
        """Those of the action with that name, or else the game's."""
        own = called(action, self.actions)
        return (own and own.outcomes) or self.outcomes

    def costs_of(self, action: str) -> tuple[Cost, ...]:
        return own.costs if (own := called(action, self.actions)) else ()

    def _misuses_of_the_partys(self) -> Iterator[Mistake]:
        shared = {name_key(counter.name) for counter in self.counters if counter.party}
        for index, action in enumerate(self.actions):
            if name_key(name := getattr(action, "counter", "")) in shared:
                yield Mistake(
                    ("actions", index, "counter"), say("{name} is the party’s, so no target has it.", name=name)
                )
        needed = (score.name for each in self.build.talents for score in each.scores)
        for name in (*(price.name for price in self.build.scores), *needed):
            if name_key(name) in shared:
                yield Mistake(("build",), say("{name} is the party’s, so it takes no score.", name=name))
        for rows in TEMPLATES:
            for index, template in enumerate(getattr(self, rows)):
                for name in (score.name for score in template.scores if name_key(score.name) in shared):
                    yield Mistake(
                        (rows, index, "scores"), say("{name} is the party’s, so it takes no score.", name=name)
                    )

    @classmethod
    def tied_lists(cls) -> tuple[str, ...]:
        """Those whose rows a campaign knows by name. Each comes after the lists that its rows refer to."""
        return tuple(dict.fromkeys((*cls.in_rules, *cls.scored, "actions", *PERKS, "conditions")))

    @classmethod
    def misnamed(cls, data: Any) -> Iterator[Mistake]:
        for together in (cls.scored, *((rows,) for rows in LISTS)):
            yield from namesakes(data, together)
        yield from dangling(data, cls.references)

    def _unplayable(self) -> Iterator[Mistake]:
        if blank := [*_tried(("rules",), self.blank_sheet, self.rules)]:
            yield from blank
            return
        for rows in TEMPLATES:
            for index, template in enumerate(getattr(self, rows)):
                yield from _tried((rows, index), self.sheet, template, self.rules, rows == "opponents")

    def broken_promises(self) -> Iterator[Mistake]:
        """What a game offers and its own numbers rule out. A book can hold these, since house rules may cause them."""
        for index, template in enumerate(self.archetypes if self.build.points else ()):
            scores = scores_on(self.sheet(template, self.rules, False))
            for objection in self.build.objections(scores, template.gear, template.talents):
                yield Mistake(("archetypes", index), objection)
        for index, price in enumerate(self.build.scores):
            if (counter := called(price.name, self.counters)) and counter.vital and not price.least:
                reason = say("{name} is vital, so its lowest score must be 1 or more.", name=counter.name)
                yield Mistake(("build", "scores", index, "least"), reason)
        for index, trigger in enumerate(self.triggers):
            counter = called(trigger.counter, self.counters)
            if counter and counter.party and counter.maximum and (trigger.to or 0) > counter.maximum:
                reason = say("{name} goes no higher than {n}.", name=counter.name, n=counter.maximum)
                yield Mistake(("triggers", index, "to"), reason)

    @abstractmethod
    def blank_sheet(self, rules: Any) -> Sheet:
        """Under a campaign's house rules, which may have moved on from the book's."""

    @abstractmethod
    def sheet(self, template: Any, rules: Any, opponent: bool) -> Sheet: ...

    def under(self, rules: Any) -> Self:
        """The game as a campaign with these house rules plays it."""
        return replace(self, rules=rules)

    def archetypes_under(self, rules: GameSettings) -> tuple[Archetype[Any], ...]:
        return tuple(Archetype(t.name, t.pitch, self.sheet(t, rules, False), t.look) for t in self.archetypes)

    def opponents_under(self, rules: GameSettings) -> tuple[Archetype[Any], ...]:
        return tuple(Archetype(t.name, t.pitch, self.sheet(t, rules, True), t.look) for t in self.opponents)

    def kit(self, template: Template) -> dict[str, Any]:
        """What any base game's sheet takes from a template."""
        scores = ((each, template.score(each.name)) for each in self.counters if not each.party)
        counters = (each.made(number, score) for number, (each, score) in enumerate(scores, 1) if score != 0)
        return {
            "counters": tuple(counters),
            "gear": chosen(self.gear, template.gear),
            "talents": chosen(self.talents, template.talents),
        }

    @property
    def party_counters(self) -> tuple[Counter, ...]:
        return tuple(each.made(number) for number, each in enumerate(self.counters, 1) if each.party)

    @property
    def look(self) -> Look:
        return look_of(self.emblem, self.colour)

    @cached_property
    def for_players(self) -> Self:
        chapters = tuple(chapter for chapter in self.chapters if not chapter.secret)
        return replace(self, opponents=(), chapters=chapters) if self.opponents or chapters != self.chapters else self

    def is_a_version_of(self, other: "Rulebook") -> bool:
        return self.goes_by(other.base, other.name, other.author)

    def goes_by(self, base: str, name: str, author: str) -> bool:
        """An author may sign a game later, or be joined by another, but a stranger's of the same name is not it."""
        fewer, more = sorted(({*name_key(each).replace(",", " ").split()} for each in (self.author, author)), key=len)
        return (self.base, name_key(self.name)) == (base, name_key(name)) and fewer <= more

    @property
    def version_numbers(self) -> tuple[int, ...]:
        return numbers_in(self.version)


def numbers_in(version: str) -> tuple[int, ...]:
    """To put versions in order, with 1.10 after 1.9."""
    return tuple(map(int, re.findall(r"[0-9]{1,18}", version)))


def short_name(rows: str) -> str:
    """Of a list, as its designer knows it: `abilities` for `rules.abilities`."""
    return rows.rpartition(".")[2]


def words_in(book: Rulebook | None) -> Words:
    return book.words if book else USUAL_WORDS


def look_of(emblem: str, colour: str) -> Look:
    return Look(emblem or "book", colour or "gold")


def chosen(rows: Iterable[T], names: Iterable[str]) -> tuple[T, ...]:
    by_name = {name_key(row.name): row for row in rows}
    return tuple(by_name[name_key(name)] for name in names)


def _tried(path: Path, check: Callable[..., object], *arguments: object) -> Iterator[Mistake]:
    try:
        check(*arguments)
    except RuleError as reason:
        yield Mistake(path, str(reason))
