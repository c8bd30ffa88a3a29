from tests.live.group import Group
from tests.live.steps import add_item, party_link
from tests.tab import Tab


def test_a_phone_stashes_a_find_another_takes_it_and_armour_waits_for_the_gm():
    group = Group.live("Opifex")
    first, second = group.seat(0), group.seat(1)
    add_item(first.go("sheet"), "Rope").tap("Give, sell", "The stash", "Give")
    second.go("party").tap("Take Rope")
    first.go("sheet").tap("Buy or describe").type("Item", "Mail").tap("Increase armour", "Add the item")

    def held():
        return [[item.name for item in each.sheet.gear] for each in group.gm.history.campaign.party[:2]]

    assert held() == [[], ["Rope"]]
    assert "armour 1" in group.gm.go("").text
    group.gm.tap("Allow")
    assert held() == [["Mail"], ["Rope"]]


def stashing(game, name):
    return Tab.trying(game).go("party").tap("Stash an item").type("Item", name).tap("Add the item")


def test_an_imported_party_does_not_double_the_last_thing_taken_from_the_stash():
    gm = stashing("Opifex", "Rope")
    other = Tab().paste(party_link(gm)).tap("Import")
    assert other.history.campaign.stash
    assert "Rope 1 → removed" in other.paste(party_link(gm.tap("Take Rope"))).text
    campaign = other.tap("Import").history.campaign
    assert (campaign.stash, [item.name for item in campaign.party[0].sheet.gear]) == ((), ["Rope"])


def test_another_party_that_is_imported_does_not_replace_the_stash():
    gm = stashing("Opifex", "Rope")
    gm.paste(party_link(stashing("Opifex", "Lamp"))).send('["choose_destination"]', gm.history.campaign.id)
    assert [item.name for item in gm.tap("Import").history.campaign.stash] == ["Rope"]
