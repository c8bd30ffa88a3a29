import json

from playwright.sync_api import expect

from tests.browser.inspection import AXE, VIOLATIONS

WIDE = "\n".join(f"|{f' {cell} |' * 12}" for cell in ("Lamplighter", "---", "Dunmarrow"))
OVERFLOW = "(body) => body.scrollWidth - body.clientWidth"


def test_an_examples_chapters_are_searched_and_read_offline(new_player):
    player = new_player(offline_use=True).visit().tap("Try Lamplighters")
    player.until_kept("design.bin").go_offline().reload()
    page = player.go("more").tap("Rules").sees("By Tableside", "Every night the fog comes up").page
    field = page.get_by_role("searchbox", name="Search the rules")
    field.press_sequentially("BÍSCUIT")
    expect(page.locator("mark")).to_have_text(["Biscuit"])
    expect(page.get_by_role("heading", level=2)).to_have_text(["Pudding Row is dark"])
    expect(field).to_be_focused()
    field.clear()
    for _ in range(2):
        player.tap("Pudding Row is dark")
        expect(page.get_by_text("all three lamps of Pudding Row are out")).to_be_in_viewport()
    player.reload()
    expect(page.get_by_role("heading", name="Pudding Row is dark")).to_be_in_viewport()


def test_a_wide_table_fits_a_phone_and_paper(player):
    backup = json.loads(player.tap("Try Lamplighters").go("data").download("Back up"))
    chapter = {"name": "Streets", "text": f"# All\n{WIDE}\n\n```\n{'#' * 200}\n```\n\n> - {'fog' * 60}"}
    backup["campaigns"][0]["campaign"]["book"]["chapters"] = [chapter]
    page = player.open_file(json.dumps(backup).encode()).tap("Replace", "Import").go("rules").sees("Dunmarrow").page
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
    assert page.locator(".prose").evaluate(OVERFLOW) == 0 < page.get_by_role("table").evaluate(OVERFLOW)
    page.emulate_media(media="print")
    assert page.locator(".prose").evaluate(OVERFLOW) == 0 == page.get_by_role("table").evaluate(OVERFLOW)


def test_the_markdown_library_has_its_notices(player):
    notices = player.page.request.get(f"{player.address}licences.txt").text()
    for name, holder in [("markdown-it-py", "ExecutableBookProject"), ("mdurl", "Taneli Hukkinen")]:
        assert holder in notices.partition(f"\n{name} ")[2].split("=" * 78)[1]
