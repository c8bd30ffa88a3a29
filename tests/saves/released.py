"""What earlier releases stored. The files in fixtures/ are never edited."""

import json
from functools import cache
from pathlib import Path

import pytest

from tableside.saves import formats
from tests.tab import MemoryStorage, Tab

FIXTURES = Path(__file__).with_name("fixtures")
CAMPAIGNS = ["Every Opifex move", "Every Tasks move"]


each_format = pytest.mark.parametrize("version", range(3, formats.CAMPAIGNS.current + 1))


def full_file(version, name):
    return (FIXTURES / f"{version}-{name}.json").read_bytes()


@cache
def full_fixture(version, name):
    return json.loads(full_file(version, name))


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
