from dataclasses import replace

import pytest

from tableside.core.belongings.holders import STASH
from tableside.core.belongings.moves import AddItem, GiveItem
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item
from tests.histories import opifex_fight, play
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


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        (["3 × Rope", "2x rope", "4 Rope", "2×Rope"], [("Rope", 11)]),
        (["10 foot pole", "10 foot pole"], [("10 foot pole", 2)]),
        (["1,200 x Nail"], [("Nail", 1200)]),
    ],
)
def test_a_number_before_a_name_counts_only_where_that_is_plain(typed, held):
    tab = Tab.trying("Opifex").go("sheet")
    for text in typed:
        add_item(tab, text)
    assert [(item.name, item.number) for item in tab.history.campaign.party[0].sheet.gear] == held


def test_silver_that_is_typed_onto_a_foe_ends_as_money_by_way_of_the_stash():
    gm = Tab.trying("Opifex").go("sheet").tap("Edit counters", "Add money")
    gm.send(gm.screen.find(id=gm.screen.find_all("label", string="Counter")[-1]["for"])["data-change"], "Silver")
    add_item(gm.tap("Save").go("party").tap("Add a Guard", "Open the sheet of Guard"), "37 Silver")
    gm.go("party").tap("Harm, heal or add a condition: Guard").type("Amount", "99").tap("Apply")
    gm.go("party").tap("Choose Brannoch").go("party").tap("Remove Guard", "Hand the loot to the stash")
    gm.tap("Give, sell or edit Silver").type("How many", "37").tap("Brannoch", "Give")
    sheet = gm.history.campaign.party[0].sheet
    assert (sheet.counters[-1].current, sheet.gear) == (37, ())


def test_the_stash_is_no_way_to_fill_a_counter_that_needs_the_gms_leave():
    start, luck = opifex_fight(), Counter(1, "Luck", None, start=3, recovers="evening")
    history = play(replace(start, campaign=replace(start.campaign, counters=(luck,))), AddItem(STASH, Item("Luck")))
    assert play(history, GiveItem(STASH, "Luck", "ash")).campaign.counters == (luck,)
