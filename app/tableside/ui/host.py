"""What the app asks of the page around it. The browser is one host; the tests have another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from tableside.core.live.wire import Cipher, Line
from tableside.saves.storage import Storage


@dataclass(frozen=True)
class Environment:
    address: str = ""  # of the app, with no fragment
    wide: bool = False
    can_send: bool = False
    can_stay_awake: bool = False
    can_vibrate: bool = False
    can_work_offline: bool = False
    offline_ready: bool = False
    offline_failed: bool = False
    update_ready: bool = False
    persistent: bool = False
    installed: bool = False  # on the home screen
    unfolded: bool = False  # More choices is open


FileOutcome = Literal["shared", "downloaded", "cancelled", "unsure"]
Part = Literal["live", "design", "notebook"]
PartState = Literal["ready", "coming", "failed"]


class Network(NamedTuple):
    """What the page has for a live table."""

    line: Line
    cipher: Cipher
    relays: tuple[str, ...]  # the site's own
    address: str  # at which other devices find the site, if that is not the page's
    community: str = ""  # the address of the community relay, if the site offers it
    community_run_by: str = ""


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage:
        """Lasts through a reload, and no other tab sees it."""

    def environment(self) -> Environment: ...

    def site_games(self) -> str:
        """The text of the page's `SiteGames`."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def local_time(self, at: int) -> str:
        """As `2026-03-14 19:05`."""

    def paint(self, frame: str, regions: Mapping[str, str], dialog: str, title: str) -> None:
        """The page is the frame, with each of its regions filled in by name."""

    def keep_screen(self, depends_on: list[str]) -> None:
        """Keeps the painted page for the next start, valid while these keys are unchanged. No keys: keep none."""

    def go(self, route: str, replace: bool) -> None: ...

    def soon(self, callback: Callable[[], object]) -> None:
        """After the next paint, and after any tap that is waiting."""

    def apply_preferences(self, theme: str, awake: bool) -> None: ...

    def announce_roll(self, vibration: bool, sound: bool) -> None:
        """Once its result is painted."""

    def announce_turn(self, vibration: bool, sound: bool) -> None:
        """The turn has come to this device's player."""

    def qr_code(self, text: str) -> tuple[int, str]:
        """The side in modules, and an SVG path of the dark ones."""

    def download(self, name: str, content: str | bytes) -> None:
        """Only a zip is bytes. Through the share sheet, where there is one. Answers with the `file_left` event."""

    def copy(self, text: str) -> None:
        """Answers with the `copied` event."""

    def send(self, title: str, link: str) -> None: ...

    def load(self, part: Part) -> PartState:
        """Once it is ready, its modules can be imported. A change of state is announced by the `redraw` event."""

    def keep_offline(self, part: Part) -> None:
        """Has it fetched now, for a `load` that may come when there is no signal."""

    def network(self) -> Network:
        """Only once the live part is ready."""

    def read_site_relay(self, afresh: bool) -> PartState:
        """Asks the site for its relay, or tells how the last asking went. If ready, `network` has the answer."""

    def watch_tab(self, own: str, other: str) -> None:
        """This tab answers to one name, and the `tab_gone` event says when no tab answers to the other."""

    def print(self) -> None: ...

    def ask_to_persist(self) -> None: ...

    def install_update(self) -> None: ...

    def report(self, error: Exception) -> None:
        """For developers; users never see it."""
