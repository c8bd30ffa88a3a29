"""A sheet is edited in place, one section at a time."""

from dataclasses import replace

import pytest

from tableside.core.live.table import Table
from tableside.games.samples import sample_of
from tableside.saves.game_files import read_game
from tests.examples import TEXT
from tests.histories import opifex_history
from tests.tab import Tab, name_of, words


def labels(tab):
    return {words(label) for label in tab.screen.select("label")}


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_each_section_opens_alone_and_in_its_place(game):
    tab = Tab.trying(game).go("sheet")
    titles = [words(title) for title in tab.screen.select("h2")]
    edits = [control for control in tab.controls if name_of(control).startswith("Edit")]
    assert len(edits) == len(titles) + 1
    for edit in edits:
        [opened] = tab.use(edit).screen.select("[data-opened]")
        assert opened.parent["id"] == edit.find_parent("section")["id"]
        assert [words(title) for title in tab.screen.select("h2")] == titles
        assert not labels(tab.tap("Save"))
    assert not tab.history.last


def test_a_section_that_is_left_says_so_and_comes_back():
    tab = Tab.trying("Tasks").go("sheet").tap("Edit skills").type("Score", "70").tap("Edit traits")
    assert labels(tab) == {"Trait", "Score", "Bonus"}
    tab = tab.type("Score", "25").tap("Save").reloaded()
    assert [notice.parent["id"] for notice in tab.screen.select("section > .notice")] == ["section-skills"]
    sheet = tab.tap("Edit skills", "Save").history.campaign.party[0].sheet
    assert (sheet.traits[0].score, sheet.skills[0].score, "not saved yet" in tab.text) == (25, 70, False)


def test_the_whole_sheet_still_has_its_address():
    tab = Tab.holding(opifex_history()).go("edit/character/ash")
    tab.type("Name", "Ashe").type("Maximum", "9").type("Notes", "Tall.").tap("Save")
    ash = tab.history.campaign.character("ash")
    assert (ash.name, ash.sheet.pools[0].maximum, ash.notes) == ("Ashe", 9, "Tall.")


def test_the_name_section_changes_the_emblem():
    tab = Tab.holding(opifex_history()).go("sheet").tap("Edit name", "Owl", "Teal", "Save")
    assert tab.screen.select_one("#section-name .tint-teal use")["href"] == "#e-owl"


def test_an_opifex_sheet_has_counters():
    tab = Tab.holding(opifex_history()).go("sheet").tap("Edit counters", "Add counter").type("Counter", "Arrows")
    assert "Arrows is set to 9" in tab.tap("Save", "Decrease Arrows").status
    assert not tab.screen.select(".leaps")


@pytest.mark.parametrize(
    ("game", "noun", "taken"),
    [
        ("Opifex", "pool", "mind "),
        ("Tasks", "trait", "WITS"),
        ("Tasks", "skill", "Healing"),
        ("Tasks", "counter", "Health"),
    ],
)
def test_two_rows_cannot_be_given_one_name(game, noun, taken):
    tab = Tab.trying(game).go("sheet").tap(f"Edit {noun}s", f"Add {noun}")
    new = tab.screen.select(".form-row")[-1].input["data-change"]
    assert len(tab.send(new, taken).tap("Save").screen.select("[aria-invalid]")) == 2
    assert "name of its own" in tab.alerts
    assert not tab.history.last
    assert "Other" in tab.send(new, "Other").tap("Save").status


def test_a_sheet_that_came_with_namesakes_is_still_played_and_edited():
    campaign = opifex_history().campaign
    sheet = campaign.character("ash").sheet
    twins = replace(sheet, pools=tuple(replace(pool, name="Body") for pool in sheet.pools))
    tab = Tab.holding(Table(campaign.with_sheet("ash", twins))).tap("Roll").go("sheet")
    assert "maximum 5 → 6" in tab.tap("Edit pools", "Increase maximum", "Save").status
    another = tab.tap("Edit pools", "Add pool").screen.select(".form-row")[-1].input["data-change"]
    assert "name of its own" in tab.send(another, "Body").tap("Save").alerts


def test_a_blank_maximum_is_asked_for():
    tab = Tab.holding(opifex_history()).go("sheet").tap("Edit pools").type("Maximum", "").tap("Save")
    assert "Enter a number from 0 to 99" in tab.alerts
    assert not tab.history.last


def test_a_pool_that_an_action_uses_says_why_it_cannot_go():
    tab = Tab.trying("Opifex").go("sheet").tap("Edit pools", "Remove pool 1", "Save")
    assert "Strike uses a pool" in tab.alerts


def test_a_copy_opens_the_copy():
    assert words(Tab.trying("Opifex").go("sheet").tap("Make a copy").screen.h1) == "Brannoch (copy)"


@pytest.mark.parametrize(
    ("game", "titles"),
    [("Opifex", ["Counters", "Pools", "Actions"]), ("Tasks", ["Counters", "Fatigue", "Tasks and spells"])],
)
def test_a_sheet_opens_with_who_this_is_and_what_they_can_do(game, titles):
    tab = Tab.trying(game).go("sheet")
    assert words(tab.screen.select_one(".description")) == tab.history.campaign.party[0].description
    assert [words(title) for title in tab.screen.select("h2")][:3] == titles


def test_a_description_starts_as_the_pitch_and_travels_in_a_link():
    tab = Tab().tap("Start my own Opifex", "Next").type("Name", "Wren")
    chosen = words(tab.screen.select_one(".archetype[aria-pressed=true]"))
    assert all(part in chosen for part in ("Warrior", "Body", "Health", "Actions: "))
    assert "Hits hard" in tab.tap("Save").go("sheet").text
    link = tab.tap("Edit name").type("In one line", "Owes the ferryman.").tap("Save").share()
    other = Tab.trying("Opifex").paste(link)
    assert "Owes the ferryman." in other.text
    assert other.tap("Import").history.campaign.party[-1].description == "Owes the ferryman."


def test_a_blank_character_has_no_description():
    tab = Tab().tap("Start my own Tasks", "Next").type("Name", "Wren").tap("Blank", "Save")
    assert not tab.history.campaign.party[0].description


def test_an_action_shows_its_games_text():
    campaign = sample_of(read_game(TEXT.encode()), "Lamps", iter("abcdef").__next__)
    actions = tuple(replace(action, text=f"How to {action.name}.") for action in campaign.book.actions)
    tab = Tab.holding(Table(replace(campaign, book=replace(campaign.book, actions=actions)))).go("sheet")
    shown = [words(text) for text in tab.screen.select(".action-text")]
    assert shown == [f"How to {action.name}." for action in campaign.party[0].sheet.actions] != []


def test_a_durations_unit_does_not_wait_for_its_number():
    tab = Tab.trying("Opifex").go("sheet").tap("Add a condition", "Hours").type("Condition", "Cold").type("Lasts", "2")
    assert "2 hours" in tab.tap("Add the condition").text
