"""A game as one readable file, which may well have been written by hand."""

import json
import pkgutil
from collections.abc import Iterable
from functools import cache
from typing import Any

from tableside.core.basics import limits
from tableside.core.basics.errors import DataError, TablesideError, TooNewError
from tableside.core.basics.names import name_key
from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.references import Mistake, Path
from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.formats import GAME_FILES, parse
from tableside.saves.game_choices import with_plain_choices
from tableside.saves.game_mistakes import MOST_MISTAKES, find_mistakes
from tableside.saves.idle_keys import idle_keys, without_idle_keys
from tableside.saves.places import legible, name_in

_HEADING = ("$schema", "tableside", "format", "base")
_MOST_TOLD = 5
_BYTE_ORDER_MARK = "\ufeff"


class GameFileError(DataError):
    """Its message has the first few mistakes. `lines` has each of them, with its place."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = tuple("".join(each if each.isprintable() else " " for each in line) for line in lines)
        more = len(self.lines) - _MOST_TOLD
        template = plural(more, "{first} There is {n} more.", "{first} There are {n} more.") if more > 0 else "{first}"
        super().__init__(template, first=" ".join(self.lines[:_MOST_TOLD]), n=more)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.lines,)


def check_game_size(size: int) -> None:
    if size > limits.GAME_BYTES:
        raise DataError("It is larger than {n} MB, the most that a game can be.", n=limits.GAME_BYTES // 1_000_000)


def read_game(raw: str | bytes) -> Rulebook:
    check_game_size(len(raw))
    return load_game(parse(raw.removeprefix(_BYTE_ORDER_MARK) if isinstance(raw, str) else raw, once_each=True))


def load_game(data: Any) -> Rulebook:
    game = base_of(data)
    body = with_plain_choices({key: value for key, value in data.items() if key not in _HEADING}, game.rulebook)
    body = GAME_FILES.migrated(body, data["format"])
    try:
        book = codec(game).load(body, game.rulebook)
    except TablesideError:
        raise _refusal(mistakes_in(body, game), body) from None
    if mistakes := [*idle_keys(body, game.id), *book.broken_promises()]:
        raise _refusal(mistakes[:MOST_MISTAKES], body)
    return book


def _refusal(mistakes: Iterable[Mistake], body: Any) -> GameFileError:
    return GameFileError(f"{place_of(path, body)}: {reason}" for path, reason in mistakes)


def base_of(data: Any) -> AnyGame:
    if isinstance(data, dict) and "campaigns" in data:
        raise GameFileError(["It is a backup of campaigns, and no game. Open it in the app."])
    if not isinstance(data, dict) or data.get("tableside") != "game":
        raise GameFileError(['tableside: A game file starts with "tableside": "game".'])
    try:
        GAME_FILES.check(data.get("format"))
    except TooNewError:
        raise
    except DataError:
        raise GameFileError([say("format: This should be {n}.", n=GAME_FILES.current)]) from None
    if not isinstance(base := data.get("base"), str) or name_key(base) not in GAMES:
        raise GameFileError([say("base: This should be {bases}.", bases=" or ".join(f"“{each}”" for each in GAMES))])
    return GAMES[name_key(base)]


def mistakes_in(body: Any, game: AnyGame) -> list[Mistake]:
    return find_mistakes(body, game, base_book(game.id))


def place_of(path: Path, data: Any) -> str:
    """As in `archetypes › Scout › scores › Body › value`. A row with no name goes by its number."""
    steps = []
    for step in path:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) else None
            steps.append(name_in(data) or say("number {n}", n=step + 1))
        else:
            data = data.get(step) if isinstance(data, dict) else None
            steps.append(legible(step))
    return " › ".join(steps) or "The game"


def plain_game(book: Rulebook) -> dict[str, Any]:
    body = without_idle_keys(plain(book), book.base)
    return {"tableside": "game", "format": GAME_FILES.current, "base": book.base, **body}


def write_game(book: Rulebook) -> str:
    return json.dumps(plain_game(book), indent=2, ensure_ascii=False) + "\n"


@cache
def base_book(game_id: str) -> Rulebook:
    return read_game(pkgutil.get_data(f"tableside.games.{game_id}", f"{game_id}.json") or b"")


def book_of(campaign: AnyCampaign) -> Rulebook:
    return campaign.book or base_book(campaign.game)
