"""The players' view as it travels from the GM's device, and how a player's copy takes it in."""

from dataclasses import dataclass, replace
from itertools import islice

from tableside.core.basics import rows
from tableside.core.basics.limits import UNDO_DEPTH
from tableside.core.campaign.campaign import LoadedCampaign
from tableside.core.history.log import Entry, Log
from tableside.core.live.guest import MOST_WAITING, Guest, Refused, Rights, SequenceNumber, copy_id
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table, TableCommand

_FURTHEST_BACK = 3 * UNDO_DEPTH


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
        book = news.campaign.book or copy.campaign.book  # only long news carries it
        log = _joined(copy.log, news.entries, news.whole_from) if self.sequence else _joined(copy.log, tuple(taken))
        return Table(replace(news.campaign, id=copy.campaign.id, book=book), log, news.seats, guest=guest)


def _joined(log: Log, newest: tuple[Entry, ...], whole_from: int = 0) -> Log:
    """From the first entry that both have, the news is right: what it lacks has been hidden or taken back."""
    if whole_from:
        return log.with_end(len(log.since(whole_from)), newest)
    ids, count = {entry.id for entry in newest}, 0
    for back, entry in enumerate(islice(reversed(log), _FURTHEST_BACK if newest else 0), 1):
        if entry.id in ids:
            count = back
        if entry.id == newest[0].id:
            break
    return log.with_end(count, newest)


def first_copy(news: News, seat: str) -> Table:
    """Of a table that this device has not sat at before."""
    theirs = news.campaign.id
    return Table(replace(news.campaign, id=copy_id(theirs)), seats=news.seats, guest=Guest(theirs, seat))
