"""What a campaign that comes from the GM's other device has to store, so that nothing on this one is lost."""

from dataclasses import replace
from typing import NamedTuple

from tableside.core.basics.errors import DataError
from tableside.core.live.handover import Transfer
from tableside.core.live.table import Table
from tableside.saves.heads import Saved
from tableside.saves.restoring import continues, copy_of, replaced_copy
from tableside.saves.store import Store

_MOST_TRANSFERS = 50


class Arrival(NamedTuple):
    saved: Saved
    other: Saved | None = None  # this device's copy, if it has to be kept too
    both_played: bool = False

    @property
    def saves(self) -> list[Saved]:
        return [self.other, self.saved] if self.other else [self.saved]


def arrival(sent: Saved, transfer: Transfer, store: Store, spare_id: str) -> Arrival:
    table = sent.history
    hosting = table.hosting
    if hosting and transfer.is_live:  # as Go live does
        hosting = replace(hosting, term=hosting.term + 1)
    transfers = (*table.transfers, transfer.id)[-_MOST_TRANSFERS:]
    sent = replace(sent, history=replace(table, hosting=hosting, departure=None, transfers=transfers))
    if store.is_reserved(table.campaign.id):
        return Arrival(copy_of(sent, spare_id, "(other device)"))
    if (here := store.stored(table.campaign.id).saved) is None:
        return Arrival(sent)
    if transfer.id in here.history.transfers and not here.deleted:
        raise DataError("That file has already brought {name} to this device.", name=here.history.campaign.name)
    departure = here.history.departure
    if (departure and departure.transfer in transfers) or continues(sent, here):
        return Arrival(sent)
    if here.deleted:
        return Arrival(sent, replaced_copy(here, spare_id))
    both_played = not continues(replace(here, at=sent.at + 1), sent)
    if _term(here.history) > _term(table):  # the live table stays with the copy that held it last
        return Arrival(copy_of(sent, spare_id, "(other device)"), here, both_played)
    return Arrival(sent, copy_of(here, spare_id, "(this device)"), both_played)


def _term(table: Table) -> int:
    return table.hosting.term if table.hosting else 0
