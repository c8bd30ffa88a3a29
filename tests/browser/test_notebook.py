from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.inspection import AXE, VIOLATIONS


def test_a_page_is_written_read_offline_and_exported(new_player):
    player = new_player(offline_use=True).visit().tap("Try Opifex").go("notebook").tap("New page")
    player.type("Title", "Café").type("Everyone reads", "See www.example.com\nand [[Mother Sable]].")
    player.type("Only the GM reads", "A **cellar**.").tap("Save")
    page = player.until_kept("notebook.bin").go_offline().reload().tap("Café").sees("A cellar.").page
    expect(page.get_by_role("link", name="www.example.com")).to_have_attribute("href", "http://www.example.com")
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
    archive = ZipFile(BytesIO(player.go("notebook").download("Export with the GM’s parts")))
    assert "A **cellar**." in archive.read("Café.md").decode()
