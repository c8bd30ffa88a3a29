"""Money, the party's counters and experience, as they are used."""

import pytest

from tests.histories import opifex_fight, sheet, tasks_history
from tests.tab import Tab


def last_row(tab, label, text):
    """Types into the newest of several fields with that label."""
    field_id = tab.screen.find_all("label", string=label)[-1]["for"]
    tab.send(tab.screen.find(id=field_id)["data-change"], text)


@pytest.mark.parametrize("start", [opifex_fight, tasks_history])
def test_money_takes_a_name_and_a_number_and_stays_on_the_sheet(start):
    tab = Tab.holding(start()).go("sheet").tap("Edit counters", "Add money")
    last_row(tab, "Counter", "Silver")
    last_row(tab, "Starts at", "37")
    tab.tap("Save", "Gain Silver").type("Amount", "1200").type("Where from", "the crypt").tap("Gain")
    tab.tap("Spend Silver").type("Amount", "37").tap("Spend")
    assert "Ash spends 37 Silver. That leaves 1,200." in tab.go("log").text
    assert "Ash gains 1,200 Silver (the crypt)" in tab.go("recap").text
    tab.go("party").tap("Next round")
    assert all("Silver" not in tab.go(route).text for route in ("party", ""))
    assert "Silver 1,200" in tab.reloaded().go("sheet").text


def test_the_partys_counters_show_once_there_is_one():
    tab = Tab.holding(opifex_fight())
    assert "party’s counters" not in tab.go("party").text
    tab.go("more").tap("The party’s counters", "Add counter").type("Counter", "Rations").tap("Save")
    assert tab.tap("Decrease Rations", "Decrease Rations").meters.count(8) == 1


def test_experience_in_tasks_is_off_until_it_has_a_price():
    tab = Tab.holding(tasks_history())
    assert "xperience" not in tab.go("party").text + tab.go("sheet").text
    tab.go("edit/rules").type("Experience cost", "2").tap("Save").go("party").tap("Award experience")
    tab.type("Points", "21").tap("Award").go("sheet").tap("Advance", "Healing").type("Points", "11")
    assert "costs 22 experience, and Ash has 21" in tab.tap("Raise the score").text
    tab.type("Points", "10").tap("Raise the score")
    assert (sheet(tab.history).skills[0].bonus, sheet(tab.history).experience) == (6, 1)
    recap = tab.go("recap").text
    assert "Each of the party gains 21 experience." in recap
    assert "Healing rises to 60, for 20 experience." in recap
