"""Browser profiles that are lent to one test after another. Each holds the cached site and Python's snapshot, so it
starts as a returning player's does, several times as fast as a first visit."""

from collections import defaultdict
from contextlib import contextmanager

from tools.browsing import LAPTOP, PHONE


def new_profile(browser, **options):
    profile = browser.new_context(reduced_motion="reduce", **options)
    profile.set_default_timeout(60_000)
    return profile


class WarmProfiles:
    OPTIONS = frozenset({"viewport", "is_mobile", "has_touch", "color_scheme", "permissions"})

    def __init__(self, browser, address):
        self._browser, self.address = browser, address
        self._idle = defaultdict(list)

    @contextmanager
    def page(self, viewport, is_mobile=False, has_touch=False, color_scheme=None, permissions=()):
        """A new page in a profile that has nothing saved, and that nobody else is using."""
        idle = self._idle[is_mobile, has_touch]
        profile = idle.pop() if idle else self._warmed(is_mobile, has_touch)
        if permissions:
            profile.grant_permissions(permissions)
        page = profile.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        yield page
        self._clear(profile)
        idle.append(profile)

    def _warmed(self, is_mobile, has_touch):
        viewport = (PHONE if is_mobile else LAPTOP)["viewport"]
        profile = new_profile(self._browser, viewport=viewport, is_mobile=is_mobile, has_touch=has_touch)
        page = profile.new_page()
        page.goto(self.address)
        page.locator("html[data-offline]").wait_for()
        self._clear(profile)
        return profile

    def _clear(self, profile):
        """The first page stays open, away from the app, to clear the storage."""
        profile.set_offline(False)
        profile.clear_permissions()
        store, *others = profile.pages
        # The app writes as it is left, which closing a page does not wait for.
        for page in (store, *others):
            page.goto(f"{self.address}icons/logo.svg")
        for page in others:
            page.close()
        store.evaluate("localStorage.clear()")
