"""The players' view as it travels from the GM's device, and how a player's copy takes it in."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.campaign.campaign import LoadedCampaign
from tableside.core.campaign.notebook import Notebook
from tableside.core.history.log import Entry
from tableside.core.live.guest import Guest, Rights, SequenceNumber, copy_id
from tableside.core.live.later_history import own_moves_lost
from tableside.core.live.log_copy import with_newest
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table, TableCommand
from tableside.core.live.unlogged import Unlogged, lacks_any


@dataclass(frozen=True)
class News:
    campaign: LoadedCampaign
    entries: tuple[Entry, ...] = ()  # the newest, oldest first
    rights: tuple[Rights, ...] = ()
    whole_from: int = 0  # an evening, if the entries are all that players may know from its start on
    seats: tuple[Seat, ...] = ()
    unlogged: tuple[Unlogged, ...] = ()


@dataclass(frozen=True)
class Receive(TableCommand):
    kind = "receive"
    news: News
    sequence: SequenceNumber
    behind: bool = False

    def apply(self, copy: Table) -> Table:
        news, guest = self.news, copy.as_guest
        rights = rows.find(news.rights, guest.seat) or Rights()
        guest = replace(
            guest.after(news.seats), rights=rights, heard=self.sequence, behind=self.behind, lacks_pages=False
        )
        guest = replace(guest, lost_moves=guest.lost_moves + own_moves_lost(news.seats, copy))
        guest = replace(guest, lost_a_change=guest.lost_a_change or lacks_any(news.unlogged, copy.unlogged))
        book = news.campaign.book or copy.campaign.book  # most news leaves it out
        log = with_newest(copy.log, news.entries, news.whole_from)
        campaign = replace(news.campaign, id=copy.campaign.id, book=book, notebook=copy.campaign.notebook)
        return Table(campaign, log, news.seats, guest=guest, unlogged=news.unlogged)


@dataclass(frozen=True)
class ReplaceNotebook(TableCommand):
    """It travels apart from the news, which would otherwise grow with it."""

    kind = "replace_notebook"
    notebook: Notebook

    def apply(self, copy: Table) -> Table:
        return replace(copy, campaign=replace(copy.campaign, notebook=self.notebook))


def first_copy(news: News, seat: str) -> Table:
    """Of a table that this device has not sat at before."""
    theirs = news.campaign.id
    return Table(replace(news.campaign, id=copy_id(theirs)), seats=news.seats, guest=Guest(theirs, seat))
