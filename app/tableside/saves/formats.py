"""The one way in, for the store, files and links alike: cap the size, parse, migrate, validate.

A campaign's document is `{"campaign": ..., "log": [...]}`, with whatever else its table has. A link's has no log.
"""

import json
import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from tableside.core.basics import limits
from tableside.core.basics.errors import DataError, TooNewError
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign, LoadedCampaign
from tableside.core.history.log import Entry, Log
from tableside.core.live.departure import Departure
from tableside.core.live.guest import Guest
from tableside.core.live.seats import Hosting, Seat
from tableside.core.live.table import Table
from tableside.core.live.unlogged import Unlogged
from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.json_slips import slip_in
from tableside.saves.migrations.campaigns import to_format_2
from tableside.saves.migrations.format_3 import to_format_3
from tableside.saves.migrations.games import game_to_format_3
from tableside.saves.migrations.seats import with_relays
from tableside.saves.places import GARBLED, FlawError, legible, name_in, reading

Document = dict[str, Any]
Migration = Callable[[Document], Document]

_TOO_NEW = "It was made by a newer version of Tableside. Go online and update the app, then try again."
_DEEPEST = 64
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++')
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


@dataclass
class Format:
    """The versions of one kind of data. The first migration turns version 1 into version 2, and so on."""

    migrations: list[Migration]

    @property
    def current(self) -> int:
        return len(self.migrations) + 1

    def check(self, version: object) -> int:
        if type(version) is not int or version < 1:
            raise DataError("It does not say which format it is in.")
        if version > self.current:
            raise TooNewError(_TOO_NEW)
        return version

    def migrated(self, document: Document, version: object) -> Document:
        migrations = self.migrations[self.check(version) - 1 :]
        with reading():
            for migrate in migrations:
                document = migrate(document)
        return document


def unchanged(document: Document) -> Document:
    """For a version that only adds what can be left out."""
    return document


CAMPAIGNS = Format([to_format_2, to_format_3])
GAME_FILES = Format([unchanged, game_to_format_3])
TICKETS = Format([])
INVITATIONS = Format([unchanged, with_relays])
_BESIDE_THE_CAMPAIGN: dict[str, Any] = {
    "seats": tuple[Seat, ...],
    "hosting": Hosting,
    "guest": Guest,
    "trial_of": str,
    "departure": Departure,
    "transfers": tuple[str, ...],
    "unlogged": tuple[Unlogged, ...],
}


def compact(data: object, *, ascii_only: bool = True) -> str:
    """Safari charges double for a stored text with any character beyond Latin-1, hence ASCII."""
    return json.dumps(data, separators=(",", ":"), ensure_ascii=ascii_only)


def check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise DataError("It is larger than {n} MB, the most that can be read.", n=limits.IMPORT_BYTES // 1_000_000)


class _ShallowDecoder(json.JSONDecoder):
    """In a browser, deep nesting is no RecursionError: it overflows the stack, and Python dies."""

    def decode(self, s: str, *options: Any) -> Any:
        if _DEEPEST in accumulate(map(_NESTING.__getitem__, _ALL_BUT_BRACKETS.sub("", s))):
            raise DataError("It is nested too deeply to be anything of ours.")
        return super().decode(s, *options)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            if name := name_in(dict(pairs)):
                raise DataError("“{key}” is given twice in {name}. Keep only one.", key=legible(key), name=name)
            raise DataError("“{key}” is given twice in one part. Keep only one.", key=legible(key))
        data[key] = value
    return data


def parse(raw: str | bytes, once_each: bool = False) -> Any:
    """With `once_each`, a key that is given twice is refused, where JSON would silently keep the last."""
    check_size(len(raw))
    try:
        return json.loads(raw, cls=_ShallowDecoder, object_pairs_hook=_once_each if once_each else None)
    except json.JSONDecodeError as error:
        raise slip_in(error) from error
    except UnicodeDecodeError as error:
        raise DataError("It is not text in UTF-8 or UTF-16.") from error
    except ValueError as error:
        raise DataError("It holds a number that is far too large.") from error


def game_of(campaign: AnyCampaign) -> AnyGame:
    return GAMES[campaign.game]


def beside_the_campaign(table: Table) -> dict[str, Any]:
    """The other parts of its document, but for those that are empty."""
    return {name: value for name in _BESIDE_THE_CAMPAIGN if (value := getattr(table, name))}


def load_table(document: Any, version: object, unnamed: str = "The campaign") -> Table:
    CAMPAIGNS.check(version)
    with reading(unnamed):
        name = name_in(document["campaign"]) or unnamed
    with reading(name):
        if not isinstance(document["log"], list):
            raise FlawError(["log"], GARBLED)
        try:
            migrated = CAMPAIGNS.migrated(document, version)
        except DataError:
            _blame(document, version)
            raise
        campaign = _load_campaign(migrated["campaign"])
        read = codec(game_of(campaign)).read
        entries = read(migrated["log"], tuple[Entry, ...])
        seen: set[str] = set()
        for number, entry in enumerate(entries, 1):
            if entry.id in seen:
                raise FlawError([say("log entry {n}", n=number)], "The log holds this entry twice.")
            seen.add(entry.id)
        parts = {name: read(migrated[name], kind) for name, kind in _BESIDE_THE_CAMPAIGN.items() if name in migrated}
        return Table(campaign, Log.of(entries), **parts)


def migrated_outbox(seat: Any, outbox: Any, version: object) -> Any:
    """Moves that travel without their campaign are migrated as they would be in a player's copy of it."""
    guest = {"seat": seat, "outbox": outbox}
    copy = {"campaign": {"id": "", "guest": guest}, "guest": guest, "log": []}  # where each format has had it
    return CAMPAIGNS.migrated(copy, version)["guest"]["outbox"]


def _load_campaign(data: Any) -> AnyCampaign:
    game = data["game"]
    if not isinstance(game, str):
        raise FlawError(["game"], GARBLED)
    if game not in GAMES:
        raise TooNewError("It is for a game that this version of Tableside does not have.")
    return codec(GAMES[game]).read(data, LoadedCampaign)


def _blame(document: Document, version: object) -> None:
    """A migration does not say where it tripped. It is given ever more of the log's end, until it trips again."""
    log = document["log"]

    def with_last(count: int) -> Document:
        return CAMPAIGNS.migrated({**document, "log": log[len(log) - count :]}, version)

    def trips(count: int) -> bool:
        try:
            with_last(count)
        except DataError:
            return True
        return False

    _load_campaign(with_last(0)["campaign"])
    unsound = bisect_left(range(len(log)), True, key=trips)
    with reading(say("log entry {n}", n=len(log) - unsound + 1)):
        with_last(unsound)
