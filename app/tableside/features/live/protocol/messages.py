"""All that devices say to each other."""

from dataclasses import dataclass
from typing import ClassVar

from tableside.core.basics import limits
from tableside.core.campaign.notebook import NotePage
from tableside.core.history.log import Entry
from tableside.core.live.guest import MOST_WAITING, SequenceNumber
from tableside.core.live.later_history import MOST_COMPARED
from tableside.core.live.news import News
from tableside.core.live.presence import Outcome
from tableside.core.live.receipts import Sent
from tableside.core.live.relays import Relays
from tableside.core.live.unlogged import MOST_TOLD, Unlogged

MOST_IN_A_HELLO = 10
MOST_NAMED = 12
_HIGHEST_TERM = 10**15


class Message:
    kind: ClassVar[str]


@dataclass(frozen=True)
class LogName:
    """Tells one version of the players' log from another."""

    first_evening: int  # the GM has archived any earlier ones
    content: str


@dataclass(frozen=True)
class Bulletin(Message):
    """The table as the players may know it."""

    kind = "bulletin"
    sequence: SequenceNumber
    news: News
    present: tuple[str, ...] = ()  # seats
    follows: SequenceNumber | None = None  # with none, it has the rulebook too
    book_is_apart: bool = False  # the campaign has a rulebook, which this leaves out
    log: LogName | None = None  # none while the GM's device is still reading a long log
    notebook: str = ""  # its name, unless it is empty
    relays: Relays | None = None


@dataclass(frozen=True)
class Want(Message):
    """A phone's log is not the one that the bulletin names."""

    kind = "want"
    seat: str
    log: LogName
    has: tuple[str, ...] = ()  # the names of its pages


@dataclass(frozen=True)
class Pages(Message):
    """The answer to a `Want`: what the players' log is made of, and some of it."""

    kind = "pages"
    log: LogName
    names: tuple[str, ...] = ()
    places: tuple[int, ...] = ()  # among those, of the pages that come with this
    pages: tuple[tuple[Entry, ...], ...] = ()
    tail: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class WantSheaves(Message):
    """A phone's notebook is not the one that the bulletin names."""

    kind = "want_sheaves"
    seat: str
    has: tuple[str, ...] = ()  # the names of its sheaves


@dataclass(frozen=True)
class Sheaves(Message):
    """What the players' notebook is made of, and some of it."""

    kind = "sheaves"
    names: tuple[str, ...] = ()
    sheaves: tuple[tuple[NotePage, ...], ...] = ()


@dataclass(frozen=True)
class Book(Message):
    """The rulebook, left at the relay for whoever joins while the GM is away."""

    kind = "book"
    news: News  # of a campaign with nothing else in it, so that it is migrated as any news is


@dataclass(frozen=True)
class Away(Message):
    """The GM's connection has ended."""

    kind = "away"
    term: int
    since: int
    may_stay: bool = False  # through another relay


@dataclass(frozen=True)
class Knock(Message):
    """A device has had no current bulletin from the relay."""

    kind = "knock"


@dataclass(frozen=True)
class Ask(Message):
    """A phone asks whether the GM is there, says the latest that it has heard, and may have its log checked."""

    kind = "ask"
    seat: str
    heard: SequenceNumber
    ids: tuple[str, ...] = ()  # of its newest entries
    newest: tuple[Entry, ...] = ()  # a few of those, to name them to the GM
    evenings: tuple[int, ...] = ()  # one for each id, since the GM may have archived some
    settled: int = 0  # how many of its moves it has been told are
    unlogged: tuple[Unlogged, ...] = ()

    def __post_init__(self) -> None:
        limits.check_number("The term", self.heard.term, 0, _HIGHEST_TERM)
        limits.check_count("entries", self.ids, MOST_COMPARED)
        limits.check_count("entries", self.newest, MOST_NAMED)
        limits.check_count("changes", self.unlogged, MOST_TOLD)


@dataclass(frozen=True)
class Here(Message):
    """The GM's answer to an `Ask`, and the first thing that it says on a connection."""

    kind = "here"
    sequence: SequenceNumber  # its number counts these answers
    seat: str = ""  # whose log was checked
    checked_to: str = ""  # the last id that it asked about
    lacks: tuple[str, ...] = ()  # the ids that the GM has gone on without
    latest: int = 0  # the number of the GM's last bulletin
    is_roll_call: bool = False  # every phone is to say hello


@dataclass(frozen=True)
class SealedKey:
    id: str  # of the one seat that can open it
    sealed: str


@dataclass(frozen=True)
class Moved(Message):
    """Left under a former key, for those who are still welcome."""

    kind = "moved"
    keys: tuple[SealedKey, ...] = ()
    put_away: tuple[str, ...] = ()  # seats that get no key, though they were not removed


@dataclass(frozen=True)
class Ended(Message):
    kind = "ended"


@dataclass(frozen=True)
class Hello(Message):
    """It always has the start of the outbox, so one that is lost or late leaves no gap."""

    kind = "hello"
    seat: str
    since: int  # when the device connected
    count: int
    heard: SequenceNumber
    outbox: tuple[Sent, ...] = ()
    behind: bool = False
    screen: bool = False
    relays_known: int = 0
    waiting: int = 0  # moves in the whole outbox

    def __post_init__(self) -> None:
        limits.check_count("moves", self.outbox, MOST_IN_A_HELLO)
        limits.check_number("The number of moves", self.waiting, 0, MOST_WAITING)


@dataclass(frozen=True)
class Bye(Message):
    kind = "bye"
    seat: str
    since: int
    may_stay: bool = False  # through another relay
    has_left: bool = False  # its player has left the table


@dataclass(frozen=True)
class WantPiece(Message):
    """This and the next two pass between the GM's two devices, under a key of their own."""

    kind = "want_piece"
    number: int


@dataclass(frozen=True)
class Piece(Message):
    kind = "piece"
    receiver: str  # its public key
    number: int
    total: int
    sealed: tuple[str, ...]  # lines of base64, since no text that is loaded may be this long


@dataclass(frozen=True)
class Closing(Message):
    kind = "closing"
    receiver: str
    outcome: Outcome


KINDS = {each.kind: each for each in Message.__subclasses__()}
