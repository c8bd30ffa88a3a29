"""An Opifex fight, through the screens."""

import pytest

from tests.histories import opifex_fight
from tests.tab import Tab, words


@pytest.fixture
def tab():
    return Tab.holding(opifex_fight()).go("").tap("Real dice")


def health(tab, who="imp"):
    return tab.history.campaign.character(who).sheet.counters[0].current


def forecast(tab):
    return words(tab.screen.select_one(".forecast"))


def roll(tab, *faces):
    tab.tap("Roll")
    for face in faces:
        tab.send(f'["call", {face}]')
    return tab


def test_an_opponents_attack_is_a_target_and_roll(tab):
    roll(tab.tap("Play Imp", "Target: Bee"), 1, 2, 3, 4, 10)
    assert "Bee loses 4 Health, and has 6 left." in tab.status
    assert len(tab.screen.select("#status .die")) == 5
    assert tab.tap("Play Bee").meters == [7, 6]


def test_the_odds_follow_the_defence_and_help_and_players_get_the_same(tab):
    tab.tap("Effort 1", "Target: Imp")
    assert forecast(tab).startswith("<1%")
    assert forecast(tab.tap("Bee helps", "Increase bee’s effort")).startswith("78%")
    assert forecast(tab.go("more").tap("Players’ view").go("")).startswith("78%")
    assert "No defence" not in tab.text


def test_a_chosen_defence_that_cannot_be_paid_is_explained_and_refused(tab):
    tab.tap("Use Body", "Effort 1", "Imp opposes")
    assert forecast(tab.tap("No defence")).startswith("90%")
    tab.tap("Body 9/9").type("Imp’s effort", "10")
    assert "Imp’s Body has only 9 left" in forecast(tab)
    assert "Imp’s Body has only 9 left" in tab.tap("Roll").alerts


def test_another_kind_of_action_clears_the_targets(tab):
    roll(tab.tap("Target: Imp", "Action: Mend"), 1)
    assert tab.history.last.facts.targets == ()


@pytest.mark.parametrize(("ruling", "left"), [("Halve", 7), ("Withhold", 10)])
def test_the_gm_rules_on_a_hit_afterwards(tab, ruling, left):
    roll(tab.tap("Target: Imp"), 1, 1, 1, 10, 10)
    assert health(tab.tap("Correct this roll", ruling)) == left


def test_a_hit_is_moved_to_another_target(tab):
    roll(tab.tap("Target: Imp"), 1, 1, 1, 10, 10)
    tab.tap("Real dice", "Correct this roll", "Target: Imp", "Target: Bee", "Save the correction")
    assert health(tab) == 10 > health(tab, "bee")


def test_a_verdict_is_one_tap_also_after_a_reload(tab):
    roll(tab.tap("Target: Imp", "Decrease needed"), 1, 1, 1, 10, 10)
    assert health(tab.reloaded().tap("Needed 3")) == 4


def test_a_clock_shows_the_chance_to_fill_it_and_is_let_go_when_full(tab):
    tab.go("party").tap("New clock").type("Clock", "Gate").type("Segments", "2").tap(
        "Start the clock", "Clock: Gate", "Effort 2"
    )
    assert "81% to fill Gate" in forecast(tab)
    assert "Gate: +2, now full" in roll(tab, 1, 1).status
    assert "Gate" not in forecast(tab)
    assert "Clock: Gate" not in tab.host.page
    assert "Gate · full" in tab.go("party").screen.find(id="finished-trackers").text


def test_a_secret_clock_is_filled_from_the_players_view_without_showing(tab):
    tab.go("party").tap("New clock").type("Clock", "Alarm").tap("Secret", "Start the clock", "Clock: Alarm", "Effort 1")
    roll(tab.go("more").tap("Players’ view").go(""), 1)
    assert tab.history.campaign.trackers[0].filled == 1
    assert "Alarm" not in tab.host.page + tab.go("log").host.page


def test_experience_takes_no_room_until_it_is_on(tab):
    assert "xperience" not in tab.text + tab.go("sheet").text
    tab.go("edit/rules").tap("Increase experience cost", "Save").go("party").tap("Award experience")
    tab.type("Points", "10").tap("Award").go("sheet").tap("Increase Body maximum")
    assert "rises to 10, for 10 experience" in tab.status


def test_an_encounter_starts_its_clock(tab):
    tab.go("party").tap("Encounters and bestiary", "New encounter").type("Encounter", "Siege")
    tab.tap("Add clock").type("Clock", "Gate").tap("Save", "Start")
    assert [clock.name for clock in tab.history.campaign.trackers] == ["Gate"]
