"""Keys of a game's rows that have no effect, given the row's other keys. A file may hold none, and we write none."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tableside.core.basics.names import name_key
from tableside.core.basics.plain import plain
from tableside.core.rulebook.book import CONSEQUENCES
from tableside.core.rulebook.references import Mistake, Path, at, rows_at


class _Idle(NamedTuple):
    rows: str
    usual: dict[str, object]  # the keys, each with the value that is as good as leaving it out
    when: Callable[[dict[str, Any]], bool]
    why: str


def _points(rows: str, usually: str) -> _Idle:
    why = "This has no effect on what never recovers. Set “recovers”, or remove this."
    return _Idle(rows, {"points": None}, lambda row: row.get("recovers", usually) == "never", why)


_IN_ANY_GAME = (
    _Idle(
        "conditions",
        {"unit": "rounds"},
        lambda row: row.get("lasts") is None,
        "This has no effect without “lasts”, which says how many.",
    ),
    _Idle(
        "gear",
        {"recovers": "never"},
        lambda row: not row.get("uses"),
        "This has no effect without “uses”, since they are what recovers.",
    ),
    _Idle(
        "gear",
        {"used": 0},
        lambda row: not row.get("uses"),
        "This has no effect without “uses”, since they are what is used.",
    ),
    _Idle(
        "conditions",
        {"limited_to": ""},
        lambda row: not row.get("modifier"),
        "This has no effect without “modifier”, since that is what it limits.",
    ),
    _points("counters", "never"),
    _Idle("push", {"label": ""}, lambda row: not row.get("costs"), "With no “costs” there is no push to label."),
    _Idle("build.scores", {"step": 1}, lambda row: row.get("points") == 0, "This has no effect on what is free."),
)
_BY_BASE = {
    "opifex": (
        _Idle(
            "actions",
            {"unit": ""},
            lambda row: row.get("does") == "last",
            "This has no effect on an action that lasts. Its unit of time is “time_unit”.",
        ),
        _Idle(
            "actions",
            {"time_unit": "rounds", "modifier": 0},
            lambda row: row.get("does") != "last",
            "This has no effect unless “does” is “last”.",
        ),
        _Idle(
            "actions",
            {"counter": ""},
            lambda row: row.get("does") not in ("harm", "heal"),
            "This has no effect unless “does” is “harm” or “heal”.",
        ),
        _points("rules.abilities", "rest"),
    ),
    "tasks": (
        _Idle(
            "actions",
            {"unit": "rounds", "modifier": 0},
            lambda row: row.get("effect") != "duration",
            "This has no effect unless “effect” is “duration”.",
        ),
        _Idle(
            "actions",
            {"counter": ""},
            lambda row: row.get("effect") not in ("damage", "repair"),
            "This has no effect unless “effect” is “damage” or “repair”.",
        ),
        _Idle(
            "actions",
            {"effect_bonus": None},
            lambda row: row.get("effect") not in ("damage", "repair", "duration"),
            "This has no effect unless “effect” is “damage”, “repair” or “duration”.",
        ),
    ),
}


def _on_the_partys(values: Any) -> Iterator[_Idle]:
    shared = {name_key(each["name"]) for each in values.get("counters", ()) if each.get("party")} - {""}
    why = "This has no effect on a counter of the party’s, which changes once whomever it is on."
    for rows in CONSEQUENCES:
        yield _Idle(rows, {"on": "roller"}, lambda row: name_key(row.get("counter", "")) in shared, why)


def _found(values: Any, base: str) -> Iterator[tuple[Path, str, _Idle]]:
    for idle in (*_IN_ANY_GAME, *_on_the_partys(values), *_BY_BASE.get(base, ())):
        for path, row in rows_at(values, idle.rows.split(".")):
            yield from ((path, key, idle) for key in idle.usual if key in row and idle.when(row))


def idle_keys(values: Any, base: str) -> Iterator[Mistake]:
    """`values` have the shape of a rulebook."""
    for row, key, idle in _found(values, base):
        if at(values, row)[key] != idle.usual[key]:
            yield Mistake((*row, key), idle.why)


def without_idle_keys(values: Any, base: str) -> Any:
    copy = plain(values)
    for row, key, _ in _found(values, base):
        del at(copy, row)[key]
    return copy


def with_idle_keys_reset(values: Any, base: str) -> Any:
    """For the editor's values, which have every key. It keeps what was typed, in case the designer switches back."""
    copy = plain(values)
    for row, key, idle in _found(values, base):
        at(copy, row)[key] = idle.usual[key]
    return copy
