"""Where the tab is, and what lasts only while it stays there."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, TypeVar

from tableside.core.basics.dice import Call, Request
from tableside.core.campaign.move import Command
from tableside.core.campaign.question import Choice
from tableside.core.history.history import History
from tableside.core.history.log import Corrected
from tableside.ui.host import Host
from tableside.widgets import routes
from tableside.widgets.routes import Route
from tableside.widgets.slots import Typo

State = TypeVar("State")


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
class ChoiceDialog:
    """A defence or help that is being weighed."""

    roll: str
    picked: Choice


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


@dataclass
class Visit:
    """Lasts until the route changes."""

    dialog: Keypad | ChoiceDialog | KnockOnDialog | ShareDialog | OutboxDialog | RuleDialog | None = None
    typos: dict[str, Typo] = field(default_factory=dict)
    draft: Draft | None = None
    founding: NewCampaign | None = None  # the campaign that the new character is for
    tapped_once: str = ""  # of the things that ask twice
    _states: dict[type, Any] = field(default_factory=dict)

    def state(self, kind: type[State]) -> State:
        """What one feature remembers on this screen."""
        if kind not in self._states:
            self._states[kind] = kind()
        found: State = self._states[kind]
        return found

    def is_confirmed(self, what: str) -> bool:
        """For what no undo brings back: whether this is the second tap in a row on it."""
        again = self.tapped_once == what
        self.tapped_once = "" if again else what
        return again


class Navigation:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.route, self.visit = routes.PLAY, Visit()

    def arrive(self, route: Route) -> None:
        self.route, self.visit = route, Visit()

    def go(self, route: Route, replace: bool = False) -> None:
        self._host.go(route.path, replace)
        self.arrive(route)
