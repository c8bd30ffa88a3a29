"""A game's own words, which our sentences take as values."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import astuple, dataclass
from functools import lru_cache

from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import USUAL, Usual, places_for, using

LONGEST_WORD = 20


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


def spoken_in(words: Words) -> AbstractContextManager[None]:
    return using(_places(words))


@lru_cache(maxsize=8)
def _places(words: Words) -> Mapping[str, str]:
    return places_for({usual: words.own(usual) for usual in USUAL})
