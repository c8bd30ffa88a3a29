"""The notebook's pages: people, places and open threads. They are stored and sent in sheaves, apart from the rest."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named
from tableside.core.basics.names import name_key
from tableside.core.campaign.page_links import linked_names

SHEAF = 8  # pages, which at their longest still fit one live message

Topic = Literal["", "person", "place", "thread"]


@dataclass(frozen=True)
class Addition:
    """What a player has written under someone else's page."""

    id: str
    who: Named
    text: str


@dataclass(frozen=True)
class Tie:
    """Where a link leads since its page or character was renamed. The text stays, so it gives no new name away."""

    name: str  # as a key
    target: str


@dataclass(frozen=True)
class Showing:
    """A page is before the table as a handout, until it is put away or the evening ends."""

    entry: str
    evening: int


@dataclass(frozen=True)
class NotePage:
    id: str
    title: str
    text: str = ""  # everyone reads it
    gm_text: str = ""
    topic: Topic = ""
    kept_back: bool = False  # the whole of it
    author: str = ""  # the character whose player wrote it, unless the GM did
    additions: tuple[Addition, ...] = ()
    closed: bool = False  # of a thread
    ties: tuple[Tie, ...] = ()
    gm_ties: tuple[Tie, ...] = ()
    showing: Showing | None = None

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        if not self.title.strip():
            raise RuleError("A page needs a title.")
        limits.check_text("A title", self.title)
        limits.check_count("additions to a page", self.additions)
        limits.check_text("What everyone reads of a page", self._shared, limits.PAGE)
        limits.check_text("What only the GM reads of a page", self.gm_text, limits.PAGE)

    @property
    def _shared(self) -> str:
        return self.text + "".join(each.text for each in self.additions)

    @property
    def room(self) -> int:
        """How many more characters fit into what everyone reads."""
        return limits.PAGE - len(self._shared)

    @cached_property
    def for_players(self) -> "NotePage":
        return NotePage(
            self.id,
            self.title,
            self.text,
            topic=self.topic,
            author=self.author,
            additions=self.additions,
            closed=self.closed,
            ties=self.ties,
            showing=self.showing,
        )

    @cached_property
    def links(self) -> frozenset[str]:
        """The names that what everyone reads links to."""
        return linked_names(self.text).union(*(linked_names(each.text) for each in self.additions))

    @cached_property
    def gm_links(self) -> frozenset[str]:
        return linked_names(self.gm_text)


Notebook = tuple[NotePage, ...]


def sheaves(notebook: Notebook) -> list[Notebook]:
    return [notebook[at : at + SHEAF] for at in range(0, len(notebook), SHEAF)]


def with_links_kept(notebook: Notebook, old_name: str, target: str) -> Notebook:
    """For when what that name has stood for is renamed."""
    tie = Tie(name_key(old_name), target)

    def tied(ties: tuple[Tie, ...], links: frozenset[str]) -> tuple[Tie, ...]:
        return (*ties, tie) if tie.name in links and all(each.name != tie.name for each in ties) else ties

    return tuple(
        replace(page, ties=tied(page.ties, page.links), gm_ties=tied(page.gm_ties, page.gm_links))
        if tie.name in page.links or tie.name in page.gm_links
        else page
        for page in notebook
    )


_last: tuple[Notebook, Collection[str], Notebook] = ((), (), ())


def notebook_for_players(notebook: Notebook, characters: Collection[str]) -> Notebook:
    """`characters` are the ids of those whom players see.

    Every tap of a player's asks for it, and few change it, so the last answer is kept.
    """
    global _last
    if notebook is not _last[0] or characters != _last[1]:
        shared = [page.for_players for page in notebook if not page.kept_back]
        known = {*characters, *(page.id for page in shared)}
        seen = tuple(
            replace(page, ties=tuple(tie for tie in page.ties if tie.target in known)) if page.ties else page
            for page in shared
        )
        _last = notebook, characters, _last[2] if seen == _last[2] else seen
    return _last[2]
