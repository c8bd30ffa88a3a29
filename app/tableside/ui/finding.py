"""What every search shares: its field, and finding and marking words whatever their case and accents."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from html import unescape
from itertools import pairwise

import htpy as h
from markupsafe import Markup, escape

from tableside.core.basics import limits
from tableside.core.basics.names import STRAIGHT_QUOTES
from tableside.core.basics.sentences import plural, say
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.widgets.actions import act_on_text

MOST_FINDS = 20
_MOST_WORDS = 8
TAG = re.compile(r"(<[^>]*>)")  # enough for our own markup, in which every other < and > is escaped
_ACCENT = re.compile("[\u0300-\u036f]")
# What Unicode does not take apart, and few keyboards have.
_AS_TYPED = STRAIGHT_QUOTES | str.maketrans(dict(zip("−–øłđı", "--oldi", strict=True)) | {"æ": "ae", "œ": "oe"})


def search_field(what: str, query: str, said: str) -> h.Node:
    field = h.input(
        id="search",
        type="search",
        value=query,
        placeholder=what,
        maxlength=limits.NAME,
        autocomplete="off",
        dir="auto",
        data_input=act_on_text(NavigationHandlers.search),
    )
    label = h.label(".unseen", for_="search")[what]
    return h.div(".search.screen-only", id="searching", role="search")[
        label, field, h.p(".hint", aria_live="polite")[said]
    ]


def how_many(count: int, most: int = MOST_FINDS) -> str:
    if count > most:
        return say("The first {most} of {n} matches. Type more to narrow them.", most=most, n=f"{count:,}")
    if not count:
        return "Nothing matches. Try fewer words, or part of one."
    return say(plural(count, "{n} match", "{n} matches"), n=count)


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_AS_TYPED)


def words_of(query: str) -> list[str]:
    return folded(query).split()[:_MOST_WORDS]


def has_all(text: str, words: Sequence[str]) -> bool:
    return all(word in text for word in words)


def marked(markup: Markup, words: Sequence[str]) -> Markup:
    """With the words highlighted, in its text and never in its tags."""
    pieces = TAG.split(markup)
    pieces[::2] = [_marked_text(unescape(str(piece)), words) for piece in pieces[::2]]
    return Markup("".join(pieces))


def _marked_text(text: str, words: Sequence[str]) -> str:
    plain = folded(text)
    spans = [found.span() for word in words for found in re.finditer(re.escape(word), plain)]
    if not spans:
        return escape(text)
    origins = [index for index, letter in enumerate(text) for _ in _folded_letter(letter)]
    origins.append(len(text))
    lit: list[list[int]] = []
    for start, end in sorted(spans):
        first, after = origins[start], max(origins[end], origins[end - 1] + 1)
        if lit and first <= lit[-1][1]:
            lit[-1][1] = max(lit[-1][1], after)
        else:
            lit.append([first, after])
    edges = [0, *(edge for run in lit for edge in run), len(text)]
    runs = (escape(text[start:end]) for start, end in pairwise(edges))
    return "".join(f"<mark>{run}</mark>" if index % 2 else run for index, run in enumerate(runs))


@lru_cache(maxsize=1024)
def _folded_letter(letter: str) -> str:
    """ß folds to two, and an accent to none."""
    return folded(letter)
