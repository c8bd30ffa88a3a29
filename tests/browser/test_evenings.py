"""A GM and a player, each on their own device."""

import re

from tests.browser.inspection import scanned
from tools.browsing import LAPTOP

AWKWARD = '雪 "O’Hara" <img src=x onerror=alert(1)> 🐉'


def test_an_evening_of_opifex(new_player):
    gm = new_player(permissions=["clipboard-read", "clipboard-write"]).visit().tap("Try Opifex", "Real dice")
    gm.tap("Party", "Add a Guard", "One more Guard", "One more Guard", "One more Guard").sees("Guard 4")
    gm.tap("Choose Quill", "Roll", 2, 7, 9).result("Failure")
    gm.tap("Correct this roll", "Increase circumstance", "Save the correction", 4).result("Success").has("Mind", 3)
    gm.tap("Copy for chat").sees("Copied")
    assert "Success. Quill spends 3 Mind. d10: 2, 7, 9, 4." in gm.page.evaluate("navigator.clipboard.readText()")

    gm.tap("Play Moth", "Secret", "Roll", 9, 8, "More", "Players’ view").result("0 successes")
    secret_roll = gm.tap("Log").page.get_by_role("listitem").filter(has_text="Moth").inner_text()
    assert "0 successes" in secret_roll
    assert "Failure" not in secret_roll
    gm.tap("I am the GM", "Reveal the outcome", "Play", "Play Quill")

    player = new_player().visit(gm.share()).sees("Quill", "3 of 6")
    assert player.stored == {}
    player.tap("Import").has("Mind", 3).tap("Use Body", "Roll").has("Body", 2)
    gm.visit(player.share()).sees("3 of 3 → 2 of 3").tap("Import and update").has("Body", 2)
    gm.tap("Undo").has("Body", 3).tap("Party", "Clear opponents", "New evening", "Log")
    assert b"## Evening 2" in gm.tap("Recap", "Whole log", "Secrets").download("File")


def test_an_evening_of_tasks(new_player):
    gm = new_player(LAPTOP).visit().tap("Try Tasks", "Real dice", "Hard", "Roll", 6, 60, 0).result("Failure")
    gm.tap("Correct this roll", "Average", "Save the correction").result("55 repair").has("Casts", 5)

    gm.tap("Choose Old Cog", "Secret", "Roll", 15, "More", "Players’ view").result("Total 25", "Hours spent: 3")
    assert gm.page.get_by_role("progressbar").count() == 0
    assert not re.search(r"%|of 100|Hard 20", gm.page.inner_text(".play"))
    gm.tap("I am the GM", "Choose Sable")

    player = new_player().visit(gm.share()).tap("Import", "Task: Mind spike", "GM will say")
    player.tap("Real dice", "Roll", 12, 50, 0).result("if it works")
    gm.go("data").page.get_by_label("Or paste it here").fill(f"Sable, back to you: {player.share()}.")
    gm.tap("Preview").sees("5 of 6 → 4 of 6").tap("Import and update").has("Casts", 4).reload().has("Casts", 4)


def test_a_usual_roll_is_three_taps_from_the_party_and_a_repeat_is_one(player):
    player.tap("Try Opifex", "Party").tap("Choose Moth", "Effort 1", "Roll").has("Spirit", 5)
    player.tap("Roll").has("Spirit", 4)


def test_an_awkward_name_survives_a_qr_code_and_a_backup(player, new_player):
    player.tap("Try Tasks", "Sheet", "Edit").type("Name", AWKWARD).tap("Save", "Play", "Share")
    link = scanned(player)
    assert link == player.page.get_by_role("textbox", name="Link").input_value()
    other = new_player().visit(link).tap("Import", "Roll").result(AWKWARD)
    backup = other.go("data").download("Back up").decode().replace("\n", "\r\n").encode("utf-16")
    new_player().visit().open_file(backup).tap("Import").result(AWKWARD).has("Casts", 5)
    assert other.page.locator("img").count() == 0


def test_a_cut_link_is_refused(player):
    link = player.tap("Try Opifex").share()
    player.visit(link[:-20]).alert("cut short")
    assert player.page.get_by_role("button", name="Import").count() == 0
