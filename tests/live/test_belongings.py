from tests.live.group import Group


def add(tab, name):
    return tab.send(tab.screen.find(attrs={"aria-label": "Add the item"})["data-tap"], name)


def test_a_phone_stashes_a_find_another_takes_it_and_armour_waits_for_the_gm():
    group = Group.live("Opifex")
    first, second = group.seat(0), group.seat(1)
    add(first.go("sheet"), "Rope").tap("Give, sell", "The stash", "Give")
    second.go("party").tap("Take Rope")
    first.go("sheet").tap("Buy or describe").type("Item", "Mail").tap("Increase armour", "Add the item")

    def held():
        return [[item.name for item in each.sheet.gear] for each in group.gm.history.campaign.party[:2]]

    assert held() == [[], ["Rope"]]
    assert "armour 1" in group.gm.go("").text
    group.gm.tap("Allow")
    assert held() == [["Mail"], ["Rope"]]
