"""Where the tab is, and what lasts only while it stays there."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

from tableside.core.dice import Call, Request
from tableside.core.history import History
from tableside.core.log import Corrected
from tableside.core.move import Command
from tableside.saves.files import Backup
from tableside.saves.shares import Parcel
from tableside.ui.host import Host
from tableside.widgets import routes
from tableside.widgets.routes import Route
from tableside.widgets.slots import Typo


@dataclass(frozen=True)
class Keypad:
    """A command that waits for real dice. It is tried again after each call, until it has them all."""

    command: Command
    then: str | None = None  # the path to go to afterwards
    calls: tuple[Call, ...] = ()
    requests: tuple[Request, ...] = ()
    called: tuple[Call, ...] = ()  # those of the calls that answer these requests
    tens: int | None = None  # the first half of a d100

    @property
    def dice(self) -> list[Request]:
        """Each die, as the request that it belongs to."""
        return [request for request in self.requests for _ in range(request.count)]

    @property
    def answered(self) -> int:
        return sum(1 if isinstance(call, int) else call.dice for call in self.called)

    @property
    def wanted(self) -> Request:
        return self.dice[self.answered]

    @property
    def may_count(self) -> bool:
        """A count of successes stands for all of one roller's dice, so it must come before any of their faces."""
        starts = accumulate((request.count for request in self.requests), initial=0)
        return self.wanted.succeeds_up_to is not None and self.answered in starts


@dataclass(frozen=True)
class KnockOnDialog:
    """What a correction would do to later entries. It has all its dice, so what is listed is what will be saved."""

    waiting: Keypad
    facts: Corrected
    history: History  # as it was then


@dataclass(frozen=True)
class ShareDialog:
    who: str  # nobody in particular means the party


@dataclass(frozen=True)
class OutboxDialog:
    """A player's rolls, as a link for the GM."""


@dataclass(frozen=True)
class RuleDialog:
    rule: str


@dataclass
class Draft:
    key: str  # where it is stored
    original: Any
    values: Any
    submitted: bool = False
    resumed: bool = False  # it holds changes from an earlier visit


@dataclass(frozen=True)
class NewCampaign:
    """It is stored only with its first character, so that backing out leaves nothing behind."""

    game: str  # its key on the shelf
    name: str


Restoring = Literal["replace", "both"]


@dataclass
class Visit:
    """Lasts until the route changes."""

    dialog: Keypad | KnockOnDialog | ShareDialog | OutboxDialog | RuleDialog | None = None
    typos: dict[str, Typo] = field(default_factory=dict)
    draft: Draft | None = None
    founding: NewCampaign | None = None  # the campaign that the new character is for
    incoming: Backup | Parcel | None = None
    destination: str | None = None  # for shared sheets: a campaign's id, or "" for a new one
    restoring: dict[str, Restoring] = field(default_factory=dict)
    matches: dict[str, dict[tuple[str, str], str]] = field(default_factory=dict)  # the GM's, for each campaign's update
    downloaded: set[str] = field(default_factory=set)  # the files that have been asked for
    checked: dict[str, int] = field(default_factory=dict)  # what has been found in a file, and up to where
    purging: str = ""  # what has been tapped once, of the things that ask twice
    going_live: str | None = None  # through this relay, or through the usual one, once the live part has loaded
    lacks_relay: bool = False
    query: str | None = None  # what the rules are searched for, once anything has been typed


class Navigation:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.route, self.visit = routes.PLAY, Visit()

    def arrive(self, route: Route) -> None:
        self.route, self.visit = route, Visit()

    def go(self, route: Route, replace: bool = False) -> None:
        self._host.go(route.path, replace)
        self.arrive(route)
