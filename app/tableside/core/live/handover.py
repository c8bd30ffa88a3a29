"""Handing a campaign to the GM's other device: what the link holds, and the commands on the copy that stays."""

from dataclasses import dataclass, replace

from tableside.core.live.departure import Departure
from tableside.core.live.relays import Relays
from tableside.core.live.seats import check_key
from tableside.core.live.table import Table, TableCommand


@dataclass(frozen=True)
class Ticket:
    """What the link holds. Both keys are made for this one transfer, and are never stored."""

    name: str  # the campaign's
    relays: Relays
    key: str
    sender: str  # the public key that the first device signs with

    def __post_init__(self) -> None:
        check_key(self.key)
        check_key(self.sender)


@dataclass(frozen=True)
class Transfer:
    """What travels beside the campaign, through a relay or in a file."""

    id: str
    is_live: bool = False


@dataclass(frozen=True)
class Depart(TableCommand):
    kind = "depart"
    departure: Departure

    def apply(self, table: Table) -> Table:
        return replace(table, departure=self.departure)


@dataclass(frozen=True)
class PlayHere(TableCommand):
    """The gate takes no play for a copy that stayed behind, until this."""

    kind = "play_here"

    def apply(self, table: Table) -> Table:
        return replace(table, departure=None)
