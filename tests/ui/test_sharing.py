from dataclasses import replace
from random import Random

from tableside.core.live.table import Table
from tableside.games.opifex.rules.sheet import SavedAction
from tests.histories import opifex_history, sheet
from tests.tab import Tab, words

AWKWARD = '/me *"雪"* <img onerror=x> [a](b) 🐉'


def test_nothing_is_stored_until_import_and_an_import_can_be_undone():
    player = Tab().paste(f"Here you go: {Tab.trying('Opifex').share()}!")
    assert "Brannoch" in player.text
    assert not player.storage.texts
    assert player.tap("Import").meters == [7, 2, 3, 12]
    assert player.tap("Undo").names == []


def test_a_sheet_sent_back_shows_what_changes_and_leaves_house_rules_alone():
    gm = Tab.trying("Opifex")
    player = Tab().paste(gm.share()).tap("Import", "Roll").go("edit/rules").tap("d6", "Save").go("")
    assert "7 of 7 → 6 of 7" in gm.paste(player.share()).text
    gm.tap("Import and update")
    assert (gm.names, gm.meters[0], gm.history.campaign.settings.die) == (["Brannoch", "Quill", "Moth"], 6, 10)
    assert gm.paste(player.share()).tap("Keep both").names[-1] == "Brannoch (copy)"


def test_a_party_travels_with_its_house_rules_and_without_opponents():
    gm = Tab.trying("Tasks").go("edit/rules").tap("Up", "Save").go("party")
    player = Tab().paste(gm.share("Send the party")).tap("Import")
    assert (player.names, player.history.campaign.settings.rounding) == (["Sable", "Old Cog"], "up")


def test_too_much_for_a_link_goes_as_a_file():
    notes = Random(1).randbytes(2000).hex()
    gm = Tab.trying("Opifex").tap("Sheet", "Edit notes").type("Notes", notes).tap("Save", "Share")
    assert "too much for a link" in gm.text
    raw = gm.tap("Save as a file").host.downloads[0][1].encode()
    assert Tab(route="data").open_file(raw).tap("Import").history.campaign.characters[0].notes == notes


def test_a_name_stays_text_in_a_link_a_chat_line_and_markdown():
    tab = Tab.trying("Opifex").tap("Sheet", "Edit").type("Name", AWKWARD).tap("Save", "Play", "Roll", "Copy for chat")
    assert tab.host.clipboard.startswith(r'Round 1 · /me \*"雪"\* \<img onerror=x> \[a\](b) 🐉 ')
    assert Tab().paste(tab.share()).tap("Import").names == [AWKWARD]
    markdown = tab.exported()
    assert r'- /me \*"雪"\* \<img onerror=x\> \[a\](b) 🐉 ' in markdown


def test_a_name_in_a_chat_line_mentions_nobody():
    tab = Tab.trying("Opifex").tap("Sheet", "Edit").type("Name", "@here").tap("Save", "Play", "Roll", "Copy for chat")
    assert tab.host.clipboard.startswith("Round 1 · @\u200bhere ")


def test_keep_both_leaves_the_house_rules_alone_and_the_log_says_so():
    gm = Tab.trying("Opifex").go("party")
    player = Tab().paste(gm.share("Send the party")).tap("Import").go("edit/rules").tap("d6", "Save")
    player.paste(gm.share("Send the party")).tap("Keep both")
    assert (len(player.names), player.history.campaign.settings.die) == (6, 6)
    assert "house rules" not in player.go("log").screen.select_one(".entries li").text


def test_a_preview_shows_a_change_to_either_of_two_rows_that_share_a_name():
    def holding(*efforts):
        history = opifex_history()
        actions = tuple(SavedAction(n, "Strike", 1, effort) for n, effort in enumerate(efforts, 1))
        return Tab.holding(Table(history.campaign.with_sheet("ash", replace(sheet(history), actions=actions))))

    gm = holding(1, 2)
    assert "the same" in gm.paste(holding(1, 2).share()).text
    for other in (holding(3, 2), holding(1, 3)):
        assert len(gm.paste(other.share()).screen.select("ins")) == 1
        assert "the same" not in gm.text


def test_after_a_campaign_is_deleted_its_party_links_all_go_to_one_new_one():
    link = Tab.trying("Opifex").go("party").share("Send the party")
    player = Tab().paste(link).tap("Import", "Roll").go("campaigns").tap("Delete")
    for _ in range(3):
        player.paste(link).tap("Import")
    player = player.go("campaigns").reloaded()
    assert [words(title) for title in player.screen.select(".card:not(.game) h2")] == [
        "The Lantern Ferry",
        "The Lantern Ferry (replaced)",
    ]
    assert player.tap("Bring back", "Open The Lantern Ferry (replaced)").meters[0] == 6
