"""When two names are the same name."""

from functools import lru_cache
from unicodedata import normalize

STRAIGHT_QUOTES = str.maketrans("‘’\u02bc“”", "'''\"\"")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing, Unicode form, or straight and curly quotes."""
    return " ".join(normalize("NFKC", normalize("NFKC", name).casefold()).translate(STRAIGHT_QUOTES).split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)
