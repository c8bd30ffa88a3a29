"""The notebook and the log lie deflated in chunks, so the head and the store stay small."""

from dataclasses import replace

from tableside.core.campaign.notebook import SHEAF, NotePage
from tableside.saves.storage import CHUNK, HEAD
from tests.histories import opifex_history
from tests.tab import Tab

PAGES = tuple(NotePage(f"p{n}", f"Page {n}", f"Über the ferry {n}. " * 40, f"Secret {n}") for n in range(60))


def with_notebook(tab, pages):
    table = tab.app.campaign.stored
    tab.app.store.save(replace(table, campaign=replace(table.campaign, notebook=pages)))
    return tab.reloaded()


def test_a_notebook_is_stored_apart_from_the_head_and_only_what_changes_is_written():
    tab = with_notebook(Tab.holding(opifex_history()), PAGES)
    assert tab.history.campaign.notebook == PAGES
    [head], chunks = tab.storage.keys(HEAD), set(tab.storage.keys(CHUNK))
    assert "ferry" not in tab.storage.texts[head]
    assert sum(len(tab.storage.texts[key]) for key in chunks) < sum(len(page.text) for page in PAGES) / 6
    assert set(tab.tap("Roll", "Undo").storage.keys(CHUNK)) == chunks
    edited = (replace(PAGES[0], text="New"), *PAGES[1:])
    tab = with_notebook(tab, edited)
    assert tab.history.campaign.notebook == edited
    assert len(set(tab.storage.keys(CHUNK)) ^ chunks) == 2
    backup = tab.go("data").tap("Back up").host.downloads[-1][1]
    assert "Secret 59" in backup
    assert Tab().paste(backup).tap("Import").history.campaign.notebook == edited
    assert with_notebook(tab, ()).storage.keys(CHUNK) == []


def test_a_damaged_sheaf_costs_only_its_own_pages():
    tab = with_notebook(Tab.holding(opifex_history()), PAGES)
    tab.storage.texts[tab.storage.keys(CHUNK)[0]] = "ruin"
    tab = tab.reloaded()
    assert "damaged" in tab.alerts
    for each in (tab, tab.tap("Roll").reloaded()):
        assert each.history.campaign.notebook[SHEAF:] == PAGES[SHEAF:]
        assert all("damaged" in page.title for page in each.history.campaign.notebook[:SHEAF])
