"""The log says what happened, and a roll is the one that the screen showed."""

from tests.histories import opifex_history
from tests.tab import Tab, name_of, words


def test_a_chosen_action_rolls_as_the_sheet_has_it_now():
    tab = Tab.trying("Opifex").tap("Play Quill", "Sheet", "Edit actions").type("Usual effort", "2").type("Needed", "1")
    roll = tab.tap("Save", "Play", "Roll").history.last.facts
    assert (roll.action, roll.effort, roll.needed) == ("Pick a lock", 2, 1)


def test_what_the_player_changed_stays_when_the_action_is_edited():
    tab = Tab.trying("Opifex").tap("Play Quill", "Effort 4", "Sheet", "Edit actions").type("Needed", "3")
    roll = tab.tap("Save", "Play", "Roll").history.last.facts
    assert (roll.effort, roll.needed) == (4, 3)


def test_a_task_that_becomes_a_spell_costs_a_cast_at_once():
    tab = Tab.trying("Tasks").tap("Sheet", "Edit tasks", "Costs a cast", "Save", "Play", "Roll")
    assert tab.meters == [6, 60]
    assert tab.tap("Sheet", "Edit tasks", "Costs a cast", "Save", "Play", "Roll").meters == [5, 60]


def test_an_actions_effort_comes_back_after_a_rest():
    tab = Tab.trying("Opifex").tap("Play Quill", "Sheet", *["Decrease Mind points"] * 5, "Play")
    assert tab.tap("Increase circumstance", "Roll").history.last.facts.effort == 1
    assert tab.tap("Rest", "Roll").history.last.facts.effort == 3


def test_an_edit_is_logged_with_its_values():
    tab = Tab.holding(opifex_history()).tap("Sheet", "Edit pools", "Increase maximum", "Save")
    assert tab.status == "Ash’s sheet is edited. Changed: Body maximum 5 → 6."


def test_striking_out_a_house_rule_leaves_a_later_one():
    tab = Tab.trying("Opifex").go("edit/rules").tap("d12", "Save")
    first = tab.history.last.id
    rules = (
        tab.go("edit/rules")
        .tap("Increase a round", "Save")
        .go(f"log/{first}")
        .tap("Strike out")
        .history.campaign.settings
    )
    assert (rules.die, rules.per_round) == (10, 1)
    assert "Struck out: The house rules are edited." in tab.text


def test_the_correction_form_lists_only_the_dice_that_count():
    tab = Tab.holding(opifex_history()).tap("Effort 3", "Roll", "Correct this roll", "Decrease effort", "Save")
    assert "Effort 2" in tab.status
    assert "die 2" in tab.tap("Correct this roll").text
    assert "die 3" not in tab.text


def test_who_rolled_can_be_corrected():
    tab = Tab.holding(opifex_history()).tap("Roll", "Correct this roll", "Bee", "Save")
    assert (tab.meters, tab.tap("Play Bee").meters) == ([5], [4])
    assert "Bee spends 1 Body" in tab.status


def test_the_job_and_the_worker_can_be_corrected():
    tab = Tab.trying("Tasks").go("party").tap("New job").type("Job", "The vault").tap("Start the job", "Roll")
    tab.tap("Correct this roll", "Overhaul the engine", "Old Cog", "Save")
    assert tab.status.startswith("Old Cog works on Overhaul the engine")


def test_an_undone_roll_says_so_in_chat():
    assert "Undone" in Tab.trying("Opifex").tap("Roll", "Undo", "Log", "Copy for chat").host.clipboard


def test_the_logs_filter_lets_go_of_someone_who_was_removed():
    tab = Tab.trying("Tasks").tap("Roll", "Log", "Void drone", "Party", "Remove Void drone", "Log")
    assert words(tab.screen.select_one("option[selected]")) == "Everyone"
    assert "Mend wounds" in tab.text


def test_putting_a_job_away_moves_nobody_to_another():
    tab = Tab.trying("Tasks").go("party").tap("New job").type("Job", "The vault").tap("Start the job")
    assert tab.go("party").tap("Put away The vault").go("").tap("Roll").alerts
    assert [c.get("aria-pressed") for c in tab.controls if name_of(c).startswith("Job:")] == ["false"]
