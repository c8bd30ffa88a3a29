"""Scores under another version of a game. A sheet follows its archetype or opponent until any score is its own."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.characters.sheet import Sheet
from tableside.core.rulebook.book import Rulebook
from tableside.core.versions.counters import followed
from tableside.core.versions.renaming import on_sheet, rows_in


def has_the_scores_of(sheet: Sheet, model: Sheet) -> bool:
    """It may have more counters, such as a purse."""
    own, theirs = ({(name_key(name), score) for name, score in each.scores()} for each in (sheet, model))
    counters = {name_key(each.name) for each in sheet.counters}
    return theirs <= own and all(name in counters or not score for name, score in own - theirs)


def _term(sheet: Sheet, field: str) -> Any:
    """With a row's name in place of its id."""
    value, part = getattr(sheet, field), getattr(sheet, "pointers", {}).get(field)
    if part is None:
        return value
    row = rows.find(getattr(sheet, part), value)
    return name_key(row.name) if row else ""


def terms_in_common(sheet: Sheet, model: Sheet) -> list[str]:
    """Of the fields that a template sets beside its rows, such as the usual defence."""
    return [each for each in getattr(sheet, "from_a_template", ()) if _term(sheet, each) == _term(model, each)]


@dataclass(frozen=True)
class NewScores:
    """What one template makes in the new version, for a sheet that had all its scores in the old one."""

    book: Rulebook
    model: Sheet

    def given_to(self, sheet: Sheet) -> Sheet:
        """But for counters. Rows keep their places, and points that are spent stay spent."""
        edited = sheet
        for among in self._lists:
            for theirs in self._rows(self.model, among):
                held = self._rows(edited, among)
                own = called(theirs.name, held)
                row_id = own.id if own else rows.next_id(held)
                edited = self._with(
                    edited, among, rows.put(held, replace(theirs, id=row_id, name=(own or theirs).name))
                )
        return sheet if [*edited.scores()] == [*sheet.scores()] else sheet.revised(edited)

    def with_terms(self, sheet: Sheet, terms: Iterable[str]) -> Sheet:
        """With those fields as the template has them now. What is spent stays spent."""
        changes = {field: new for field in terms if (new := _term(self.model, field)) != _term(sheet, field)}
        for field, part in getattr(sheet, "pointers", {}).items():
            if field in changes:
                row = called(changes[field], getattr(sheet, part))
                changes[field] = row.id if row else 0
        if not changes:
            return sheet
        return replace(sheet.revised(replace(sheet.fresh(), **changes)), counters=sheet.counters, gear=sheet.gear)

    def finished(self, sheet: Sheet) -> Sheet:
        """With its counters, and without the game's scores that it no longer gives, unless an action needs one."""
        for among in self._lists:
            for row in self._rows(sheet, among):
                if called(row.name, rows_in(self.book, among)) and not called(row.name, self._rows(self.model, among)):
                    sheet = self._with(sheet, among, rows.without(self._rows(sheet, among), row.id))
        return self._with(sheet, "counters", tuple(map(self._counter, sheet.counters)))

    def _counter(self, own: Any) -> Any:
        theirs = called(own.name, self.model.counters)
        if theirs is None or (own.maximum is None) != (theirs.maximum is None):
            return own
        with suppress(RuleError):  # its owner's start is beyond the new maximum
            score = {"maximum": theirs.maximum} if theirs.maximum else {"start": theirs.start}
            return followed(own, own, replace(own, lost=0, before_lowering=None, **score))
        return own

    @property
    def _lists(self) -> list[str]:
        return [among for among in self.book.scored if among != "counters"]

    def _rows(self, sheet: Sheet, among: str) -> tuple[Any, ...]:
        return on_sheet(sheet, type(self.book), among)

    def _with(self, sheet: Sheet, among: str, held: tuple[Any, ...]) -> Sheet:
        changes: dict[str, Any] = {self.book.on_sheets[among]: held}
        with suppress(RuleError):  # the list is full, or the row is in use
            return replace(sheet, **changes)
        return sheet
