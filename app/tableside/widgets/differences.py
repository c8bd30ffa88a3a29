"""What an edit changed, in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tableside.core.edits import Difference
from tableside.core.vocabulary import say
from tableside.widgets.words import number, signed

_PARTS = {"own_bonus": "bonus", "extra": "extra bonus", "deadline": "time limit"}
_POINTERS = ("pool", "defence_pool", "trait", "skill")  # their values are ids
_CHOICES = ("recovers",)  # their values are our words, where others may be a user's


class FieldWords(NamedTuple):
    """What a form calls a field and its values."""

    label: str
    blank: str = "none"
    options: tuple[tuple[object, str], ...] = ()
    signed: bool = False

    def of(self, value: object) -> str:
        if name := dict(self.options).get(value):
            return say(name)
        if value is None or value == "":
            return say(self.blank)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return signed(value) if self.signed and value else number(value)
        return str(value)


FieldsInWords = Mapping[str, FieldWords]  # by a difference's place


def with_changes(sentence: str, changed: Sequence[Difference], words: FieldsInWords | None = None) -> str:
    listed = ", ".join(in_words(change, words) for change in changed)
    return f"{sentence} Changed: {listed}." if changed else sentence


def in_words(change: Difference, words: FieldsInWords | None = None) -> str:
    part = say(_PARTS.get(change.part, change.part.replace("_", " ")))
    if change.added or change.removed:
        return f"{change.row} {'added to' if change.added else 'removed from'} {part}"
    what = f"{change.row} {part}".strip()
    if change.part in _POINTERS or (change.old is None and change.new is None):
        return what
    values = f"{_value(change.old)} → {_value(change.new)}"
    return f"{what} {say(values) if change.part in _CHOICES else values}"


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else str(value or "none").replace("_", " ")
