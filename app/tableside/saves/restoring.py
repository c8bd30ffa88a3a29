"""What a restore has to store so that nothing on this device is lost."""

from dataclasses import replace

from tableside.core.basics.limits import with_suffix
from tableside.core.history.history import History
from tableside.core.history.log import Entry, Log
from tableside.core.live.table import Table
from tableside.saves.heads import Saved


def continues(backup: Saved, here: Saved) -> bool:
    """Whether the backup holds all that was played here, so that replacing this copy loses nothing."""
    if backup.at < here.at or (
        backup.at == here.at and replace(backup.history, log=Log()) != replace(here.history, log=Log())
    ):
        return False
    theirs = {entry.id: entry for entry in backup.history.log}
    return all(_is_kept(entry, theirs.get(entry.id)) for entry in here.history.log)


def _is_kept(ours: Entry, theirs: Entry | None) -> bool:
    """They may have undone or corrected it since. If we have, they must know."""
    return theirs is not None and (not ours.mark or (ours.mark, ours.facts) == (theirs.mark, theirs.facts))


def copy_of(saved: Saved, new_id: str, suffix: str) -> Saved:
    table = saved.history
    guest = table.guest and replace(table.guest, invitation=None)  # only the original stays at its live table
    renamed = replace(table.campaign, id=new_id, name=with_suffix(table.campaign.name, suffix))
    return replace(saved, history=Table(renamed, Log.of(tuple(table.log)), table.seats, guest=guest))


def replaced_copy(saved: Saved, new_id: str) -> Saved:
    """A campaign that has to give up its id, as it is kept among the deleted ones."""
    return replace(copy_of(saved, new_id, "(replaced)"), deleted=True)


def holds_old_evenings(archive: History, here: History) -> bool:
    """Whether every entry that archiving would remove from `here` is in the archive."""
    kept = {entry.id for entry in here.log.since(here.campaign.evening)}
    archived = {entry.id: entry.facts for entry in archive.log}
    return all(entry.id in kept or archived.get(entry.id) == entry.facts for entry in here.log)
