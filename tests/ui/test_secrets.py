"""Two campaigns that differ only in an unrevealed secret look the same to the players."""

import pytest

from tests.tab import Tab


def all_that_players_get(tab):
    seen = [tab.go("more").tap("Players’ view").share(), tab.go("party").share("Send the party")]
    for _ in range(2):
        for route in ("", "party", "log", "sheet", "more", "data", "campaigns", "edit/rules", "edit/job", "dice"):
            seen.append(tab.go(route).host.page)
        seen.append(tab.go(f"log/{tab.table.last.id}").host.page)
        seen.append(tab.go("log").tap("Export for players").host.downloads[-1])
        seen.append(tab.go("").tap("Copy for chat").host.clipboard)
        tab.tap("Roll")
        while tab.host.dialog:
            seen.append(tab.host.dialog)
            tab.tap(6)
    return seen


def needed_successes(tab, variant):
    tab.type("Needed", ["1", "9"][variant]).tap("Secret", "Roll")


def difficulty(tab, variant):
    tab.tap(["Simplistic", "Formidable"][variant], "Secret", "Real dice", "Roll", 10, 60, 2)


def contest(tab, variant):
    tab.tap("Contest", "Add defender: Void", ["Easy", "Formidable"][variant], "Secret", "Roll")
    tab.tap("Real dice")


def job(tab, variant):
    tab.tap("Long job", "New job").type("Job", "The vault").type("Time limit, in rolls", ["8", "9"][variant])
    tab.tap(["Hard", "Formidable"][variant], "Secret", "Start the job", "Real dice", "Roll", 12)


def opponent(tab, variant):
    tab.go("party").tap(f"Add a {['Minion', 'Champion'][variant]}", f"Keep {['Minion', 'Champion'][variant]} secret")
    tab.go("").tap("Contest", f"Add defender: {['Minion', 'Champion'][variant]}", "Roll")


@pytest.mark.parametrize(
    ("game", "keep_secret"),
    [("Opifex", needed_successes), *(("Tasks", each) for each in (difficulty, contest, job, opponent))],
)
def test_players_cannot_tell(game, keep_secret):
    tabs = [Tab.trying(game, seed=3), Tab.trying(game, seed=3)]
    for variant, tab in enumerate(tabs):
        tab.app.session.new_id = tab.app.session.store._new_id = iter(map(str, range(999))).__next__
        keep_secret(tab, variant)
    assert tabs[0].host.page != tabs[1].host.page
    for one, other in zip(*map(all_that_players_get, tabs), strict=True):
        assert one == other


def test_a_secret_roll_shows_its_total_and_would_be_effect_until_it_is_revealed():
    tab = Tab.trying("Tasks").tap("Hard", "Secret", "Real dice", "Roll", 9, 60, 0).go("more").tap("Players’ view")
    assert "Total 19" in tab.status
    assert "55 repair if it works" in tab.status
    assert "Back up" not in tab.go("data").text
    tab.go("").tap("I am the GM", "Reveal the outcome").go("more").tap("Players’ view", "Log")
    assert "Failure" in tab.text


def test_players_do_not_hear_of_secret_opponents_being_cleared():
    tab = Tab.trying("Tasks").go("party").tap("Keep Void drone secret", "Clear opponents")
    assert "cleared" in tab.go("log").text
    assert "cleared" not in tab.go("more").tap("Players’ view", "Log").text
