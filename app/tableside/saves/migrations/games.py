"""A game of format 2: in a file, on the shelf, or as a campaign's book with the sheets that were made from it.

Format 2 allowed keys with no effect, and took names as different unless only their case differed.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from tableside.core.basics.names import name_key
from tableside.saves.migrations import Data

_LONGEST_NAME = 80
# The lists within which a name must mean one thing.
_RIVALS = (
    ("abilities", "pools", "traits", "skills", "counters", "actions", "tasks"),
    *((rows,) for rows in ("gear", "talents", "conditions", "archetypes", "opponents", "chapters")),
)
_NAMING = frozenset(
    {"name", "was", "ability", "trait", "skill", "counter", "applies_to", "defence", "defence_skill"}
    | {"actions", "gear", "talents", "action", "task"}
)
_NO_ROW = frozenset({"sheet", "rules", "settings"})  # what has one of these keeps its own name
_DECIDING = ("does", "effect", "lasts", "recovers")


def game_to_format_3(game: Data) -> Data:
    names = _new_names(game)
    return {
        key: part if key == "name" else _respelt(_without_idle_keys(part, key), names, key)
        for key, part in game.items()
    }


def with_todays_book(campaign: Data, log: list[Data]) -> tuple[Data, list[Data]]:
    """Sheets and earlier values change as the book does, so that its rows still match them, after an undo too."""
    changes = [change for entry in log for change in (entry.get("replay") or {}).get("before", ())]
    # An undo of such a change could give an idle key its effect back.
    drops = bool(campaign.get("book")) and not any(change[0][-1] in _DECIDING for change in changes)
    names = _new_names([campaign, [change[-1] for change in changes if change[0][0] == "book"]])
    if not drops and not names:
        return campaign, log

    def migrated(value: Any, key: str) -> Any:
        return _respelt(_without_idle_keys(value, key) if drops else value, names, key)

    def earlier(change: list[Any]) -> list[Any]:
        path = change[0]
        if path[-1] == "name" and len(path) < 4:  # the campaign's, the game's or a character's
            return change
        return [*change[:-1], migrated(change[-1], [step for step in path if isinstance(step, str)][-1])]

    def entry_of(entry: Data) -> Data:
        replay = entry.get("replay")
        return {**entry, "replay": {"before": list(map(earlier, replay["before"]))}} if replay else entry

    return migrated(campaign, ""), list(map(entry_of, log))


def _idle(row: Data, rows: str) -> Data:
    """Its keys that have no effect, with the values that are as good as none."""
    if rows == "conditions" and row.get("lasts") is None:
        return {"unit": "rounds"}
    if rows == "abilities" and row.get("recovers") == "never":
        return {"points": None}
    if rows == "tasks" or (rows == "actions" and "trait" in row):
        if row.get("effect") == "duration":
            return {"counter": ""}
        harms = row.get("effect") in ("damage", "repair")
        return {"unit": "rounds", "modifier": 0} | ({} if harms else {"counter": "", "effect_bonus": None})
    if rows == "actions":
        if row.get("does") == "last":
            return {"unit": "", "counter": ""}
        return {"time_unit": "rounds", "modifier": 0} | ({} if row.get("does") in ("harm", "heal") else {"counter": ""})
    return {}


def _without_idle_keys(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        return [_without_idle_keys(item, key) for item in value]
    if not isinstance(value, dict):
        return value
    idle = _idle(value, key)
    return {name: idle[name] if name in idle else _without_idle_keys(item, name) for name, item in value.items()}


def _rivals(value: Any) -> Iterator[list[str]]:
    """The names in each group of lists, of every book and sheet in it."""
    if isinstance(value, dict):
        lists = {**value["rules"], **value} if isinstance(value.get("rules"), dict) else value
        for group in _RIVALS:
            rows = (row for name in group if isinstance(lists.get(name), list) for row in lists[name])
            if names := [row["name"] for row in rows if isinstance(row, dict) and isinstance(row.get("name"), str)]:
                yield names
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _rivals(item)


def _new_names(value: Any) -> dict[str, str]:
    """By the old name, casefolded. The order of the rows has no say, so every copy of a game gets the same."""
    taken: set[str] = set()
    clashing: dict[str, str] = {}
    for names in _rivals(value):
        first: dict[str, str] = {}
        for name in sorted(names, key=lambda name: (len(name.casefold()), name.casefold())):
            if name.strip() and first.setdefault(name_key(name), name.casefold()) != name.casefold():
                clashing.setdefault(name.casefold(), name)
        taken.update(first)
    new = {}
    for old, name in sorted(clashing.items()):
        numbered = (f"{name.strip()[: _LONGEST_NAME - len(str(n)) - 3]} ({n})" for n in count(2))
        new[old] = next(each for each in numbered if name_key(each) not in taken)
        taken.add(name_key(new[old]))
    return new


def _respelt(value: Any, names: dict[str, str], key: str = "") -> Any:
    if not names:
        return value
    if isinstance(value, list):
        return [_respelt(item, names, key) for item in value]
    if isinstance(value, dict):
        kept = "name" if _NO_ROW & value.keys() else None
        return {name: item if name == kept else _respelt(item, names, name) for name, item in value.items()}
    return names.get(value.casefold(), value) if key in _NAMING and isinstance(value, str) else value
