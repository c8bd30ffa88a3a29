"""Draws the app's icons from its logo, and takes the README's screenshots: `python -m tools.pictures`."""

import re
from typing import Any, Literal

from playwright.sync_api import Browser, Page, sync_playwright

from tools.browsing import LAPTOP, PHONE, chromium_options
from tools.in_pyodide import ROOT
from tools.relays import served

# The logo stays inside the middle circle that every mask leaves whole.
_ICON = '<body style="margin:0;padding:18%;background:#11201c">{logo}<style>svg{{display:block}}</style>'

_PHONE = {**PHONE, "viewport": {"width": 360, "height": 760}, "device_scale_factor": 2}

# Real dice, so that the pictures show the same faces every time. Only the wight's defence is left to chance.
_MEND = ("Try Tasks", "Dismiss the hints", "Real dice", "Roll", "14", "60", "2")
_JOB = (*_MEND, "Play Old Cog", "Roll", "15", "Real dice")
_EXAMPLE = ("Example games", "Try Second Storey")
_LOCK = (*_EXAMPLE, "Action: Pick a lock", "Effort 2", "Real dice", "Roll", "2", "5", "6", "3", "Real dice")
_STRIKE = ("Dismiss the hints", "Target: River wight 1", "Effort 3", "Real dice", "Roll", "3", "9", "6", "Real dice")
_BALANCE = ("Make your own game", "Copy Lamplighters", "Balance", "Roof runner", "Former tenant")


def _icons(browser: Browser) -> None:
    folder = ROOT / "static/icons"
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.set_content(_ICON.format(logo=(folder / "logo.svg").read_text("utf-8")))
        page.screenshot(path=folder / f"maskable-{side}.png")


def _open(browser: Browser, address: str, size: dict[str, Any], theme: Literal["dark", "light"]) -> Page:
    page = browser.new_page(**size, color_scheme=theme)
    page.goto(address)
    page.locator("html[data-offline]").wait_for(timeout=90_000)
    return page


def _tap(page: Page, *taps: str) -> Page:
    for tap in taps:
        scope = page.get_by_role("dialog") if tap.isdecimal() else page
        named = re.compile(rf"^{tap}\b")
        control = scope.get_by_role("button", name=named).or_(scope.get_by_role("link", name=named))
        control.or_(scope.locator("summary", has_text=named)).first.click()
        page.wait_for_timeout(500)
    return page


def _shoot(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.evaluate("document.querySelectorAll('*').forEach((each) => (each.scrollTop = 0))")
    page.wait_for_timeout(2000)  # for what is worked out after the paint
    page.screenshot(path=ROOT / f"docs/pictures/{name}.png")
    page.close()


def _live_table(browser: Browser, address: str) -> None:
    gm = _open(browser, address, LAPTOP, "dark")
    _tap(gm, "Try Opifex", "Dismiss the hints", "More", "Live table", "Go live")
    invitation = gm.get_by_role("textbox", name="Invitation").input_value()
    player = _tap(_open(browser, invitation, _PHONE, "dark"), "Play as Brannoch")
    _tap(gm, "Play", "Start Boarders in the fog")
    _shoot(_tap(player, *_STRIKE, "Target: River wight 2"), "turn")
    _shoot(_tap(gm, "End turn", "Action: Peck", "Target: River wight 2"), "laptop")


def main() -> None:
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        _icons(browser)
        with served(ROOT / "dist") as site:
            _live_table(browser, site.address)
            _shoot(_tap(_open(browser, site.address, _PHONE, "light"), *_JOB), "job")
            _shoot(_tap(_open(browser, site.address, _PHONE, "dark"), *_LOCK), "outcomes")
            _shoot(_tap(_open(browser, site.address, LAPTOP, "light"), *_BALANCE), "balance")


if __name__ == "__main__":
    main()
