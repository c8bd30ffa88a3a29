"""What happens when a table has gone further than the copy that the GM goes live from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.core.history.log import Log
from tableside.core.live.table import Table, TableCommand

MOST_COMPARED = 200  # of a phone's newest entries, at a time


def missing_from(log: Log, ids: Iterable[str]) -> tuple[str, ...]:
    """The GM's log keeps even what is undone, so an entry that it lacks was made in another copy."""
    missing = dict.fromkeys(ids)
    for entry in reversed(log):
        missing.pop(entry.id, None)
        if not missing:
            break
    return tuple(missing)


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
