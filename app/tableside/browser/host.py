"""The browser as the app's host. `page` is the object that static/js/page/page.js provides."""

import json
import sys
import traceback
from collections import deque
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, cast

from tableside.browser.functions import Functions
from tableside.browser.live import BrowserCipher, BrowserLine
from tableside.browser.storage import BrowserStorage
from tableside.ui.host import Environment, Network, Part, PartState


@lru_cache(maxsize=1)
def _environment(text: str) -> Environment:
    return Environment(**json.loads(text))


def find_modules_in(archive: str) -> None:
    """A part's modules belong to packages that have been imported already, from another archive."""
    for name, package in list(sys.modules.items()):
        if name.partition(".")[0] == "tableside" and hasattr(package, "__path__"):
            package.__path__.append(f"{archive}/{name.replace('.', '/')}")


class BrowserHost:
    """JavaScript keeps nothing of ours but strings and numbers, so there are no proxies to leak."""

    def __init__(self, page: Any) -> None:
        self._page = Functions(page)
        self._waiting: deque[Callable[[], object]] = deque()
        self._frame = ""
        self._regions: Mapping[str, str] = {}
        self.storage = BrowserStorage(page.storage)
        self.tab_storage = BrowserStorage(page.tabStorage)

    def environment(self) -> Environment:
        return _environment(self._page.environment())

    def site_games(self) -> str:
        return str(self._page.siteGames())

    def now(self) -> int:
        return int(self._page.now())

    def local_time(self, at: int) -> str:
        return str(self._page.localTime(float(at)))

    def paint(self, frame: str, regions: Mapping[str, str], dialog: str, title: str) -> None:
        """Hands over only what the page does not have yet."""
        changed = {name: markup for name, markup in regions.items() if markup != self._regions.get(name)}
        news = json.dumps([None if frame == self._frame else frame, changed, dialog, title], ensure_ascii=False)
        self._frame, self._regions = frame, regions
        # Pyodide hands over a string one character at a time, which is slow for a whole page.
        self._page.paint(news.encode(errors="replace"))

    def keep_screen(self, depends_on: list[str]) -> None:
        self._page.keepScreen(json.dumps(depends_on))

    def go(self, route: str, replace: bool) -> None:
        self._page.go(route, replace)

    def soon(self, callback: Callable[[], object]) -> None:
        self._waiting.append(callback)
        self._page.wakeSoon()

    def wake(self) -> None:
        self._waiting.popleft()()

    def apply_preferences(self, theme: str, awake: bool) -> None:
        self._page.applyPreferences(theme, awake)

    def announce_roll(self, vibration: bool, sound: bool) -> None:
        self._page.announceRoll(vibration, sound)

    def announce_turn(self, vibration: bool, sound: bool) -> None:
        self._page.announceTurn(vibration, sound)

    def qr_code(self, text: str) -> tuple[int, str]:
        side, path = json.loads(self._page.qrCode(text))
        return side, path

    def download(self, name: str, content: str | bytes) -> None:
        self._page.saveFile(name, content if isinstance(content, str) else content.decode("latin-1"))

    def copy(self, text: str) -> None:
        self._page.copyText(text)

    def send(self, title: str, link: str) -> None:
        self._page.shareLink(title, link)

    def load(self, part: Part) -> PartState:
        archive = f"/{part}.zip"
        if archive not in sys.path:
            if isinstance(fetched := self._page.part(part), str):
                return cast(PartState, fetched)
            with open(archive, "wb") as file:  # noqa: PTH123 (the site leaves out pathlib)
                fetched.to_file(file)
            sys.path.append(archive)
            find_modules_in(archive)
        return "ready"

    def keep_offline(self, part: Part) -> None:
        self._page.keepPart(part)

    def network(self) -> Network:
        live = self._page.live
        site = live.site
        relays = tuple(json.loads(site.relays))
        line, cipher = BrowserLine(live.line), BrowserCipher(live.cipher)
        return Network(line, cipher, relays, site.address, site.community, site.communityRunBy)

    def read_site_relay(self, afresh: bool) -> PartState:
        return cast(PartState, self._page.live.readSiteRelay(afresh))

    def watch_tab(self, own: str, other: str) -> None:
        self._page.watchTab(own, other)

    def print(self) -> None:
        self._page.print()

    def ask_to_persist(self) -> None:
        self._page.askToPersist()

    def install_update(self) -> None:
        self._page.installUpdate()

    def report(self, error: Exception) -> None:
        self._page.report("".join(traceback.format_exception(error)))
