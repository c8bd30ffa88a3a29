"""Two campaigns that differ only in an unrevealed secret look the same to the players."""

import pytest

from tests.tab import Tab


def all_that_players_get(tab):
    seen = [tab.go("more").tap("Players’ view").share(), tab.go("party").share("Send the party")]
    for _ in range(2):
        for route in ("", "party", "log", "sheet", "more", "data", "campaigns", "edit/rules", "edit/job", "dice"):
            seen.append(tab.go(route).host.page)
        seen.append(tab.go(f"log/{tab.history.last.id}").host.page)
        seen.append(tab.exported())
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
    tab.tap("Add defender: Void", ["Easy", "Formidable"][variant], "Secret", "Roll")
    tab.tap("Real dice")


def job(tab, variant):
    tab.go("party").tap("New job").type("Job", ["The vault", "The well"][variant]).type(
        "Time limit, in rolls", ["8", "9"][variant]
    )
    tab.tap(["Hard", "Formidable"][variant], "Secret", "Start the job", "Real dice", "Roll", 12)


def opponent(tab, variant):
    tab.go("party").tap(f"Add a {['Minion', 'Champion'][variant]}", f"Keep {['Minion', 'Champion'][variant]} secret")
    tab.go("").tap(f"Add defender: {['Minion', 'Champion'][variant]}", "Roll")


@pytest.mark.parametrize(
    ("game", "keep_secret"),
    [("Opifex", needed_successes), *(("Tasks", each) for each in (difficulty, contest, job, opponent))],
)
def test_players_cannot_tell(game, keep_secret):
    tabs = [Tab.trying(game, seed=3), Tab.trying(game, seed=3)]
    for variant, tab in enumerate(tabs):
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


def as_players(tab):
    return tab.go("more").tap("Players’ view")


def all_the_log(tab):
    return as_players(tab).go("log").text + tab.exported()


def test_a_secret_job_that_is_undone_stays_secret():
    tab = Tab.trying("Tasks").go("party").tap("New job").type("Job", "The vault").tap("Secret", "Start the job", "Undo")
    assert "vault" in tab.go("log").text
    assert "vault" not in all_the_log(tab)


def test_an_undone_copy_of_a_secret_opponent_stays_secret():
    assert "drone" not in all_the_log(Tab.trying("Tasks").go("party").tap("Keep Void drone", "One more Void", "Undo"))


def test_a_revealed_roll_does_not_name_a_secret_opponent():
    tab = Tab.trying("Tasks").go("party").tap("Keep Void drone", "Play", "Add defender: Void", "Real dice")
    text = all_the_log(tab.tap("Roll", 15, 60, 0, 3, "Reveal the outcome"))
    assert "Defender 1 is hit" in text
    assert "drone" not in text
    assert "3 + 5" not in text


def test_a_secret_helpers_die_is_rolled_out_of_sight():
    tab = Tab.trying("Tasks").go("party").tap("Keep Void drone", "Play", "Add helper: Void", "Real dice")
    assert as_players(tab).tap("Roll").alerts == "That does not work as things stand. Ask the GM."  # it has no casts
    assert "drone" not in as_players(tab.tap("I am the GM", "Indirect")).tap("Roll").text
    assert len(tab.tap(9, 60, 0).history.last.facts.roll.helpers) == 1
    assert "Total 19" in tab.status


def test_players_do_not_get_the_gms_draft_or_other_campaigns():
    tab = Tab.trying("Opifex")
    link = tab.share()
    tab.go("campaigns").tap("Start my own Opifex", "Next", "I am the GM", "New character").type("Name", "The traitor")
    assert as_players(tab).go("edit/character").field("Name")["value"] == ""
    assert "Goes into Opifex campaign A new campaign" in tab.paste(link).text


def test_a_secret_job_takes_rolls_after_its_end():
    tab = Tab.trying("Tasks").go("party").tap("New job").type("Job", "The vault")
    tab.tap("Simplistic", "Secret", "Start the job", "Real dice", "Roll", 15)
    assert "Done" in tab.status
    assert "Hours spent: 2" in as_players(tab).tap("Roll", 15).status


def test_what_the_gm_sets_for_a_roll_travels_with_the_campaign():
    backup = Tab.trying("Tasks").tap("Formidable", "Secret").go("data").tap("Back up").host.downloads[0][1]
    tab = as_players(Tab().paste(backup).tap("Import"))
    assert "Formidable" not in tab.text
    assert tab.tap("Roll").history.last.facts.roll.difficulty == 26


def test_a_backup_cannot_be_made_or_restored_in_the_players_view():
    tab = Tab.trying("Opifex").go("data").tap("Back up")
    raw = tab.host.downloads.pop()[1].encode()
    assert "Only the GM" in as_players(tab).go("data").open_file(raw).alerts
    for handler in ("restore", "back_up"):
        assert "Only the GM" in tab.send(f'["{handler}"]').alerts
    assert not tab.host.downloads


def test_a_player_mends_their_own_mistyped_die_in_a_secret_roll():
    tab = as_players(Tab.trying("Tasks").tap("Hard", "Secret", "Real dice")).tap("Roll", 9, 60, 0, "Correct this roll")
    assert "Hard" not in tab.text
    assert "Total 29" in tab.type("The d20", "19").tap("Save").status
