"""The players' own devices, as the GM's table knows them."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Player
from tableside.core.live.receipts import NO_RECEIPTS, Receipts, check_device_id
from tableside.core.live.relays import MOST_RELAYS, Relays

MOST_SEATS = 24
FORMER_KEYS = 5


def check_key(key: str) -> None:
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise RuleError("One of its keys is garbled.")


Outcome = Literal["granted", "declined", "freed", "taken"]


@dataclass(frozen=True)
class SeatNews:
    """What has become of a character that a seat had or asked for, when that was not its own doing."""

    outcome: Outcome
    character: str
    at: int  # the count of the seat's settled moves, which tells it from the same news before


@dataclass(frozen=True)
class Seat:
    id: str
    character: str = ""
    receipts: Receipts = NO_RECEIPTS
    key: str = ""  # the public one that it signs with; none if it has only sent an older release's links
    screen: bool = False  # it only shows the table
    removed: bool = False  # and remembered, in case it comes back with moves that were settled before
    by_link: bool = False  # it has a key, but no place at the live table
    signs_links: bool = False  # so an unsigned link is not its own
    outcomes_owed: tuple[str, ...] = ()  # ids of its rolls that took others' dice, for the next party link to tell
    allowed: tuple[str, ...] = ()  # ids of its requests, which party links tell until it has had one
    allowed_after: int = 0  # so many party links
    relays_known: int = 0  # the version of the table's relays that it has
    asks_for: str = ""  # a character that another device plays
    news: SeatNews | None = None  # until it next chooses
    played_until: int = 0  # up to this count, its moves were made as the character that the news is about

    def __post_init__(self) -> None:
        check_device_id(self.id)
        if self.key:
            check_key(self.key)

    @property
    def player(self) -> Player:
        return Player(self.character, self.id)

    @property
    def next_mover(self) -> Player:
        """Whose the next move from its outbox is."""
        is_from_before = self.receipts.count < self.played_until
        return Player(self.news.character, self.id) if self.news and is_from_before else self.player

    @property
    def is_live(self) -> bool:
        return bool(self.key) and not self.removed and not self.by_link

    def playing(self, character: str) -> "Seat":
        return replace(self, character=character, asks_for="", news=None, played_until=0)

    def told(self, outcome: Outcome, about: str) -> "Seat":
        return replace(self, news=SeatNews(outcome, about, self.receipts.count))

    def put_away(self) -> "Seat":
        """It keeps its character, its key and its receipts, so it can come back or go on by links."""
        return replace(self, by_link=True, asks_for="")

    def for_players(self) -> "Seat":
        return replace(self, receipts=self.receipts.for_players(), outcomes_owed=(), allowed=(), allowed_after=0)

    def emptied(self) -> "Seat":
        return Seat(self.id, receipts=self.receipts, key=self.key, removed=True, signs_links=self.signs_links)


@dataclass(frozen=True)
class Hosting:
    """What the GM's device needs to hold a live table. Backups have it; the players' view and links never do."""

    relays: Relays
    address: str  # of the site, as the players' phones can reach it
    key: str  # seals every message
    secret: str  # signs the GM's
    term: int  # of two devices that both hold the table, the one with the higher term is right
    former_keys: tuple[str, ...] = ()
    ended_keys: tuple[str, ...] = ()  # of a table that has ended, and whose players may not know it yet
    went_on: int = 0  # the term in which the GM last chose to go on from an older copy
    former_relays: tuple[str, ...] = ()  # still used, until every seated phone has heard of the change
    community: str = ""  # the community relay's address, if the GM has taken it: nothing is left there after a stop

    def __post_init__(self) -> None:
        for key in (self.key, self.secret, *self.former_keys, *self.ended_keys):
            check_key(key)

    @property
    def is_ending(self) -> bool:
        return self.key in self.ended_keys

    def with_relays(self, addresses: tuple[str, ...]) -> "Hosting":
        """The version is at least the term, which puts it past any that another copy of the table has given out."""
        if addresses == self.relays.addresses:
            return self
        former = tuple(each for each in (*self.former_relays, *self.relays.addresses) if each not in addresses)
        relays = Relays(addresses, max(self.relays.version + 1, self.term))
        return replace(self, relays=relays, former_relays=former[-MOST_RELAYS:])
