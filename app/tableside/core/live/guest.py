"""What a player's device keeps beside its copy of the players' view: its seat, and what it has yet to deliver."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics import rows
from tableside.core.basics.dice import Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.campaign.move import Move
from tableside.core.history.history import Undo
from tableside.core.live.receipts import Refusal, Sent, check_device_id
from tableside.core.live.relays import Relays
from tableside.core.live.seats import Seat, SeatNews, check_key

MOST_WAITING = 200

Parting = Literal["", "ended", "removed", "outdated"]


@dataclass(frozen=True)
class Invitation:
    relays: Relays
    key: str  # seals every message
    gm: str  # the public key that the GM signs with

    def __post_init__(self) -> None:
        check_key(self.key)
        check_key(self.gm)


@dataclass(frozen=True, order=True)
class SequenceNumber:
    """Which of two messages from the GM is the later."""

    term: int = 0  # rises when a device takes the table over
    since: int = 0  # rises when that device connects
    number: int = 0

    @property
    def connection(self) -> tuple[int, int]:
        return self.term, self.since


@dataclass(frozen=True)
class Rights:
    """What a seat may take back or correct. Only the GM's log can tell."""

    id: str = ""  # the seat's
    undoable: str = ""
    correctable: str = ""
    move: Move | None = None
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class Signpost:
    """The GM's signed word that the table has left a key, just as it came."""

    topic: str
    payload: str  # in hex

    def __post_init__(self) -> None:
        if not re.fullmatch("tableside/[0-9a-f]{32}/table(?:[0-9a-f]{2})+", self.topic + self.payload):
            raise RuleError("One of its keys is garbled.")


@dataclass(frozen=True)
class Shown:
    id: str  # of what was sent
    facts: Facts


@dataclass(frozen=True)
class Refused:
    refusal: Refusal
    shown: Facts | None = None  # what the player had seen happen
    is_an_undo: bool = False  # of that


_UNHEARD, _NO_RIGHTS = SequenceNumber(), Rights()


@dataclass(frozen=True)
class Guest:
    table: str  # the campaign's id on the GM's device
    seat: str
    outbox: tuple[Sent, ...] = ()
    shown: tuple[Shown, ...] = ()  # of the outbox, to name a move that is refused
    refused: tuple[Refused, ...] = ()  # until the player has read them
    rights: Rights = _NO_RIGHTS
    invitation: Invitation | None = None  # with none, it goes by links alone
    secret: str = ""  # signs what it sends
    heard: SequenceNumber = _UNHEARD
    behind: bool = False  # it may have missed a change of the rulebook
    lacks_pages: bool = False  # its last party link had no room for pages that are new or changed
    screen: bool = False
    taken_back: tuple[Facts, ...] = ()  # what the GM has gone on without, until the player has read it
    lost_moves: int = 0  # of this seat's, with or without an entry, for as long
    lost_a_change: bool = False  # of the GM's, with no entry
    parting: Parting = ""  # why it has no invitation any more
    left: Invitation | None = None  # the one that it gave up of its own accord, and can take up again
    news_read: SeatNews | None = None
    signposts: tuple[Signpost, ...] = ()  # for a GM who comes back from a backup, to a relay that has forgotten them

    def __post_init__(self) -> None:
        check_device_id(self.seat)
        if self.invitation or self.left:
            check_key(self.secret)

    def unread_news(self, seat: Seat) -> SeatNews | None:
        return None if seat.news == self.news_read else seat.news

    def settled_by(self, seats: tuple[Seat, ...]) -> dict[str, Refusal | None]:
        """The moves of the outbox that the GM's seats name as settled, by id."""
        receipts = (rows.find(seats, self.seat) or Seat(self.seat)).receipts
        return {sent.id: receipts.refusal_of(sent) for sent in receipts.settled_in(self.outbox)}

    def carried_out_by(self, seats: tuple[Seat, ...]) -> tuple[Sent, ...]:
        """Those of the settled moves that were not refused."""
        settled = self.settled_by(seats)
        return tuple(sent for sent in self.outbox if sent.id in settled and not settled[sent.id])

    def after(self, seats: tuple[Seat, ...]) -> "Guest":
        """It lets those moves go, and keeps the refusals for the player to read."""
        settled, shown = self.settled_by(seats), {each.id: each.facts for each in self.shown}
        undos = {sent.id for sent in self.outbox if isinstance(sent.command, Undo)}
        refused = (Refused(refusal, shown.get(sent), sent in undos) for sent, refusal in settled.items() if refusal)
        return replace(
            self,
            outbox=self.outbox[len(settled) :],
            shown=tuple(each for each in self.shown if each.id not in settled),
            refused=(*self.refused, *refused)[-MOST_WAITING:],
        )


def copy_id(table: str) -> str:
    """The copy has an id of its own, so that it can never take the place of the GM's campaign."""
    return f"g{table}"[:16]
