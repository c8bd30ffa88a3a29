"""Players write, add and read handouts on their own phones, and hear nothing of what the GM keeps back."""

import pytest

from tests.live.steps import party_link, seated_by_link
from tests.pages import page_called, write
from tests.tab import Tab


def test_two_additions_with_no_signal_and_the_gms_edit_all_stay(opifex):
    one, two = opifex.seat(0), opifex.seat(1)
    write(opifex.gm, "Sable", "Sells herbs.")
    for phone, text in ((one, "She limps."), (two, "She owes us.")):
        phone.signal(False).go("notebook").tap("Sable", "Add to this page").type("Everyone reads", text).tap("Save")
        assert text in phone.text
    opifex.gm.go("notebook").tap("Sable", "Edit").type("Everyone reads", "Sells poisons.").tap("Save")
    one.signal(True), two.signal(True), opifex.wait(9)
    for tab in (opifex.gm, one, two):
        assert all(text in tab.text for text in ("Sells poisons.", "She limps.", "She owes us."))
    assert "She owes us." not in two.tap("Undo").text


def test_a_players_edit_with_no_signal_is_merged_with_the_gms(opifex):
    phone = write(opifex.seat(0), "Diary", "Day one.")
    phone.signal(False).tap("Diary", "Edit").type("Everyone reads", "Day one.\n\nDay two.").tap("Save")
    opifex.gm.go("notebook").tap("Diary", "Edit").type("Everyone reads", "Day one.\n\nIt rained.").tap("Save")
    phone.signal(True), opifex.wait(9)
    assert page_called(opifex.gm, "Diary").text == "Day one.\n\nDay two.\n\nIt rained."


def test_an_addition_to_a_page_that_has_been_kept_back_becomes_the_players_own_page(opifex):
    phone = opifex.seat(0)
    write(opifex.gm, "Sable", "Sells herbs.")
    phone.signal(False).go("notebook").tap("Sable", "Add to").type("Everyone reads", "She limps.").tap("Save")
    opifex.gm.tap("Sable", "Keep back")
    phone.signal(True), opifex.wait(9)
    assert [(page.title, page.text) for page in phone.history.campaign.notebook] == [("Sable", "She limps.")]


def test_what_is_being_typed_outlasts_its_page(opifex):
    phone, gm = opifex.seat(0), opifex.gm
    write(gm, "Sable", "Sells herbs.")
    phone.go("notebook").tap("Sable", "Add to").type("Everyone reads", "She limps.")
    gm.tap("Sable", "Keep back")
    assert page_called(phone.tap("Save"), "Sable").text == "She limps."
    write(phone, "Diary", "Day one.")
    gm.go("notebook").tap("Diary", "Edit").type("Only the GM reads", "Forged.")
    phone.tap("Undo")
    page = page_called(gm.tap("Save"), "Diary")
    assert (page.text, page.gm_text, page.kept_back) == ("Day one.", "Forged.", True)


@pytest.mark.parametrize("button", ["Add to", "Edit"])
def test_what_a_player_writes_on_a_page_that_has_filled_goes_on_another(opifex, button):
    phone = write(opifex.seat(0), "Diary", "Day one.")
    phone.signal(False).tap("Diary", button).type("Everyone reads", "Day one.\nShe limps.").tap("Save")
    opifex.gm.go("notebook").tap("Diary", "Edit").type("Everyone reads", "Day one.\n" + "a" * 9990).tap("Save")
    phone.signal(True), opifex.wait(9)
    for tab in (opifex.gm, phone):
        assert page_called(tab, "Diary (continued)").text.endswith("She limps.")
        assert len(page_called(tab, "Diary").text) == 9999


def test_a_party_link_takes_away_the_last_shared_page_unless_the_notebook_did_not_fit():
    gm, phone = seated_by_link()

    def titles():
        return [page.title for page in phone.paste(party_link(gm)).tap("Update the party").history.campaign.notebook]

    write(gm, "Inn", "Warm.")
    assert titles() == ["Inn"]
    write(gm, "Long", f"{7**9000:x}")
    assert titles() == ["Inn"]
    gm.go("notebook").tap("Long", "Keep back").go("notebook").tap("Inn", "Keep back")
    assert titles() == []


def test_a_phone_receives_nothing_of_the_gms_parts_or_of_a_hidden_pages_new_title(opifex):
    phone, gm = opifex.seat(0), opifex.gm
    write(gm, "Stranger", "Zealot text", kept_back=True)
    write(gm, "Inn", "We met a [[stranger]].", "Zealot cellar, see [[Stranger]]")
    gm.tap("Stranger", "Edit").type("Title", "Zealot Vane").tap("Save")
    gm.go("notebook").tap("Inn", "Show to the table", "stranger")
    assert gm.host.title.startswith("Zealot Vane")
    assert "We met a stranger" in phone.text
    hidden = page_called(gm, "Zealot Vane").id
    assert not any("zealot" in text.lower() or hidden in text for text in phone.reads(opifex.hosting.key))
    gm.tap("Let players read it")
    assert "We met a Zealot Vane" in phone.text


def test_a_handout_lies_on_a_phone_until_dismissed_and_on_the_tv_until_the_next_roll(opifex):
    phone, gm = opifex.seat(0), opifex.gm
    write(gm, "Letter", "Come **alone**.", "A trap", kept_back=True).tap("Letter", "Show to the table")
    assert phone.screen.select_one(".handout strong").text == "alone"
    assert not phone.tap("Dismiss the handout").reloaded().screen.select(".handout")
    assert "Come alone" in gm.go("tv").text
    assert "A trap" not in gm.text
    assert not gm.go("").tap("Roll").go("tv").screen.select(".handout")


@pytest.mark.parametrize("button", ["Remove the page", "Undo"])
def test_a_player_who_takes_their_page_away_neither_loses_the_gms_part_nor_learns_of_it(opifex, button):
    phone = write(opifex.seat(0), "Diary", "Day one.")
    opifex.gm.go("notebook").tap("Diary", "Edit").type("Only the GM reads", "Forged.").tap("Save")
    assert phone.tap("Diary", button).history.campaign.notebook == ()
    assert not phone.alerts
    assert page_called(opifex.gm, "Diary").gm_text == "Forged."


def test_a_players_undo_does_not_share_what_the_gm_wrote_while_the_page_was_kept_back(opifex):
    phone, gm = write(opifex.seat(0), "Diary", "Day one."), opifex.gm
    gm.go("notebook").tap("Diary", "Edit").type("Only the GM reads", "Forged.").tap("Save")
    phone.tap("Diary", "Remove the page")
    gm.tap("Edit").type("Title", "Zealot’s diary").type("Everyone reads", "The zealot wrote this.").tap("Save")
    phone.tap("Undo")
    assert not any("zealot" in text.lower() for text in phone.reads(opifex.hosting.key))
    assert page_called(gm, "Zealot’s diary").kept_back


def test_a_party_link_has_the_players_pages_while_they_fit():
    gm, *_ = seated_by_link()
    write(write(gm, "Inn", "Warm.", "Haunted."), "Villain", kept_back=True)
    [page] = Tab(route=party_link(gm).partition("#")[2]).app._incoming.waiting().campaign.notebook
    assert (page.title, page.text, page.gm_text) == ("Inn", "Warm.", "")
    write(gm, "Long", f"{7**9000:x}")
    assert "The file has it too" in gm.go("party").tap("Send the party").text
    assert '"Long"' in gm.tap("Save as a file").host.downloads[-1][1]


@pytest.mark.parametrize("button", ["Add to", "Edit"])
def test_a_draft_is_found_again_after_its_page_has_gone_and_the_tab_is_reloaded(opifex, button):
    phone = write(opifex.seat(0), "Diary", "Day one.", about="Open thread")
    phone.tap("Diary", button).type("Everyone reads", "She limps.")
    opifex.gm.go("notebook").tap("Diary", "Remove the page")
    phone = phone.reloaded()
    assert "She limps." in phone.text
    assert "Not saved yet" not in opifex.gm.go("notebook").text
    phone = phone.go("").reloaded().go("notebook").tap("Diary", "Save")
    assert (page_called(opifex.gm, "Diary").text, "Not saved yet" in phone.text) == ("She limps.", False)
