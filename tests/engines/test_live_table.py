"""A player joins and rolls, with each relay, address and browser that the main tests leave out."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tableside import cli
from tests.browser.player import Player
from tests.browser.profiles import new_profile
from tests.browser.table import go_live, invitation_of, join, status
from tests.engines.visitor import Visitor
from tools.browsing import PHONE, PLAIN_HTTP_HOST, chromium_options, hosted
from tools.in_pyodide import ROOT
from tools.relays import mosquitto, served

expect.set_options(timeout=15_000)


@pytest.fixture
def chromium():
    """Opens a site in a profile of its own."""
    players = []
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:

        def phone(address):
            players.append(Player(new_profile(browser, service_workers="block", **PHONE).new_page(), address))
            return players[-1]

        yield phone
    assert [each for player in players for each in player.problems if "WebSocket" not in each] == []


@pytest.fixture
def laptop():
    with served(ROOT / "dist") as server:
        yield server


def join_and_roll(gm, player, relay=""):
    invitation = go_live(gm.visit().tap("Try Opifex"), relay)
    join(player, invitation).tap("Roll").has("Body", 6)
    gm.has("Body", 6).result(status(player)).tap("Roll").has("Body", 5)
    player.has("Body", 5).result(status(gm))


def test_through_mosquitto_from_a_static_host(chromium):
    with hosted(ROOT / "dist") as site, mosquitto() as broker:
        join_and_roll(chromium(site.address), chromium(site.address), broker.address)


def test_a_table_plays_on_while_each_of_two_mosquittos_dies_in_turn(chromium, tmp_path):
    with mosquitto() as first, mosquitto() as second, hosted(tmp_path) as site:
        cli.main(["export", str(tmp_path), "--relay", first.address, "--relay", second.address])
        gm, player = chromium(site.address), chromium(site.address)
        join(player, go_live(gm.visit().tap("Try Opifex")))
        first.kill()
        player.tap("Roll").has("Body", 6)
        gm.has("Body", 6).result(status(player))
        first.start()
        second.kill()
        gm.tap("Roll").has("Body", 5)
        player.has("Body", 5).result(status(gm)).tap("Roll").has("Body", 4)
        gm.has("Body", 4).result(status(player))


def test_on_plain_http(chromium):
    with served(ROOT / "dist", PLAIN_HTTP_HOST) as laptop:
        gm, player = chromium(laptop.address), chromium(laptop.address)
        join_and_roll(gm, player)
        assert [each.page.evaluate("isSecureContext") for each in (gm, player)] == [False, False]


def test_as_a_player_of_a_gm_in_chromium(driver, chromium, laptop):
    gm = chromium(laptop.address).visit().tap("Try Opifex")
    player = Visitor(driver).open(go_live(gm)).tap("Play as Brannoch", "Roll").has("Body", 6)
    gm.has("Body", 6).result(player.find("#status .details").get_property("textContent")).tap("Roll").has("Body", 5)
    player.has("Body", 5).result(status(gm))


def test_as_the_gm_of_a_player_in_chromium(driver, chromium, laptop):
    gm = Visitor(driver).open(laptop.address).tap("Try Opifex").open(f"{laptop.address}#/live").tap("Go live")
    gm.find("html[data-live]")
    invitation = gm.find("#invitation").get_attribute("value")
    gm.find("nav .to-play").click()
    player = join(chromium(laptop.address), invitation).tap("Roll").has("Body", 6)
    gm.has("Body", 6).result(status(player)).tap("Roll").has("Body", 5)
    player.has("Body", 5).result(gm.find("#status .details").get_property("textContent"))


def export_with_a_stand_in(folder, relay):
    """The community relay's real address is replaced before any browser sees the site. Returns who runs it."""
    cli.main(["export", str(folder)])
    offered = json.loads((file := folder / "relay.json").read_bytes())
    assert not offered["relay"]
    offered["community"]["address"] = relay
    file.write_text(json.dumps(offered))
    return offered["community"]["run_by"]


def test_a_published_site_goes_live_in_two_taps_and_contacts_nothing_before(chromium, tmp_path):
    """The fixture fails on any other request outside the site."""
    with mosquitto() as stand_in, hosted(tmp_path) as site:
        run_by, sockets = export_with_a_stand_in(tmp_path, stand_in.address), []
        gm, one, other = players = [chromium(site.address) for _ in range(3)]
        for player in players:
            player.page.on("websocket", lambda socket: sockets.append(socket.url))

        gm.visit().tap("Try Opifex").go("live").tap("Go live").sees(run_by, "promises nothing", "no name or roll")
        assert sockets == []
        invitation = invitation_of(gm.tap("Use the community relay").until("live"))

        join(one, invitation).tap("Roll").result("Brannoch")
        join(other, invitation).result(status(one))
        other.tap("Roll").result("Quill")
        one.result(status(other))
        gm.go("").result(status(other)).go("live").sees("Brannoch here", "Quill here", "Relays: 1 of 1 connected")

        gm.tap("Stop for tonight").reload().tap("Go live").sees("Brannoch here", "Quill here")
        assert {urlsplit(each).port for each in sockets} == {urlsplit(stand_in.address).port}
