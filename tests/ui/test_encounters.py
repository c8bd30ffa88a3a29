import pytest

from tests.tab import Tab, name_of

games = pytest.mark.parametrize("game", ["Opifex", "Tasks"])


def prepared(game):
    tab = Tab.trying(game).tap("Party", "Encounters and bestiary", "Take in", "New encounter")
    return tab.type("Encounter", "Ambush").tap("Add opponent").type("How many", "2").tap("Save", "Party")


def order(tab):
    return [name_of(chip) for chip in tab.screen.select("[aria-label='Turn order'] .chip")]


def playing(tab):
    return tab.app.campaign.character.name


@games
def test_a_table_with_no_fight_sees_none_of_it(game):
    tab = Tab.trying(game)
    assert not order(tab)
    assert not any(word in tab.tap("Party").text for word in ("Turn order", "Pass time", "End the"))


@games
def test_an_encounter_is_started_played_ended_and_started_again(game):
    tab = prepared(game)
    before = tab.names
    everyone = tab.tap("Start Ambush").names
    assert len(everyone) == len(before) + 2
    assert [playing(tab.tap("End turn")) for _ in everyone] == [*everyone[1:], everyone[0]]
    assert tab.history.campaign.round == 2
    assert playing(tab.tap("Undo")) == everyone[-1]
    assert order(tab)[-2:] == [f"Play {everyone[-2]} · done", f"Play {everyone[-1]} · up"]
    assert len(tab.reloaded().tap("Party", "End the encounter").names) == len(before)
    assert "Start Ambush" not in tab.go("party").text
    assert "Finished: 1 Ambush finished" in tab.tap("Encounters and bestiary").text
    assert len(tab.reloaded().tap("Start Ambush").names) == len(everyone)


@games
def test_the_last_roll_can_be_corrected_after_next(game):
    tab = Tab.trying(game).tap("Party", "Take turns", "Play", "Roll", "End turn")
    assert tab.names[0] in tab.status
    assert "Faces rolled" in tab.tap("Correct this roll").text
    assert "turn ends" not in tab.tap("Cancel", "Log", "Recap", "Whole log", "Secrets", "File").host.downloads[0][1]


@games
def test_the_gm_rearranges_the_order(game):
    tab = Tab.trying(game).tap("Party", "Take turns", "Turn order")
    last = tab.names[-1]
    assert order(tab.tap(f"Move {last} to the top", "Back to"))[0] == f"Play {last} · up"
    assert playing(tab) == last


@games
def test_players_reach_nothing_prepared_and_end_only_their_own_turn(game):
    tab = prepared(game).tap("Start Ambush", "More", "Players’ view")
    for route in ("encounters", "turns", "edit/encounter", "edit/opponent", "party", "log"):
        assert not any(word in tab.go(route).host.page for word in ("Ambush", "estiary", "New opponent"))
    first, second = tab.names[:2]
    assert "End turn" not in tab.go("").tap(f"Play {second}").screen.get_text()
    assert tab.screen.select_one(".whose strong").text == f"{first} is up"
    assert order(tab.tap(f"Play {first}", "End turn"))[:2] == [f"Play {first} · done", f"Play {second} · up"]


@games
def test_an_opponent_is_made_edited_copied_and_brought_in(game):
    tab = Tab.trying(game).go("encounters").tap("New opponent").type("Name", "Wolf").tap("Save")
    tab.tap("Edit Wolf").type("Name", "Warg").tap("Save", "Copy Warg", "Remove Warg", "Bring Warg (2)")
    assert [entry.name for entry in tab.reloaded().history.campaign.bestiary][1:] == ["Warg (2)"]
    assert tab.names[-1] == "Warg (2)"


def test_an_encounter_is_edited_and_needs_a_name():
    tab = prepared("Tasks").go("encounters").tap("Edit Ambush").type("Encounter", "").tap("Secret", "Save")
    assert "needs a name" in tab.alerts
    assert "(secret)" in tab.type("Encounter", "Trap").tap("Save").text


@games
def test_a_condition_is_added_shown_and_ended(game):
    tab = Tab.trying(game).tap("Sheet", "Add a condition", "Dazed", "Decrease modifier").type("Lasts", "2")
    assert "Dazed −1, 2 hours" in tab.tap("Hours", "Add the condition").text
    assert "Dazed −1" in tab.tap("Play").text
    assert "Dazed −1, 1 hour" in tab.tap("Party", "Pass time", "Pass the time").text
    assert "Dazed ends" in tab.tap("End Dazed").status


@games
def test_typed_harm_fells_in_one_entry_and_being_down_only_warns(game):
    tab = Tab.trying(game).tap("Sheet", "Edit counters", "Add counter")
    tab.send(tab.screen.select("[id$='.name']")[-1]["data-change"], "Nerve")
    tab.use([control for control in tab.controls if name_of(control).startswith("Vital")][-1]).tap("Save")
    entries = len(tab.history.log)
    tab.tap("Party", "Harm, heal").type("Amount", "22").tap("Apply")
    assert "loses 10 Nerve, and has 0 left" in tab.status
    assert tab.screen.select(".mark.down")
    assert "is down" in tab.tap("Play").screen.select_one(".forecast").text
    assert len(tab.tap("Roll").history.log) == entries + 2


@pytest.mark.parametrize(("game", "noun", "label"), [("Opifex", "clock", "Clock"), ("Tasks", "long job", "Job")])
def test_an_encounter_sets_a_clock_or_a_job_going(game, noun, label):
    tab = prepared(game).go("encounters").tap("Edit Ambush", f"Add {noun}", "Save")
    assert "needs a name" in tab.alerts
    assert "The gate" not in tab.type(label, "The gate").tap("Save", "Play").text
    assert "The gate" in tab.reloaded().tap("Party", "Start Ambush").text


def test_a_condition_runs_out_with_the_turns_and_the_save_still_opens():
    tab = Tab.trying("Tasks").tap("Sheet", "Add a condition", "Prone", "Increase lasts", "Add the condition")
    tab.tap("Party", "Take turns", "Play", *["End turn"] * len(tab.names) * 2)
    assert "Round 3 begins. Prone ends" in tab.reloaded().status


def test_typed_harm_reaches_a_pool():
    tab = Tab.trying("Opifex").tap("Party", "Harm, heal", "Body").type("Amount", "5")
    assert "loses 5 Body, and has 2 left" in tab.tap("Apply").status


def test_a_stock_opponent_whose_name_has_an_article_is_not_given_another():
    assert Tab.trying("Postage Due").tap("Party", "Add The Dog").names[-1] == "The Dog"


@pytest.mark.parametrize(("game", "foe"), [("Opifex", "River wight 3"), ("Tasks", "Hull mite 2")])
def test_a_sample_has_an_encounter_ready(game, foe):
    campaign = Tab.trying(game).tap("Party", "Start ").reloaded().history.campaign
    assert campaign.turns
    assert campaign.opponents[-1].name == foe
