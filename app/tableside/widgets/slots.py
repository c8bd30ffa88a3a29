"""Places in a value that is being edited. `slot.at(lambda sheet: sheet.casts)` names one so that mypy can check it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from tableside.core.basics.edits import Json
from tableside.core.basics.plain import plain
from tableside.widgets.actions import Action, FieldHandlers, Store, act

T = TypeVar("T")
V = TypeVar("V")
_ROW_KEYS = ("id", "seat")


class Typo(NamedTuple):
    text: str
    message: str


@dataclass(frozen=True)
class Editing:
    """What all the slots of one value share."""

    store: Store
    typos: Mapping[str, Typo] = field(default_factory=dict)
    original: Any = None  # the plain value that a draft started from
    submitted: bool = False


class Change(NamedTuple):
    store: Store
    path: str
    value: Json


def put(*changes: Change) -> Action:
    return act(FieldHandlers.put, changes[0].store, {change.path: change.value for change in changes})


def put_and_save(*changes: Change) -> Action:
    """In a form, where one tap says it all."""
    return act(FieldHandlers.put_and_submit, {change.path: change.value for change in changes})


class Address(NamedTuple, Generic[T]):
    """A slot without its value, and so fit to be an argument of a remembered widget."""

    store: Store
    path: str

    def at(self, part: Callable[[T], V]) -> "Address[V]":
        steps = part(_Trail())  # type: ignore[arg-type]
        return Address(self.store, ".".join(filter(None, (self.path, *steps._steps))))  # type: ignore[attr-defined]

    def to(self, value: T) -> Change:
        return Change(self.store, self.path, plain(value, whole=True))

    def put(self, value: T) -> Action:
        return put(self.to(value))


class _Trail:
    """Stands in for a value, and notes which part of it is asked for."""

    def __init__(self, *steps: str) -> None:
        self._steps = steps

    def __getattr__(self, name: str) -> "_Trail":
        return _Trail(*self._steps, name)

    def __getitem__(self, index: int) -> "_Trail":
        return _Trail(*self._steps, str(index))


class _Unchecked:
    """A draft may break its class's rules until it is saved. This lets its fields be read all the same."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    def __getattr__(self, name: str) -> Any:
        if name not in self._data:
            raise AttributeError(name)
        return unchecked(self._data[name])


def unchecked(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(unchecked, data))
    return _Unchecked(data) if isinstance(data, dict) else data


@dataclass(frozen=True)
class Slot(Generic[T]):
    """In a draft, the value has the fields of a `T`, but none of its methods."""

    value: T
    editing: Editing
    path: str = ""

    @property
    def address(self) -> Address[T]:
        return Address(self.editing.store, self.path)

    @property
    def typo(self) -> Typo | None:
        return self.editing.typos.get(self.path)

    def at(self, part: Callable[[T], V]) -> "Slot[V]":
        return Slot(part(self.value), self.editing, self.address.at(part).path)

    def put(self, value: T) -> Action:
        return self.address.put(value)

    def holds(self, value: T) -> bool:
        held = self.value._data if isinstance(self.value, _Unchecked) else plain(self.value, whole=True)
        return bool(held == plain(value, whole=True))

    def rows(self: "Slot[tuple[V, ...]]") -> "list[Slot[V]]":
        return [Slot(row, self.editing, f"{self.path}.{index}") for index, row in enumerate(self.value)]

    def append(self: "Slot[tuple[V, ...]]", row: V, *, unnamed: bool = False) -> Action:
        """The row gets an id of its own, and never that of one which was just removed."""
        data = plain(row, whole=True) | ({"name": ""} if unnamed else {})
        for key in _ROW_KEYS:
            if key in data:
                data[key] = self.unused(key)
        return put(Change(*self.next_row, data))

    @property
    def next_row(self: "Slot[tuple[V, ...]]") -> Address[V]:
        return Address(self.editing.store, f"{self.path}.{len(self.value)}")

    def unused(self: "Slot[tuple[V, ...]]", key: str) -> int:
        """A number that no row has under that key."""
        return 1 + max((int(getattr(each, key)) for each in (*self.value, *self._original_rows())), default=0)

    def remove(self, index: int) -> Action:
        return act(FieldHandlers.remove_row, self.editing.store, self.path, index)

    def _original_rows(self) -> Any:
        try:
            return unchecked(value_at(self.editing.original, self.path.split(".")))
        except (LookupError, TypeError):
            return ()


def value_at(data: Any, steps: list[str]) -> Any:
    for step in steps:
        data = data[int(step) if isinstance(data, list) else step]
    return data
