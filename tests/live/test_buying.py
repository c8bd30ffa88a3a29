"""A character is bought and upgraded on a player's own phone."""

from tests.live.group import Group


def pim(tab):
    return tab.history.campaign.party[-1].sheet


def talents(tab):
    return [each.name for each in pim(tab).talents]


def joined(group, *taps):
    return group.invite().tap("Make a character").type("Name", "Pim").tap("Van pilot", *taps, "Save")


def test_a_player_is_held_to_the_total():
    group = Group.live("Postage Due")
    phone = joined(group, "Mail rockets", "Padded envelope", "Increase Heft")
    assert "costs 92 points" in phone.alerts
    assert "Allow it anyway" not in phone.text
    assert "Pim" not in group.gm.names
    assert "Pim" in phone.tap("Decrease Heft", "Save").names
    assert pim(group.gm).armour == 2


def test_upgrades_come_in_order_unless_the_gm_allows_otherwise():
    group = Group.live("Postage Due")
    gm, other, phone = group.gm, group.seat(0), joined(group)
    gm.go("edit/experience").type("Points", "15").tap("Award")
    phone.go("sheet").tap("Learn Second class", "Learn First class")
    assert (talents(other), pim(other).experience) == (["Second class", "First class"], 0)
    assert "Pim learns First class, for 10 experience." in other.go("log").text
    phone.go("").tap("Undo")
    assert (talents(other), pim(other).experience) == (["Second class"], 10)
    phone.go("sheet").tap("Ask the GM for Next day")
    assert talents(gm) == ["Second class"]
    gm.tap("Allow")
    assert (talents(other), pim(other).experience) == (["Second class", "Next day"], 10)


def test_what_has_a_price_is_not_taken_for_nothing():
    group = Group.live("Postage Due")
    joined(group).go(f"edit/character/{group.gm.history.campaign.party[-1].id}/gear").tap("Add Mail rockets", "Save")
    assert [each.name for each in pim(group.gm).gear] == ["Lucky dice"]
    assert [each.name for each in pim(group.gm.tap("Allow")).gear] == ["Lucky dice", "Mail rockets"]


def test_three_rockets_last_until_the_next_rest_and_armour_counts():
    group = Group.live("Postage Due")
    gm, other, phone = group.gm, group.seat(0), joined(group, "Mail rockets", "Padded envelope")

    def left():
        return pim(other).gear[1].uses_left

    phone.go("").tap("Task: Express delivery", "Parcel 14")
    for expected in (2, 1, 0):
        phone.tap("Roll")
        assert left() == expected
    assert "Mail rockets" in phone.tap("Roll").text
    assert left() == 0
    phone.tap("Undo")
    assert left() == 1
    phone.tap("Sleep")
    assert left() == 3

    gm.go("party").tap("Add The Dog", "Choose The Dog", "Target: Pim", "Real dice", "Roll", 19, 50, 0)
    phone.tap("Real dice", "Defend", 1)
    assert 0 < pim(other).counters[0].lost < 30
    assert "armour" in other.go("log").text
