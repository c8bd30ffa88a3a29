"""What happens when a table has gone further than the copy that the GM goes live from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

from tableside.core.history.history import History
from tableside.core.history.log import Entry
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table, TableCommand
from tableside.core.story.time import EveningBegan

MOST_COMPARED = 200  # of a phone's newest entries, at a time


def missing_from(history: History, evenings: Mapping[str, int]) -> tuple[str, ...]:
    """Of these entries, given by id with their evenings, those that were made in another copy.

    The GM's log keeps even what is undone. It loses only whole evenings, to an archive.
    """
    missing = dict(evenings)
    first_kept = history.campaign.evening
    for entry in reversed(history.log):
        missing.pop(entry.id, None)
        if not missing:
            break
        first_kept = entry.facts.number if isinstance(entry.facts, EveningBegan) else entry.evening
    return tuple(entry_id for entry_id, evening in missing.items() if evening >= first_kept)


def follows_on(newest: tuple[Entry, ...], copy: Table) -> bool:
    """Whether they overlap the end of its log exactly. Its last entry alone may have come by link, after a lost one."""
    ids, own = [entry.id for entry in newest], [entry.id for entry in islice(reversed(copy.log), len(newest) + 1)]
    if not own or own[0] not in ids:
        return not own
    return all(theirs == ours for theirs, ours in zip(ids[ids.index(own[0]) :: -1], own, strict=False))


def moves_missing_from(seats: tuple[Seat, ...], settled: Mapping[str, int]) -> int:
    """Given how many moves of each seat were once settled. Some, such as an Undo, leave no entry to be missed."""
    known = {seat.id: seat.receipts.count for seat in seats}
    return sum(max(0, count - known.get(seat, 0)) for seat, count in settled.items())


def own_moves_missing_from(seats: tuple[Seat, ...], copy: Table) -> int:
    seat = copy.seat(copy.as_guest.seat)
    return moves_missing_from(seats, {seat.id: seat.receipts.count})


def own_moves_lost(seats: tuple[Seat, ...], copy: Table) -> int:
    """Those that the seats lack, and those that they newly own up to lacking."""
    own = copy.seat(copy.as_guest.seat)
    owned_up_to = next((seat.receipts.lost for seat in seats if seat.id == own.id), 0)
    return own_moves_missing_from(seats, copy) + max(0, owned_up_to - own.receipts.lost)


@dataclass(frozen=True)
class TakeBack(TableCommand):
    """A player's copy lets go of entries that the GM has gone on without, and keeps them to tell the player."""

    kind = "take_back"
    ids: tuple[str, ...]

    def apply(self, copy: Table) -> Table:
        guest, ids, entries = copy.as_guest, set(self.ids), tuple(copy.log)
        first = next((at for at, entry in enumerate(entries) if entry.id in ids), len(entries))
        end = entries[first:]
        log = copy.log.with_end(len(end), tuple(entry for entry in end if entry.id not in ids))
        told = (*guest.taken_back, *(entry.facts for entry in end if entry.id in ids and entry.counts))
        return replace(copy, log=log, guest=replace(guest, taken_back=told))
