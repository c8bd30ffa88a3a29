"""What a party's link says of a notebook that it has no room for: which pages players may read, in a few letters."""

import re
from dataclasses import dataclass

from tableside.core.basics.errors import DataError
from tableside.core.basics.plain import plain
from tableside.core.campaign.notebook import Notebook, NotePage
from tableside.saves.formats import compact
from tableside.saves.storage import checksum

_MARK = 6  # characters for each page


def _mark(page: NotePage) -> str:
    return checksum(page.id)[-_MARK:]


@dataclass(frozen=True)
class PageIndex:
    marks: str
    contents: str  # a checksum of them all

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]+", self.marks + self.contents):
            raise DataError("Its list of pages is garbled.")

    @classmethod
    def of(cls, notebook: Notebook) -> "PageIndex":
        pages = tuple(sorted(notebook, key=lambda page: page.id))
        return cls("".join(map(_mark, pages)), checksum(compact(plain(pages))))

    def still_shared(self, notebook: Notebook) -> Notebook:
        marks = {self.marks[at : at + _MARK] for at in range(0, len(self.marks), _MARK)}
        return tuple(page for page in notebook if _mark(page) in marks)
