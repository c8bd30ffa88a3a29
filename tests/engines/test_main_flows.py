import json

import pytest

from tests.engines.visitor import Visitor
from tools.browsing import hosted
from tools.in_pyodide import ROOT


@pytest.fixture
def site():
    with hosted(ROOT / "dist") as site:
        yield site


@pytest.fixture
def other_site():
    """Another port is another origin, with storage of its own: as good as another phone."""
    with hosted(ROOT / "dist") as site:
        yield site


def test_a_first_roll_survives_a_reload_and_the_app_works_offline(driver, site):
    visitor = Visitor(driver).open(site.address).tap("Try Opifex", "Roll").has("Body", 6)
    result = visitor.status()
    assert "Brannoch" in result
    visitor.find("html[data-offline]")
    site.down = True  # every file is sent as no-cache, so only the service worker can answer now
    assert visitor.open(site.address).status() == result
    assert visitor.find("html").get_attribute("data-start") == "snapshot"
    visitor.tap("Roll").has("Body", 5).tap("Undo").has("Body", 6)


def test_a_usual_result_has_no_scroll_bar(driver, site):
    status = Visitor(driver).open(site.address).tap("Try Tasks", "Roll").result("Sable").find("#status")
    assert driver.execute_script("arguments[0].scrollTop = 100; return arguments[0].scrollTop", status) == 0


def test_a_character_travels_by_link(driver, site, other_site):
    visitor = Visitor(driver).open(site.address).tap("Try Tasks", "Roll", "Share")
    link = visitor.find("#link").get_attribute("value")
    visitor.open(link.replace(site.address, other_site.address)).tap("Import").has("Casts", 5)


def test_a_backup_restores_elsewhere(driver, site, other_site, tmp_path):
    visitor = Visitor(driver).open(site.address).tap("Try Tasks", "Roll")
    backup = visitor.open(f"{site.address}#/data").back_up()
    assert len(json.loads(backup)["campaigns"]) == 1
    (file := tmp_path / "resaved.json").write_text(backup, "utf-16")
    visitor.open(f"{other_site.address}#/data").find("input[type=file]").send_keys(str(file))
    visitor.tap("Import").has("Casts", 5).tap("Undo").has("Casts", 6)
