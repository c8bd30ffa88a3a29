"""Someone with one character, who only rolls, is not told about the rest."""

import pytest

from tableside.games.tasks.rules.upkeep import AdjustCasts
from tableside.widgets.actions import play
from tests.tab import Tab


def alone(game):
    return Tab().tap(f"Start my own {game}", "Next").type("Name", "Ann").tap("Save")


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_line_by_roll_misses_a_target_only_once_there_could_be_one(game):
    tab = alone(game)
    assert "target" not in tab.screen.select_one(".forecast").text
    tab.go("sheet").tap("Make a copy").go("")
    assert "no target" in tab.screen.select_one(".forecast").text


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_new_evening_with_nothing_to_tell_opens_on_the_roll(game):
    assert "Previously" not in alone(game).tap("Party", "New evening", "Play").text


def test_previously_does_not_repeat_a_lone_characters_pools():
    tab = alone("Opifex").tap("Real dice", "Roll", 9, 9, "Party", "New evening", "Play")
    assert "Previously" not in tab.text
    assert "Still hurt" in tab.go("sheet").tap("Make a copy").go("").text


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_what_needs_a_group_comes_with_a_second_character(game):
    def offered(tab):
        text = tab.go("party").text + tab.go("sheet").text
        return [each in text for each in ("Stash", "Take turns", "Ask for a roll", "Away tonight")]

    tab = alone(game)
    assert not any(offered(tab))
    assert all(offered(tab.go("party").tap("Add a Guard").tap("Choose Ann")))


def test_sleep_names_only_the_casts_that_came_back():
    tab = Tab.trying("Tasks")
    assert "casts" not in tab.tap("Party", "Party sleeps").status.lower()
    caster = next(each for each in tab.history.campaign.party if each.sheet.casts)
    tab.send(play(AdjustCasts(caster.id, -1))).tap("Party sleeps")
    assert f"{caster.name}: Casts +1, now {caster.sheet.casts}." in tab.status
