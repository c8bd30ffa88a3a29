import builtins
import sys

import pytest

from tableside.shell.app import App
from tests.tab import seed_tabs_by

PARTS = {
    "tableside.features.notebook": "notebook",
    "tableside.features.editor": "design",
    "tableside.features.live.protocol": "live",
}


def pytest_itemcollected(item):
    """Of a test that is run with several seeds, only the first counts as quick."""
    if hasattr(item, "callspec") and item.callspec.params.get("seed"):
        item.add_marker("slow")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seed_tabs_by(item.name)


@pytest.fixture
def parts_are_absent_until_ready(monkeypatch):
    """As in a browser, an app cannot import a part that its host has not loaded."""
    real_import = builtins.__import__

    def guarded_import(name, *arguments, **options):
        for part in (part for package, part in PARTS.items() if name.startswith(package)):
            frame = sys._getframe()
            while frame and not isinstance(app := frame.f_locals.get("self"), App):
                frame = frame.f_back
            if frame and app.host.load(part) != "ready":
                raise ModuleNotFoundError(name)
        return real_import(name, *arguments, **options)

    monkeypatch.setattr(builtins, "__import__", guarded_import)
