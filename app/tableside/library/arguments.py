"""Holds the public library's arguments to their annotations. The browser never imports it, so taps pay nothing."""

import inspect
import math
import operator
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import wraps
from itertools import islice
from os import PathLike
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from tableside.core.basics.errors import RuleError
from tableside.core.basics.rows import HasName

_MOST_ITEMS = 100_000  # far past what any rule allows: it stops an endless iterator
_LARGEST_FLOAT = 1e300  # leaves room to multiply
_CHECKED: dict[type, type] = {}  # for a class of the app's, the library's
_NOUNS = {
    str: "text",
    bytes: "bytes",
    NoneType: "None",
    PathLike: "a path",
    HasName: "a named row",
}


class ArgumentError(RuleError, TypeError):
    """An argument is of the wrong kind. Callers catch that as either of these."""


class _Kind(NamedTuple):
    noun: str
    fits: Callable[[Any], bool]
    plain: Callable[[str, Any], Any] = lambda name, value: value  # a value that fits, as the rules want it
    exact: tuple[type, ...] = ()  # these need no check, which keeps the rules' own calls quick

    def checked(self, name: str, value: object) -> Any:
        if not self.fits(value):
            raise ArgumentError(f"`{name}` must be {self.noun}, not {reprlib.repr(value)}.")
        return self.plain(name, value)


def guard_module(namespace: dict[str, Any], *parts: str) -> None:
    """Puts checked ones in place of all in a module's `__all__`, and of the classes named as `parts` of its values."""
    for name in (*namespace["__all__"], *parts):
        namespace[name] = (_checked_class if inspect.isclass(namespace[name]) else _guarded)(namespace[name])
        namespace[name].__module__ = namespace["__name__"]  # where pickle looks for it


def _checked_class(cls: type) -> type:
    """A subclass, which leaves the app's own class as it is. Values of the two are equal if their fields are."""
    methods = inspect.getmembers(cls, inspect.isfunction)
    members = {name: _guarded(method) for name, method in methods if not name.startswith("_")}
    start = _guarded(dict(methods)["__init__"])

    @wraps(start)
    def init(self: Any, /, *args: Any, **kwargs: Any) -> None:
        start(self, *args, **kwargs)
        _fill(self, self)  # its defaults are the app's

    def equals(self: Any, other: Any) -> Any:
        if type(other) is not type(self) and (type(other), type(self)) != (cls, _CHECKED[cls]):
            return NotImplemented
        return all(getattr(self, each.name) == getattr(other, each.name) for each in fields(cls))

    if is_dataclass(cls):
        members |= {"__eq__": equals, "__hash__": cls.__hash__}
    _CHECKED[cls] = type(cls.__name__, (cls,), {**members, "__init__": init, "__doc__": cls.__doc__})
    return _CHECKED[cls]


def _public(value: Any) -> Any:
    """What the rules gave, in the library's classes."""
    if type(value) in (tuple, list):
        return type(value)(map(_public, value))
    return _fill(object.__new__(_CHECKED[type(value)]), value) if type(value) in _CHECKED else value


def _fill(new: Any, old: Any) -> Any:
    vars(new).update({name: _public(part) for name, part in vars(old).items()})
    return new


def _guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    hints = get_type_hints(function)
    parameters = inspect.signature(function).parameters
    kinds = {name: _kind(hints.get(name, Any)) for name in parameters}
    positional = [name for name, each in parameters.items() if each.kind is not each.KEYWORD_ONLY]

    @wraps(function)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        # What has no parameter is passed on, for Python to refuse in its own words.
        values = list(args)
        for index, (name, value) in enumerate(zip(positional, args, strict=False)):
            if type(value) not in kinds[name].exact:
                values[index] = kinds[name].checked(name, value)
        for name, value in kwargs.items():
            if name in kinds and type(value) not in kinds[name].exact:
                kwargs[name] = kinds[name].checked(name, value)
        return _public(function(*values, **kwargs))

    return guarded


def _kind(hint: Any) -> _Kind:
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if hint is Any:
        return _Kind("anything", lambda value: True)
    if hint is int:
        return _Kind("a whole number", _is_whole, lambda name, value: int(value), (int,))
    if hint is bool:
        return _Kind("True or False", _is_a_flag, lambda name, value: bool(value), (bool,))
    if hint is float:
        return _Kind("a finite number", _is_finite, lambda name, value: float(value))
    if isinstance(hint, TypeVar):
        return _kind(hint.__bound__)
    if origin is Literal:
        return _Kind(" or ".join(map(repr, parts)), lambda value: isinstance(value, str) and value in parts)
    if origin in (Union, UnionType):
        return _either([_kind(part) for part in parts])
    if origin in (Sequence, Iterable, tuple):
        return _several(_kind(parts[0]))
    return _Kind(
        _NOUNS.get(origin, f"an instance of {origin.__name__}"),
        lambda value: isinstance(value, origin),
        exact=(origin,),
    )


def _is_a_flag(value: Any) -> bool:
    return isinstance(value, bool) or (_is_whole(value) and int(value) in (0, 1))


def _is_whole(value: Any) -> bool:
    if isinstance(value, float):
        return value.is_integer()
    try:
        operator.index(value)
    except TypeError:
        return False
    return not isinstance(value, bool)


def _is_finite(value: Any) -> bool:
    try:
        return math.fabs(value) < _LARGEST_FLOAT and not isinstance(value, bool)
    except (TypeError, ValueError, OverflowError):
        return False


def _either(kinds: list[_Kind]) -> _Kind:
    return _Kind(
        " or ".join(kind.noun for kind in kinds),
        lambda value: any(kind.fits(value) for kind in kinds),
        lambda name, value: next(kind for kind in kinds if kind.fits(value)).plain(name, value),
        tuple(cls for kind in kinds for cls in kind.exact),
    )


def _several(item: _Kind) -> _Kind:
    misleading = (str, bytes, bytearray, Mapping)

    def as_tuple(name: str, values: Iterable[Any]) -> tuple[Any, ...]:
        if len(items := tuple(islice(values, _MOST_ITEMS + 1))) > _MOST_ITEMS:
            raise ArgumentError(f"`{name}` has too many items.")
        return tuple(item.checked(f"{name}[{index}]", value) for index, value in enumerate(items))

    noun = f"a list in which each item is {item.noun}"
    return _Kind(noun, lambda value: isinstance(value, Iterable) and not isinstance(value, misleading), as_tuple)
