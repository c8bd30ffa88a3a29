"""The settings of this device, which all its tabs share."""

from dataclasses import replace

from tableside.saves.device import Device, DeviceStore
from tableside.saves.storage import DEVICE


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

    def next_hint(self, campaign_id: str, hints: int) -> None:
        if campaign_id == self.device.sample and self.device.sample_rolls < hints:
            self.change(replace(self.device, sample_rolls=self.device.sample_rolls + 1))

    @property
    def gm(self) -> bool:
        return self.device.audience == "gm"
