"""A game as it was typed, mistakes and all."""

import json
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import lru_cache
from typing import Any, get_args, get_origin

from tableside.core.basics import limits
from tableside.core.basics.errors import DataError, RuleError, TablesideError
from tableside.core.basics.plain import plain
from tableside.core.rulebook.book import Rulebook, numbers_in
from tableside.core.rulebook.drafting import finished
from tableside.core.rulebook.references import Mistake
from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.formats import GAME_FILES, compact
from tableside.saves.game_files import mistakes_in
from tableside.saves.heads import saved_time
from tableside.saves.idle_keys import with_idle_keys_reset
from tableside.saves.places import GARBLED, reading
from tableside.saves.site_games import Cover


@dataclass(frozen=True)
class Design:
    id: str
    base: str
    values: Any  # a rulebook's, plain and whole
    saved: int = 0
    edited: bool = False  # on this device, so that no other copy of it may exist
    superseded: bool = False  # a later version has come
    made_from: str = ""  # the id of the campaign that it began as a copy of

    @classmethod
    def of(cls, design_id: str, book: Rulebook) -> "Design":
        return cls(design_id, book.base, plain(book, whole=True))

    @property
    def game(self) -> AnyGame:
        return GAMES[self.base]

    @property
    def cover(self) -> Cover:
        return Cover.of(self.id, self.base, self.values)

    @property
    def book(self) -> Rulebook | None:
        """None while it has mistakes."""
        return _built(self.game, compact(self.values))[0]

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return _built(self.game, compact(self.values))[1]

    @property
    def version_numbers(self) -> tuple[int, ...]:
        return numbers_in(self.values.get("version", ""))

    @property
    def document(self) -> dict[str, Any]:
        return {"format": GAME_FILES.current, **plain(self, whole=True)}


@lru_cache(maxsize=8)
def _built(game: AnyGame, text: str) -> tuple[Rulebook | None, tuple[Mistake, ...]]:
    values = with_idle_keys_reset(finished(json.loads(text), game.rulebook), game.id)
    try:
        book = codec(game).load(values, game.rulebook)
    except TablesideError:
        return None, tuple(mistakes_in(values, game))
    broken = tuple(book.broken_promises())
    return None if broken else book, broken


def _whole(value: Any, kind: Any) -> Any:
    """With the keys that games have gained since it was stored."""
    if get_origin(kind) is tuple and isinstance(value, list):
        return [_whole(row, get_args(kind)[0]) for row in value]
    if not (is_dataclass(kind) and isinstance(value, dict)):
        return value
    kinds = {field.name: field.type for field in fields(kind)}
    absent = (field for field in fields(kind) if field.name not in value and field.default is not MISSING)
    usual = {field.name: plain(field.default, whole=True) for field in absent}
    return {key: _whole(item, kinds.get(key)) for key, item in value.items()} | usual


def load_design(document: Any) -> Design:
    """It may break the rules of a rulebook, but must have the shape of one."""
    with reading("A game"):
        version = GAME_FILES.check(document["format"])
        values = _whole(GAME_FILES.migrated(document["values"], version), GAMES[document["base"]].rulebook)
        limits.check_id(document["id"])
        design = Design(
            document["id"],
            document["base"],
            values,
            saved_time(document["saved"]),
            document["edited"] is True,
            document.get("superseded") is True,
            str(document.get("made_from", "")),
        )
        if design.book is None:
            faults = codec(design.game).faults(finished(design.values, design.game.rulebook), design.game.rulebook)
            if not all(isinstance(fault.cause, RuleError) for fault in faults):
                raise DataError(GARBLED)
        return design
