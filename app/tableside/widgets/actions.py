"""What a control does, written into its markup as `[verb, *arguments]`. One listener serves them all."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, NewType

from tableside.core.move import Move
from tableside.core.plain import plain

Action = NewType("Action", str)
Holder = Literal["setup", "draft"]


def act(verb: str, *arguments: object) -> Action:
    return Action(json.dumps([verb, *arguments]))


def play(move: Move) -> Action:
    return act("play", plain(move))


def put(holder: Holder, values: Mapping[str, object]) -> Action:
    """Sets values, by dotted path, in the roll set-up or in the open form's draft."""
    return act("put", holder, values)


class Typo(NamedTuple):
    text: str
    message: str


@dataclass(frozen=True)
class Slot:
    """A place in the set-up or the draft, for a control to show and change."""

    holder: Holder
    value: Any
    typos: Mapping[str, Typo] = field(default_factory=dict)
    original: Any = None  # what a draft started from
    submitted: bool = False
    path: str = ""

    def __getitem__(self, key: str | int) -> "Slot":
        try:
            original = None if self.original is None else self.original[key]
        except (LookupError, TypeError):
            original = None
        path = f"{self.path}.{key}" if self.path else str(key)
        return Slot(self.holder, self.value[key], self.typos, original, self.submitted, path)

    @property
    def typo(self) -> Typo | None:
        return self.typos.get(self.path)

    def put(self, value: object) -> Action:
        return put(self.holder, {self.path: value})

    def append(self, row: dict[str, Any], id_key: str = "") -> Action:
        """A new row never takes the id of one that was just removed."""
        if id_key:
            row = {**row, id_key: 1 + max((r[id_key] for r in self.value + (self.original or [])), default=0)}
        return put(self.holder, {f"{self.path}.{len(self.value)}": row})

    def remove(self, index: int) -> Action:
        return act("remove_row", self.holder, self.path, index)
