"""Commands on what a player's device keeps: its outbox, and its invitation."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.live.guest import _UNHEARD, MOST_WAITING, Invitation, Parting, Shown, Signpost
from tableside.core.live.receipts import Sent
from tableside.core.live.seats import FORMER_KEYS
from tableside.core.live.table import Table, TableCommand


@dataclass(frozen=True)
class Queue(TableCommand):
    kind = "queue"
    sent: Sent
    shown: Facts | None = None

    def apply(self, table: Table) -> Table:
        guest = table.as_guest
        if len(guest.outbox) >= MOST_WAITING:
            raise RuleError("{most} moves already wait for the GM. Get those to the GM first.", most=MOST_WAITING)
        shown = (*guest.shown, Shown(self.sent.id, self.shown)) if self.shown else guest.shown
        return replace(table, guest=replace(guest, outbox=(*guest.outbox, self.sent), shown=shown))


@dataclass(frozen=True)
class ClearRefused(TableCommand):
    kind = "clear_refused"

    def apply(self, table: Table) -> Table:
        guest = replace(table.as_guest, refused=(), taken_back=(), lost_moves=0, lost_a_change=False, parting="")
        return replace(table, guest=guest)


@dataclass(frozen=True)
class ReadSeatNews(TableCommand):
    kind = "read_seat_news"

    def apply(self, table: Table) -> Table:
        guest = table.as_guest
        return replace(table, guest=replace(guest, news_read=table.seat(guest.seat).news))


@dataclass(frozen=True)
class Join(TableCommand):
    """A device keeps the first secret that it is given, since the GM knows its seat by that."""

    kind = "join"
    invitation: Invitation
    secret: str
    signpost: Signpost | None = None  # that led here

    def apply(self, table: Table) -> Table:
        guest = table.as_guest
        same_gm = (known := guest.invitation or guest.left) and known.gm == self.invitation.gm
        heard, secret = guest.heard if same_gm else _UNHEARD, guest.secret or self.secret
        if self.signpost:
            guest = replace(guest, signposts=(*guest.signposts, self.signpost)[-FORMER_KEYS:])
        guest = replace(guest, invitation=self.invitation, left=None, parting="", secret=secret)
        return replace(table, guest=replace(guest, heard=heard))


@dataclass(frozen=True)
class Leave(TableCommand):
    """The copy and its outbox stay."""

    kind = "leave"
    why: Parting = ""

    def apply(self, table: Table) -> Table:
        guest = table.as_guest
        left = None if self.why else guest.invitation or guest.left
        return replace(table, guest=replace(guest, invitation=None, left=left, parting=self.why))


@dataclass(frozen=True)
class Watch(TableCommand):
    """The device is a screen for the room, or is one no longer."""

    kind = "watch"
    screen: bool

    def apply(self, table: Table) -> Table:
        return replace(table, guest=replace(table.as_guest, screen=self.screen))
