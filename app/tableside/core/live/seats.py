"""The players' own devices, as the GM's table knows them."""

import re
from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError, TablesideError
from tableside.core.basics.sentences import say
from tableside.core.campaign.move import Player

MOST_SEATS = 24
MOST_REFUSALS = 10
HIGHEST_NUMBER = 99_999_999


def check_key(key: str) -> None:
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise RuleError("One of its keys is garbled.")


@dataclass(frozen=True)
class Refusal:
    """Why a move was not taken, as a template and its values, for the player's device to put into words."""

    number: int
    reason: str
    places: tuple[str, ...] = ()
    values: tuple[str, ...] = ()

    @classmethod
    def of(cls, number: int, error: TablesideError) -> "Refusal":
        return cls(number, error.template, tuple(error.values), tuple(map(str, error.values.values())))

    @property
    def sentence(self) -> str:
        return say(self.reason, **dict(zip(self.places, self.values, strict=False)))


@dataclass(frozen=True)
class Seat:
    """A device numbers what it sends. `settled` is saved with the outcome, so nothing is carried out twice."""

    id: str
    character: str = ""
    settled: int = 0
    refusals: tuple[Refusal, ...] = ()  # the latest few
    key: str = ""  # the public one that it signs with; none if it has only ever sent links
    screen: bool = False  # it only shows the table
    removed: bool = False  # and remembered, in case it comes back with moves that were settled before

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z0-9]{8}", self.id):
            raise RuleError("A seat is mislabelled.")
        limits.check_number("The number of moves", self.settled, 0, HIGHEST_NUMBER)
        if self.key:
            check_key(self.key)

    @property
    def player(self) -> Player:
        return Player(self.character, self.id)

    @property
    def is_live(self) -> bool:
        return bool(self.key) and not self.removed

    def entry_id(self, number: int) -> str:
        """Both devices give a move's entry this id. It is longer than any that the GM's device makes."""
        return f"{self.id}{number}"

    def emptied(self) -> "Seat":
        return Seat(self.id, settled=self.settled, removed=True)


@dataclass(frozen=True)
class Hosting:
    """What the GM's device needs to hold a live table. Backups have it; the players' view and links never do."""

    relay: str
    address: str  # of the site, as the players' phones can reach it
    key: str  # seals every message
    secret: str  # signs the GM's
    term: int  # of two devices that both hold the table, the one with the higher term is right
    former_keys: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for key in (self.key, self.secret, *self.former_keys):
            check_key(key)
