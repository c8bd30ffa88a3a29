"""A game's own words, which our sentences take as values."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import Literal, cast, get_args

from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import using, with_capitals

LONGEST_WORD = 20
Usual = Literal["effort", "pool", "pools", "success", "successes", "circumstance", "rest", "rests"]
_OURS = re.compile(r"(?:\b(an?) )?\b(effort|pools?|success(?:es)?|circumstance|rests?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Words:
    """An empty one keeps the usual word. An empty plural, or `rests`, is the word before it with an s."""

    effort: str = ""
    pool: str = ""
    pools: str = ""
    success: str = ""
    successes: str = ""
    circumstance: str = ""
    rest: str = ""
    rests: str = ""

    def __post_init__(self) -> None:
        if max(map(len, astuple(self))) > LONGEST_WORD:
            raise RuleError("A word can have at most {most} characters.", most=LONGEST_WORD)

    def own(self, usual: Usual) -> str:
        singular = getattr(self, {"pools": "pool", "successes": "success", "rests": "rest"}.get(usual, usual))
        return getattr(self, usual) or (f"{singular}s" if singular else usual)


USUAL_WORDS = Words()
_in_use = ContextVar("words", default=USUAL_WORDS)


@lru_cache(maxsize=8)
def _values(words: Words) -> Mapping[str, str]:
    return with_capitals({usual: words.own(usual) for usual in get_args(Usual)})


@contextmanager
def spoken_in(words: Words) -> Iterator[None]:
    token = _in_use.set(USUAL_WORDS if words == USUAL_WORDS else words)
    try:
        with using(_values(words)):
            yield
    finally:
        _in_use.reset(token)


def reword(text: str, *values: object) -> str:
    """`reword("{} rests.", name)`. The values take the place of each `{}`, and are never reworded."""
    words = _in_use.get()
    if words is USUAL_WORDS and not values:
        return text
    parts = text.split("{}", len(values))
    if words is not USUAL_WORDS:
        parts = [_OURS.sub(lambda found: _reworded(found, words), part) for part in parts]
    return "".join(f"{part}{value}" for part, value in zip(parts, (*values, ""), strict=True))


def _reworded(found: re.Match[str], words: Words) -> str:
    article, usual = found.groups()
    word = words.own(cast(Usual, usual.lower()))
    word = word[0].upper() + word[1:] if usual[0].isupper() else word
    return f"{article[0]}{_article(word)[1:]} {word}" if article else word


def _article(noun: str) -> str:
    return "an" if noun[0].lower() in "aeiou" else "a"


def with_article(name: str) -> str:
    """A name such as "The Dog" has its own."""
    return name if name.lower().startswith(("the ", "a ", "an ")) else f"{_article(name)} {name}"
