"""What belongs to this device rather than to a campaign: preferences, roll set-ups and a form's draft.

What cannot be read falls back to the defaults, and what cannot be written stays in memory. Only a draft is tried again.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from tableside.core.basics.errors import DataError, TablesideError
from tableside.core.basics.plain import plain
from tableside.core.campaign.setup import Setup
from tableside.game import AnyGame
from tableside.saves.codec import codec
from tableside.saves.formats import compact, parse
from tableside.saves.migrations.device import setup_to_format_2
from tableside.saves.migrations.setups import setup_to_format_3
from tableside.saves.storage import DEVICE, DRAFT, Storage, StorageError

T = TypeVar("T")
Audience = Literal["gm", "players"]
Theme = Literal["system", "dark", "light"]


@dataclass(frozen=True)
class Device:
    campaign: str = ""
    character: str = ""
    audience: Audience = "gm"
    real_dice: bool = False
    theme: Theme = "system"
    awake: bool = False
    first_used: int = 0
    backed_up: int = 0
    restored: int = 0  # when a backup was last restored here
    restored_ids: str = ""  # of its campaigns, with spaces between
    vibration: bool = False
    sound: bool = False
    sample: str = ""  # the sample campaign that was started last, and so has the hints
    sample_rolls: int = 0  # counted only while there are hints left
    hints_dismissed: bool = False
    caught_up: str = ""  # CAMPAIGN:EVENING for each “Previously” that was put away, with spaces between
    handout_read: str = ""  # the entry that showed it


class DeviceStore:
    def __init__(self, storage: Storage, app: str = "") -> None:
        """A game's own app has keys of its own."""
        self._storage, self._suffix = storage, app and f":{app}"
        self._refused: dict[str, str] = {}
        self._hidden: set[str] = set()
        self._known: dict[str, tuple[str | None, Any]] = {}  # what is read at every tap: its text, and its value

    def place_of(self, key: str) -> str:
        return key + self._suffix

    def keys(self, prefix: str) -> list[str]:
        """For a prefix after which only another app's keys have a colon."""
        stored = (key.removesuffix(self._suffix) for key in self._storage.keys(prefix) if key.endswith(self._suffix))
        found = dict.fromkeys((*stored, *self._refused))
        return [key for key in found if key.startswith(prefix) and ":" not in key.removeprefix(prefix)]

    def text(self, key: str) -> str | None:
        return self._refused.get(key) or (None if key in self._hidden else self._storage.get(self.place_of(key)))

    def read(self, key: str) -> Any:
        return _parsed(self.text(key))

    def write(self, key: str, value: object) -> None:
        text = compact(plain(value, whole=True))
        if key in self._known:
            self._known[key] = text, value
        self._set(key, text)

    def _set(self, key: str, text: str) -> None:
        try:
            self._storage.set(self.place_of(key), text)
            self._refused.pop(key, None)
            self._hidden.discard(key)
        except StorageError:
            self._refused[key] = text

    def erase(self, key: str) -> None:
        self._refused.pop(key, None)
        self._hidden.discard(key)
        self._storage.remove(self.place_of(key))

    def hide(self, key: str) -> None:
        """As good as erased, but the next start finds it unless `catch_up` comes first."""
        self._refused.pop(key, None)
        self._hidden.add(key)

    @property
    def refused_drafts(self) -> list[str]:
        return [key for key in self._refused if key.startswith(DRAFT)]

    @property
    def is_behind(self) -> bool:
        return bool(self._hidden or self.refused_drafts)

    def catch_up(self) -> None:
        """Erases what is hidden, and tries again to write the drafts that were refused."""
        while self._hidden:
            self._storage.remove(self.place_of(self._hidden.pop()))
        for key in self.refused_drafts:
            self._set(key, self._refused[key])

    def setup(self, key: str, game: AnyGame) -> Setup | None:
        return self._loaded(key, game.setup, lambda data: _setup(data, game))

    def device(self) -> Device:
        return self._loaded(DEVICE, Device, _device) or Device()

    def _loaded(self, key: str, kind: type[T], load: Callable[[Any], T]) -> T | None:
        text, (known_text, value) = self.text(key), self._known.get(key, (None, None))
        if text != known_text or not isinstance(value, kind):
            value = load(_parsed(text)) if text else None
            self._known[key] = text, value
        return cast(T | None, value)


def preferences_of(app: str, storage: Storage) -> DeviceStore:
    """An own app starts with the plain app's, which earlier releases shared."""
    store = DeviceStore(storage, app)
    if not store.text(DEVICE) and (shared := DeviceStore(storage).read(DEVICE)):
        store.write(DEVICE, shared)
    return store


def _parsed(text: str | None) -> Any:
    try:
        return parse(text or "null")
    except DataError:
        return None


def _device(data: Any) -> Device:
    """Each preference stands or falls alone, so that a newer release can add one."""
    known = (field for field in fields(Device) if isinstance(data, dict) and field.name in data)
    return Device(**{field.name: data[field.name] for field in known if _fits(data[field.name], field.type)})


def _setup(data: Any, game: AnyGame) -> Setup:
    try:
        setup: Setup = codec(game).load(setup_to_format_3(setup_to_format_2(data, game.id)), game.setup)
    except TablesideError:
        setup = game.setup()
    return setup


def _fits(value: object, kind: Any) -> bool:
    return value in get_args(kind) if get_origin(kind) is Literal else type(value) is kind
