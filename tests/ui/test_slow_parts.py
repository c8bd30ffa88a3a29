"""The editor and a game's chapters, while their part of the app is on its way or could not be fetched."""

import pytest

from tests.tab import Tab

pytestmark = pytest.mark.usefixtures("parts_are_absent_until_ready")
not_ready = pytest.mark.parametrize("state", ["coming", "failed"])
CHAPTER = "Pudding Row is dark"


def test_the_editor_waits_says_that_it_failed_and_opens_by_itself():
    tab = Tab(design="coming").tap("Make your own game", "Copy Opifex")
    assert "Opening the editor…" in tab.text
    assert "needs signal" in tab.loaded(design="failed").text
    assert tab.loaded(design="ready").type("Name", "Tide").app.shelf.designs()[0].book.name == "Tide"


@not_ready
def test_a_trial_is_played_and_left_without_the_editor(state):
    tab = Tab().tap("Make your own game", "Copy Opifex").type("Name", "Tide").tap("Try it").reloaded(design=state)
    assert tab.tap("Roll").history.last
    assert not tab.tap("Back to the editor").alerts
    assert "Tide" in tab.loaded(design="ready").text


@not_ready
def test_a_game_can_be_saved_as_a_file_without_the_editor(state):
    tab = Tab(design=state).tap("Make your own game", "Copy Opifex")
    assert tab.go(f"games/{tab.app.shelf.designs()[0].id}").tap("Save as a file").host.downloads


def test_the_rest_of_the_rules_can_be_read_before_the_chapters_come():
    tab = Tab.trying("Lamplighters", design="coming").go("rules")
    assert "Opening the chapters…" in tab.text
    assert "need signal" in tab.loaded(design="failed").text
    assert "Folding ladder" in tab.text
    assert CHAPTER not in tab.text
    assert CHAPTER in tab.loaded(design="ready").text
    assert "need signal" not in tab.text


@not_ready
def test_a_search_takes_in_the_chapters_when_they_come(state):
    tab = Tab.trying("Lamplighters", design=state).go("rules")
    tab.send(tab.field("Search the rules")["data-input"], "pudding")
    assert "chapters" in tab.text
    assert CHAPTER not in tab.text
    assert CHAPTER in tab.loaded(design="ready").text


@not_ready
def test_a_base_game_needs_no_part(state):
    tab = Tab.trying("Opifex", design=state, live=state).tap("Roll")
    assert tab.go("rules").text == Tab.trying("Opifex").go("rules").text
