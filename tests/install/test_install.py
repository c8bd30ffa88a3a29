"""Installs the last commit as a user would. It needs the package registries, so it has a make target of its own."""

import os
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tools.browsing import PHONE, chromium_options, hosted
from tools.in_pyodide import ROOT

GIT_URL = f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_exports_a_site_that_rolls_and_reloads_offline(source, tmp_path):
    def run(*command, **environment):
        subprocess.run(command, cwd=tmp_path, env={**os.environ, **environment}, check=True)

    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv/bin"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", GIT_URL)
        run(scripts / "pip", "install", *tmp_path.glob("*.whl"), PATH=str(scripts))  # with no Node in sight
    else:
        run(scripts / "pip", "install", GIT_URL)
    run(scripts / "python", "-m", "doctest", ROOT / "docs/library.md")
    run(scripts / "tableside", "export", "site", PATH=str(scripts))

    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        with hosted(tmp_path / "site") as site:
            player = Player(browser.new_page(**PHONE), site.address).visit().tap("Try Opifex", "Roll").go_offline()
        player.reload().has("Body", 6).tap("Roll").has("Body", 5)
        assert player.problems == []
