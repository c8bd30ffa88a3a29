"""Looking after the store: checking it once the app is up, and watching its room and its backups."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from tableside.core.basics.errors import RuleError
from tableside.saves.shelf import Shelf
from tableside.saves.storage import QUOTA, SETUP
from tableside.saves.store import Store
from tableside.saves.stored import StoredCampaign
from tableside.saves.strays import find_strays
from tableside.ui.host import Host
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.preferences import Preferences

_SHORT_OF_ROOM = 0.8
_HOUR_MS = 60 * 60 * 1000
_DUE_MS = 5 * 24 * _HOUR_MS
_AN_EVENING, _AN_EVENING_MS = 40, 3 * _HOUR_MS  # in log entries, and in time


@dataclass
class Housekeeping:
    host: Host
    store: Store
    shelf: Shelf
    campaign: OpenCampaign
    preferences: Preferences
    new_id: Callable[[], str]
    room_is_short: bool = False

    def audit(self, schedule: Callable[[Callable[[], object]], None]) -> None:
        """One campaign or game at a time, so that taps get through."""
        suspects: set[str] = set()

        def begin() -> None:
            suspects.update(find_strays(self.store, self.host.storage))
            check(self.store.ids())
            for design_id in self.shelf.ids():
                schedule(partial(self._audit_game, design_id))

        def check(waiting: list[str]) -> None:
            if waiting:
                schedule(partial(check, waiting[1:]))
                self._audit_campaign(waiting[0])
            else:
                self._remove_strays(suspects)
                for stored in map(self.store.stored, self.store.ids()):
                    if not self._may_be_an_own_apps(stored):
                        stored.upgrade(self.new_id())
                self.measure_room()
            with suppress(RuleError):
                self.campaign.catch_up()

        schedule(begin)

    def _may_be_an_own_apps(self, stored: StoredCampaign) -> bool:
        """Then the plain app upgrades it only by playing it, since that app may still be of an older release."""
        if self.shelf.site.own or not stored.saved:
            return False
        book = stored.saved.history.campaign.book
        return bool(stored.apps or (book and not self.shelf.book_called(book.name, book.base)))

    def _remove_strays(self, suspects: set[str]) -> None:
        """Only what was a stray at the first look too: another tab may have been half-way through a save."""
        for key in suspects and suspects & find_strays(self.store, self.host.storage):
            self.host.storage.remove(key)

    def _audit_campaign(self, campaign_id: str) -> None:
        stored = self.store.stored(campaign_id)
        if self._is_abandoned(stored):
            stored.purge()
        stored.audit(self.new_id())
        if stored.saved:
            present = {character.id for character in stored.saved.history.campaign.characters}
            for key in self.host.storage.keys(f"{SETUP}{campaign_id}:"):
                if key.rpartition(":")[2] not in present:
                    self.host.storage.remove(key)

    def _is_abandoned(self, stored: StoredCampaign) -> bool:
        """A throwaway table whose tab was closed."""
        saved = stored.saved
        if saved is None or not saved.history.trial_of:
            return False
        return stored.id != self.campaign.id and self.host.now() - saved.at > 24 * _HOUR_MS

    def _audit_game(self, design_id: str) -> None:
        self.shelf.stored(design_id).audit()

    def measure_room(self) -> int:
        """Characters left."""
        used = self.host.storage.used()
        self.room_is_short = used > _SHORT_OF_ROOM * QUOTA
        return max(0, QUOTA - used)

    @property
    def last_saved(self) -> int:
        """When the open campaign last changed, here or in another tab."""
        saved = self.store.stored(self.campaign.id).saved
        return saved.at if saved else 0

    def note_restored(self, campaign_ids: Iterable[str]) -> None:
        device = replace(self.preferences.device, restored=self.host.now(), restored_ids=" ".join(campaign_ids))
        self.preferences.change(device)

    @property
    def last_in_a_file(self) -> int:
        """When the open campaign was last known to be in a backup, whether by making one or by restoring it. Or 0."""
        device = self.preferences.device
        return max(device.backed_up, device.restored if self.campaign.id in device.restored_ids.split() else 0)

    @property
    def backup_is_due(self) -> bool:
        """Safari may clear a site after seven days without a visit, so the advice cannot wait for the next week."""
        device, campaign = self.preferences.device, self.campaign
        if not self.preferences.gm or campaign.guest or campaign.trial_of:
            return False
        if at := self.last_in_a_file:
            return self.host.now() - at > _DUE_MS
        has_played = campaign.stored.campaign.evening > 1 or len(campaign.stored.log) >= _AN_EVENING
        return has_played or 0 < device.first_used < self.host.now() - _AN_EVENING_MS
