"""All the campaigns on this device. Each has its own keys, so one bad campaign leaves the others alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tableside.core.live.table import Table
from tableside.saves.heads import Saved
from tableside.saves.quarantine import Quarantine
from tableside.saves.scope import Scope
from tableside.saves.storage import HEAD, SPARE, Storage, StorageError, is_blocked
from tableside.saves.stored import StoredCampaign, save_together


class Store:
    def __init__(self, storage: Storage, now: Callable[[], int], new_id: Callable[[], str], app: str = "") -> None:
        self._scope = Scope(storage, app)
        self.quarantine = Quarantine(storage, self._scope)
        self._storage = storage
        self._now = now
        self._new_id = new_id
        self._campaigns: dict[str, StoredCampaign] = {}

    def stored(self, campaign_id: str) -> StoredCampaign:
        """Up to date with what other tabs have written."""
        if campaign_id not in self._campaigns:
            self._campaigns[campaign_id] = StoredCampaign(self._storage, self.quarantine, self._scope, campaign_id)
        self._campaigns[campaign_id].refresh()
        return self._campaigns[campaign_id]

    def ids(self) -> list[str]:
        stored = {key.removeprefix(prefix) for prefix in (HEAD, SPARE) for key in self._storage.keys(prefix)}
        return sorted(stored | {stored.id for stored in self._campaigns.values() if stored.unsaved})

    def open(self, campaign_id: str) -> Table | None:
        saved = self.stored(campaign_id).saved if campaign_id else None
        return saved.history if saved and not saved.deleted else None

    def campaigns(self, deleted: bool = False) -> list[Saved]:
        """The most recently played first. A throwaway table is none of them."""
        found = (self.stored(campaign_id).saved for campaign_id in self.ids())
        listed = (saved for saved in found if saved and saved.deleted == deleted and not saved.history.trial_of)
        return sorted(listed, key=lambda saved: -saved.at)

    def is_free(self, campaign_id: str) -> bool:
        return not self.stored(campaign_id).saved and not self.is_reserved(campaign_id)

    def is_reserved(self, campaign_id: str) -> bool:
        """Whether a campaign that arrives with this id must take another."""
        stored = self.stored(campaign_id)
        return stored.too_new or stored.foreign or bool(stored.saved and stored.saved.history.trial_of)

    def foreign(self) -> list[StoredCampaign]:
        """What other apps on this origin have stored."""
        return [stored for stored in map(self.stored, self.ids()) if stored.foreign]

    def save(self, history: Table, at: int | None = None, deleted: bool = False) -> Table:
        """Never fails: see `unsaved`. Returns the history as it is now held."""
        stored = self._campaigns.get(history.campaign.id) or self.stored(history.campaign.id)
        stored.save(Saved(history, self._now() if at is None else at, deleted), self._new_id())
        assert stored.saved
        return stored.saved.history

    def save_all(self, saves: Sequence[Saved]) -> None:
        """All of them fit, or it raises `StorageError` and nothing changes. With no storage at all, memory serves."""
        placed = [(self.stored(saved.history.campaign.id), saved) for saved in saves]
        if is_blocked(self._storage):
            for stored, saved in placed:
                stored.save(saved, self._new_id())
        else:
            save_together(self._storage, placed, self._new_id())

    def archive(self, history: Table, evening: int) -> None:
        """Removes the entries before this evening. Raises `StorageError` if that can free no room, and needs some."""
        shorter = Saved(replace(history, log=history.log.since(evening)), self._now())
        try:
            self.save_all([shorter])
        except StorageError:
            stored = self.stored(history.campaign.id)
            if not stored.shed_before(evening):
                raise
            stored.save(shorter, self._new_id())
        self.retry()

    def retry(self) -> None:
        """Tries again to save what storage has refused."""
        for stored in self._campaigns.values():
            if (stored.unsaved or stored.upgrade_refused) and not stored.refresh() and stored.saved:
                if stored.unsaved:
                    stored.save(stored.saved, self._new_id())
                else:
                    stored.upgrade(self._new_id())

    @property
    def not_upgraded(self) -> list[Saved]:
        return [stored.saved for stored in self._campaigns.values() if stored.upgrade_refused and stored.saved]

    @property
    def unsaved(self) -> bool:
        return any(stored.unsaved for stored in self._campaigns.values())

    @property
    def holds_too_new(self) -> bool:
        return any(stored.too_new for stored in self._campaigns.values())
