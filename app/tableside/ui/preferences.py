"""The settings of this device, which all its tabs share."""

from dataclasses import replace

from tableside.saves.device import Device, DeviceStore
from tableside.saves.storage import DEVICE

_EVENINGS_REMEMBERED = 20


class Preferences:
    def __init__(self, store: DeviceStore) -> None:
        self._store = store
        self.device = store.device()
        self.key = store.place_of(DEVICE)

    def refresh(self) -> None:
        self.device = self._store.device()

    def change(self, device: Device) -> None:
        self.device = device
        self._store.write(DEVICE, device)

    def begin_hints(self, campaign_id: str) -> None:
        self.change(replace(self.device, sample=campaign_id, sample_rolls=0))

    def hint_due(self, campaign_id: str, invited: bool) -> int | None:
        """Newcomers arrive by a sample or by an invitation, and are shown each hint once."""
        has_hints = (invited or campaign_id == self.device.sample) and not self.device.hints_dismissed
        return self.device.sample_rolls if has_hints else None

    def next_hint(self, campaign_id: str, invited: bool, hints: int) -> None:
        if (due := self.hint_due(campaign_id, invited)) is not None and due < hints:
            self.change(replace(self.device, sample_rolls=due + 1))

    def is_caught_up(self, campaign_id: str, evening: int) -> bool:
        return evening == 1 or f"{campaign_id}:{evening}" in self.device.caught_up.split()

    def catch_up(self, campaign_id: str, evening: int) -> None:
        if not self.is_caught_up(campaign_id, evening):
            marks = [*self.device.caught_up.split(), f"{campaign_id}:{evening}"]
            self.change(replace(self.device, caught_up=" ".join(marks[-_EVENINGS_REMEMBERED:])))

    @property
    def gm(self) -> bool:
        return self.device.audience == "gm"
