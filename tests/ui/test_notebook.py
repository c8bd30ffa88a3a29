from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from tableside.core.basics import limits
from tableside.core.campaign.notebook import NotePage
from tests.pages import page_called, write
from tests.tab import Tab, words


@pytest.fixture
def gm():
    return Tab.trying("Opifex")


def links(tab):
    return [(words(link), link["href"]) for link in tab.screen.select(".prose a")]


def exported(tab, button):
    archive = ZipFile(BytesIO(tab.go("notebook").tap(button).host.downloads[-1][1]))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def test_writing_is_undone_like_any_move_and_takes_no_line_of_the_log(gm):
    assert "Notebook" not in gm.go("log").text
    write(gm, "Sable", "Herbs.", about="Person")
    assert "People Sable" in gm.reloaded().text
    assert not any("Sable" in words(line) for line in gm.go("log").screen.select(".entries li"))
    assert gm.tap("Notebook", "Undo").history.campaign.notebook == ()


def test_text_is_read_as_in_chat(gm):
    text = "one\ntwo https://a.example/x_y_z, www.example.com and [the map][m] `[[code]]`\n\n[m]: https://m.example/"
    write(gm, "Inn", text + "\n\n<script>x</script> [[<img src=x>]] [[ ]]").tap("Inn")
    assert [address for _, address in links(gm)][:3] == [
        "https://a.example/x_y_z",
        "http://www.example.com",
        "https://m.example/",
    ]
    assert {tag.name for tag in gm.screen.select(".prose *")} == {"p", "br", "a", "code"}
    assert len(links(gm)) == 4


def test_a_link_ignores_case_form_and_spaces_and_survives_a_rename(gm):
    write(write(gm, "Café Noir"), "Street", "See [[ cafe\u0301   NOIR ]] or [[Café Noir|there]].")
    address = f"#/notebook/{page_called(gm, 'Café Noir').id}"
    gm.tap("Café Noir", "Edit").type("Title", "The Ruin").tap("Save")
    assert "Mentioned in Street" in gm.text
    write(gm, "Café Noir")
    assert links(gm.tap("Street")) == [("The Ruin", address), ("there", address)]


def test_a_link_to_a_character_opens_the_sheet_after_a_rename(gm):
    character = gm.history.campaign.party[1]
    write(gm, "Debts", f"[[{character.name}]] owes.")
    gm.go(f"edit/character/{character.id}").type("Name", "Wren").tap("Save")
    [link] = gm.go("notebook").tap("Debts").screen.select(".prose a")
    assert words(link) == "Wren"
    assert gm.send(link["data-tap"]).host.title.startswith("Wren")


def test_a_link_to_nothing_offers_a_page_which_is_kept_back_if_only_the_gm_read_its_name(gm):
    write(gm, "Inn", "Run by [[Old Tom]].", "Owned by [[Lord Vane / ו]].")
    for name in ("Old Tom", "Lord Vane"):
        gm.go("notebook").tap("Inn", name, "Save")
    assert [(page.title, page.kept_back) for page in gm.history.campaign.notebook[1:]] == [
        ("Old Tom", False),
        ("Lord Vane / ו", True),
    ]


def test_players_see_no_mention_from_what_they_cannot_read_and_may_reuse_a_hidden_title(gm):
    write(write(write(gm, "Sable"), "Inn", "", "[[Sable]]"), "Plot", "[[Sable]]", kept_back=True)
    assert "Mentioned in Inn Plot" in gm.tap("Sable").text
    gm.go("more").tap("Players’ view").go("notebook")
    assert "Plot" not in gm.text
    assert "Mentioned" not in gm.tap("Sable").text
    assert not write(gm, "Plot", "Ours.").alerts


def test_a_thread_is_closed_and_a_shown_page_is_in_the_recap(gm):
    write(gm, "The bell", about="Open thread").tap("The bell", "Close the thread", "Show to the table")
    assert "Closed threads The bell" in gm.go("notebook").text
    assert "The GM showed “The bell”." in gm.go("recap").text


def test_a_draft_is_merged_with_what_another_tab_saved(gm):
    write(gm, "Inn", "Warm.", "Cellar.").tap("Inn", "Edit").type("Only the GM reads", "Cellar.\nRats.")
    other = Tab(gm.storage, "notebook").tap("Inn").go("notebook")
    stored = other.app.campaign.stored
    page = replace(page_called(other, "Inn"), gm_text="Cellar.\nGhost.")
    other.app.store.save(replace(stored, campaign=replace(stored.campaign, notebook=(page,))))
    assert page_called(gm.tap("Save"), "Inn").gm_text == "Cellar.\nRats.\nGhost."


def test_the_export_has_safe_distinct_names_and_links_that_follow_them(gm):
    for title in ("../a:b", "A b", "CON", "???"):
        write(gm, title)
    write(write(gm, "Plot", "Hidden.", kept_back=True), "Inn", "[[../a:b]] [[a B]] [[Plot]]", "Cellar.")
    files = exported(gm, "Export for the players")
    assert sorted(files) == ["A b.md", "CON_.md", "Inn.md", "Page.md", "a b (2).md"]
    assert files["Inn.md"] == "# Inn\n\n[[a b (2)|../a:b]] [[A b|a B]] [[Plot]]\n"
    files = exported(gm, "Export with the GM’s parts")
    assert files["Inn.md"].endswith("## Only the GM reads\n\nCellar.\n")
    assert "Hidden." in files["Plot.md"]


def test_limits_and_a_title_in_use_are_refused_in_words(gm):
    assert "at most 10,000 characters" in write(gm, "Long", "a" * (limits.PAGE + 1)).alerts
    assert "already a page called “Inn”" in write(write(gm.tap("Cancel"), "Inn"), "INN").alerts
    stored, full = gm.app.campaign.stored, tuple(NotePage(f"p{n}", f"P{n}") for n in range(limits.PAGES))
    gm.app.store.save(replace(stored, campaign=replace(stored.campaign, notebook=full)))
    assert "full, at 1,000 pages" in gm.tap("Save").alerts


def test_it_waits_for_its_part(gm, parts_are_absent_until_ready):
    tab = Tab(gm.storage, "notebook", notebook="failed")
    assert "needs signal" in tab.text
    assert "New page" in tab.loaded(notebook="ready").text
