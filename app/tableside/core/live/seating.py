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
    waiting: int = 0  # moves in its outbox

    def apply(self, table: Table) -> Table:
        seat = rows.find(table.seats, self.seat) or Seat(self.seat)
        if seat.key not in ("", self.key):
            raise RuleError("That seat is another device’s.")
        if not table.has_room(seat.id):
            raise RuleError("A table has room for {most} devices.", most=MOST_SEATS)
        if seat.character and not table.is_free(seat.character, seat.id):
            seat = seat.playing("").told("taken", seat.character)
            seat = replace(seat, played_until=seat.receipts.count + self.waiting)
        seat = replace(seat, key=self.key, signs_links=True, by_link=False, removed=False)
        return table.with_seat(replace(seat, screen=self.screen, relays_known=self.relays_known))


@dataclass(frozen=True)
class TakeSeat(TableCommand):
    """With no character, the seat chooses again, and no longer asks for one."""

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
                raise RuleError("Someone else plays {name}. You can ask the GM for that character.", name=name)
        return table.with_seat(seat.playing(self.character))


@dataclass(frozen=True)
class AskForSeat(TableCommand):
    """A character that has come free meanwhile is simply taken."""

    kind = "ask_for_seat"
    seat: str
    character: str

    def open_to(self, player: Player) -> bool:
        return self.seat == player.seat

    def apply(self, table: Table) -> Table:
        seat = rows.need(table.seats, self.seat, "seat")
        who = rows.need(table.campaign.party, self.character, "character").id
        is_free = table.is_free(who, seat.id)
        return table.with_seat(seat.playing(who) if is_free else replace(seat.playing(""), asks_for=who))


@dataclass(frozen=True)
class GrantSeat(TableCommand):
    kind = "grant_seat"
    seat: str
    character: str
    left_behind: bool = False  # the device that has the character now is away, so its seat is put away

    def apply(self, table: Table) -> Table:
        asker, who = _asker(table, self.seat, self.character), self.character
        if earlier := table.seat_playing(who):
            earlier = earlier.playing("").told("taken", who)
            table = table.with_seat(earlier.put_away() if self.left_behind else earlier)
        return table.with_seat(asker.playing(who).told("granted", who))


@dataclass(frozen=True)
class DeclineSeat(TableCommand):
    kind = "decline_seat"
    seat: str
    character: str

    def apply(self, table: Table) -> Table:
        return table.with_seat(_asker(table, self.seat, self.character).playing("").told("declined", self.character))


@dataclass(frozen=True)
class FreeSeat(TableCommand):
    kind = "free_seat"
    seat: str

    def apply(self, table: Table) -> Table:
        seat = rows.need(table.seats, self.seat, "seat")
        return table.with_seat(seat.playing("").told("freed", seat.character))


@dataclass(frozen=True)
class PutSeatAway(TableCommand):
    """The invitation stays, so the device is admitted again as soon as it speaks."""

    kind = "put_seat_away"
    seat: str

    def apply(self, table: Table) -> Table:
        return table.with_seat(rows.need(table.seats, self.seat, "seat").put_away())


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
            seats=tuple(seat.put_away() for seat in table.seats),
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


def _asker(table: Table, seat_id: str, who: str) -> Seat:
    if not who or (seat := table.seat(seat_id)).asks_for != who:
        raise RuleError("That device no longer asks for this character.")
    return seat


def _hosting_of(table: Table) -> Hosting:
    if table.hosting is None:
        raise RuleError("This campaign has no live table.")
    return table.hosting
