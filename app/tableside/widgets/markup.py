"""Building markup is the dearest part of a tap, so widgets remember theirs, and screens only join it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache, wraps
from typing import ParamSpec, cast

import htpy as h
from markupsafe import Markup, escape

from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import USUAL_WORDS, Words, spoken_in

P = ParamSpec("P")
_forgetters: list[Callable[[], None]] = []
_remembered_in = USUAL_WORDS


def remembered(widget: Callable[P, h.Node]) -> Callable[P, Markup]:
    """For a pure function of hashable arguments, and of the words in use."""

    @lru_cache(maxsize=256, typed=True)
    @wraps(widget)
    def rendered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(joined(widget(*args, **kwargs)))

    _forgetters.append(rendered.cache_clear)
    return cast(Callable[P, Markup], rendered)


def drawn_in(words: Words) -> AbstractContextManager[None]:
    """`spoken_in`, for whatever may draw widgets. They remember one game's words at a time, so it cannot nest."""
    global _remembered_in
    if words is not _remembered_in and words != _remembered_in:
        for forget in _forgetters:
            forget()
    _remembered_in = words
    return spoken_in(words)


def joined(node: h.Node) -> str:
    """As htpy would render it, but passing over finished markup without a second look."""
    if type(node) is list or type(node) is tuple:
        return "".join([child if type(child) is Markup else joined(child) for child in node])
    if type(node) is Markup:
        return node
    if type(node) is str or type(node) is int:
        return escape(node)
    return "" if node is None or node is False else str(h.fragment[node])


@lru_cache(maxsize=512)
def box(element: h.BaseElement, look: str | None = None, **attributes: str | int | None) -> Callable[..., Markup]:
    """`box(h.div, "row")(a, b)` is `h.div(class_="row")[a, b]`, and several times as quick, since its tags are kept.

    Attributes that seldom repeat go with the children: `box(h.a, "button")(label, href=address)`.
    """
    start, *end = element(class_=look, **attributes).iter_chunks()
    opening, closing = start.removesuffix(">"), "".join(end)

    def around(*children: h.Node, **own: str | int | None) -> Markup:
        more = [f' {name.replace("_", "-")}="{escape(str(value))}"' for name, value in own.items() if value is not None]
        return Markup(f"{opening}{''.join(more)}>{joined(children)}{closing}")

    return around


def marked_up(template: str, element: h.Node, **values: object) -> h.Node:
    """As `say`, for a sentence with an `{element}` in it. All the rest stays text."""
    before, after = template.split("{element}")
    return [say(before, **values), element, say(after, **values)]


def flag(value: bool | None) -> str | None:
    """An ARIA state, which is spelt out rather than present or absent."""
    return None if value is None else str(value).lower()


def region(name: str) -> Markup:
    """The place for a part of the page that is drawn, and patched, apart from its frame. They cannot nest."""
    return Markup(f'<page-region id="region-{name}"></page-region>')
