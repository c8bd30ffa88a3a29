"""Numbers and text as people type them."""

import re

from tableside.core.basics.errors import RuleError
from tableside.widgets.words import number

_SIGNS = str.maketrans("\u2212\u2013\u2014\u2010\u2011\uff0d\uff0b", "------+")
_WHOLE = re.compile(r"([+-]?)\s*(\d{1,20})(?:[.,]0{0,2})?")
_FRACTION = re.compile(r"[+-]?\s*\d*[.,]\d+")


def read_number(text: str, low: int, high: int, optional: bool = False) -> int | None:
    """The obvious number, or a `RuleError` to show beside the field. Only a modifier is 0 when left blank."""
    text = text.translate(_SIGNS).strip()
    if not text and (optional or low < 0):
        return None if optional else 0
    span = {"low": number(low), "high": number(high)}
    if match := _WHOLE.fullmatch(text):
        value = int(match[1] + match[2])
        if low <= value <= high:
            return value
    elif _FRACTION.fullmatch(text[:20]):
        raise RuleError("Use a whole number from {low} to {high}, in digits only.", **span)
    raise RuleError("Enter a number from {low} to {high}.", **span)


def read_text(text: str) -> str:
    """Half of an emoji, left by a cut, cannot be saved; it becomes a question mark."""
    return text.encode(errors="replace").decode()
