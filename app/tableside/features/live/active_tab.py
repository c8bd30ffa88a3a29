"""One tab speaks for a device at a live table: the one that was used last."""

from collections.abc import Callable
from dataclasses import dataclass

from tableside.saves.device import DeviceStore
from tableside.saves.storage import LIVE


@dataclass
class ActiveTab:
    device: DeviceStore
    tab: str
    now: Callable[[], int]

    def _key(self, campaign_id: str) -> str:
        return f"{LIVE}{campaign_id}:speaker"

    def _read(self, campaign_id: str) -> tuple[str, int]:
        match self.device.read(self._key(campaign_id)):
            case [str(tab), int(stamp)]:
                return tab, stamp
        return "", 0

    def is_any_tab(self, campaign_id: str) -> bool:
        return bool(self._read(campaign_id)[0])

    def is_this_tab(self, campaign_id: str) -> bool:
        return self._read(campaign_id)[0] == self.tab

    def name(self, campaign_id: str) -> str:
        """What the tab that speaks for that campaign answers to."""
        return f"{campaign_id} {self._read(campaign_id)[0]}"

    def claim(self, campaign_id: str) -> None:
        self._give_to(self.tab, campaign_id)

    def stop(self, campaign_id: str) -> None:
        self._give_to("", campaign_id)

    def _give_to(self, tab: str, campaign_id: str) -> None:
        active_tab, stamp = self._read(campaign_id)
        if active_tab != tab:
            self.device.write(self._key(campaign_id), [tab, stamp])

    def stamp(self, campaign_id: str) -> int:
        """Higher than the last, even if the clock has been set back."""
        tab, last = self._read(campaign_id)
        stamp = max(last + 1, self.now())
        self.device.write(self._key(campaign_id), [tab, stamp])
        return stamp
