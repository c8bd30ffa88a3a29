"""Every message is one whole template with named places, so that gettext could extract it.

A game's own words are values like any other, and are there in every template: `{effort}`, `{Pools}`, `{a_rest}`.
No template puts an article or an ending on a value, since neither would fit every word.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, get_args

_PLACE = re.compile(r"\{(\w+)\}")
Usual = Literal["effort", "pool", "pools", "success", "successes", "circumstance", "rest", "rests"]
USUAL = get_args(Usual)


def with_article(noun: str) -> str:
    """Where the spelling does not tell “a” from “an”, as in “unicorn” and “hour”, it is “one”."""
    start = noun.lower()
    if start.startswith(("the ", "a ", "an ")):
        return noun
    article = "one" if start.startswith(("u", "eu", "one", "ho", "he")) else "an" if start[0] in "aeio" else "a"
    return f"{article} {noun}"


def places_for(words: Mapping[str, str]) -> Mapping[str, str]:
    places = {**words, **{f"a_{key}": with_article(words[key]) for key in ("pool", "success", "rest")}}
    return MappingProxyType(places | {key.capitalize(): word[0].upper() + word[1:] for key, word in places.items()})


_USUAL_WORDS = places_for({word: word for word in USUAL})
_words = ContextVar("words", default=_USUAL_WORDS)


@contextmanager
def using(words: Mapping[str, str]) -> Iterator[None]:
    token = _words.set(words)
    try:
        yield
    finally:
        _words.reset(token)


@lru_cache(maxsize=1024)
def _parts(template: str) -> list[str]:
    return _PLACE.split(template)


def say(template: str, /, **values: object) -> str:
    """As in `say("{name} {rests}.", name=name)`. A value goes in as it is, and is never read as a template."""
    if "{" not in template:
        return template
    parts, words = _parts(template).copy(), _words.get()
    parts[1::2] = [str(values[name]) if name in values else words.get(name, f"{{{name}}}") for name in parts[1::2]]
    return "".join(parts)


def has_own_word(usual: Usual) -> bool:
    return _words.get()[usual] != usual


def plural(count: float, one: str, many: str) -> str:
    """The template for that count, as in `say(plural(n, "{n} round is left.", "{n} rounds are left."), n=n)`."""
    return one if count == 1 else many
