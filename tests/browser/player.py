"""Someone using the built site, who finds things by their roles and names."""

import math
import re
import time

from playwright.sync_api import expect

from tests.inflating import inflated

_DOUBLE_TAP_S = 0.41
_TOGGLE = "(fold) => new Promise((done) => ((fold.ontoggle = () => done()), (fold.open = !fold.open)))"
_FINGER_PX = 32


class Player:
    def __init__(self, page, address, problems=None):
        self.page, self.address = page, address
        self.problems = [] if problems is None else problems
        self._last_tap, self._tapped_at = (None, (math.inf, math.inf)), {}
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._logged)
        page.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.problems.append(message.text)

    def _requested(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.problems.append(f"Request outside the site: {request.url}")

    def until(self, state):
        self.page.locator(f"html[data-{state}]").wait_for()
        return self

    def visit(self, address=None):
        self.page.goto(address or self.address)
        return self.until("ready")

    def reload(self):
        self.page.reload()
        return self.until("ready")

    def new_tab(self):
        return Player(self.page.context.new_page(), self.address, self.problems).visit()

    def go(self, route):
        self.page.evaluate(
            """hash => location.hash === hash || new Promise((arrived) => {
                 addEventListener("hashchange", () => arrived(), { once: true });
                 location.hash = hash;
               })""",
            f"#/{route}",
        )
        return self

    def resize(self, viewport, text_size=""):
        """The app draws again for its new width before the next frame ends."""
        self.page.set_viewport_size(viewport)
        self.page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        return self

    def until_kept(self, file):
        """Until the offline cache holds a file that is fetched only when wanted."""
        kept = """async (file) => {
          while (!(await caches.match(`${document.documentElement.dataset.build}/${file}`, { ignoreVary: true })))
            await new Promise((later) => setTimeout(later, 100));
          document.documentElement.dataset.kept = file;
        }"""
        self.page.evaluate(f"(file) => void ({kept})(file)", file)
        self.page.locator(f"html[data-kept='{file}']").wait_for()
        return self

    def go_offline(self):
        """The HTTP cache could stand in for a missing service worker, so it is cleared."""
        self.until("offline").page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.page.context.set_offline(True)
        return self

    def control(self, name):
        """The first button or link with that name, or whose name starts with those words."""
        dialog = self.page.locator("dialog[open]")
        scope = dialog if dialog.count() else self.page
        pattern = re.compile(f"^{re.escape(str(name))}(?!\\w)".replace("/", r"\/"))
        return scope.get_by_role("button", name=pattern).or_(scope.get_by_role("link", name=pattern)).first

    def tap(self, *names):
        """Each tap is meant, so one that could pass for half of a double tap waits."""
        for name in names:
            control, (last_name, last_spot) = self.control(name), self._last_tap
            self._unfold(control)
            spot = self.spot(name)
            rival = last_name if math.dist(spot, last_spot) < _FINGER_PX else name
            if (left := self._tapped_at.get(rival, -math.inf) + _DOUBLE_TAP_S - time.monotonic()) > 0:
                self.page.wait_for_timeout(left * 1000)
            control.click()
            self._last_tap, self._tapped_at[name] = (name, spot), time.monotonic()
        return self

    def _unfold(self, wanted):
        """Looks in the screen's fold for a control that is not in sight, and leaves it open if it is there."""
        folded = self.page.locator("[data-ready] details.fold:not([open])")
        if folded.count() and not wanted.count() and not self.page.locator("dialog[open]").count():
            fold = folded.element_handle()
            fold.evaluate(_TOGGLE)
            if not wanted.count():
                fold.evaluate(_TOGGLE)

    def tap_fast(self, *spots, apart=0.15):
        """The taps are stamped `apart` seconds apart, however busy the machine is."""
        self.page.wait_for_timeout(_DOUBLE_TAP_S * 1000)
        mouse, start = self.page.context.new_cdp_session(self.page), time.time()
        for count, (x, y) in enumerate(spots):
            tap = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": start + count * apart}
            for half in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": half, **tap})
            self.page.wait_for_timeout(apart * 1000)
        self.page.wait_for_timeout(_DOUBLE_TAP_S * 1000)
        return self

    def double_tap(self, name):
        x, y = self.spot(name)
        return self.tap_fast((x, y), (x + 3, y - 2))

    def spot(self, name):
        """The middle of a control, once it is in sight."""
        return self.control(name).evaluate(
            """(control) => {
                 control.scrollIntoView({ block: "nearest", inline: "nearest" });
                 const { x, y, width, height } = control.getBoundingClientRect();
                 return [x + width / 2, y + height / 2];
               }"""
        )

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True).first
        self._unfold(field)
        field.fill(text)
        field.blur()
        return self

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return download.value.path().read_bytes()

    def open_file(self, raw):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": raw}
        self.go("data").page.locator("input[type=file]").set_input_files(file)
        return self

    def share(self, button="Share"):
        link = self.tap(button).page.get_by_role("textbox", name="Link").input_value()
        self.tap("Close")
        return link

    def sees(self, *texts, within="#app"):
        for text in texts:
            expect(self.page.locator(within).first).to_contain_text(text)
        return self

    def result(self, *texts):
        return self.sees(*texts, within="[role=status]")

    def alert(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()
        return self

    def has(self, meter, value):
        expect(self.page.get_by_role("meter", name=meter).first).to_have_attribute("aria-valuenow", str(value))
        return self

    @property
    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    @property
    def all_stored(self):
        return inflated(self.stored)

    def store(self, texts):
        self.page.evaluate("texts => Object.assign(localStorage, texts)", texts)
        return self
