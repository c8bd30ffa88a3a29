"""What goes into the GM's next bulletin. Most have only the last few entries, however long the log is."""

from itertools import takewhile

from tableside.core.history.history import History
from tableside.core.history.log import Entry
from tableside.core.live.news import News
from tableside.core.live.table import Table
from tableside.core.rulebook.book import Rulebook
from tableside.features.live.protocol.players_news import news_of

SHORT, LONG = 12, 200
_MOST_KEPT = 2 * LONG


class NewsBuilder:
    def __init__(self) -> None:
        self._told: tuple[Entry, ...] = ()  # the end of the players' logs
        self._backstory: object = None
        self._book: Rulebook | None = None

    def news(self, history: Table, long: bool) -> tuple[News, bool]:
        """The news, and whether it is long. It is if asked, or if the players' older entries are no longer right."""
        news, backstory = news_of(history, SHORT), _backstory(history)
        long, self._book = long or news.campaign.book != self._book, news.campaign.book
        ids = {entry.id for entry in news.entries}
        kept = tuple(takewhile(lambda entry: entry.id not in ids, self._told))  # what short news would leave as it is
        has_gap = not news.whole_from and len(kept) == len(self._told)
        if long or has_gap or backstory != self._backstory:
            whole = news_of(history, LONG)
            older = whole.entries[: len(whole.entries) - len(news.entries)]
            compared = kept if whole.whole_from else kept[len(kept) - len(older) :]
            if long := long or (compared != older and not news.whole_from):
                news = whole
        self._told = news.entries if long or news.whole_from else (kept + news.entries)[-_MOST_KEPT:]
        self._backstory = backstory
        return news, long


def _backstory(history: History) -> object:
    """It changes with anything that can rewrite an old entry: a secret, a revelation, an undo or a correction."""
    marks = [(entry.id, entry.mark) for entry in history.log.tail if entry.mark or entry.is_correction]
    return history.campaign.secrets, history.campaign.revealed, marks, history.log.pages
