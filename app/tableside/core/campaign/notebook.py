"""The notebook's pages: people, places and open threads. They are stored and sent in sheaves, apart from the rest."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tableside.core.basics import limits
from tableside.core.basics.facts import Named

SHEAF = 8  # pages, which at their longest still fit one live message

Topic = Literal["", "person", "place", "thread"]


@dataclass(frozen=True)
class Addition:
    """What a player has written under someone else's page."""

    id: str
    who: Named
    text: str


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

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A page", self.title)
        limits.check_count("additions to a page", self.additions)
        shared = self.text + "".join(each.text for each in self.additions)
        limits.check_text("What everyone reads of a page", shared, limits.PAGE)
        limits.check_text("What only the GM reads of a page", self.gm_text, limits.PAGE)

    @cached_property
    def for_players(self) -> "NotePage":
        return NotePage(self.id, self.title, self.text, "", self.topic, False, self.author, self.additions, self.closed)


Notebook = tuple[NotePage, ...]


def sheaves(notebook: Notebook) -> list[Notebook]:
    return [notebook[at : at + SHEAF] for at in range(0, len(notebook), SHEAF)]


_last: tuple[Notebook, Notebook] = ((), ())


def notebook_for_players(notebook: Notebook) -> Notebook:
    """Every tap of a player's asks for it, and few change it, so the last answer is kept."""
    global _last
    if notebook is not _last[0]:
        seen = tuple(page.for_players for page in notebook if not page.kept_back)
        _last = notebook, _last[1] if seen == _last[1] else seen
    return _last[1]
