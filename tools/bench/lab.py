"""What a run measures with: servers and phones. All of it is gone when the run ends."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from playwright.sync_api import sync_playwright

from tools.bench.phone import Phone, Profile
from tools.bench.stored import Size, backup
from tools.browsing import hosted

GAMES = ("Opifex", "Tasks")


class Lab:
    def __init__(self, resources: ExitStack) -> None:
        self._resources = resources
        self.scratch = Path(resources.enter_context(TemporaryDirectory()))
        self._playwright = resources.enter_context(sync_playwright())
        self._installed: dict[tuple[Path, str, Size, bool], Phone] = {}

    def profile(self, address: str) -> Profile:
        return Profile(self._playwright, address, Path(mkdtemp(dir=self.scratch)))

    def phone(self, site_folder: Path) -> Phone:
        site = self._resources.enter_context(hosted(site_folder, compress=True))
        return Phone(self.profile(site.address), site)

    def installed(self, checkout: Path, game: str = "Tasks", size: Size = "usual", bypassed: bool = False) -> Phone:
        """A phone that holds that checkout's site for offline use, and a campaign."""
        key = (checkout, game, size, bypassed)
        if key not in self._installed:
            phone = self._installed[key] = self.phone(checkout / "dist")
            phone.bypassed = bypassed
            phone.install(backup(game, size))
        return self._installed[key]
