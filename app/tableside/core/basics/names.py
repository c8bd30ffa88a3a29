"""When two names are the same name."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from unicodedata import normalize

from tableside.core.basics.limits import with_suffix

STRAIGHT_QUOTES = str.maketrans("‘’\u02bc“”", "'''\"\"")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing, Unicode form, or straight and curly quotes."""
    return " ".join(normalize("NFKC", normalize("NFKC", name).casefold()).translate(STRAIGHT_QUOTES).split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def free_name(name: str, taken: Iterable[str], note: str = "") -> str:
    """The first that is not taken of “Luck”, “Luck (2)”…, or with a note of “Luck (old)”, “Luck (old 2)”…"""
    keys = set(map(name_key, taken))
    marks = (f"{note} {n}".strip() if n > 1 else note for n in count(1))
    names = (with_suffix(name, f"({mark})") if mark else name for mark in marks)
    return next(each for each in names if name_key(each) not in keys)
