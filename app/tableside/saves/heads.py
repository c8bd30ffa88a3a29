"""A campaign's head: its state, its newest entries and the names of its chunks, as one text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Any, NamedTuple, TypeVar

from tableside.core.basics.errors import DataError
from tableside.core.basics.plain import plain
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.notebook import Notebook, sheaves
from tableside.core.history.log import Entry, Log, Page
from tableside.core.live.table import Table
from tableside.saves.chunks import Chunks, StoredPage, chunk_name, deflated, with_replays
from tableside.saves.formats import CAMPAIGNS, beside_the_campaign, compact, load_table, parse
from tableside.saves.places import reading
from tableside.saves.scope import apps_in

T = TypeVar("T")
_APART = ("characters", "notebook")


@dataclass(frozen=True)
class Saved:
    history: Table
    at: int  # milliseconds since 1970
    deleted: bool = False


class Head(NamedTuple):
    """A sound head, as stored. Every format lays these parts out alike, so they can change without an upgrade."""

    text: str
    format: int
    pages: tuple[StoredPage, ...]
    apps: tuple[str, ...]
    sheaves: tuple[str, ...] = ()  # the names of the notebook's chunks

    def chunks(self) -> set[str]:
        return {name for page in self.pages for name in page.names} | set(self.sheaves)

    def marked(self, deleted: bool) -> "Head":
        return self._replace(text=self._with(deleted=deleted))

    def without_pages_before(self, evening: int) -> "Head | None":
        pages = tuple(dropwhile(lambda page: page.evening < evening, self.pages))
        return self._replace(text=self._with(pages=_rows(pages)), pages=pages) if pages != self.pages else None

    def _with(self, **parts: object) -> str:
        return compact(parse(self.text) | parts)


class Encoded(NamedTuple):
    """A save that is ready to be written."""

    saved: Saved  # with its pages as they will be stored
    head: Head
    chunks: dict[str, str]  # the new ones, by key


def saved_time(value: object) -> int:
    if type(value) is not int or not 0 <= value < 10**14:
        raise DataError("Its date is garbled.")
    return value


def read_head(text: str, campaign_id: str, chunks: Chunks) -> tuple[Head, Saved]:
    with reading():
        head = parse(text)
        version = CAMPAIGNS.check(head["format"])
        pages = stored = tuple(StoredPage.from_row(chunks, row) for row in head["pages"])
        log = with_replays(head["entries"], head["replays"])
        if version < CAMPAIGNS.current:
            # A migration sees a whole document, so this once the pages are read at load.
            log, pages = [entry for page in pages for entry in chunks.plain(page)] + log, ()
        campaign, rows = {**head["campaign"], "characters": head["characters"]}, head.get("notebook", ())
        if rows:
            campaign["notebook"] = chunks.notebook(rows)
        history = load_table({**head, "campaign": campaign, "log": log}, version)
        if history.campaign.id != campaign_id:
            raise DataError("It is filed under another campaign's name.")
        whole = replace(history, log=Log(pages + history.log.pages, history.log.tail))
        saved = Saved(whole, saved_time(head["saved"]), head["deleted"] is True)
        return Head(text, version, stored, apps_in(head), tuple(name for name, _ in rows)), saved


class _Sheaf(NamedTuple):
    name: str
    pages: Notebook


class HeadWriter:
    """Frozen values keep their text from one save to the next, so a roll encodes only what it changed.

    Beside one `json.dumps` of the whole head, that saves 5% of a roll on a phone, and 17% with 60 characters.
    """

    def __init__(self, chunks: Chunks) -> None:
        self._chunks = chunks
        self._last: dict[tuple[int, object], tuple[object, str]] = {}
        self._next: dict[tuple[int, object], tuple[object, str]] = {}
        self._notebook: Notebook = ()
        self._sheaves: list[_Sheaf] = []

    def _text(self, value: T, encode: Callable[[T], Any]) -> str:
        # Holding the value keeps its id from being given to another.
        key = (id(value), encode)
        self._next[key] = self._last.get(key) or (value, compact(encode(value)))
        return self._next[key][1]

    def _list(self, values: Sequence[T], encode: Callable[[T], Any]) -> str:
        return f"[{','.join([self._text(value, encode) for value in values])}]"

    def encode(self, saved: Saved, revision: str, apps: tuple[str, ...], stored: Head | None) -> Encoded:
        log, new = saved.history.log, dict[str, str]()
        pages = tuple([page if isinstance(page, StoredPage) else self._stored(page, new) for page in log.pages])
        if new:
            saved = replace(saved, history=replace(saved.history, log=Log(pages, log.tail)))
        names = self._bind(saved.history.campaign.notebook, stored.sheaves if stored else (), new)
        return Encoded(saved, Head(self._head(saved, revision, apps), CAMPAIGNS.current, pages, apps, names), new)

    def _bind(self, notebook: Notebook, stored: tuple[str, ...], new: dict[str, str]) -> tuple[str, ...]:
        """The names of the notebook's chunks. Those that are not stored yet go into `new`."""
        if notebook is not self._notebook:
            self._notebook, self._sheaves = notebook, [self._sheaf(pages) for pages in sheaves(notebook)]
        names = tuple(each.name for each in self._sheaves)
        if names != stored:
            for each in self._sheaves:
                if each.name not in stored:
                    new[self._chunks.prefix + each.name] = deflated(compact(plain(each.pages)))
        return names

    def _sheaf(self, pages: Notebook) -> _Sheaf:
        same = next((each for each in self._sheaves if each.pages[0].id == pages[0].id and each.pages == pages), None)
        return _Sheaf(same.name if same else chunk_name(compact(plain(pages))), pages)

    def _stored(self, page: Page, new: dict[str, str]) -> StoredPage:
        def chunk(encode: Callable[[Entry], Any]) -> str:
            text = self._list(page.entries(), encode)
            name = chunk_name(text)
            new[self._chunks.prefix + name] = deflated(text)
            return name

        facts, replays = chunk(_facts), chunk(_replay) if page.in_reach else ""
        return StoredPage(self._chunks, facts, replays, page.size, page.evening, page.undoable)

    def _sheaf_rows(self, _: Notebook) -> Any:
        return [[each.name, len(each.pages)] for each in self._sheaves]

    def _campaign(self, campaign: AnyCampaign) -> str:
        """Without its characters and its notebook. A campaign's field can be empty only where that is its default."""
        members = ((name, value) for name, value in vars(campaign).items() if value and name not in _APART)
        return "{" + ",".join([f'"{name}":{self._text(value, plain)}' for name, value in members]) + "}"

    def _head(self, saved: Saved, revision: str, apps: tuple[str, ...]) -> str:
        """The revision comes first, where the start-up script can see it without parsing the rest."""
        campaign, log = saved.history.campaign, saved.history.log
        parts = {
            "format": CAMPAIGNS.current,
            "revision": compact(revision),
            "saved": saved.at,
            "deleted": compact(saved.deleted),
            **({"apps": compact(apps)} if apps else {}),
            "campaign": self._campaign(campaign),
            "characters": self._list(campaign.characters, plain),
            **{name: self._text(value, plain) for name, value in beside_the_campaign(saved.history).items()},
            **({"notebook": self._text(campaign.notebook, self._sheaf_rows)} if campaign.notebook else {}),
            "pages": self._text(log.pages, _rows),
            "entries": self._list(log.tail, _facts),
            "replays": self._list(log.tail, _replay),
        }
        self._last, self._next = self._next, {}
        return "{" + ",".join(f'"{name}":{text}' for name, text in parts.items()) + "}"


def _facts(entry: Entry) -> Any:
    return plain(replace(entry, replay=None))


def _replay(entry: Entry) -> Any:
    return plain(entry.replay)


def _rows(pages: Sequence[Page]) -> Any:
    return [page.row for page in pages if isinstance(page, StoredPage)]
