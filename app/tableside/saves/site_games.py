"""The games that a site comes with, as its page holds them: our examples, or the one game whose own app it is."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from tableside.core.characters.looks import Look
from tableside.core.rulebook.book import Rulebook, look_of
from tableside.saves.formats import compact
from tableside.saves.game_files import load_game, plain_game
from tableside.saves.scope import app_id


class Cover(NamedTuple):
    """Enough to offer a game, without loading it."""

    key: str
    base: str
    name: str
    pitch: str
    look: Look

    @classmethod
    def of(cls, key: str, base: str, values: Any) -> "Cover":
        look = look_of(values.get("emblem", ""), values.get("colour", ""))
        return cls(key, base, values["name"] or "A game with no name", values.get("pitch", ""), look)


@dataclass(frozen=True)
class SiteGames:
    text: str = "{}"  # JSON with no "<", so that it can stand in a script element

    @classmethod
    def of_examples(cls, books: Iterable[Rulebook]) -> "SiteGames":
        return cls._of({f"example-{number}": book for number, book in enumerate(books, 1)})

    @classmethod
    def of_its_own(cls, book: Rulebook) -> "SiteGames":
        return cls._of({"own": book})

    @classmethod
    def _of(cls, books: dict[str, Rulebook]) -> "SiteGames":
        return cls(compact({key: plain_game(book) for key, book in books.items()}).replace("<", "\\u003c"))

    @cached_property
    def _games(self) -> dict[str, Any]:
        return dict(json.loads(self.text))

    @cached_property
    def covers(self) -> tuple[Cover, ...]:
        return tuple(Cover.of(key, data["base"], data) for key, data in self._games.items())

    @property
    def own(self) -> Cover | None:
        return self.covers[0] if "own" in self._games else None

    @property
    def app(self) -> str:
        """Tells a game's own app from others on its origin. The plain app has none."""
        return app_id(self.own.base, self.own.name) if self.own else ""

    @property
    def name(self) -> str:
        return self.own.name if self.own else "Tableside"

    def book(self, key: str) -> Rulebook | None:
        return load_game(self._games[key]) if key in self._games else None
