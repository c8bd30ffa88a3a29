"""Which row of a game's new version each row of the old one has become.

The record of renames in the two books decides. Where it is silent, a row goes by its name or by what it resembles.
"""

from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from tableside.core.basics.names import name_key, same_name
from tableside.core.basics.plain import plain
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.rulebook.book import Rulebook, short_name
from tableside.core.rulebook.parts import NameRecord
from tableside.core.rulebook.references import at, user_of, uses
from tableside.core.versions.renaming import NewName, Renaming, names_in, rows_in

Choices = Mapping[tuple[str, str], str]  # by list and old name: the new name, or none for a row that is dropped
Basis = Literal["name", "record", "guess", "choice"]

# What speaks for a rename, beside a likeness of 0 to 1, and how much of it is enough.
_SAME_PLACE, _SIMILAR_NAME, _ENOUGH = 0.35, 0.35, 0.7
_NOTHING_TO_COMPARE = 0.4


class Match(NamedTuple):
    among: str
    old: str
    new: str  # none if the game has dropped it
    basis: Basis
    options: tuple[str, ...]  # what else it may have become, unless that is beyond doubt


def matches(old: Rulebook, new: Rulebook, chosen: Choices) -> list[Match]:
    found: list[Match] = []
    data = plain(old, whole=True), plain(new, whole=True)
    for among in old.tied_lists():
        was, now = _features(old, among, data, Renaming(type(old), new_names(found))), _features(new, among, data[::-1])
        pairing = _Pairing(was, now)
        for (its_list, name), new_name in chosen.items():
            if its_list == among:
                pairing.pair(name, new_name, "choice")
        pairing.by_record(_records(old, among), _records(new, among))
        pairing.by_identical_rows()
        pairing.by_name()
        pairing.by_likeness()
        found += pairing.matches(among)
    return found


def recorded_matches(campaign: AnyCampaign, book: Rulebook) -> list[Match]:
    """For sheets from a version that is not at hand: the names on them that the game is known to have given up."""
    found = []
    for among in book.tied_lists():
        held = {name_key(name): name for name in names_in(campaign, type(book), among)}
        current = {name_key(row.name): row.name for row in rows_in(book, among)}
        for record in _records(book, among):
            if (key := name_key(record.name)) in current and key not in held and not record.removed:
                former = [name for name in map(name_key, record.was) if name in held and name not in current]
                found += [Match(among, held.pop(name), current[key], "record", ()) for name in former[-1:]]
    return found


def new_names(found: Iterable[Match]) -> tuple[NewName, ...]:
    return tuple(NewName(each.among, each.old, each.new) for each in found if each.new not in ("", each.old))


_Features = dict[str, frozenset[object]]  # by the row's name, in the list's order


def _features(book: Rulebook, among: str, data: tuple[Any, Any], renaming: Renaming | None = None) -> _Features:
    """A row's terms, and its uses by those rows that the other version has too."""
    own, other = data
    targets = {each.field: each.to for each in book.references if among in each.lists}
    used: dict[str, set[object]] = {}
    for path, name, to in uses(own, book.references):
        user = user_of(path, own)
        if among in to and (not user or any(row["name"] == user for row in other[path[0]])):
            score = at(own, path[:-1]).get("value") if path[-1] == "name" else None
            used.setdefault(name_key(name), set()).add((path[0], user, path[2 if user else 1], score))

    def terms(row: Any) -> Iterator[object]:
        for field, value in vars(row).items():
            if field != "name" and value != getattr(type(row), field, None):
                yield field, renaming.name(value, *targets[field]) if renaming and field in targets else value

    return {row.name: frozenset((*terms(row), *used.get(name_key(row.name), ()))) for row in rows_in(book, among)}


def _records(book: Rulebook, among: str) -> list[NameRecord]:
    return [record for record in book.renames if record.among == short_name(among)]


def _spelt(name: str, names: Iterable[str]) -> str:
    return next((each for each in names if same_name(each, name)), "")


def _with_the_unrecorded(records: list[NameRecord], names: Iterable[str]) -> list[NameRecord]:
    """A record of a name that no row has was left behind by an edit by hand."""
    current = [record for record in records if record.removed or _spelt(record.name, names)]
    recorded = [record.name for record in current if not record.removed]
    return current + [NameRecord("", name) for name in names if not _spelt(name, recorded)]


def _shared_past(one: NameRecord, other: NameRecord) -> float:
    """How many names the two had in common before they parted."""
    ours, theirs = ([name_key(name) for name in (*each.was, each.name)] for each in (one, other))
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))))
    return shared or 0.5 * (ours[-1] in theirs[:-1])  # an author may have listed only its last name


class _Pairing:
    """Of one list. Each step pairs some of the rows that the steps before it have left."""

    def __init__(self, old: _Features, new: _Features) -> None:
        self._old, self._new = old, new
        self._paired: dict[str, tuple[str, Basis]] = {}
        self._taken: set[str] = set()

    def pair(self, old: str, new: str, basis: Basis) -> None:
        if old in self._old and old not in self._paired and (not new or (new in self._new and new not in self._taken)):
            self._paired[old] = new, basis
            self._taken.add(new)

    def by_record(self, old_records: list[NameRecord], new_records: list[NameRecord]) -> None:
        if not (old_records or new_records):
            return
        olds, news = _with_the_unrecorded(old_records, self._old), _with_the_unrecorded(new_records, self._new)
        related = [(was, now) for was in olds for now in news if (was.among or now.among) and _shared_past(was, now)]
        related.sort(key=lambda pair: (pair[0] != pair[1], -_shared_past(*pair)))
        done_old, done_new, removed = set(), set(), []
        for was, now in related:
            if was in done_old or now in done_new:
                continue
            done_old.add(was)
            done_new.add(now)
            if now.removed and not was.removed:
                removed.append(_spelt(was.name, self._old))
            elif not was.removed:
                self.pair(_spelt(was.name, self._old), _spelt(now.name, self._new), "record")
        for name in removed:  # one that was removed and made again is the same row
            again = _spelt(name, self._new)
            self.pair(name, "" if again in self._taken else again, "record")

    def by_identical_rows(self) -> None:
        """The same row in the same place under another name, which is how a swap made by hand shows."""

        def is_unchanged(name: str) -> bool:
            return self._old.get(_spelt(name, self._old)) == self._new.get(_spelt(name, self._new))

        moved = {
            old: new
            for old, new in zip(self._old, self._new, strict=False)
            if self._old[old] and self._old[old] == self._new[new] and not is_unchanged(old) and not is_unchanged(new)
        }
        # A name passes to another row only if the row that had it has moved on too.
        while stuck := [old for old, new in moved.items() if _spelt(new, self._old) not in ("", *moved)]:
            del moved[stuck[0]]
        for old, new in moved.items():
            self.pair(old, new, "guess")

    def by_name(self) -> None:
        for old in self._old:
            if new := _spelt(old, self._new):
                self.pair(old, new, "name")

    def by_likeness(self) -> None:
        gone = [name for name in self._old if name not in self._paired]
        come = [name for name in self._new if name not in self._taken]
        weighed = [(self._evidence(old, new), old, new) for old in gone for new in come]
        for evidence, old, new in sorted(weighed, key=lambda each: -each[0]):
            if evidence >= _ENOUGH:
                self.pair(old, new, "guess")

    def _likeness(self, old: str, new: str) -> float:
        was, now = self._old[old], self._new[new]
        return len(was & now) / len(was | now) if was | now else _NOTHING_TO_COMPARE

    def _evidence(self, old: str, new: str) -> float:
        olds, news = ["", *self._old], ["", *self._new]
        here, there = olds.index(old), news.index(new)
        same_place = here == there or self._paired.get(olds[here - 1], ("",))[0] == news[there - 1] != ""
        similar = SequenceMatcher(None, name_key(old), name_key(new)).ratio() >= 0.6
        return self._likeness(old, new) + _SAME_PLACE * same_place + _SIMILAR_NAME * similar

    def _is_settled(self, old: str) -> bool:
        """It has kept its name, and no other changed row is more like it."""
        new, basis = self._paired.get(old, ("", "guess"))
        if new != old or basis == "choice":
            return False
        changed = (name for name, features in self._new.items() if self._old.get(name) != features)
        return self._old[old] == self._new[new] or all(
            self._likeness(old, other) <= self._likeness(old, new) for other in changed
        )

    def matches(self, among: str) -> Iterator[Match]:
        settled = set(filter(self._is_settled, self._old))
        for old in self._old:
            new, basis = self._paired.get(old, ("", "guess"))
            options = () if old in settled else tuple(name for name in self._new if name not in settled)
            yield Match(among, old, new, basis, options)
