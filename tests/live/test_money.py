"""Money on a player's phone, at the live table and by links."""

from tests.live.group import Group
from tests.live.steps import party_link, seated_by_link


def with_a_purse(gm):
    gm.go("edit/party-counters").tap("Add money").type("Counter", "Silver").type("Starts at", "37").tap("Save")


def test_a_player_gains_and_spends_for_the_party_without_asking():
    group = Group.live("Opifex")
    phone = group.seat(0)
    with_a_purse(group.gm)
    group.wait()
    phone.go("party").tap("Spend Silver").type("Amount", "30").type("What for", "a mule").tap("Spend")
    phone.tap("Gain Silver").type("Amount", "5").tap("Gain")
    group.wait()
    assert "spends 30 of the party’s Silver (a mule). That leaves 7." in group.gm.go("log").text
    assert "Silver 12" in group.gm.go("party").text
    phone.tap("Undo")
    group.wait()
    assert "Silver 7" in group.gm.text


def test_a_party_link_brings_the_purse():
    gm, phone = seated_by_link()
    with_a_purse(gm)
    assert "Silver 37" in phone.paste(party_link(gm)).tap("Update the party").go("party").text
