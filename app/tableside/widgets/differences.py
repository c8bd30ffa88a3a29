"""What an edit changed, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tableside.core.basics.edits import Difference, Json
from tableside.core.basics.sentences import say
from tableside.core.characters.recovery import Recovery
from tableside.widgets.report import Report
from tableside.widgets.words import number, signed

_NAMES = {
    "effort": "{effort}",
    "pool": "{pool}",
    "pools": "{pools}",
    "rest": "{rest}",
    "defence_effort": "defence {effort}",
    "defence_pool": "defence {pool}",
}
_OLD_NAMES = {"own_bonus": "bonus", "extra": "extra bonus", "deadline": "time limit"}
_POINTERS = ("pool", "defence_pool", "trait", "skill")  # their values are ids


class FieldWords(NamedTuple):
    """What a form calls a field and its values. Each is a template."""

    label: str
    blank: str = "none"
    options: tuple[tuple[object, str], ...] = ()
    signed: bool = False
    row: str = "{row}"  # how its row is called, given the row's name or number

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


def _perk_words(place: str) -> FieldsInWords:
    return {
        f"{place}.text": FieldWords("Description"),
        f"{place}.applies_to": FieldWords("Applies to", "Every roll"),
        f"{place}.modifier": FieldWords("To the roll", signed=True),
        f"{place}.benefit": FieldWords("To the effect", signed=True),
    }


RECOVERIES: tuple[tuple[Recovery, str], ...] = (
    ("rest", "By {a_rest}"),
    ("round", "Each round"),
    ("evening", "Each evening"),
    ("never", "Never"),
)


def counter_words(place: str) -> FieldsInWords:
    return {
        f"{place}.start": FieldWords("Starts at", "Full"),
        f"{place}.recovers": FieldWords("Recovers", options=RECOVERIES),
        f"{place}.points": FieldWords("Points back", "All"),
    }


def item_words(place: str) -> FieldsInWords:
    """With no place, of an item that is edited by itself."""
    words = {
        **_perk_words(place),
        f"{place}.text": FieldWords("Note"),
        f"{place}.number": FieldWords("How many"),
        f"{place}.uses": FieldWords("Uses of each"),
        f"{place}.used": FieldWords("Uses spent"),
        f"{place}.recovers": FieldWords("Uses come back", options=RECOVERIES),
        f"{place}.price": FieldWords("Price of each"),
        f"{place}.counter": FieldWords("Paid in", "Money"),
    }
    return {path.removeprefix("."): each for path, each in words.items()}


SHEET_WORDS: FieldsInWords = {
    "experience": FieldWords("Experience cost", "Off"),
    **counter_words("sheet.counters"),
    "sheet.gear": FieldWords("Belongings"),
    **item_words("sheet.gear"),
    **_perk_words("sheet.talents"),
}


def with_changes(sentence: str, changed: Sequence[Difference], words: FieldsInWords | None = None) -> str:
    listed = ", ".join(in_words(change, words) for change in changed)
    return say("{sentence} Changed: {changes}.", sentence=sentence, changes=listed) if changed else sentence


def edited_with_a_limit(sentence: str, changed: Sequence[Difference], words: FieldsInWords, ran_out: str) -> Report:
    """Of a clock or a job, whose name is given if the edit has left it no time."""
    missed = (say("{name} ran out of time", name=ran_out),) if ran_out else ()
    return Report(with_changes(sentence, changed, words) + "".join(f" {each}." for each in missed), highlights=missed)


def in_words(change: Difference, words: FieldsInWords | None = None) -> str:
    """A field that has no words of its own goes by its name."""
    if not change.place:
        change = _from_before_format_3(change)
    field = (words or {}).get(change.place) or FieldWords(_name(change.part))
    label, row = say(field.label), change.row and say(field.row, row=change.row)
    if change.place:
        label = label[:1].lower() + label[1:]
    if change.added or change.removed:
        return say("{row} added to {list}" if change.added else "{row} removed from {list}", row=row, list=label)
    if change.reordered:
        return say("the order of {list}", list=label)
    what = f"{row} {label}".strip()
    return (
        what if change.old is None and change.new is None else f"{what} {field.of(change.old)} → {field.of(change.new)}"
    )


def _name(part: str) -> str:
    return _NAMES.get(part) or part.replace("_", " ")


def _from_before_format_3(change: Difference) -> Difference:
    """Such an entry does not say whose field it is, and holds ids in place of names."""

    def shown(value: Json) -> Json:
        if change.part in _POINTERS:
            return Json(None)
        if not isinstance(value, str):
            return value
        return Json(say(_name(value)) if change.part == "recovers" else value.replace("_", " "))

    return replace(change, part=_OLD_NAMES.get(change.part, change.part), old=shown(change.old), new=shown(change.new))
