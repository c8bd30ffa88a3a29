"""The whole app without a browser. A test finds controls by name in the markup, as a user would."""

import json
import re
from collections import deque
from functools import cache, lru_cache
from itertools import count
from random import Random

from bs4 import BeautifulSoup

from tableside.saves.files import write_backup
from tableside.saves.game_files import read_game
from tableside.saves.heads import Saved
from tableside.saves.site_games import SiteGames
from tableside.saves.storage import MemoryStorage
from tableside.shell.app import App
from tableside.ui.host import Environment, Network
from tests.examples import EXAMPLES
from tests.inflating import inflated

ADDRESS = "https://gm.example/tableside/"
_seeds = count()


def seed_tabs_by(name):
    """Then a test's dice do not depend on which tests ran before it."""
    global _seeds
    _seeds = (f"{name} {number}" for number in count())


@cache
def examples():
    return SiteGames.of_examples(read_game(file.read_bytes()) for file in EXAMPLES)


class FakeHost:
    def __init__(self, storage, tab_storage, wide):
        self.storage, self.tab_storage, self.wide = storage, tab_storage, wide
        self.unfolded = True  # so that a test sees, and can tap, the rare choices too
        self.tab_name = self.watched_tab = ""
        self.parts = {}  # the state of each that is not ready
        self.clock = 1_800_000_000_000
        self.waiting, self.announced = deque(), []
        self.downloads, self.file_outcome, self.clipboard = [], "downloaded", None

    def environment(self):
        return Environment(ADDRESS, self.wide, unfolded=self.unfolded)

    def site_games(self):
        return examples().text

    def now(self):
        self.clock += 1
        return self.clock

    def local_time(self, at):
        return "2027-01-15 20:00"

    def paint(self, frame, regions, dialog, title):
        self.page = re.sub(
            '<page-region id="region-([^"]+)">', lambda place: str(place[0]) + str(regions[place[1]]), frame
        )
        self.dialog, self.title = dialog, title

    def keep_screen(self, depends_on):
        self.kept = depends_on

    def soon(self, callback):
        self.waiting.append(callback)

    def qr_code(self, text):
        return 1, ""

    def download(self, name, text):
        self.downloads.append((name, text))
        self.soon(lambda: self.answer(json.dumps(["file_left", name, self.file_outcome])))

    def copy(self, text):
        self.clipboard = text

    def announce_turn(self, vibration, sound):
        self.announced.append(("turn", vibration, sound))

    def announce_roll(self, vibration, sound):
        self.announced.append((vibration, sound))

    def load(self, part):
        return self.parts.get(part, "ready")

    def network(self):
        from tools.cipher import Cipher

        assert self.load("live") == "ready"
        return Network(None, Cipher(), (), "")

    def read_site_relay(self, afresh):
        return self.parts.get("site_relay", "ready")

    def watch_tab(self, own, other):
        self.tab_name, self.watched_tab = own, other

    def report(self, error):
        raise error

    def _ignore(self, *arguments):
        pass

    go = keep_offline = apply_preferences = send = print = ask_to_persist = install_update = _ignore


@lru_cache(maxsize=4)
def _parsed(markup):
    """Parsing takes far longer than the app does, and a test looks at one screen many times."""
    return BeautifulSoup(markup, "html.parser")


def _is_control(element):
    """A CSS selector would take many times as long."""
    tag, attributes = element.name, element.attrs
    is_link = tag == "a" and attributes.get("href", "").startswith("#")
    is_option = tag == "option" and "value" in attributes
    return ("data-tap" in attributes or is_link or is_option) and attributes.get("value") != ""


def words(element):
    return " ".join(element.get_text(" ").split())


def name_of(control):
    return control.get("aria-label") or words(control)


class Tab:
    new_host = FakeHost

    def __init__(self, storage=None, route="", wide=False, seed=None, tab_storage=None, **parts):
        self.storage = storage or MemoryStorage()
        self.host = self.new_host(self.storage, tab_storage or MemoryStorage(), wide)
        self.host.parts.update(parts)
        seed = f"tab {next(_seeds)}" if seed is None else seed
        self.app = App(self.host, Random(seed))
        self.host.answer, self.stamp = self.app.handle, 0
        self.app.start(route)
        self._settle()

    @classmethod
    def trying(cls, game, **options):
        return cls(**options).tap(f"Try {game}")

    @classmethod
    def holding(cls, history, **options):
        return cls(route="data", **options).open_file(write_backup([Saved(history, 1)]).encode()).tap("Import")

    def reloaded(self, **parts):
        tab_storage = MemoryStorage(self.host.tab_storage.texts)
        return Tab(self.storage, self.app.navigation.route.path, tab_storage=tab_storage, **parts)

    def loaded(self, **parts):
        """News of a part that was slow, as in `Tab(design="coming").loaded(design="failed")`."""
        self.host.parts.update(parts)
        return self.send('["redraw"]')

    def _settle(self):
        while self.host.waiting:
            self.host.waiting.popleft()()
        return self

    def send(self, action, *arguments, attachment=None, after_ms=1000):
        self.stamp += after_ms
        name, *own = json.loads(action)
        self.app.handle(json.dumps([name, *arguments, *own]), self.stamp, attachment)
        return self._settle()

    def go(self, route):
        return self.send('["arrive"]', route)

    @property
    def screen(self):
        return _parsed(self.host.dialog or self.host.page)

    @property
    def controls(self):
        return [each for each in self.screen.find_all() if _is_control(each)]

    def use(self, control):
        if control.name == "a":
            return self.go(control["href"])
        if control.get("aria-disabled"):
            return self
        return self.send(control.get("data-tap") or control["value"], *([""] if control.get("data-with") else []))

    def tap(self, *names):
        """The first control with exactly that name, or else the first whose name starts so."""
        for name in map(str, names):
            named = [control for control in self.controls if name_of(control).startswith(name)]
            assert named, f"No {name!r} among {[name_of(control) for control in self.controls]}"
            self.use(next((control for control in named if name_of(control) == name), named[0]))
        return self

    def field(self, label):
        screen = self.screen
        return screen.find(id=screen.find("label", string=label)["for"])

    def type(self, label, text):
        return self.send(self.field(label)["data-change"], text)

    def open_file(self, raw, field="file"):
        return self.send(self.screen.find(id=field)["data-file"], len(raw), attachment=raw)

    def archive(self):
        """Downloads the archive, and shows the app that file."""
        return self.tap("Download the archive").open_file(self.host.downloads[-1][1].encode(), "archive")

    def exported(self, secrets=False):
        """The whole log as Markdown. It ends on the log."""
        self.go("log").tap("Recap", "Whole log", *["Secrets"] * secrets, "File").go("log")
        return self.host.downloads[-1][1]

    def paste(self, text):
        return self.go("data").send('["open_pasted"]', text)

    def share(self, button="Share"):
        link = self.tap(button).field("Link")["value"]
        self.tap("Close")
        return link

    @property
    def text(self):
        return words(self.screen)

    @property
    def status(self):
        return words(self.screen.find(role="status"))

    @property
    def sums(self):
        """The part of the last result that reads the same from every seat."""
        return words(self.screen.select_one("#status .dice")), words(self.screen.select_one("#status .details"))

    @property
    def alerts(self):
        return " ".join(map(words, self.screen.find_all(role="alert")))

    @property
    def meters(self):
        return [int(meter["aria-valuenow"]) for meter in self.screen.find_all(role="meter")]

    @property
    def history(self):
        return self.app.campaign.history

    @property
    def all_stored(self):
        return inflated(self.storage.texts)

    @property
    def names(self):
        return [character.name for character in self.history.campaign.characters]
