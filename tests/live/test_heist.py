"""The example with outcomes, costs, a table and triggers, played through the screens and seen on a second phone."""

import pytest

from tests.live.group import Group


@pytest.fixture
def table():
    group = Group.live("Second Storey")
    return group, group.seat(1), group.seat(0)


def chances(tab):
    return " ".join(tab.screen.select_one('[aria-label="Outcomes"]').get_text().split())


def test_a_cost_draws_a_complication_with_real_dice_and_is_undone(table):
    group, sweep, other = table
    sweep.tap("Action: Slip past", "Effort 2")
    assert chances(sweep) == "Clean 44% At a cost 44% Failure 11%"
    sweep.tap("Real dice", "Roll", "2", "6")
    assert "Complications" in sweep.screen.select_one("p.label[aria-live]").get_text()
    sweep.tap("1")
    group.wait()
    for tab, ending in ((sweep, "You now have Spotted."), (other, "Sweep now has Spotted.")):
        told = "It works, but not quietly. Heat rises by 1, to 1. Complications (1): A maid gets a good look at you."
        assert "At a cost" in tab.status
        assert f"{told} {ending}" in tab.status
    assert group.gm.history.campaign.counters[0].current == 1
    sweep.tap("Undo")
    group.wait()
    for tab in (group.gm, other):
        assert tab.screen.select_one(".shared-meters").text == "Heat 0/6"
        assert not tab.screen.select_one(".shared-meters [role=meter]")
        assert tab.go("party").screen.select_one('[role=meter][aria-label="Heat"]')["aria-valuenow"] == "0"
    assert not group.gm.reloaded().history.campaign.party[1].conditions


def test_the_guards_arrive_at_heat_six_with_the_apps_dice(table):
    group, sweep, other = table
    while group.gm.history.campaign.counters[0].current < 6:
        assert "The guards arrive" not in other.status
        if sweep.history.campaign.party[1].sheet.pools[2].current:
            sweep.tap("Action: I saw to that", "Effort 1", "Roll")
        else:
            sweep.tap("Rest")
        group.wait()
    assert "The guards arrive. Run, hide or talk fast." in other.status
    assert other.log == sweep.log == group.gm.log


def test_a_cost_shows_before_the_roll_which_is_refused_once_it_cannot_be_paid(table):
    group, sweep, _ = table
    sweep.tap("Action: Vanish", "Effort 1")
    assert "also costs a use of Smoke pellets" in sweep.text
    assert chances(sweep) == "Gone 67% Coughing 33%"
    sweep.tap("Roll", "Roll")
    group.wait()
    before = group.gm.log
    assert "Smoke pellets has no uses left." in sweep.text
    sweep.tap("Roll")
    group.wait()
    assert group.gm.log == before


def test_the_gm_rolls_on_a_table_from_the_rules(table):
    group, sweep, _ = table
    group.gm.tap("Real dice").go("rules").tap("For Sweep: roll on Complications", "2")
    group.wait()
    assert "You land badly. Sweep now has Limping." in group.gm.status
    assert "You now have Limping." in sweep.status
    assert not group.gm.tap("Undo").history.campaign.party[1].conditions


def test_a_players_roll_on_a_table_with_consequences_waits_for_the_gm(table):
    group, sweep, other = table
    sweep.go("rules").tap("Roll on Complications")
    group.wait()
    assert "Waiting for the GM to allow this: “Roll on Complications, for Sweep.”" in sweep.text
    gm = group.gm = group.gm.reloaded()
    assert ("Sweep asks for this: “Roll on Complications, for Sweep.”" in gm.text, gm.log) == (True, [])
    gm.tap("Real dice", "Allow", "2")
    group.wait(10)
    assert "You land badly. You now have Limping." in sweep.status
    sweep.tap("Undo")
    group.wait()
    assert not other.history.campaign.party[1].conditions


def test_the_gm_sees_a_secret_rolls_outcome_before_letting_it_out(table):
    group, sweep, _ = table
    gm = group.gm.tap("Play Sweep", "Action: Slip past", "Effort 2", "Secret roll", "Real dice", "Roll", "2", "6")
    group.wait()
    assert "At a cost. It works, but not quietly. Then: +1 Heat · roll on Complications." in gm.reloaded().text
    assert "not quietly" not in sweep.status
    assert not sweep.history.campaign.waiting
