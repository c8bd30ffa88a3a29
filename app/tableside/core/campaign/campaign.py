"""A campaign: the whole state of one group's game, frozen. A game supplies the settings, sheet and trackers."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, Self, TypeVar

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named
from tableside.core.campaign.encounters import Encounter, Running
from tableside.core.campaign.leave import LeaveRequest
from tableside.core.campaign.link_targets import LinkTargets
from tableside.core.campaign.notebook import Notebook, NotePage, notebook_for_players
from tableside.core.campaign.pushable import Pushable
from tableside.core.campaign.setup import GmSetup, RollCall
from tableside.core.campaign.trackers import T, Tracker
from tableside.core.campaign.turns import Turns
from tableside.core.campaign.unfinished import Closed, HeldRoll, Waiting
from tableside.core.characters.character import Character
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item
from tableside.core.characters.sheet import GameSettings, S, Sheet
from tableside.core.rulebook.book import Rulebook

R = TypeVar("R", bound=GameSettings)


@dataclass(frozen=True)
class Campaign(Generic[R, S, T]):
    id: str
    name: str
    game: str
    settings: R
    trackers: tuple[T, ...] = ()
    characters: tuple[Character[S], ...] = ()
    evening: int = 1
    round: int = 1
    scene: str = ""
    secrets: tuple[str, ...] = ()  # ids of opponents, and of trackers
    revealed: tuple[str, ...] = ()  # ids of log entries
    gm_setups: tuple[GmSetup, ...] = ()
    waiting: tuple[Waiting, ...] = ()
    bestiary: tuple[Character[S], ...] = ()
    encounters: tuple[Encounter, ...] = ()
    running: Running | None = None
    turns: Turns | None = None
    book: Rulebook | None = None  # with none, the base game's own
    made_for: str = ""  # the name of the game that its characters came from, until that game arrives too
    made_by: str = ""  # that game's author, if the link said
    calls: tuple[RollCall, ...] = ()
    calls_made: int = 0
    held: tuple[HeldRoll, ...] = ()
    closed: tuple[Closed, ...] = ()
    requests: tuple[LeaveRequest, ...] = ()
    parties_sent: int = 0  # tells a player's device which of two words from the GM is the later
    notebook: tuple[NotePage, ...] = ()
    counters: tuple[Counter, ...] = ()  # the party's
    stash: tuple[Item, ...] = ()
    loot: tuple[Item, ...] = ()  # that fights have left, for the GM to hand out
    pushable: tuple[Pushable, ...] = ()

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A campaign", self.name)
        limits.check_text("A scene’s name", self.scene)
        limits.check_text("A game’s name", self.made_for)
        limits.check_text("The author", self.made_by)
        limits.check_rows("characters", [c.id for c in self.characters], limits.CHARACTERS)
        limits.check_rows("entries of the bestiary", [entry.id for entry in self.bestiary], limits.CHARACTERS)
        limits.check_rows("clocks or jobs", [tracker.id for tracker in self.trackers])
        limits.check_count("rolls that wait for the GM", [each for each in self.waiting if each.need != "target"])
        limits.check_rows("encounters", [encounter.id for encounter in self.encounters])
        limits.check_count("rolls that wait for dice", self.held, limits.CHARACTERS)
        limits.check_count("calls and rolls that have ended", self.closed, limits.CHARACTERS)
        limits.check_count("rolls that can be pushed", self.pushable, limits.CHARACTERS)
        limits.check_count("requests to the GM", self.requests, 8 * limits.CHARACTERS)
        limits.check_count("pages in the notebook", self.notebook, limits.PAGES)
        limits.check_rows("counters", [counter.id for counter in self.counters])
        if any(counter.vital for counter in self.counters):
            raise RuleError("A counter of the party’s cannot be vital.")
        limits.check_count("items in the stash", self.stash, limits.STASH)
        limits.check_count("items of loot", self.loot, limits.STASH)
        limits.check_number("The evening", self.evening, 1, limits.COUNT)
        limits.check_number("The round", self.round, 1, limits.COUNT)

    @property
    def game_version(self) -> str:
        """None is known while another version stands in for the one that its sheets are from."""
        return self.book.version if self.book and not self.made_for else ""

    @property
    def party(self) -> tuple[Character[S], ...]:
        return tuple(c for c in self.characters if not c.opponent)

    @property
    def present(self) -> tuple[Character[S], ...]:
        """The party, less those who are away or retired (S12)."""
        return tuple(c for c in self.party if not c.absence)

    @property
    def absent(self) -> tuple[Character[S], ...]:
        return tuple(c for c in self.characters if c.absence)

    @property
    def opponents(self) -> tuple[Character[S], ...]:
        return tuple(c for c in self.characters if c.opponent)

    def character(self, who: str) -> Character[S]:
        return rows.need(self.characters, who, "character")

    def named(self, who: str) -> Named:
        """For a line of the log, which may be about someone who has been removed."""
        return character.named if (character := rows.find(self.characters, who)) else Named()

    def with_character(self, character: Character[S]) -> Self:
        notebook = self.notebook
        if notebook and (old := rows.find(self.characters, character.id)) and old.name != character.name:
            notebook = self.link_targets().before_renaming(old.id)
        return replace(self, characters=rows.put(self.characters, character), notebook=notebook)

    @property
    def players_notebook(self) -> Notebook:
        in_sight = [each.id for each in self.characters if each.id not in self.secrets] if self.notebook else []
        return notebook_for_players(self.notebook, in_sight)

    def link_targets(self) -> LinkTargets:
        return LinkTargets(self.notebook, self.characters, self.secrets)

    def tracker(self, tracker_id: str) -> T:
        return rows.need(self.trackers, tracker_id, "clock or job")

    def with_tracker(self, tracker: T) -> Self:
        return replace(self, trackers=rows.put(self.trackers, tracker))

    def with_sheet(self, who: str, sheet: S) -> Self:
        return self.with_character(replace(self.character(who), sheet=sheet))

    def counters_of(self, who: str) -> tuple[Counter, ...]:
        """Nobody in particular means the party."""
        return self.character(who).sheet.counters if who else self.counters

    def with_counter(self, who: str, counter: Counter) -> Self:
        counters = rows.put(self.counters_of(who), counter)
        if not who:
            return replace(self, counters=counters)
        return self.with_sheet(who, replace(self.character(who).sheet, counters=counters))

    def with_sheets(self, change: Callable[[S], S], only: Collection[str] | None = None) -> Self:
        def changed(character: Character[S]) -> Character[S]:
            if only is not None and character.id not in only:
                return character
            sheet = change(character.sheet)
            return character if sheet == character.sheet else replace(character, sheet=sheet)

        return replace(self, characters=tuple(map(changed, self.characters)))


AnyCampaign = Campaign[Any, Any, Any]
LoadedCampaign = Campaign[GameSettings, Sheet, Tracker]  # to load one: its game says what each of these really is


def new_id(randomness: Random) -> str:
    return "".join(randomness.choices("abcdefghijklmnopqrstuvwxyz0123456789", k=8))
