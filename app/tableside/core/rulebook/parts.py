"""The rows that every rulebook has. They refer to each other by name."""

from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.characters.conditions import TimeUnit
from tableside.core.characters.counters import Counter
from tableside.core.characters.looks import COLOURS, EMBLEMS, Look
from tableside.core.characters.recovery import Recovery
from tableside.core.rulebook.consequences import MOST_IN_A_LIST, Band, Cost, check_bands


def check_look(emblem: str, colour: str) -> None:
    if emblem and emblem not in EMBLEMS:
        raise RuleError("There is no such emblem. The emblems are: {all}.", all=", ".join(EMBLEMS))
    if colour and colour not in COLOURS:
        raise RuleError("There is no such colour. The colours are: {all}.", all=", ".join(COLOURS))


@dataclass(frozen=True)
class StockCounter:
    name: str
    maximum: int | None = None
    vital: bool = False
    start: int | None = None
    recovers: Recovery = "never"
    points: int | None = None
    party: bool = False  # the party has one, in place of each character

    def __post_init__(self) -> None:
        self.made(0)
        if self.party and self.vital:
            raise RuleError("A counter of the party’s cannot be vital.")

    def made(self, number: int, score: int | None = None) -> Counter:
        """A template's score is the maximum, or the start of a counter that has none."""
        maximum, start = self.maximum, self.start
        if score:
            maximum, start = (score, start and min(start, score)) if maximum else (None, score)
        return Counter(number, self.name, maximum, 0, self.vital, None, start, self.recovers, self.points)


@dataclass(frozen=True)
class StockCondition:
    name: str
    text: str = ""
    modifier: int = 0
    lasts: int | None = None
    unit: TimeUnit = "rounds"
    limited_to: str = ""

    def __post_init__(self) -> None:
        limits.check_name("A condition", self.name)
        limits.check_text("A name", self.limited_to)
        limits.check_text("A description", self.text, limits.DESCRIPTION)
        limits.check_number("A condition’s modifier", self.modifier, -99, 99)
        limits.check_optional("A duration", self.lasts, 1)


@dataclass(frozen=True)
class StockAction:
    """A base game adds what is rolled, and what it does."""

    name: str
    text: str = ""
    costs: tuple[Cost, ...] = ()
    outcomes: tuple[Band, ...] = ()  # in place of the game's

    def __post_init__(self) -> None:
        limits.check_name("An action", self.name)
        limits.check_count("costs", self.costs, MOST_IN_A_LIST)
        check_bands(self.outcomes)
        limits.check_text("A description", self.text, limits.DESCRIPTION)


@dataclass(frozen=True)
class Score:
    name: str
    value: int

    def __post_init__(self) -> None:
        limits.check_name("A score", self.name)
        limits.check_number("A score", self.value, 0, limits.AMOUNT)


@dataclass(frozen=True)
class Template:
    """An archetype or an opponent. It has every counter, at the usual maximum unless a score says otherwise."""

    name: str
    pitch: str = ""
    emblem: str = ""
    colour: str = ""
    scores: tuple[Score, ...] = ()
    actions: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    defence: str = ""

    def __post_init__(self) -> None:
        limits.check_name("An archetype or opponent", self.name)
        limits.check_text("A pitch", self.pitch, limits.DESCRIPTION)
        check_look(self.emblem, self.colour)
        limits.check_rows("scores", [name_key(score.name) for score in self.scores], 3 * limits.ROWS)
        for what, names in (("actions", self.actions), ("pieces of gear", self.gear), ("talents", self.talents)):
            limits.check_rows(what, [name_key(name) for name in names])

    @property
    def look(self) -> Look:
        return Look(self.emblem, self.colour)

    def score(self, name: str) -> int | None:
        return found.value if (found := called(name, self.scores)) else None


@dataclass(frozen=True)
class NameRecord:
    """The names that one row has had, by which a campaign on any earlier version knows it."""

    among: str
    name: str
    was: tuple[str, ...] = ()  # oldest first
    removed: bool = False

    def __post_init__(self) -> None:
        limits.check_count("earlier names", self.was)
        for name in (self.name, *self.was):
            limits.check_name("A renamed row", name)


@dataclass(frozen=True)
class Chapter:
    name: str
    text: str = ""  # Markdown
    secret: bool = False  # for the GM only

    def __post_init__(self) -> None:
        limits.check_name("A chapter", self.name)
        limits.check_text("A chapter", self.text, limits.CHAPTER)
