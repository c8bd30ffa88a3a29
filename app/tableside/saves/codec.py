"""From plain JSON values to checked, typed ones."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from cattrs import Converter

from tableside.core.basics import limits
from tableside.core.basics.changes import Change
from tableside.core.basics.dice import Call, Tally
from tableside.core.basics.edits import Json
from tableside.core.basics.errors import DataError, TablesideError
from tableside.core.basics.facts import Facts
from tableside.core.basics.kinds import kinds_in
from tableside.core.campaign.move import Command, Move
from tableside.core.campaign.question import Question
from tableside.core.campaign.setup import Setup
from tableside.core.campaign.trackers import Tracker
from tableside.core.catalogue import MODULES
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.game import AnyGame
from tableside.saves.faults import MOST_FAULTS, Fault, StepsError, WrongTypeError, faults_in
from tableside.saves.places import GARBLED, FlawError, in_words

T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]
_LARGEST = 10**15
_DEEPEST = 12
_SHAPELESS = "Part of it is missing or garbled."


def _exactly(value: Any, kind: Any) -> Any:
    """cattrs would turn "5" into 5, and 2.5 into 2; in a save, either means damage."""
    if type(value) is not kind:
        raise WrongTypeError(kind)
    if kind is int and abs(value) > _LARGEST:
        raise DataError("It holds a number that is far too large.")
    if kind is str:
        limits.check_text("A text", value, limits.CHAPTER)
        value.encode()  # refuses half a surrogate pair
    return value


def _kindless(data: Any) -> dict[str, Any]:
    return {name: value for name, value in _exactly(data, dict).items() if name != "kind"}


def _is_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple


def _has_a_kind(cls: Any) -> bool:
    return is_dataclass(cls) and hasattr(cls, "kind")


def _plain_json(value: Any, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        raise ValueError("nested too deeply")
    if type(value) is list:
        return [_plain_json(item, depth + 1) for item in value]
    if type(value) is dict:
        return {_exactly(key, str): _plain_json(item, depth + 1) for key, item in value.items()}
    return value if value is None or type(value) is bool else _exactly(value, str if type(value) is str else int)


class Codec:
    """Loads one game's values. It checks shapes and types, and each constructor checks its own limits."""

    def __init__(self, game: AnyGame) -> None:
        self._converter = converter = Converter(forbid_extra_keys=True)
        for scalar in (int, str, bool):
            converter.register_structure_hook(scalar, _exactly)
        converter.register_structure_hook(Change, lambda value, _: _plain_json(_exactly(value, list)))
        converter.register_structure_hook(Json, lambda value, _: _plain_json(value))
        converter.register_structure_hook(Call, lambda v, _: v if type(v) is int else converter.structure(v, Tally))
        converter.register_structure_hook_factory(_is_tuple, self._tuple_hook)
        converter.register_structure_hook_factory(_has_a_kind, self._hook_that_drops_the_kind)
        self._stand_in(GameSettings, game.settings)
        self._stand_in(Sheet, game.sheet)
        self._stand_in(Tracker, game.tracker)
        self._stand_in(Setup, game.setup)
        self._stand_in(Terms, game.asking.terms)
        # Most campaigns have none, so its loaders are written only when they are first needed.
        converter.register_structure_hook_func(
            lambda kind: kind is Rulebook, lambda data, _: converter.structure(data, game.rulebook)
        )
        modules = (*MODULES, *game.move_modules)
        self.moves, self.facts = kinds_in(modules, Move), kinds_in(modules, Facts)  # type: ignore[type-abstract]
        self._by_kind(Move, self.moves)
        self.commands = kinds_in(modules, Command)
        self._by_kind(Command, self.commands)
        self._by_kind(Facts, self.facts)
        self.questions = kinds_in(modules, Question)  # type: ignore[type-abstract]
        self._by_kind(Question, self.questions)

    def _tuple_hook(self, kind: Any) -> _Hook:
        item = get_args(kind)[0]
        hook = self._converter.get_structure_hook(item, cache_result=False)

        def load(values: Any, _: type) -> tuple[Any, ...]:
            loaded, faults = list[Any](), dict[str | int, Exception]()
            for value in _exactly(values, list):
                try:
                    loaded.append(hook(value, item))
                except Exception as error:
                    faults[len(loaded) + len(faults)] = error
                    if len(faults) == MOST_FAULTS:
                        break
            if faults:
                raise StepsError(faults)
            return tuple(loaded)

        return load

    def _hook_that_drops_the_kind(self, cls: Any) -> _Hook:
        hook = self._converter.gen_structure_attrs_fromdict(cls)
        return lambda data, _: hook(_kindless(data), cls)

    def _stand_in(self, base: type, real: type) -> None:
        if real is not base:
            hook = self._converter.get_structure_hook(real)
            self._converter.register_structure_hook_func(lambda kind: kind is base, lambda data, _: hook(data, real))

    def _by_kind(self, base: type, classes: Mapping[str, type]) -> None:
        def load(data: Any, _: type) -> Any:
            _exactly(data, dict)
            try:
                cls = classes[data["kind"]]
            except (KeyError, TypeError) as error:
                raise StepsError({"kind": error}) from error
            return self._converter.structure(data, cls)

        self._converter.register_structure_hook_func(lambda kind: kind is base, load)

    def load(self, data: Any, kind: type[T] | Callable[..., T]) -> T:
        """Raises the value's own `RuleError`, or a `DataError` if the shape is wrong."""
        try:
            loaded: T = self._converter.structure(data, kind)  # type: ignore[arg-type]
        except Exception as error:  # cattrs lets through whatever the wrong shape happens to raise
            cause = next(faults_in(error)).cause
            raise (cause if isinstance(cause, TablesideError) else DataError(_SHAPELESS)) from None
        return loaded

    def read(self, data: Any, kind: type[T] | Callable[..., T]) -> T:
        """For data from outside: any refusal is a `FlawError`, which names the place."""
        try:
            loaded: T = self._converter.structure(data, kind)  # type: ignore[arg-type]
        except Exception as error:
            path, cause, _ = next(faults_in(error))
            reason = str(cause) if isinstance(cause, TablesideError) else GARBLED
            raise FlawError(in_words(path, data), reason) from error
        return loaded

    def faults(self, data: Any, kind: type) -> list[Fault]:
        """All that is wrong with it, as far as that can be told."""
        try:
            self._converter.structure(data, kind)
        except Exception as error:
            return list(faults_in(error))
        return []

    def prepare(self, *kinds: Any) -> None:
        for kind in (*kinds, *self.moves.values(), *self.facts.values()):
            self._converter.get_structure_hook(kind)


@cache
def codec(game: AnyGame) -> Codec:
    return Codec(game)
