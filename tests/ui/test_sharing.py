from random import Random

from tests.tab import Tab

AWKWARD = '/me *"雪"* <img onerror=x> [a](b) 🐉'


def test_nothing_is_stored_until_import_and_an_import_can_be_undone():
    player = Tab().paste(f"Here you go: {Tab.trying('Opifex').share()}!")
    assert "Brannoch" in player.text
    assert not player.storage.texts
    assert player.tap("Import").meters == [7, 2, 3]
    assert player.tap("Undo").names == []


def test_a_sheet_sent_back_shows_what_changes_and_leaves_house_rules_alone():
    gm = Tab.trying("Opifex")
    player = Tab().paste(gm.share()).tap("Import", "Roll").go("edit/rules").tap("d6", "Save").go("")
    assert "7 of 7 → 6 of 7" in gm.paste(player.share()).text
    gm.tap("Import and update")
    assert (gm.names, gm.meters[0], gm.table.campaign.rules.die) == (["Brannoch", "Quill", "Moth"], 6, 10)
    assert gm.paste(player.share()).tap("Keep both").names[-1] == "Brannoch (copy)"


def test_a_party_travels_with_its_house_rules_and_without_opponents():
    gm = Tab.trying("Tasks").go("edit/rules").tap("Up", "Save").go("party")
    player = Tab().paste(gm.share("Send the party")).tap("Import")
    assert (player.names, player.table.campaign.rules.rounding) == (["Sable", "Old Cog"], "up")


def test_too_much_for_a_link_goes_as_a_file():
    notes = Random(1).randbytes(2000).hex()
    gm = Tab.trying("Opifex").tap("Sheet", "Edit").type("Notes", notes).tap("Save", "Share")
    assert "too much for a link" in gm.text
    raw = gm.tap("Save as a file").host.downloads[0][1].encode()
    assert Tab(route="data").open_file(raw).tap("Import").table.campaign.characters[0].notes == notes


def test_a_name_stays_text_in_a_link_a_chat_line_and_markdown():
    tab = Tab.trying("Opifex").tap("Sheet", "Edit").type("Name", AWKWARD).tap("Save", "Play", "Roll", "Copy for chat")
    assert tab.host.clipboard.startswith(f"Round 1 · {AWKWARD} · Strike: ")
    assert Tab().paste(tab.share()).tap("Import").names == [AWKWARD]
    markdown = tab.tap("Log", "Export for players").host.downloads[0][1]
    assert r'- /me \*"雪"\* \<img onerror=x\> \[a\](b) 🐉 · Strike' in markdown
