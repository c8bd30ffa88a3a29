"""What another version of a game would change, in words."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any

from tableside.core.basics.differences import differences
from tableside.core.basics.edits import Difference
from tableside.core.basics.errors import RuleError
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.characters.sheet import GameSettings
from tableside.core.rulebook.book import LISTS, Rulebook
from tableside.core.rulebook.builds import NO_BUILD
from tableside.core.versions.renaming import NewName, Renaming, rows_in
from tableside.games.registry import GAMES
from tableside.widgets.differences import FieldsInWords, FieldWords, in_words

_LONGEST_SHOWN = 40
# Lists within a row, which are named as a whole, since their own rows may have no names.
_INNER_LISTS = {
    "then": FieldWords("What follows"),
    "costs": FieldWords("Costs"),
    "rows": FieldWords("Rows"),
    "outcomes": FieldWords("Outcomes"),
}
_SCORES = {"scores.value": FieldWords("")}  # its name says it all
_MECHANICS = {
    "outcomes": {"lowest": FieldWords("Lowest margin")},
    "tables": {"die": FieldWords("Sides of a die")},
    "triggers": {"to": FieldWords("Threshold", "the counter’s end"), "party": FieldWords("For the party as one")},
}


def changes(old: Rulebook, new: Rulebook, renaming: Renaming) -> Iterator[str]:
    """Apart from the new names that sheets take."""
    for among in (each for each in ("tables", *LISTS) if each not in new.tied_lists()):
        if names := [*_only_renamed(old, new, among, renaming)]:
            renaming = Renaming(renaming.kind, (*renaming.names, *names))
            yield from (new_name_in_words(each, new) for each in names)
    for field in fields(new):
        was, now = getattr(old, field.name), getattr(new, field.name)
        if field.name == "rules":
            was = renaming.rules(was)
        elif field.name in ("push", "build"):
            was = renaming.part_of(old, field.name, was)
        elif isinstance(was, tuple):
            with suppress(RuleError):  # one of its rows may be unable to take the names
                was = renaming.rows_of(old, field.name)
        if was == now or field.name == "renames":
            continue
        title, words = new.titles[field.name], _words(new, field.name)
        if isinstance(now, tuple):
            yield from (f"{title}: {line}" for line in [*_row_changes(was, now, words)] or ["another order"])
        elif was == NO_BUILD:
            yield "Points and prices are added"
        elif is_dataclass(now):
            yield f"{title}: {_listed(differences(was, now), words)}"
        else:
            yield _listed([Difference(title, old=was, new=now)], words)


def new_name_in_words(name: NewName, book: Rulebook) -> str:
    return say("{list}: {old} is now {new}", list=book.titles[name.among], old=name.old, new=name.new)


def _only_renamed(old: Rulebook, new: Rulebook, among: str, renaming: Renaming) -> Iterator[NewName]:
    """Of a list that no sheet holds, and so has no record: the rows that differ in nothing but their names."""
    with suppress(RuleError):
        was, now = renaming.rows_of(old, among), rows_in(new, among)
        for earlier, later in zip(was, now, strict=False):
            is_new = not (called(earlier.name, now) or called(later.name, was))
            if is_new and replace(earlier, name=later.name) == later:
                yield NewName(among, earlier.name, later.name)


def house_rules(book: Rulebook, rules: GameSettings) -> str:
    """How they differ from the game's own."""
    return _listed(differences(book.rules, rules), _words(book, "rules"))


def _words(book: Rulebook, part: str) -> FieldsInWords:
    """A game's rules are worded as house rules are, and its rows as they are on a sheet."""
    words = GAMES[book.base].field_words
    if part == "rules":
        return words
    if part in _MECHANICS:
        return _MECHANICS[part]
    places = ((*place.rpartition("."), each) for place, each in words.items())
    return {name: each for within, _, name, each in places if within == f"sheet.{book.on_sheets.get(part)}"}


def _row_changes(old: tuple[Any, ...], new: tuple[Any, ...], words: FieldsInWords) -> Iterator[str]:
    was, now = ({row.name: row for row in rows} for rows in (old, new))
    yield from (say("{name} is removed", name=name) for name in was if name not in now)
    for name, each in now.items():
        if name not in was:
            yield say("{name} is added", name=name)
        elif was[name] != each:
            yield f"{name} ({_listed(differences(was[name], each), words)})"


def _listed(changed: Iterable[Difference], words: FieldsInWords) -> str:
    def brief(change: Difference) -> Difference:
        if (inner := change.place.partition(".")[0]) in _INNER_LISTS:
            return Difference(inner, place=inner)
        is_long = max(len(str(change.old)), len(str(change.new))) > _LONGEST_SHOWN
        return Difference(change.part, change.row, place=change.place) if is_long else change

    briefly = dict.fromkeys(map(brief, changed))
    return ", ".join(in_words(change, {**words, **_INNER_LISTS, **_SCORES}) for change in briefly)
