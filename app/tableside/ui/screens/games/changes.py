"""What another version of a game would change, in words."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any

from tableside.core.edits import Difference, differences
from tableside.core.errors import RuleError
from tableside.core.rulebook.book import Rulebook
from tableside.core.sheet import GameSettings
from tableside.core.versions.renaming import Renaming
from tableside.widgets.differences import in_words

_LONGEST_SHOWN = 40


def changes(old: Rulebook, new: Rulebook, renaming: Renaming) -> Iterator[str]:
    """Apart from the new names."""
    for field in fields(new):
        was, now, title = getattr(old, field.name), getattr(new, field.name), field.name.capitalize()
        if field.name == "rules":
            was = renaming.rules(was)
        elif isinstance(was, tuple):
            with suppress(RuleError):  # one of its rows may be unable to take the names
                was = renaming.rows_of(old, field.name)
        if was == now or field.name == "renames":
            continue
        if isinstance(now, tuple):
            yield from (f"{title}: {line}" for line in [*_row_changes(was, now)] or ["another order"])
        elif is_dataclass(now):
            yield f"{title}: {_listed(differences(was, now))}"
        else:
            yield _listed([Difference(title, old=was, new=now)])


def house_rules(book: Rulebook, rules: GameSettings) -> str:
    """How they differ from the game's own."""
    return _listed(differences(book.rules, rules))


def _row_changes(old: tuple[Any, ...], new: tuple[Any, ...]) -> Iterator[str]:
    was, now = ({row.name: row for row in rows} for rows in (old, new))
    yield from (f"{name} is removed" for name in was if name not in now)
    for name, each in now.items():
        if name not in was:
            yield f"{name} is added"
        elif was[name] != each:
            yield f"{name} ({_listed(differences(was[name], each))})"


def _listed(changed: Iterable[Difference]) -> str:
    def brief(change: Difference) -> Difference:
        is_long = max(len(str(change.old)), len(str(change.new))) > _LONGEST_SHOWN
        return Difference(change.part, change.row) if is_long else change

    return ", ".join(in_words(brief(change)) for change in changed)
