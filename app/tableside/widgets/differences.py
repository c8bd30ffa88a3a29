"""What an edit changed, in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tableside.core.basics.edits import Difference
from tableside.core.basics.vocabulary import reword
from tableside.widgets.report import Report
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
    row: str = "{}"  # how its row is called, given the row's name or number

    def of(self, value: object) -> str:
        if name := dict(self.options).get(value):
            return reword(name)
        if value is None or value == "":
            return reword(self.blank)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return signed(value) if self.signed and value else number(value)
        return str(value)


FieldsInWords = Mapping[str, FieldWords]  # by a difference's place


def _perk_words(place: str) -> FieldsInWords:
    return {
        f"{place}.text": FieldWords("Description"),
        f"{place}.applies_to": FieldWords("Applies to", "Every roll"),
        f"{place}.modifier": FieldWords("To the roll", signed=True),
        f"{place}.benefit": FieldWords("To the effect", signed=True),
    }


SHEET_WORDS: FieldsInWords = {
    **_perk_words("sheet.gear"),
    **_perk_words("sheet.talents"),
}


def with_changes(sentence: str, changed: Sequence[Difference], words: FieldsInWords | None = None) -> str:
    listed = ", ".join(in_words(change, words) for change in changed)
    return f"{sentence} Changed: {listed}." if changed else sentence


def edited_with_a_limit(sentence: str, changed: Sequence[Difference], words: FieldsInWords, ran_out: str) -> Report:
    """Of a clock or a job, whose name is given if the edit has left it no time."""
    missed = (f"{ran_out} ran out of time",) if ran_out else ()
    return Report(with_changes(sentence, changed, words) + "".join(f" {each}." for each in missed), highlights=missed)


def in_words(change: Difference, words: FieldsInWords | None = None) -> str:
    """A field that has no words of its own goes by its name."""
    if not change.place:
        return _as_before_format_3(change)
    field = (words or {}).get(change.place) or FieldWords(change.part.replace("_", " "))
    label, row = reword(field.label[0].lower() + field.label[1:]), change.row and field.row.format(change.row)
    if change.added or change.removed:
        return f"{row} {'added to' if change.added else 'removed from'} {label}"
    if change.reordered:
        return f"the order of {label}"
    what = f"{row} {label}".strip()
    return (
        what if change.old is None and change.new is None else f"{what} {field.of(change.old)} → {field.of(change.new)}"
    )


def _as_before_format_3(change: Difference) -> str:
    """Such an entry does not say whose field it is, and holds ids in place of names."""
    part = reword(_PARTS.get(change.part, change.part.replace("_", " ")))
    if change.added or change.removed:
        return f"{change.row} {'added to' if change.added else 'removed from'} {part}"
    what = f"{change.row} {part}".strip()
    if change.part in _POINTERS or (change.old is None and change.new is None):
        return what
    values = f"{_value(change.old)} → {_value(change.new)}"
    return f"{what} {reword(values) if change.part in _CHOICES else values}"


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else str(value or "none").replace("_", " ")
