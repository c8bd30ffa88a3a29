"""The stated limits, and the checks that keep every value inside them. A check's `what` is a noun phrase for `say`."""

import re
from collections.abc import Hashable, Sequence, Sized

from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import say

CHARACTERS = 200
NAME = 80
DESCRIPTION = 500
NOTES = 5_000
PAGES = 1_000  # of the notebook
PAGE = 10_000  # characters in each part of one
CHAPTER = 20_000
CHAPTERS = 100_000  # characters, in all of a game's
GAME_BYTES = 1_000_000
ROWS = 60
STASH = 200  # kinds of item
NUMBER = 999
AMOUNT = 99_999
COUNT = 10**9
UNDO_DEPTH = 200
IMPORT_BYTES = 50_000_000
LINK = 2_000
QR_CODE = 1_500  # characters; a denser code cannot be scanned off a phone's screen

_ID = re.compile(r"[a-z0-9]{1,16}")


def check_number(what: str, value: int, low: int = -NUMBER, high: int = NUMBER) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise RuleError("{what} must be a whole number from {low} to {high}.", what=say(what), low=low, high=high)


def check_optional(what: str, value: int | None, low: int = -NUMBER, high: int = NUMBER) -> None:
    if value is not None:
        check_number(what, value, low, high)


def check_text(what: str, value: str, longest: int = NAME) -> None:
    if len(value) > longest:
        raise RuleError("{what} can have at most {most} characters.", what=say(what), most=f"{longest:,}")


def check_name(what: str, value: str) -> None:
    if not value.strip():
        raise RuleError("{what} needs a name.", what=say(what))
    check_text("A name", value)


def check_count(what: str, rows: Sized, most: int = ROWS) -> None:
    if len(rows) > most:
        raise RuleError("There can be at most {most} {what}.", most=most, what=say(what))


def check_rows(what: str, ids: Sequence[Hashable], most: int = ROWS) -> None:
    check_count(what, ids, most)
    if len(set(ids)) < len(ids):
        raise RuleError("One of the {what} is there twice.", what=say(what))


def check_id(value: str) -> None:
    """Ids go into storage keys and addresses, so they are short and plain."""
    if not _ID.fullmatch(value):
        raise RuleError("Something in it is mislabelled.")


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def with_suffix(name: str, suffix: str) -> str:
    """The name and its suffix, still within the limit for names."""
    return f"{name[: NAME - len(suffix) - 1]} {suffix}"
