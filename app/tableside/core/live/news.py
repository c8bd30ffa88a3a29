"""The players' view as it travels from the GM's device, and how a player's copy takes it in."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.campaign.campaign import LoadedCampaign
from tableside.core.history.log import Entry
from tableside.core.live.guest import MOST_WAITING, Guest, Refused, Rights, SequenceNumber, copy_id
from tableside.core.live.log_copy import with_newest
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table, TableCommand


@dataclass(frozen=True)
class News:
    campaign: LoadedCampaign
    entries: tuple[Entry, ...] = ()  # the newest, oldest first
    rights: tuple[Rights, ...] = ()
    whole_from: int = 0  # an evening, if the entries are all that players may know from its start on
    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Receive(TableCommand):
    """With no sequence number it came by link, which has no log: the player's settled entries stand in for that."""

    kind = "receive"
    news: News
    sequence: SequenceNumber | None = None
    behind: bool = False
    expected: tuple[Entry, ...] = ()  # what the player sees their outbox do, newest first

    def apply(self, copy: Table) -> Table:
        guest, news = copy.as_guest, self.news
        receipts = (rows.find(news.seats, guest.seat) or Seat(guest.seat)).receipts
        settled = {sent.id: receipts.refusal_of(sent) for sent in receipts.settled_in(guest.outbox)}
        shown = {each.id: each.facts for each in guest.shown}
        refused = (Refused(refusal, shown.get(sent)) for sent, refusal in settled.items() if refusal)
        taken = (
            replace(each, replay=None) for each in self.expected[::-1] if each.id in settled and not settled[each.id]
        )
        guest = replace(
            guest,
            outbox=guest.outbox[len(settled) :],
            shown=tuple(each for each in guest.shown if each.id not in settled),
            refused=(*guest.refused, *refused)[-MOST_WAITING:],
            rights=rows.find(news.rights, guest.seat) or Rights(),
            heard=self.sequence or guest.heard,
            behind=self.behind,
        )
        book = news.campaign.book or copy.campaign.book  # most news leaves it out
        log = (
            with_newest(copy.log, news.entries, news.whole_from)
            if self.sequence
            else copy.log.with_end(0, tuple(taken))
        )
        return Table(replace(news.campaign, id=copy.campaign.id, book=book), log, news.seats, guest=guest)


def first_copy(news: News, seat: str) -> Table:
    """Of a table that this device has not sat at before."""
    theirs = news.campaign.id
    return Table(replace(news.campaign, id=copy_id(theirs)), seats=news.seats, guest=Guest(theirs, seat))
