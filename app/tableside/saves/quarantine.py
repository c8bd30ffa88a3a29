"""Damaged text is never overwritten: it is set aside, until the user has saved or discarded it."""

from contextlib import suppress

from tableside.saves.scope import Scope
from tableside.saves.storage import DAMAGED, GAME, PREFIX, SPARE_GAME, Storage, StorageError, checksum


def _owner(key: str) -> str:
    """The id of the campaign or game whose text was set aside under this key."""
    return key.removeprefix(DAMAGED).partition(":")[2].partition(":")[0]


def _is_a_games(key: str) -> bool:
    return (PREFIX + key.removeprefix(DAMAGED)).startswith((GAME, SPARE_GAME))


class Quarantine:
    def __init__(self, storage: Storage, scope: Scope) -> None:
        self._storage, self._scope = storage, scope
        self._homeless: dict[str, tuple[str, str]] = {}  # what there has been no room to move yet
        self.keys: list[str] = []
        self.refresh()

    def refresh(self) -> None:
        ours = (key for key in self._storage.keys(DAMAGED) if not self._scope.excludes(_owner(key)))
        self.keys = sorted({*ours, *self._homeless})

    def move_in(self, key: str) -> None:
        """A key that is missing altogether is recorded too, as an empty text."""
        text = self._storage.get(key) or ""
        self._homeless[f"{DAMAGED}{key.removeprefix(PREFIX)}:{checksum(text)}"] = (key, text)
        with suppress(StorageError):
            self.settle()
        self.refresh()

    def settle(self, owner: str = "") -> None:
        """Raises `StorageError` while damaged text of this campaign or game still lies where a save would go."""
        for new_key, (key, text) in list(self._homeless.items()):
            if owner in key:
                self._storage.set(new_key, text)
                self._remove_if_unchanged(key, text)
                del self._homeless[new_key]

    def _remove_if_unchanged(self, key: str, text: str) -> None:
        if self._storage.get(key) == text:
            self._storage.remove(key)

    @property
    def campaigns(self) -> set[str]:
        return {_owner(key) for key in self.keys if not _is_a_games(key)}

    @property
    def games(self) -> set[str]:
        return {_owner(key) for key in self.keys if _is_a_games(key)}

    def texts_of(self, owners: set[str]) -> dict[str, str]:
        return {key: text for key, text in self.texts().items() if _owner(key) in owners}

    def texts(self) -> dict[str, str]:
        return {
            key: self._homeless[key][1] if key in self._homeless else self._storage.get(key) or "" for key in self.keys
        }

    def discard(self) -> None:
        for key in self.keys:
            self._storage.remove(key)
        for key, text in self._homeless.values():
            self._remove_if_unchanged(key, text)
        self._homeless.clear()
        self.refresh()
