"""Draws the app's icons from its logo, and takes the README's screenshots: `python -m tools.pictures`."""

import re

from playwright.sync_api import Browser, Page, sync_playwright

from tools.browsing import LAPTOP, PHONE, chromium_options, hosted
from tools.in_pyodide import ROOT

# The logo stays inside the middle circle that every mask leaves whole.
_ICON = '<body style="margin:0;padding:18%;background:#11201c">{logo}<style>svg{{display:block}}</style>'

# Real dice, so that the pictures show the same faces every time.
_OPIFEX = ("Try Opifex", "Dismiss the hints", "Real dice", "Effort 2", "Roll", "3", "9", "6", "Real dice")
_TASKS = ("Try Tasks", "Dismiss the hints", "Real dice", "Roll", "14", "60", "2")
_JOB = (*_TASKS, "Play Old Cog", "Roll", "15", "Real dice")
_EXAMPLE = ("Example games", "Try Lamplighters")
_FIGHT = (*_EXAMPLE, "Party", "Take turns", "Play", "Real dice", "Target: Snuffmoth", "Roll", "2", "5")
_BALANCE = ("Make your own game", "Copy Lamplighters", "Balance")


def _icons(browser: Browser) -> None:
    folder = ROOT / "static/icons"
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.set_content(_ICON.format(logo=(folder / "logo.svg").read_text("utf-8")))
        page.screenshot(path=folder / f"maskable-{side}.png")


def _shoot(page: Page, address: str, taps: tuple[str, ...], name: str) -> None:
    page.goto(address)
    page.locator("html[data-offline]").wait_for()
    for tap in taps:
        scope = page.get_by_role("dialog") if tap.isdecimal() else page
        named = re.compile(rf"^{tap}\b")
        control = scope.get_by_role("button", name=named).or_(scope.get_by_role("link", name=named))
        control.or_(scope.locator("summary", has_text=named)).first.click()
        page.wait_for_timeout(500)
    page.wait_for_timeout(2000)  # for what is worked out after the paint
    page.screenshot(path=ROOT / f"docs/pictures/{name}.png")


def main() -> None:
    phone = {**PHONE, "viewport": {"width": 360, "height": 720}, "device_scale_factor": 2}
    shots = [
        ("opifex", phone, "dark", _OPIFEX),
        ("job", phone, "light", _JOB),
        ("fight", phone, "dark", _FIGHT),
        ("laptop", LAPTOP, "dark", _JOB),
        ("balance", LAPTOP, "light", _BALANCE),
    ]
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        _icons(browser)
        with hosted(ROOT / "dist") as site:
            for name, size, theme, taps in shots:
                _shoot(browser.new_page(**size, color_scheme=theme), site.address, taps, name)  # type: ignore[arg-type]


if __name__ == "__main__":
    main()
