"""Building markup is the dearest part of a tap, so widgets remember theirs."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

import htpy as h
from markupsafe import Markup

P = ParamSpec("P")


def remembered(widget: Callable[P, h.Node]) -> Callable[P, Markup]:
    """For a pure function of hashable arguments."""

    @lru_cache(maxsize=256, typed=True)
    @wraps(widget)
    def rendered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(h.fragment[widget(*args, **kwargs)])

    return cast(Callable[P, Markup], rendered)


def flag(value: bool | None) -> str | None:
    """An ARIA state, which is spelt out rather than present or absent."""
    return None if value is None else str(value).lower()
