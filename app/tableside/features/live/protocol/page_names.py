"""Log pages are named by their content, as the store names them, so a phone need not read a page to know its name."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import dropwhile
from typing import cast

from tableside.core.basics.plain import plain
from tableside.core.history.log import Entry, FreshPage, Log, Page
from tableside.features.live.protocol.messages import LogName
from tableside.saves.chunks import StoredPage, chunk_name
from tableside.saves.formats import compact


@lru_cache(maxsize=128)
def line_of(entry: Entry) -> str:
    return compact(plain(entry))


def text_of(lines: Iterable[str]) -> str:
    return f"[{','.join(lines)}]"


def page_name(page: Page) -> str:
    return page.facts if isinstance(page, StoredPage) else _unsaved_page_name(cast(FreshPage, page))


@lru_cache(maxsize=1024)
def _unsaved_page_name(page: FreshPage) -> str:
    return chunk_name(text_of(compact(plain(entry)) for entry in page.entries()))


def name_of(first_evening: int, pages: Iterable[str], tail: Iterable[str]) -> LogName:
    return LogName(first_evening, chunk_name(text_of([*pages, *tail])))


def name_of_copy(log: Log, first_evening: int) -> LogName:
    pages = dropwhile(lambda page: page.evening < first_evening, log.pages)
    return name_of(first_evening, map(page_name, pages), map(line_of, log.tail))
