"""Someone using the built site, who finds things by their roles and names."""

import re

from playwright.sync_api import expect

_DOUBLE_TAP_MS = 410


class Player:
    def __init__(self, page, address, problems=None):
        self.page, self.address = page, address
        self.problems = [] if problems is None else problems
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
        for name in names:
            if name == "Roll":
                self.page.wait_for_timeout(_DOUBLE_TAP_MS)
            control = self.control(name)
            target = control.get_attribute("href")
            control.click()
            if target:
                self.page.evaluate("new Promise(requestAnimationFrame)")
        return self

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True).first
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

    def store(self, texts):
        self.page.evaluate("texts => Object.assign(localStorage, texts)", texts)
        return self
