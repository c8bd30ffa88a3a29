"""Installs the last commit as a user would. It needs the package registries, so it has a make target of its own."""

import json
import os
import signal
import subprocess
import sys
import venv
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.serving.device import TABLE, Device
from tests.serving.sites import get
from tools.browsing import PHONE, chromium_options, hosted
from tools.in_pyodide import ROOT

GIT_URL = f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module", params=["wheel", "git"])
def scripts(request, tmp_path_factory):
    """The folder of commands of a new environment, with Tableside installed."""
    folder = tmp_path_factory.mktemp(request.param)

    def run(*command, **environment):
        subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": "", **environment}, check=True)

    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv/bin"
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", GIT_URL)
        run(scripts / "pip", "install", *folder.glob("*.whl"), PATH=str(scripts))  # with no Node in sight
    else:
        run(scripts / "pip", "install", GIT_URL)
    return scripts


@pytest.fixture
def page():
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        yield browser.new_page(**PHONE)


def test_the_library_runs_its_examples(scripts):
    subprocess.run([scripts / "python", "-m", "doctest", ROOT / "docs/library.md"], env={}, cwd=ROOT, check=True)


@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_it_holds_the_base_games_and_checks_them(scripts, base):
    [file] = scripts.parent.glob(f"lib/*/site-packages/tableside/games/{base}/{base}.json")
    subprocess.run([scripts / "tableside", "check", file], env={}, check=True)


def test_it_exports_a_site_that_rolls_and_reloads_offline(scripts, page, tmp_path):
    subprocess.run([scripts / "tableside", "export", tmp_path], env={}, check=True)
    assert "community" in json.loads((tmp_path / "relay.json").read_bytes())
    with hosted(tmp_path) as site:
        player = Player(page, site.address).visit().tap("Try Opifex", "Roll").go_offline()
    player.reload().has("Body", 6).tap("Roll").has("Body", 5)
    assert player.problems == []


def test_it_exports_a_game_as_its_own_app(scripts, tmp_path):
    command = [scripts / "tableside", "export", "--game", ROOT / "examples/lamplighters.json", tmp_path]
    subprocess.run(command, env={}, check=True)
    assert json.loads((tmp_path / "manifest.webmanifest").read_bytes())["name"] == "Lamplighters"


def test_it_serves_the_site_and_a_relay_and_stops_quietly(scripts, page):
    command = [scripts / "tableside", "serve", "--port", "0"]
    with subprocess.Popen(command, env={}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = server.stdout.readline().split()[3]
            port = urlsplit(address).port
            assert Player(page, address).visit().tap("Try Opifex", "Roll").has("Body", 6).problems == []
            relay = f"ws://127.0.0.1:{port}/{json.load(get(port, '/relay.json'))['relay']}"
            Device(relay, TABLE).says(TABLE, b"table").hears(TABLE, b"table")
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=20)[0], server.returncode) == ("", 0)
        finally:
            server.kill()
