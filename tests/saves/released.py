"""What earlier releases stored. The files in fixtures/ are never edited."""

import json
from pathlib import Path

from tests.tab import MemoryStorage, Tab

FIXTURES = Path(__file__).with_name("fixtures")
CAMPAIGNS = ["Every Opifex move", "Every Tasks move"]


def fixture(name):
    return (FIXTURES / f"1-full-{name}").read_bytes()


def stored():
    return Tab(MemoryStorage(json.loads(fixture("store.json"))))


def stored_and_reloaded():
    return stored().reloaded()


def restored():
    return Tab(route="data").open_file(fixture("backup.json")).tap("Import")


def log_lines(tab):
    markdown = tab.exported(secrets=True)
    return [line for line in markdown.splitlines() if line]
