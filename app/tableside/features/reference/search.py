"""The reference's articles, and finding words in them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from markupsafe import Markup

from tableside.ui.finding import TAG, folded, has_all

_INLINE_TAG = re.compile(r"</?(?:a|b|code|em|s|strong)\b[^>]*>")


class Article(NamedTuple):
    """A chapter, a list of the library, or a rule. A search finds its passages one by one."""

    id: str  # a step of its address
    title: str
    passages: tuple[Markup, ...]
    look: str


class Find(NamedTuple):
    article: Article
    passage: Markup


def search(articles: Iterable[Article], words: Sequence[str]) -> list[Find]:
    """The passages that, with their article's title, have every word. Those whose title has them all come first."""
    ranked = sorted(articles, key=lambda article: not has_all(folded(article.title), words))
    return [
        Find(article, passage)
        for article in ranked
        for passage in article.passages
        if has_all(f"{folded(article.title)} {_text_of(passage)}", words)
    ]


@lru_cache(maxsize=4096)
def _text_of(passage: str) -> str:
    return folded(unescape(TAG.sub(" ", _INLINE_TAG.sub("", passage))))
