"""The phone profile, and the measurements made on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright

from tableside.core.table import Table
from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tools.browsing import PHONE, Site, chromium_options

_SLOWDOWN = 4
_NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}
_TAPS = 40
_AROUND_A_TAP_MS = 250


# A measured page is left alone: a locator would load Playwright's own script and listeners into it.
def _wait(page: Page, attribute: str) -> None:
    page.evaluate("attribute => probe.until(attribute)", f"data-{attribute}")


def _tap(page: Page, selector: str) -> float:
    x, y = page.evaluate("selector => probe.aim(selector)", selector)
    page.wait_for_timeout(_AROUND_A_TAP_MS)
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(_AROUND_A_TAP_MS)
    return float(page.evaluate("probe.tap"))


@dataclass(frozen=True)
class Phone:
    """One browser profile that visits one site. Every visit is a new browser process."""

    playwright: Playwright
    site: Site
    profile: Path

    @contextmanager
    def _visit(self, slow: bool = True, offline: bool = False) -> Iterator[Page]:
        self.site.down = offline
        launch = self.playwright.chromium.launch_persistent_context
        with launch(self.profile, **PHONE, **chromium_options()) as context:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            context.set_default_timeout(120_000)
            page = context.pages[0]
            page.wait_for_timeout(1000)  # the browser's own start is not the page's
            tools = context.new_cdp_session(page)
            if slow:
                tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
            if slow and not offline:
                tools.send("Network.enable")
                tools.send("Network.emulateNetworkConditions", _NETWORK)
            page.goto(self.site.address, wait_until="commit")
            _wait(page, "ready")
            yield page

    def first_visit(self) -> float:
        with TemporaryDirectory() as profile, Phone(self.playwright, self.site, Path(profile))._visit() as page:
            return float(page.evaluate("probe.ready"))

    def repeat_visit(self) -> dict[str, float]:
        with self._visit(offline=True) as page:
            page.wait_for_timeout(500)
            return dict(page.evaluate("({ ready: probe.ready, pools: probe.pools })"))

    def cache_rival(self) -> None:
        with self._visit(slow=False) as page:
            page.evaluate("navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)")
            page.reload()
            _wait(page, "ready")

    def install(self, table: Table) -> int:
        """Restores the campaign, and returns the bytes downloaded by the time it works offline."""
        self.site.sent.clear()
        with self._visit(slow=False) as page:
            page.goto(f"{self.site.address}#/data")
            backup = write_backup([Saved(table, 1)]).encode()
            page.locator("#file").set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": backup})
            page.get_by_role("button", name="Import").click()
            _wait(page, "offline")
            page.wait_for_timeout(1000)
        return sum(self.site.sent.values())

    def taps(self) -> dict[str, float]:
        """The 95th percentile of each kind. Six characters take turns, so that all can afford their rolls."""
        times: dict[str, list[float]] = {"a roll": [], "a stepper": [], "a change of character": []}
        with self._visit(offline=True) as page:
            page.wait_for_timeout(2000)
            for count in range(_TAPS):
                stepper = f".stepper [aria-label^={'Decrease' if count % 2 else 'Increase'}]"
                times["a stepper"].append(_tap(page, stepper))
                times["a roll"].append(_tap(page, ".roll"))
                times["a change of character"].append(_tap(page, f".who > :nth-child({(count + 1) % 6 + 1})"))
        return {kind: quantiles(taken, n=20, method="inclusive")[-1] for kind, taken in times.items()}

    def growth(self, warm_up: int, rolls: int) -> dict[str, tuple[float, float]]:
        """Before and after the rolls, once the app's bounded caches have filled."""
        with self._visit(slow=False, offline=True) as page:
            tools = page.context.new_cdp_session(page)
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
                    "Stored, kB": page.evaluate("tableside.storage.used()") / 1000,
                }

            page.goto(f"{self.site.address}#/dice")
            page.get_by_role("heading", name="Dice tray").wait_for()
            before, later = after(warm_up), after(rolls)
        return {name: (before[name], later[name]) for name in before}
