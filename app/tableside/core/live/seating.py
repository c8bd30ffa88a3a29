"""Commands on who sits at the GM's table, and on its keys."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Player
from tableside.core.live.seats import FORMER_KEYS, MOST_SEATS, Hosting, Seat
from tableside.core.live.table import Table, TableCommand


@dataclass(frozen=True)
class Admit(TableCommand):
    """Lets in a device that has shown the invitation, and ties its seat to its key."""

    kind = "admit"
    seat: str
    key: str
    screen: bool = False
    relays_known: int = 0

    def apply(self, table: Table) -> Table:
        seat = rows.find(table.seats, self.seat) or Seat(self.seat)
        if seat.key not in ("", self.key):
            raise RuleError("That seat is another device’s.")
        if not table.has_room(seat.id):
            raise RuleError("A table has room for {most} devices.", most=MOST_SEATS)
        character = seat.character if table.is_free(seat.character, seat.id) else ""
        seat = replace(seat, key=self.key, signs_links=True, by_link=False, removed=False)
        return table.with_seat(replace(seat, character=character, screen=self.screen, relays_known=self.relays_known))


@dataclass(frozen=True)
class TakeSeat(TableCommand):
    """With no character, it frees the seat."""

    kind = "take_seat"
    seat: str
    character: str = ""

    def open_to(self, player: Player) -> bool:
        return self.seat == player.seat

    def apply(self, table: Table) -> Table:
        seat = rows.need(table.seats, self.seat, "seat")
        if self.character:
            name = rows.need(table.campaign.party, self.character, "character").name
            if seat.is_live and not table.is_free(self.character, self.seat):
                raise RuleError("Someone else plays {name}. The GM can free that seat.", name=name)
        return table.with_seat(replace(seat, character=self.character))


@dataclass(frozen=True)
class RemoveSeat(TableCommand):
    """The table moves to a new key. Devices that have chosen nothing go too, as they could be the same player's."""

    kind = "remove_seat"
    seat: str
    new_key: str

    def apply(self, table: Table) -> Table:
        stay = (seat.id for seat in table.seats if seat.id != self.seat and (seat.character or seat.screen))
        return ChangeKey(self.new_key, tuple(stay)).apply(table)


@dataclass(frozen=True)
class ChangeKey(TableCommand):
    kind = "change_key"
    key: str
    stay: tuple[str, ...]  # seats

    def apply(self, table: Table) -> Table:
        hosting = _hosting_of(table)
        seats = tuple(seat if seat.id in self.stay else seat.emptied() for seat in table.seats)
        former_keys = (*hosting.former_keys, hosting.key)[-FORMER_KEYS:]
        return replace(table, seats=seats, hosting=replace(hosting, key=self.key, former_keys=former_keys))


@dataclass(frozen=True)
class EndTable(TableCommand):
    """Players keep their seats and their own keys, for links. The table's keys stay until the relay has the word."""

    kind = "end_table"

    def apply(self, table: Table) -> Table:
        hosting = _hosting_of(table)
        keys = (*hosting.ended_keys[-FORMER_KEYS:], *hosting.former_keys, hosting.key)
        return replace(
            table,
            campaign=replace(table.campaign, calls=()),
            hosting=replace(hosting, former_keys=(), ended_keys=keys),
            seats=tuple(replace(seat, by_link=True) for seat in table.seats),
        )


@dataclass(frozen=True)
class ChangeRelays(TableCommand):
    """A relay that is dropped stays in use for as long as a seated phone may know no other."""

    kind = "change_relays"
    addresses: tuple[str, ...]

    def apply(self, table: Table) -> Table:
        hosting = _hosting_of(table).with_relays(self.addresses)
        if all(seat.relays_known >= hosting.relays.version for seat in table.seats if seat.is_live):
            hosting = replace(hosting, former_relays=())
        return replace(table, hosting=hosting)


@dataclass(frozen=True)
class SetHosting(TableCommand):
    kind = "set_hosting"
    hosting: Hosting | None

    def apply(self, table: Table) -> Table:
        return replace(table, hosting=self.hosting)


def _hosting_of(table: Table) -> Hosting:
    if table.hosting is None:
        raise RuleError("This campaign has no live table.")
    return table.hosting
