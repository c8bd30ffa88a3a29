"""The rows of a sheet that came from its game. One is unchanged while it is as the game would hand it out."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called, next_id
from tableside.core.basics.values import amended
from tableside.core.characters.sheet import Dropped, GameSettings, Sheet
from tableside.core.rulebook.book import PERKS, Rulebook
from tableside.core.rulebook.parts import Template
from tableside.core.versions.counters import followed
from tableside.core.versions.renaming import on_sheet, rows_in
from tableside.core.versions.template_scores import NewScores, has_the_scores_of, terms_in_common

_WITH_TERMS = ("actions", *PERKS)  # the other rows have only a score
_Terms = dict[str, Any]  # by a row's fields, with names in place of ids


class _Origin(NamedTuple):
    """One way in which the game makes a sheet."""

    template: str
    by_house_rules: bool


class _Model(NamedTuple):
    origin: _Origin
    sheet: Sheet
    likeness: int  # its rows that the character has just so, less those that they lack altogether


class Departure(NamedTuple):
    """A row that is not as the game has it."""

    part: str  # the sheet's field
    place: int
    name: str
    dropped: bool
    taken: Sheet | None  # the sheet with the game's in its place
    obstacle: str = ""  # why there is no such sheet


class Stock:
    """One character's sheet beside a game."""

    def __init__(self, book: Rulebook, rules: GameSettings, sheet: Sheet, opponent: bool) -> None:
        self._book, self._rules, self.sheet, self._opponent = book, rules, sheet, opponent
        targets = {each.field: each.to[0] for each in book.references if "actions" in each.lists}
        self._ids = {field: (named, targets[named]) for named, field in book.by_id.items()}
        self._made: dict[Template, list[_Model]] = {}

    def departures(self) -> Iterator[Departure]:
        for among in self._book.on_sheets:
            for index, row in enumerate(self._rows(among)):
                if self._stock(among, row) is None:
                    if self._is_dropped(among, row):
                        yield self._departure(among, index, dropped=True)
                elif among in _WITH_TERMS and not self._is_unchanged(among, row):
                    yield self._departure(among, index, dropped=False)

    def gaining(self, added: Mapping[str, Iterable[str]]) -> "Stock":
        """With those scores and counters, by list, that the sheet would have had if it were made now."""
        likeliest = (model.sheet for model in self._models(self._templates) if model.likeness > 0)
        stock, model = self, next(likeliest, self._blank)
        for among, names in added.items():
            for name in names:
                row = called(name, on_sheet(model, type(self._book), among))
                if row and not called(name, self._rows(among)):
                    with suppress(RuleError):  # the list is full
                        stock = stock._with_another(among, replace(row, vital=False) if among == "counters" else row)
        return stock

    def following(self, earlier: "Stock") -> Sheet:
        """`earlier` is the same sheet, before any renaming or gain, beside the version that it has played until now."""
        models = [each for each in earlier._models(earlier._templates) if has_the_scores_of(earlier.sheet, each.sheet)]
        if (model := self._successor_of_the_model(models, earlier)) is None:
            return self._with_followed_rows(earlier)
        scores = NewScores(self._book, model)
        rescored = Stock(self._book, self._rules, scores.given_to(self.sheet), self._opponent)
        unchanged = terms_in_common(earlier.sheet, models[0].sheet)
        return scores.finished(scores.with_terms(rescored._with_followed_rows(earlier), unchanged))

    def _successor_of_the_model(self, models: list[_Model], earlier: "Stock") -> Sheet | None:
        """Given those whose scores the sheet had, what the likeliest one's template makes now."""
        if not models or not (template := self._successor(models[0].origin.template, earlier)):
            return None
        origins = [each.origin for each in models if each.origin.template == models[0].origin.template]
        by_house_rules = earlier._rules == earlier._book.rules or any(each.by_house_rules for each in origins)
        made = [each.sheet for each in self._made_from(template) if by_house_rules or not each.origin.by_house_rules]
        return made[-1] if made else None

    def _successor(self, name: str, earlier: "Stock") -> Template | None:
        """It has kept its name, or has a new one with the same place and pitch."""
        pairs = zip(earlier._templates, self._templates, strict=False)
        renamed = (
            now
            for was, now in pairs
            if was.name == name and not called(now.name, earlier._templates) and now.pitch == was.pitch != ""
        )
        return called(name, self._templates) or next(renamed, None)

    def _with_followed_rows(self, earlier: "Stock") -> Sheet:
        changes, dropped = {}, []
        for among, part in self._book.on_sheets.items():
            now = []
            for was, row in zip(earlier._rows(among), self._rows(among), strict=False):
                from_the_game, in_the_game = earlier._stock(among, was), self._stock(among, row)
                if not in_the_game and (from_the_game or self._is_dropped(among, row)):
                    dropped.append(Dropped(among, row.name))
                now.append(self._followed(among, row, earlier, was) if from_the_game and in_the_game else row)
            changes[part] = (*now, *self._rows(among)[len(now) :])
        changes["counters"] = self._with_one_vital(changes["counters"], earlier)
        return amended(self.sheet, dropped=tuple(dict.fromkeys(dropped)), **changes)

    def _with_one_vital(self, counters: tuple[Any, ...], earlier: "Stock") -> tuple[Any, ...]:
        """The game's, unless the sheet's owner has chosen another."""
        chosen, usual = (
            next((name_key(each.name) for each in held if each.vital), None)
            for held in (earlier.sheet.counters, earlier._book.counters)
        )
        wanted = next((each.name for each in self._book.counters if each.vital), "")
        if chosen == usual and (vital := called(wanted, counters)) and _can_be_vital(vital):
            return tuple(amended(each, vital=each is vital) for each in counters)
        if sum(each.vital for each in counters) > 1:
            return tuple(replace(new, vital=old.vital) for new, old in zip(counters, self.sheet.counters, strict=True))
        return counters

    def _followed(self, among: str, row: Any, earlier: "Stock", was: Any) -> Any:
        if among == "counters":
            return self._followed_counter(row, earlier, was)
        if among not in _WITH_TERMS:
            return row
        origins = [origin for origin, version in earlier._versions(among, was) if _alike(version, was)]
        if not origins:
            return row
        versions, origin = dict(self._versions(among, row)), origins[0]
        if origin and origin not in versions:  # the house rules may have become the game's
            origin = origin._replace(by_house_rules=False)
        if origin and origin not in versions:  # its template may have a new name
            known = {each.name for each in earlier._templates}
            origin = next((each for each in versions if each and each.template not in known), None)
        return versions[origin] or row

    def _followed_counter(self, counter: Any, earlier: "Stock", was: Any) -> Any:
        old, new = earlier._stock("counters", was), self._stock("counters", counter)
        if old.party or new.party:
            return counter
        usual, now = called(was.name, earlier._blank.counters), called(counter.name, self._blank.counters)
        assert usual, "a blank sheet has every counter that is not the party's"
        assert now
        if (old.maximum, old.start) == (new.maximum, new.start) or earlier._has_a_score_for(was):
            now = replace(now, maximum=usual.maximum, start=usual.start, vital=usual.vital)
        if counter.vital == old.vital and not new.vital:
            counter = amended(counter, vital=False)
        counter = followed(counter, usual, now)
        return amended(counter, vital=new.vital) if was.vital == old.vital and _can_be_vital(counter) else counter

    def _has_a_score_for(self, counter: Any) -> bool:
        """Whether the template that the sheet was made from has one of its own."""
        likeliest = [model.origin.template for model in self._models(self._templates)[:1] if model.likeness > 0]
        return any(each.name in likeliest and each.score(counter.name) for each in self._templates)

    def _departure(self, among: str, index: int, dropped: bool) -> Departure:
        part, row = self._book.on_sheets[among], self._rows(among)[index]
        try:
            taken = self._without(among, index) if dropped else self._with_the_games(among, index)
        except RuleError as obstacle:
            return Departure(part, index, row.name, dropped, None, str(obstacle))
        return Departure(part, index, row.name, dropped, taken)

    def _without(self, among: str, index: int) -> Sheet:
        held = self._rows(among)
        return self._with(among, held[:index] + held[index + 1 :])

    def _with_the_games(self, among: str, index: int) -> Sheet:
        """If the sheet lacks what the game's is rolled with, it gets that as a new character would."""
        held = self._rows(among)
        if version := next(filter(None, (version for _, version in self._versions(among, held[index]))), None):
            return self._with(among, (*held[:index], version, *held[index + 1 :]))
        stock = self._stock(among, held[index])
        named, scores = next(
            (getattr(stock, named), scores)
            for named, scores in self._ids.values()
            if _is_needed(stock, named) and not called(getattr(stock, named), self._rows(scores))
        )
        if not (score := called(named, on_sheet(self._book.blank_sheet(self._book.rules), type(self._book), scores))):
            raise RuleError("The game’s is rolled with {name}. Add that to this sheet first.", name=named)
        return self._with_another(scores, score)._with_the_games(among, index)

    def _with_another(self, among: str, row: Any) -> "Stock":
        row = replace(row, id=next_id(self._rows(among)))
        return Stock(self._book, self._rules, self._with(among, (*self._rows(among), row)), self._opponent)

    def _is_unchanged(self, among: str, row: Any) -> bool:
        plain = self._placed(self._stock_terms(among, row), row)
        return _alike(plain, row) or any(_alike(version, row) for _, version in self._versions(among, row))

    def _versions(self, among: str, row: Any) -> Iterator[tuple[_Origin | None, Any]]:
        """The row as each template has it, and with no template as the game lists it. The likeliest comes first."""
        terms = self._stock_terms(among, row)
        name = name_key(row.name)
        users = (each for each in self._templates if among == "actions" and name in map(name_key, each.actions))
        listed: list[_Model | None] = [*self._models(users)]
        listed.insert(sum(model.likeness > 0 for model in listed if model), None)
        for model in listed:
            if model is None:
                yield None, self._placed(terms, row)
            elif theirs := called(row.name, on_sheet(model.sheet, type(self._book), among)):
                own = {field: value for field, value in self._terms(theirs, model.sheet).items() if value != ""}
                yield model.origin, self._placed(terms | own, row)

    def _stock_terms(self, among: str, row: Any) -> _Terms:
        stock = self._stock(among, row)
        return {
            f.name: getattr(stock, self._ids.get(f.name, (f.name,))[0]) for f in fields(row) if _is_a_term(row, f.name)
        }

    def _terms(self, row: Any, sheet: Sheet) -> _Terms:
        terms = {field: value for field, value in vars(row).items() if _is_a_term(row, field)}
        for field in terms.keys() & self._ids.keys():
            score = rows.find(on_sheet(sheet, type(self._book), self._ids[field][1]), terms[field])
            terms[field] = score.name if score else ""
        return terms

    def _placed(self, terms: _Terms, row: Any) -> Any:
        """The row with those terms, or None if the sheet has nothing to roll it with."""
        ids = {}
        for field in terms.keys() & self._ids.keys():
            named, among = self._ids[field]
            score, in_use = called(terms[field], self._rows(among)), rows.find(self._rows(among), getattr(row, field))
            # Its owner may have given the game's score another name.
            if terms[field] and not score and in_use and self._is_own(among, in_use):
                score = in_use
            if not score and _is_needed(self._stock("actions", row), named):
                return None
            ids[field] = score.id if score else 0
        return amended(row, **terms | ids)

    @property
    def _templates(self) -> tuple[Template, ...]:
        return self._book.archetypes + (self._book.opponents if self._opponent else ())

    @cached_property
    def _blank(self) -> Sheet:
        return self._book.blank_sheet(self._rules)

    def _models(self, templates: Iterable[Template]) -> list[_Model]:
        """The sheets that they make, the one most like this sheet first."""
        made = (self._made_from(template) for template in templates)
        return sorted(chain.from_iterable(made), key=lambda model: -model.likeness)

    def _made_from(self, template: Template) -> list[_Model]:
        book = self._book
        if template not in self._made:
            models = self._made[template] = []
            for rules in dict.fromkeys((book.rules, self._rules)):
                with suppress(RuleError):
                    sheet = book.sheet(template, rules, template in book.opponents)
                    models.append(_Model(_Origin(template.name, rules != book.rules), sheet, self._likeness(sheet)))
        return self._made[template]

    def _likeness(self, model: Sheet) -> int:
        likeness = 0
        for among in self._book.on_sheets:
            for theirs in on_sheet(model, type(self._book), among):
                ours = called(theirs.name, on_sheet(self._fresh, type(self._book), among))
                likeness += self._terms(ours, self._fresh) == self._terms(theirs, model) if ours else -1
        return likeness

    @cached_property
    def _fresh(self) -> Sheet:
        return self.sheet.fresh()

    def _rows(self, among: str) -> tuple[Any, ...]:
        return on_sheet(self.sheet, type(self._book), among)

    def _with(self, among: str, held: tuple[Any, ...]) -> Sheet:
        changes: dict[str, Any] = {self._book.on_sheets[among]: held}
        return replace(self.sheet, **changes)

    def _stock(self, among: str, row: Any) -> Any:
        return called(row.name, rows_in(self._book, among))

    def _is_dropped(self, among: str, row: Any) -> bool:
        return bool(called(row.name, (each for each in self.sheet.dropped if each.among == among)))

    def _is_own(self, among: str, row: Any) -> bool:
        return not self._stock(among, row) and not self._is_dropped(among, row)


def _can_be_vital(counter: Any) -> bool:
    return bool(counter.maximum and counter.starts_at)


def _is_a_term(row: Any, field: str) -> bool:
    return field not in ("id", *getattr(row, "owners_fields", ()))


def _is_needed(action: Any, field: str) -> bool:
    return not hasattr(type(action), field)  # it has no default


def _alike(version: Any, row: Any) -> bool:
    """Names are the same in capitals or not."""

    def folded(each: Any) -> list[Any]:
        return [name_key(value) if isinstance(value, str) else value for value in vars(each).values()]

    return version is not None and folded(version) == folded(row)
