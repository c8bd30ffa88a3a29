"""Describes the current format in tests/saves/formats/NUMBER.json. Run it whenever an unreleased format changes.

A shape is named after the first place that stores it, so that renaming or moving a class changes nothing here.
"""

import json
from dataclasses import MISSING, fields, is_dataclass
from itertools import count
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NewType, TypeVar, Union, get_args, get_origin, get_type_hints

from tableside.core.basics.facts import EntriesLost, Facts
from tableside.core.basics.plain import plain
from tableside.core.campaign.campaign import Campaign
from tableside.core.campaign.move import Command, Move
from tableside.core.campaign.setup import Setup
from tableside.core.campaign.trackers import Tracker
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.history.log import PAGE_SIZE, Entry, Log
from tableside.core.live.departure import Departure
from tableside.core.live.guest import Guest
from tableside.core.live.seats import Hosting, Seat
from tableside.core.live.table import Table
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.saves import files, links
from tableside.saves.codec import codec
from tableside.saves.design import Design
from tableside.saves.formats import CAMPAIGNS
from tableside.saves.game_files import base_book
from tableside.saves.shares import pack
from tableside.saves.storage import HEAD, MemoryStorage, checksum
from tableside.saves.store import Store

DESCRIPTIONS = Path(__file__).resolve().parent.parent / "tests/saves/formats"


class Shapes:
    """Every shape that one game stores: its fields, their types, and what a field that is left out means."""

    def __init__(self, game: AnyGame) -> None:
        self.found: dict[str, dict[str, str]] = {}
        self.names: dict[type, str] = {Move: "move", Facts: "facts", Command: "command"}
        self._stand_ins: dict[type, type] = {
            GameSettings: game.settings,
            Sheet: game.sheet,
            Tracker: game.tracker,
            Setup: game.setup,
            Terms: game.asking.terms,
            Rulebook: game.rulebook,
        }
        self._shape(game.setup, "setup")
        self._shape(Campaign, "campaign")
        self._shape(Entry, "entry")
        for name, part in (("seat", Seat), ("hosting", Hosting), ("guest", Guest), ("departure", Departure)):
            self._shape(part, name)
        kinds: dict[str, type] = {f"move {move.kind}": move for move in codec(game).moves.values()}
        kinds |= {f"facts {facts.kind}": facts for facts in codec(game).facts.values()}
        kinds |= {f"question {name}": each for name, each in codec(game).questions.items()}
        kinds |= {f"command {name}": each for name, each in codec(game).commands.items() if not issubclass(each, Move)}
        for name in sorted(kinds):
            self._shape(kinds[name], name)

    def _shape(self, cls: type, place: str) -> str:
        if cls not in self.names:
            self.names[cls], hints = place, get_type_hints(cls)
            self.found[place] = {
                field.name: self._type(hints[field.name], f"{place}.{field.name}") + _when_left_out(field.default)
                for field in sorted(fields(cls), key=lambda field: field.name)
            }
        return f"<{self.names[cls]}>"

    def _type(self, hint: Any, place: str) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if isinstance(hint, TypeVar):
            return self._type(hint.__bound__, place)
        if isinstance(hint, NewType):
            return "any JSON"
        if origin is Literal:
            return " or ".join(sorted(map(repr, arguments)))
        if origin in (Union, UnionType):
            return " or ".join(self._type(each, place) for each in arguments)
        if origin is tuple:
            return f"list of {self._type(arguments[0], place)}"
        cls: Any = self._stand_ins.get(hint, origin or hint)
        if cls in self.names or (is_dataclass(cls) and cls is not Facts):
            return self._shape(cls, place)
        return "null" if cls is NoneType else str(cls.__name__)


def _when_left_out(default: object) -> str:
    return "" if default is MISSING or default else f", or else {json.dumps(plain(default))}"


def _layout(data: dict[str, Any]) -> str:
    return ", ".join(f"{name}: {type(value).__name__}" for name, value in data.items())


def _containers() -> dict[str, Any]:
    """The layouts around the shapes, read off what is really written."""
    ids = map("id{}".format, count())
    campaign = GAMES["opifex"].sample(ids.__next__).campaign
    entries = tuple(Entry(next(ids), 7, 1, EntriesLost(1)) for _ in range(2 * PAGE_SIZE))
    history, storage = Table(campaign, Log.of(entries)), MemoryStorage()
    store = Store(storage, lambda: 0, ids.__next__)
    store.save(history)
    head = json.loads(storage.get(HEAD + campaign.id) or "")
    backup = json.loads(files.write_backup(store.campaigns()))
    [chunk, *_] = row = head["pages"][0]
    return {
        "keys": sorted(key.replace(campaign.id, "ID").replace(chunk, "CHUNK") for key in storage.keys("")),
        "head": _layout(head),
        "page of evening 7, out of undo's reach": json.dumps(row).replace(chunk, "CHUNK"),
        "backup": _layout(backup),
        "campaign in a backup": _layout(backup["campaigns"][0]),
        "shared file": _layout(json.loads(files.write_share(pack(campaign)))),
        "game on the shelf": _layout(Design.of("ID", base_book(campaign.game)).document),
        "link dictionary": checksum(links._DICTIONARY.decode()),
    }


def describe() -> dict[str, Any]:
    return {**_containers(), "games": {game.id: Shapes(game).found for game in GAMES.values()}}


if __name__ == "__main__":
    text = json.dumps(describe(), indent=1, sort_keys=True) + "\n"
    (DESCRIPTIONS / f"{CAMPAIGNS.current}.json").write_text(text, encoding="utf-8", newline="\n")
