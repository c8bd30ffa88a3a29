"""The example with a push and a panic table, played through the screens and seen on a second phone."""

import pytest

from tests.live.group import Group
from tests.live.steps import log, party_link, rolls_link
from tests.tab import Tab, name_of

PUSH = "Grit your teeth"


def offer(tab):
    found = tab.screen.select_one('[aria-label="Second try"]')
    return " ".join(found.get_text(" ").split()) if found else ""


def stress(tab):
    return tab.history.campaign.party[0].sheet.counters[1].current


@pytest.fixture
def table():
    group = Group.live("Low Water")
    return group, group.seat(0), group.seat(1)


def test_a_push_shows_its_price_and_chance_outlasts_a_reload_and_is_undone():
    tab = Tab.trying("Low Water").tap("Action: Search", "Real dice", "Roll", "6", "7", "8")
    first = tab.status
    tab = tab.reloaded()
    assert offer(tab) == f"{PUSH} +1 Stress 95% to succeed"
    tab.tap(PUSH, "1", "8", "8")
    assert "this replaces Surveyor’s first roll" in tab.status
    assert (stress(tab), offer(tab), tab.history.last.facts.succeeded) == (1, "", True)
    tab = tab.tap("Undo").reloaded()
    assert (stress(tab), tab.status) == (0, first)
    assert offer(tab)


def test_a_pushs_faces_can_be_corrected():
    tab = Tab.trying("Low Water").tap("Action: Search", "Real dice", "Roll", "1", "1", "8", PUSH, "8").go("log")
    tab.use(next(each for each in tab.controls if name_of(each).startswith("Correct")))
    assert "Faces rolled" in tab.text


def test_full_stress_brings_panic_with_real_dice_from_a_phone(table):
    group, surveyor, other = table
    surveyor.tap("Action: Search", "Real dice", "Effort 1")
    for points in range(4):
        assert stress(group.gm) == points
        surveyor.tap("Roll", "8", "8")
        group.wait()
        assert not offer(other)
        surveyor.tap(PUSH, "1", "8", *["6"] * (points == 3))
        group.wait()
        assert not surveyor.alerts
        assert not offer(surveyor)
    assert "Panic (6): One of these doors is yours. Surveyor now has Homesick." in other.status
    assert "You now have Homesick." in surveyor.status
    assert stress(other) == 0
    assert other.log == surveyor.log == group.gm.log
    surveyor.tap("Undo")
    group.wait()
    assert (stress(other), other.history.campaign.party[0].conditions) == (3, ())
    assert offer(surveyor)


def test_a_phone_pushes_without_a_signal_and_after_someone_elses_roll(table):
    group, surveyor, other = table
    surveyor.signal(False)
    surveyor.tap("Action: Search", "Real dice", "Effort 1", "Roll", "8", "8", PUSH, "8", "2")
    surveyor.signal(True)
    group.wait(10)
    assert (stress(group.gm), group.gm.history.last.facts.faces) == (1, (8, 2))
    surveyor.tap("Roll", "8", "8")
    group.wait()
    other.tap("Roll")
    group.wait()
    surveyor.tap(PUSH, "3", "3")
    group.wait()
    assert (stress(group.gm), group.gm.history.last.facts.faces) == (2, (3, 3))


def test_panic_comes_with_the_apps_dice_too(table):
    group, surveyor, other = table
    surveyor.tap("Action: Wade", "Effort 1")
    while "Panic" not in other.status:
        has_body = surveyor.history.campaign.party[0].sheet.pools[0].current
        surveyor.tap(PUSH if offer(surveyor) else "Roll" if has_body else "Rest")
        group.wait()
    assert (stress(other), len(other.history.campaign.party[0].conditions)) == (0, 1)
    surveyor.tap("Undo")
    group.wait()
    assert (stress(other), other.history.campaign.party[0].conditions) == (3, ())


def test_a_pushed_answer_to_a_call_counts_in_place_of_the_first(table):
    group, surveyor, other = table
    group.gm.go("party").tap("Ask for a roll", "Ask for it").go("")
    group.wait()
    surveyor.tap("Real dice", "Effort 1", "Roll", "8")
    group.wait()
    assert "Surveyor" in group.gm.text.partition("Failed: ")[2].partition(".")[0]
    surveyor.tap(PUSH, "1")
    group.wait()
    for text in (group.gm.text, other.go("recap").text, group.gm.reloaded().go("recap").text):
        assert "Surveyor" in text.partition("Passed: ")[2].partition("Failed")[0]
        assert "Surveyor" not in text.partition("Failed: ")[2].partition(".")[0]


def test_a_push_travels_by_link():
    gm = Tab.trying("Low Water")
    player = Tab().paste(party_link(gm)).tap("Play as Surveyor", "Action: Search", "Real dice", "Effort 1")
    gm.paste(rolls_link(player.tap("Roll", "8", "8", PUSH, "8", "2"))).tap("Add to the log")
    assert (stress(gm), log(gm)) == (1, log(player))


def test_the_rules_tell_of_the_push():
    assert f"{PUSH} Once for a roll, its roller may pay +1 Stress" in Tab.trying("Low Water").go("rules").text


def test_no_stress_is_no_danger():
    assert "empty" not in Tab.trying("Low Water").screen.select_one('[role=meter][aria-label="Stress"]')["class"]


def test_a_player_sheds_stress_by_hand_only_with_the_gms_leave(table):
    group, surveyor, _ = table
    surveyor.tap("Action: Search", "Real dice", "Effort 1", "Roll", "8", "8", PUSH, "1", "8")
    surveyor.go("sheet").tap("Decrease Stress")
    assert stress(group.gm) == 1
    assert stress(group.gm.tap("Allow")) == 0
