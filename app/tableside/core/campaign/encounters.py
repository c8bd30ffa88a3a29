"""An encounter, as the GM prepares it. It names entries of the bestiary, which are copied only when it starts."""

from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.campaign.move import Move
from tableside.core.characters.items import Item

MOST_OF_A_KIND = 50


@dataclass(frozen=True)
class Squad:
    """So many of one entry of the bestiary."""

    id: int
    entry: str
    count: int = 1
    ally: bool = False
    secret: bool = False

    def __post_init__(self) -> None:
        limits.check_number("The number of opponents", self.count, 1, MOST_OF_A_KIND)


@dataclass(frozen=True)
class Plan:
    name: str
    squads: tuple[Squad, ...] = ()
    notes: str = ""
    moves: tuple[Move, ...] = ()  # played as it starts: they set a game's clocks or jobs going
    loot: tuple[Item, ...] = ()

    def __post_init__(self) -> None:
        limits.check_rows("kinds of opponent", [squad.id for squad in self.squads])
        limits.check_text("Notes", self.notes, limits.NOTES)
        limits.check_count("things to start", self.moves)
        limits.check_count("items of loot", self.loot)


@dataclass(frozen=True)
class Encounter:
    id: str
    plan: Plan
    set_going: tuple[str, ...] = ()  # ids of the clocks or jobs of its last start, which the next start replaces
    finished: bool = False  # it has been started and ended

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("An encounter", self.plan.name)


@dataclass(frozen=True)
class Running:
    """The encounter that has been started."""

    encounter: str
    name: str
    opponents: tuple[str, ...] = ()  # they leave when it ends
