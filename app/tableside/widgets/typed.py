"""Numbers and text as people type them."""

import re

from tableside.core.basics.errors import RuleError
from tableside.widgets.words import number

_LONGEST = 40
_PLAINER = str.maketrans("\u2212\u2013\u2014\u2010\u2011\uff0d\uff0b\uff0c\uff0e\u2019", "------+,.'")
_UNSEEN = re.compile("[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")  # they come along with pasted text
_THOUSANDS = r"(?!0)\d{1,3}(?P<gap>[ ,.'])(?:\d{3}(?P=gap))*\d{3}(?!(?P=gap))"
_LAKHS = r"(?!0)\d{1,2}(?:,\d\d)+,\d{3}(?!,)"
_NUMBER = re.compile(rf"(?P<sign>[+-]?) ?(?P<whole>{_THOUSANDS}|{_LAKHS}|\d*)(?:[.,](?P<fraction>\d*))?")
_IN_DOUBT = re.compile(r"[+-]? ?(?!0)\d{1,3}\.\d{3}")  # with a comma, it is how the app itself writes thousands
_BADLY_GROUPED = re.compile(r"[+-]? ?\d+(?:[ ,.']+\d+)+")


def read_number(text: str, low: int, high: int, optional: bool = False) -> int | None:
    """The obvious number, or a `RuleError` to show beside the field. Only a modifier is 0 when left blank."""
    text = " ".join(_UNSEEN.sub("", text).translate(_PLAINER).split())
    if not text and (optional or low < 0):
        return None if optional else 0
    span = {"low": number(low), "high": number(high)}
    if _IN_DOUBT.fullmatch(text):
        raise RuleError(
            "That point could mean thousands or a fraction. Use a whole number from {low} to {high}, without it.",
            **span,
        )
    if len(text) <= _LONGEST and (match := _NUMBER.fullmatch(text)):
        if (match["fraction"] or "") not in ("", "0", "00"):
            raise RuleError("Use a whole number from {low} to {high}, with no fraction.", **span)
        if match["whole"] and low <= (value := int(match["sign"] + re.sub(r"\D", "", match["whole"]))) <= high:
            return value
    elif _BADLY_GROUPED.fullmatch(text):
        raise RuleError("Those digits are not in groups of three. Enter one number from {low} to {high}.", **span)
    raise RuleError("Enter a number from {low} to {high}.", **span)


def read_text(text: str) -> str:
    """Half of an emoji, left by a cut, cannot be saved; it becomes a question mark."""
    return text.encode(errors="replace").decode()
