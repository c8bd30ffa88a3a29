"""What players may see of an entry follows from how it stands now."""

import json
import re

import pytest

from tests.tab import Tab

games = pytest.mark.parametrize("game", ["Opifex", "Tasks"])


def players_log(tab):
    """On screen and in the export."""
    tab.go("more").tap("Players’ view", "Log")
    text = tab.text + tab.exported()
    tab.tap("I am the GM")
    return text


def noted(game, text):
    tab = Tab.trying(game).go("edit/note").type("Note", text).tap("Add the note")
    return tab, f"log/{tab.history.last.id}"


@games
def test_a_note_made_secret_takes_its_corrections_with_it(game):
    tab, note = noted(game, "The mayor lies")
    assert "mayor steals" in players_log(tab.go(note).type("Note", "The mayor steals").tap("Save"))
    assert "mayor" not in players_log(tab.go(note).tap("Secret", "Save"))
    assert "mayor steals" in players_log(tab.go("log").tap("Undo"))


@games
def test_a_struck_note_is_not_read_by_players(game):
    tab, note = noted(game, "The mayor lies")
    assert "mayor" not in players_log(tab.go(note).tap("Strike out"))
    assert "mayor" not in players_log(tab.go(note).tap("Secret", "Put it back"))


@pytest.mark.parametrize("first", [("Increase needed", "Save"), ("Strike out",)])
def test_a_roll_made_secret_takes_its_corrections_with_it(first):
    tab = Tab.trying("Opifex").tap("Roll")
    roll = f"log/{tab.history.last.id}"
    assert "needed" in players_log(tab.go(roll).tap(*first))
    tab.go(roll).tap("Secret", "Save" if "Save" in first else "Put it back")
    assert "needed" not in players_log(tab)


@games
def test_what_the_gm_undoes_leaves_the_players_log(game):
    tab, _ = noted(game, "The mayor lies")
    seen = players_log(tab.tap("Undo", "Party", "Add a Champion", "Undo"))
    assert "mayor" not in seen
    assert "Champion" not in seen
    assert "Champion appears. undone" in tab.go("log").text


@games
@pytest.mark.parametrize("undone_by", [(), ("I am the GM", "Play")])
def test_a_players_own_undone_roll_stays_marked(game, undone_by):
    tab = Tab.trying(game).go("more").tap("Players’ view", "Play", "Roll", *undone_by, "Undo")
    assert "undone" in (players_log(tab) if undone_by else tab.go("log").text)


@games
def test_a_secret_calls_label_is_the_gms_until_the_roll_is_revealed(game):
    tab = Tab.trying(game).go("edit/call").type("What it is for", "Sense the lie").tap("Secret", "Ask for it")
    assert "the lie" not in tab.go("more").tap("Players’ view", "Play").host.page
    assert "the lie" not in tab.tap("Roll").host.page + tab.go("log").host.page
    assert "Sense the lie" in tab.tap("I am the GM", "Log").text
    assert "Sense the lie" in players_log(tab.tap("Reveal the outcome"))


@games
def test_the_label_of_a_secret_roll_that_the_gm_sets_up_is_hidden_and_used_once(game):
    tab = Tab.trying(game).type("Label", "Sense the lie").tap("Secret roll")
    assert "Sense the lie" in tab.text
    assert "the lie" not in tab.go("more").tap("Players’ view", "Play").host.page
    assert tab.tap("Roll").history.last.facts.label == "Sense the lie"
    assert tab.tap("Roll").history.last.facts.label == ""


def opponents(tab):
    return [each.name for each in tab.history.campaign.opponents]


def test_a_name_that_players_have_seen_never_changes_by_itself():
    tab = Tab.trying("Opifex").go("party").tap(*["Add a Guard"] * 3)
    assert opponents(tab) == opponents(tab.tap("Keep Guard 2 secret")) == ["Guard", "Guard 2", "Guard 3"]
    assert "Guard 3 appears" in players_log(tab)
    tab.go("party").tap("Keep Guard 3 secret", "Add a Guard", "Keep Guard 2 secret", "Keep Guard 3 secret")
    assert opponents(tab) == ["Guard", "Guard 2", "Guard 3", "Guard 4"]


def test_a_number_that_is_part_of_a_name_stays():
    tab = Tab.trying("Opifex").go("edit/opponent").type("Name", "Unit 7").tap("Save").go("encounters")
    tab.tap("Bring Unit 7")
    assert "Unit 7 appears" in players_log(tab)
    tab.go("party").tap("Keep Unit 7 secret", "One more Unit 7", "Remove Unit 7", "Keep Unit 7 (a) secret")
    assert opponents(tab) == ["Unit 7"]


def test_what_was_revealed_can_be_made_secret_again():
    tab = Tab.trying("Opifex").go("edit/note").type("Note", "The mayor lies").tap("Secret", "Add the note")
    note = f"log/{tab.history.last.id}"
    assert "mayor" in players_log(tab.tap("Reveal the note"))
    assert "mayor" not in players_log(tab.go(note).type("Note", "The mayor kills").tap("Save"))
    assert "mayor kills" in players_log(tab.go("log").tap("Reveal the note"))
    assert "mayor" not in players_log(tab.go(note).tap("Secret", "Save").go(note).tap("Secret", "Save"))


@games
def test_a_roll_is_revealed_without_its_earlier_versions(game):
    tab = Tab.trying(game).type("Label", "Sense the lie").tap("Secret roll", "Roll", "Correct this roll")
    seen = players_log(tab.type("Label", "Notice the noise").tap("Save", "Reveal the outcome"))
    assert ("the noise" in seen, "the lie" in seen) == (True, False)


def test_a_letter_never_reaches_the_players():
    tab = Tab.trying("Opifex").go("party").tap("Add a Guard", "Keep Guard secret", "One more Guard", "One more Guard")
    tab.tap("Choose Guard (b)", "Play", "Roll", "Party", "Keep Guard (b) secret")
    assert re.search(r"Guard \(b\) \w+ with Strike", tab.go("log").text)
    assert re.search(r"Guard \w+ with Strike", players_log(tab))
    assert "(b" not in players_log(tab)


def test_an_older_releases_arrivals_still_do_not_count_the_hidden():
    tab = Tab.trying("Opifex").go("party").tap(*["Add a Guard"] * 3)
    backup = json.loads(tab.go("data").tap("Back up").host.downloads[-1][1]) | {"format": 2}
    assert "Guard 3 appears" not in players_log(Tab().paste(json.dumps(backup)).tap("Import"))
