"""Playing with no relay: what a link of rolls does to the GM's seats, and a party link to a player's copy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign, LoadedCampaign
from tableside.core.campaign.leave import LeaveRequest
from tableside.core.campaign.move import Player
from tableside.core.gate.view import entries_for
from tableside.core.history.history import Undo
from tableside.core.history.log import Entry
from tableside.core.live.guest import MOST_WAITING, Rights, SequenceNumber
from tableside.core.live.later_history import own_moves_lost
from tableside.core.live.receipts import Sent
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table, TableCommand
from tableside.core.rolls.held import Answer

_FURTHEST_BACK = 5 * MOST_WAITING
_LONGEST_LEAP = 1_000
_MOST_ALLOWED = 20


def check_sender(seat: Seat, key: str) -> None:
    """`key` is the one that a link is truly signed with, if it is signed."""
    if key and seat.key not in ("", key):
        raise RuleError("It names a seat that belongs to another device, so it may not be from that player.")
    if not key and seat.signs_links:
        raise RuleError("It is not signed, though that player’s device signs its links. Ask them to send it again.")


@dataclass(frozen=True)
class TieSeat(TableCommand):
    """A seat belongs to the first key that signs for it."""

    kind = "tie_seat"
    seat: str
    key: str

    def apply(self, table: Table) -> Table:
        seat = table.seat(self.seat)
        check_sender(seat, self.key)
        return table.with_seat(replace(seat, key=self.key, signs_links=True, by_link=not seat.is_live))


def moves_lacking(seat: Seat, outbox: tuple[Sent, ...]) -> int:
    """How many of the seat's moves its player was told are settled, though this copy has never had them."""
    return min(max((0, *(sent.heard - seat.receipts.count for sent in outbox))), _LONGEST_LEAP)


@dataclass(frozen=True)
class GoOnWithout(TableCommand):
    """The next party link then tells the player of those moves."""

    kind = "go_on_without"
    seat: str
    moves: int

    def apply(self, table: Table) -> Table:
        seat = table.seat(self.seat)
        count, lost = seat.receipts.count + self.moves, seat.receipts.lost + self.moves
        return table.with_seat(replace(seat, receipts=replace(seat.receipts, count=count, lost=lost)))


@dataclass(frozen=True)
class OweOutcomes(TableCommand):
    """Of these moves, the player's own device could not finish those that involve someone else."""

    kind = "owe_outcomes"
    seat: str
    moves: tuple[str, ...]
    parties_had: int = 0

    def apply(self, table: Table) -> Table:
        seat = table.seat(self.seat)
        allowed = () if self.parties_had > seat.allowed_after else seat.allowed
        owed = tuple(entry.id for entry in recent(table, self.moves) if set(entry.about) - {entry.actor})
        return table.with_seat(replace(seat, outcomes_owed=owed, allowed=allowed))


def owing_what_is_allowed(table: Table, request: LeaveRequest) -> Table:
    """A phone that plays by links has only asked, so it needs the entry from the next party link."""
    seat = rows.find(table.seats, request.player.seat)
    if seat is None or (seat.is_live and not seat.signs_links):
        return table
    allowed = (*seat.allowed, request.id)[-_MOST_ALLOWED:]
    return table.with_seat(replace(seat, allowed=allowed, allowed_after=table.campaign.parties_sent))


def entry_ids(moves: Iterable[Sent]) -> tuple[str, ...]:
    """A defence or a help has no entry of its own: it finishes the roll that waited for it."""
    return tuple(dict.fromkeys(sent.command.roll if isinstance(sent.command, Answer) else sent.id for sent in moves))


def recent(table: Table, ids: tuple[str, ...]) -> tuple[Entry, ...]:
    """The entries with these ids, oldest first."""
    wanted, found = set(ids), list[Entry]()
    for entry in islice(reversed(table.log), _FURTHEST_BACK):
        if len(found) == len(wanted):
            break
        if entry.id in wanted:
            found.append(entry)
    return tuple(reversed(found))


def outcomes_owed(table: Table) -> tuple[Entry, ...]:
    """As players may know them."""
    owed = recent(table, tuple(entry_id for seat in table.seats for entry_id in (*seat.outcomes_owed, *seat.allowed)))
    return tuple(
        Entry(e.id, e.evening, e.round, e.facts, e.about, e.actor, mark=e.mark, by_player=e.by_player)
        for e in (entries_for(table, Player(""), owed) if owed else ())
    )


@dataclass(frozen=True)
class CountParties(TableCommand):
    """The count only rises. A player's link can raise it too, since a restored backup may have set it back."""

    kind = "count_parties"
    sent: int

    def apply(self, table: Table) -> Table:
        count = table.campaign.parties_sent
        count = max(count, min(self.sent, count + _LONGEST_LEAP))
        return replace(table, campaign=replace(table.campaign, parties_sent=count))


@dataclass(frozen=True)
class KeepSeatKey(TableCommand):
    """A device keeps the first secret that it is given, since the GM knows its seat by that."""

    kind = "keep_seat_key"
    secret: str

    def apply(self, table: Table) -> Table:
        guest = table.as_guest
        return replace(table, guest=replace(guest, secret=guest.secret or self.secret))


def check_is_newer(party: AnyCampaign, seats: tuple[Seat, ...], copy: Table) -> None:
    """Live news has the count of links too, and is at least as new as the link with that count."""
    guest, here = copy.as_guest, copy.campaign
    settled = (rows.find(seats, guest.seat) or Seat(guest.seat)).receipts.count
    is_uncounted_and_earlier = not party.parties_sent and (party.evening, party.round) < (here.evening, here.round)
    has_settled_less = settled < copy.seat(guest.seat).receipts.count
    if party.parties_sent < here.parties_sent or has_settled_less or is_uncounted_and_earlier:
        raise RuleError(
            "This link is older than what this device has. Ask the GM for a new one. If they have gone back to an "
            "older copy, send them your next move first."
        )
    if party.parties_sent and party.parties_sent == here.parties_sent and guest.heard != SequenceNumber():
        raise RuleError("This link is no newer than what this device has. Ask the GM for a new one.")


@dataclass(frozen=True)
class TakeParty(TableCommand):
    """A party link has no log, so the player's own settled moves are added to theirs, until live news replaces it."""

    kind = "take_party"
    party: LoadedCampaign
    seats: tuple[Seat, ...] = ()
    entries: tuple[Entry, ...] = ()  # of the outbox's moves; where two have one id, the later is right
    lacks_pages: bool = False

    def apply(self, copy: Table) -> Table:
        check_is_newer(self.party, self.seats, copy)
        guest = copy.as_guest
        done = guest.carried_out_by(self.seats)
        asked = (each.id for each in copy.campaign.requests if each.who == copy.seat(guest.seat).character)
        taken = tuple(dict.fromkeys((*asked, *entry_ids(done))))
        undone = tuple(sent.command.entry for sent in done if isinstance(sent.command, Undo))
        known, logged = {entry.id: entry for entry in self.entries}, {entry.id for entry in recent(copy, taken)}
        logged |= {each.id for each in self.party.requests}  # the phone may have expected them to need no leave
        added = (replace(known[each], replay=None) for each in taken if each in known and each not in logged)
        hoped = {sent.command.entry for sent in guest.outbox if isinstance(sent.command, Undo)}
        log = copy.log.with_end(0, tuple(replace(each, mark="") if each.id in hoped else each for each in added))
        if undone:
            log = log.rewritten({e.id: replace(e, mark="undone") for e in recent(replace(copy, log=log), undone)})
        guest = replace(guest, lost_moves=guest.lost_moves + own_moves_lost(self.seats, copy))
        guest = replace(guest.after(self.seats), rights=Rights(), behind=guest.invitation is not None)
        campaign = replace(self.party, id=copy.campaign.id, book=self.party.book or copy.campaign.book)
        guest = replace(guest, lacks_pages=self.lacks_pages)
        return Table(campaign, log, self.seats, guest=guest, unlogged=copy.unlogged)
