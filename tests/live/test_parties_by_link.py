"""What a party's link or file does to the notebook, and to a request that has waited for the GM."""

import pytest

from tableside.games.opifex.rules.upkeep import Advance
from tableside.widgets.actions import play
from tests.live.steps import log, party_link, rolls_link, seated_by_link
from tests.pages import page_called, write
from tests.tab import Tab

TOO_LONG = f"{7**9000:x}"
BEHIND = "Ask the GM for the party’s file"


def titles(tab):
    return [page.title for page in tab.history.campaign.notebook]


def party_file(gm):
    gm.go("party").tap("Send the party", "Save as a file", "Close")
    return gm.host.downloads[-1][1].encode()


def updated(phone, gm):
    return phone.paste(party_link(gm)).tap("Update the party")


def test_a_link_with_no_room_for_the_notebook_takes_pages_back_and_says_what_it_lacks():
    gm, phone = seated_by_link()
    write(write(gm, "Inn", "Warm."), "Villain", "The mayor.")
    assert titles(updated(phone, gm)) == ["Inn", "Villain"]
    write(gm, "Long", TOO_LONG).tap("Villain", "Keep back")
    assert BEHIND in updated(phone, gm).text
    assert (titles(phone), "The mayor" in phone.all_stored) == (["Inn"], False)
    assert BEHIND in phone.reloaded().go("notebook").text
    assert BEHIND not in phone.go("data").open_file(party_file(gm)).tap("Update the party").go("notebook").text
    assert BEHIND not in updated(phone, gm).go("notebook").text
    assert titles(phone) == ["Inn", "Long"]


def test_a_link_with_no_room_for_the_notebook_leaves_a_players_own_writing_once():
    gm, phone = seated_by_link()
    phone.go("data").open_file(party_file(write(gm, "Long", TOO_LONG))).tap("Update the party")
    gm.paste(rolls_link(write(phone, "Diary", "Day one."))).tap("Add to the log")
    phone.go("notebook").tap("Long", "Add to").type("Everyone reads", "Not sent yet.").tap("Save")
    assert BEHIND not in updated(phone, gm).go("notebook").text
    assert (titles(phone), len(page_called(phone, "Long").additions)) == (["Long", "Diary"], 1)


def test_an_import_updates_the_notebook_and_leaves_the_gms_parts():
    gm = write(write(Tab.trying("Opifex"), "Inn", "Warm."), "Plot", "Old.")
    other = Tab().paste(party_link(gm)).tap("Import")
    other.go("notebook").tap("Inn", "Edit").type("Only the GM reads", "Haunted.").tap("Save")
    write(other, "Own", gm_text="See [[Inn]].").tap("Plot", "Keep back")
    before = other.history.campaign.notebook
    gm.go("notebook").tap("Inn", "Edit").type("Title", "Ruin").type("Everyone reads", "Burnt.").tap("Save")
    gm.go("notebook").tap("Plot", "Edit").type("Everyone reads", "New.").tap("Save")
    assert "Ruin replaces what everyone reads Mill new" in other.paste(party_link(write(gm, "Mill"))).text
    assert titles(other.tap("Import and update")) == ["Ruin", "Plot", "Own", "Mill"]
    ruin, plot, *_ = other.history.campaign.notebook
    assert (ruin.text, ruin.gm_text, plot) == ("Burnt.", "Haunted.", before[1])
    assert "See Ruin" in other.go("notebook").tap("Own").text
    assert other.go("").tap("Undo").history.campaign.notebook == before
    assert "no room for the notebook" in other.paste(party_link(write(gm, "Long", TOO_LONG))).text


@pytest.mark.parametrize("hears_that_it_waits", [False, True])
def test_a_request_that_is_allowed_has_its_line_on_the_phone(hears_that_it_waits):
    gm, phone = seated_by_link()
    gm.paste(rolls_link(phone.send(play(Advance(gm.history.campaign.party[0].id, 1, 1))))).tap("Add to the log")
    if hears_that_it_waits:
        updated(phone, gm)
    gm.tap("Allow").paste(rolls_link(phone.go("").tap("Roll"))).tap("Add to the log")
    [allowed, _] = log(updated(updated(phone, gm), gm))
    assert allowed == log(gm)[-2]
    gm.paste(rolls_link(phone.go("").tap("Rest"))).tap("Add to the log")
    assert not gm.history.seats[0].allowed


def test_a_party_link_tells_that_a_request_waits_and_then_that_it_is_declined():
    gm, phone = seated_by_link()
    gm.paste(rolls_link(phone.send(play(Advance(gm.history.campaign.party[0].id, 1, 1))))).tap("Add to the log")
    assert "Waiting for the GM to allow this" in updated(phone, gm).text
    assert not Tab().paste(party_link(gm)).tap("Import").history.campaign.requests
    assert "The GM has declined this" in updated(phone, gm.tap("Decline")).text
    assert not log(phone)
    gm.paste(rolls_link(phone.tap("Dismiss"))).tap("Add to the log")
    assert "declined" not in updated(phone, gm).text


def test_more_at_a_seat_has_one_way_to_other_campaigns():
    phone = Tab.trying("Tasks")
    own = phone.history.campaign.name
    phone.paste(party_link(Tab.trying("Opifex"))).tap("Play as Brannoch").go("more")
    assert not [place for place in ("Campaigns", "Your games") if place in phone.text]
    assert "Your games" in phone.tap("Other campaigns", f"Open {own}").go("more").text
