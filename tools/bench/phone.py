"""The phone profile, and the measurements made on it. A site is driven only by its routes and its controls' names."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import CDPSession, Page, Playwright

from tools.browsing import PHONE, Site, chromium_options

# Six characters take turns, and can afford this many rolls.
MOST_TAPS = 40
_CHARACTERS = 6
_SLOWDOWN = 4
_NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}
_AROUND_A_TAP_MS = 250


# A measured page is left alone: a locator would load Playwright's own script and listeners into it.
def wait(page: Page, attribute: str) -> None:
    page.evaluate("attribute => probe.until(attribute)", f"data-{attribute}")


@cache
def _tools_of(page: Page) -> CDPSession:
    return page.context.new_cdp_session(page)


def _throttle(tools: CDPSession, rate: int) -> None:
    tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def tap(page: Page, name: str, index: int = 0, slowdown: int = _SLOWDOWN) -> float:
    """A throttled page keeps a core busy, so it is throttled only for its own turn."""
    x, y = page.evaluate("([name, index]) => probe.aim(name, index)", [name, index])
    tools = _tools_of(page)
    _throttle(tools, slowdown)
    page.wait_for_timeout(_AROUND_A_TAP_MS)
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(_AROUND_A_TAP_MS)
    taken = float(page.evaluate("probe.tapped()"))
    _throttle(tools, 1)
    return taken


@dataclass
class Profile:
    """One browser profile that visits one address. Every visit is a new browser process."""

    playwright: Playwright
    address: str
    folder: Path

    @contextmanager
    def visit(self, slow: bool = False, slow_network: bool = False) -> Iterator[Page]:
        launch = self.playwright.chromium.launch_persistent_context
        with launch(self.folder, **PHONE, **chromium_options()) as context:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            context.set_default_timeout(120_000)
            page = context.pages[0]
            page.wait_for_timeout(1000)  # the browser's own start is not the page's
            tools = _tools_of(page)
            if slow:
                _throttle(tools, _SLOWDOWN)
            if slow_network:
                tools.send("Network.enable")
                tools.send("Network.emulateNetworkConditions", _NETWORK)
            page.goto(self.address, wait_until="commit")
            wait(page, "ready")
            yield page

    def install(self, backup: bytes) -> None:
        with self.visit() as page:
            page.goto(f"{self.address}#/data")
            chooser = page.locator("input[type=file]")
            chooser.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": backup})
            page.get_by_role("button", name="Import").click()
            wait(page, "offline")
            page.goto(f"{self.address}#/")
            page.wait_for_timeout(1000)


@dataclass
class Phone:
    """A profile with a host of its own, which can be down and counts what it sends."""

    profile: Profile
    site: Site
    downloaded: int = 0  # bytes, by the time it worked offline
    bypassed: bool = False  # its taps never reach the app, which leaves the browser's own share of them

    def visit(self, slow: bool = True, offline: bool = False) -> AbstractContextManager[Page]:
        self.site.down = offline
        return self.profile.visit(slow, slow_network=slow and not offline)

    def first_visit(self) -> float:
        with TemporaryDirectory() as empty, Phone(replace(self.profile, folder=Path(empty)), self.site).visit() as page:
            return float(page.evaluate("probe.ready"))

    def first_roll(self, invitation: str) -> dict[str, float]:
        """A new phone opens the invitation, takes the first free character and rolls, with no pause for thought."""
        with TemporaryDirectory() as empty:
            profile = Profile(self.profile.playwright, f"{self.site.address}#/{invitation}", Path(empty))
            with Phone(profile, self.site).visit() as page:
                return dict(page.evaluate("probe.joinAndRoll()"))

    def repeat_visit(self) -> dict[str, float]:
        with self.visit(offline=True) as page:
            page.wait_for_timeout(500)
            return dict(page.evaluate("({ ready: probe.ready, pools: probe.pools })"))

    def cache_rival(self) -> None:
        with self.visit(slow=False) as page:
            page.evaluate("navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)")
            page.reload()
            wait(page, "ready")

    def install(self, backup: bytes) -> None:
        self.profile.install(backup)
        self.downloaded = sum(self.site.sent.values())

    def growth(self, warm_up: int, rolls: int) -> dict[str, tuple[float, float]]:
        """Before and after the rolls, once the app's bounded caches have filled."""
        with self.visit(slow=False, offline=True) as page:
            tools = _tools_of(page)
            tools.send("Performance.enable")

            def after(times: int) -> dict[str, float]:
                page.evaluate("times => probe.roll(times)", times)
                page.wait_for_timeout(1000)
                tools.send("HeapProfiler.collectGarbage")
                metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
                return {
                    "DOM nodes": metrics["Nodes"],
                    "JavaScript heap, kB": metrics["JSHeapUsedSize"] / 1000,
                    "Python memory, kB": page.evaluate("probe.memory.buffer.byteLength") / 1000,
                    "Stored, kB": page.evaluate("Object.entries(localStorage).flat().join('').length") / 1000,
                }

            page.goto(f"{self.site.address}#/dice")
            page.get_by_role("heading", name="Dice tray").wait_for()
            before, later = after(warm_up), after(rolls)
        return {name: (before[name], later[name]) for name in before}


def taps_in_turns(phones: Sequence[Phone], repeats: int) -> list[dict[str, list[float]]]:
    """For each phone, the times of each kind of tap. Every tap is made on all the phones before the next."""
    times: list[dict[str, list[float]]] = [{} for _ in phones]
    with ExitStack() as visits:
        pages = [visits.enter_context(phone.visit(slow=False, offline=True)) for phone in phones]
        turns = list(zip(pages, times, strict=True))
        for phone, page in zip(phones, pages, strict=True):
            page.evaluate("characters => probe.chooseChecks(characters)", _CHARACTERS)
            if phone.bypassed:
                page.evaluate("probe.bypassTheApp()")
        pages[0].wait_for_timeout(2000)
        for count in range(repeats):
            buttons = {
                "a stepper": ("Increase", 0),
                "a roll": ("Roll", 0),
                "a change of character": ("Play ", (count + 1) % _CHARACTERS),
            }
            for kind, button in buttons.items():
                for page, taken in turns:
                    taken.setdefault(kind, []).append(tap(page, *button))
            turns.reverse()
    return times
