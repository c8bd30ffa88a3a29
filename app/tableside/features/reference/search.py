"""The reference's articles, and finding words in them whatever their case and accents."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import unescape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

_MOST_WORDS = 8
_TAG = re.compile(r"(<[^>]*>)")  # enough for our own markup, in which every other < and > is escaped
_INLINE_TAG = re.compile(r"</?(?:a|b|code|em|s|strong)\b[^>]*>")
_ACCENT = re.compile("[\u0300-\u036f]")
# What Unicode does not take apart, and few keyboards have.
_AS_TYPED = str.maketrans(dict(zip("‘’“”−–øłđı", "''\"\"--oldi", strict=True)) | {"æ": "ae", "œ": "oe"})


class Article(NamedTuple):
    """A chapter, a list of the library, or a rule. A search finds its passages one by one."""

    id: str  # a step of its address
    title: str
    passages: tuple[Markup, ...]
    look: str


class Find(NamedTuple):
    article: Article
    passage: Markup


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_AS_TYPED)


def words_of(query: str) -> list[str]:
    return folded(query).split()[:_MOST_WORDS]


def search(articles: Iterable[Article], words: Sequence[str]) -> list[Find]:
    """The passages that, with their article's title, have every word. Those whose title has them all come first."""
    ranked = sorted(articles, key=lambda article: not _has(folded(article.title), words))
    return [
        Find(article, passage)
        for article in ranked
        for passage in article.passages
        if _has(f"{folded(article.title)} {_text_of(passage)}", words)
    ]


def _has(text: str, words: Sequence[str]) -> bool:
    return all(word in text for word in words)


@lru_cache(maxsize=4096)
def _text_of(passage: str) -> str:
    return folded(unescape(_TAG.sub(" ", _INLINE_TAG.sub("", passage))))


def marked(markup: Markup, words: Sequence[str]) -> Markup:
    """With the words highlighted, in its text and never in its tags."""
    pieces = _TAG.split(markup)
    pieces[::2] = [_marked_text(unescape(str(piece)), words) for piece in pieces[::2]]
    return Markup("".join(pieces))


def _marked_text(text: str, words: Sequence[str]) -> str:
    plain = folded(text)
    spans = [found.span() for word in words for found in re.finditer(re.escape(word), plain)]
    if not spans:
        return escape(text)
    origins = [index for index, letter in enumerate(text) for _ in folded(letter)]  # ß folds to two, an accent to none
    origins.append(len(text))
    lit = {index for start, end in spans for index in range(origins[start], max(origins[end], origins[end - 1] + 1))}
    runs = groupby(enumerate(text), lambda each: each[0] in lit)
    texts = ((is_lit, escape("".join(letter for _, letter in run))) for is_lit, run in runs)
    return "".join(f"<mark>{run}</mark>" if is_lit else run for is_lit, run in texts)
