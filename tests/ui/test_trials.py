"""Try it leaves the open campaign as it was."""

import pytest

from tests.tab import Tab


def place(tab):
    return tab.history.campaign.name, tab.app.campaign.character.name


def at_a_trial():
    """Begun from a campaign that is not the one played last, with a character who is not its first."""
    tab = Tab.trying("Opifex").go("campaigns").tap("Try Tasks").go("campaigns").tap("Open The Lantern Ferry")
    tab.send('["switch"]', tab.history.campaign.party[1].id)
    before = place(tab)
    return tab.go("games").tap("Copy Opifex", "Try it", "Roll"), before


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("leave", [lambda tab: tab.tap("Back to the editor"), lambda tab: tab.go("games")])
def test_the_campaign_and_its_character_are_open_again_afterwards(leave, reload):
    tab, before = at_a_trial()
    tab = tab.reloaded() if reload else tab
    assert place(tab)[0] == "My game (trial)"
    assert place(leave(tab)) == place(tab.reloaded()) == place(Tab(tab.storage)) == before
    assert len(tab.app.store.ids()) == 2


def test_no_other_tab_opens_lists_or_removes_a_trial():
    tab, before = at_a_trial()
    other = Tab(tab.storage)
    assert place(other) == before
    assert "(trial)" not in other.go("campaigns").text
    other.go("games").tap("Copy Tasks", "Try it", "Back to the editor")
    assert place(tab.tap("Roll"))[0] == "My game (trial)"


def test_a_trial_goes_when_a_campaign_is_opened_or_a_day_after_its_tab_closed():
    tab, _ = at_a_trial()
    assert len(tab.go("campaigns").tap("Open The Drifting Heron").app.store.ids()) == 2
    tab.host.clock -= 25 * 60 * 60 * 1000
    tab.go("games").tap("Edit My game", "Try it")
    assert len(Tab(tab.storage).app.store.ids()) == 2


def test_a_character_shared_from_a_trial_arrives_in_a_campaign_that_lasts():
    other = Tab().paste(at_a_trial()[0].share()).tap("Import")
    assert "A throwaway table" not in other.text
    assert other.go("games").reloaded().names == ["Warrior"]
