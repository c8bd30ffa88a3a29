"""A campaign as a device keeps it: its history, with the keys, the seats and the outbox that are saved beside it."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Command, Player
from tableside.core.history.history import History
from tableside.core.live.departure import Departure
from tableside.core.live.guest import Guest
from tableside.core.live.seats import MOST_SEATS, Hosting, Seat
from tableside.core.live.unlogged import Unlogged

_MOST_REMEMBERED = 100


@dataclass(frozen=True)
class Table(History):
    seats: tuple[Seat, ...] = ()
    hosting: Hosting | None = None
    guest: Guest | None = None  # on a player's device, where the rest is a copy of the players' view
    trial_of: str = ""  # the id of the design that a throwaway table is for
    departure: Departure | None = None  # on a copy that stayed behind
    transfers: tuple[str, ...] = ()  # ids of the latest that have taken it from one of the GM's devices to another
    unlogged: tuple[Unlogged, ...] = ()

    @property
    def as_guest(self) -> Guest:
        if self.guest is None:
            raise RuleError("This campaign is not a seat at someone else’s table.")
        return self.guest

    def seat(self, seat_id: str) -> Seat:
        """A new one, if the table has not heard of it."""
        return rows.find(self.seats, seat_id) or Seat(seat_id)

    def with_seat(self, seat: Seat) -> Self:
        seats = rows.put(self.seats, seat)
        if len(seats) > _MOST_REMEMBERED:
            gone = (each for each in seats if not each.is_live)  # first any that has no move to be taken twice
            if forgotten := min(gone, key=lambda each: (each is seat, each.receipts.count > 0), default=None):
                seats = rows.without(seats, forgotten.id)
        return replace(self, seats=seats)

    def is_free(self, who: str, seat_id: str) -> bool:
        return not any(seat.character == who and seat.is_live and seat.id != seat_id for seat in self.seats)

    def seat_playing(self, who: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.character == who and seat.is_live), None)

    def has_room(self, seat_id: str) -> bool:
        return sum(seat.is_live and seat.id != seat_id for seat in self.seats) < MOST_SEATS

    def phones_among(self, present: Collection[str]) -> tuple[str, ...]:
        """The characters whose players are at these seats, and so can roll for themselves."""
        return tuple(seat.character for seat in self.seats if seat.id in present and seat.character)


class TableCommand(Command, ABC):
    """A change to the table rather than to the game. It has no log entry and no undo."""

    @abstractmethod
    def apply(self, table: Table) -> Table: ...

    def open_to(self, player: Player) -> bool:
        return False
