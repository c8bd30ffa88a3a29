from dataclasses import replace

import pytest

from tableside.saves.game_files import book_of
from tests.histories import opifex_history
from tests.tab import Tab, name_of


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_names_that_scripts_rely_on_are_unique(game, wide):
    tab = Tab.trying(game, wide=wide).tap("Roll")
    names = [name_of(control) for control in tab.controls]
    assert [sum(name.startswith(word) for name in names) for word in ("Roll", "Undo", "Share", "Import")] == [
        1,
        1,
        1,
        0,
    ]
    assert len(tab.screen.find_all(role="status")) == 1


def test_a_second_roll_within_400_ms_is_a_double_tap():
    tab = Tab.trying("Opifex").tap("Roll")
    assert tab.send('["roll"]', after_ms=399).meters[0] == 6
    assert tab.send('["roll"]', after_ms=1).meters[0] == 5


def test_an_empty_pool_says_why_and_changes_nothing():
    tab = Tab.holding(opifex_history(current=0))
    before = dict(tab.storage.texts)
    assert "Ash’s Body is empty" in tab.tap("Roll").alerts
    assert tab.storage.texts == before


def test_the_chart_offers_what_can_be_afforded_and_points_out_waste():
    tab = Tab.holding(opifex_history(current=3)).tap("Decrease circumstance")
    efforts = [name_of(control) for control in tab.controls if name_of(control).startswith("Effort")]
    assert efforts == ["Effort 1, 50%", "Effort 2, wasted, 50%", "Effort 3, 75%"]


def test_real_dice_can_be_taken_back_counted_or_abandoned():
    tab = Tab.holding(opifex_history()).tap("Real dice", "Effort 2", "Roll", 1, "Take back", 10, 5)
    assert tab.history.last.facts.faces == (10, 5)
    assert "2 successes" in tab.reloaded().tap("Roll", "2 succeeded").status
    assert tab.tap("Roll", "Close").meters == [1]


@pytest.mark.parametrize(
    ("typed", "number"),
    [("", 0), (" 5 ", 5), ("+2", 2), ("05", 5), ("−2", -2), ("– 2", -2), ("３", 3), ("2.0", 2)],  # noqa: RUF001
)
def test_a_typed_number_is_the_obvious_one(typed, number):
    tab = Tab.holding(opifex_history()).type("Circumstance", typed).tap("Roll")
    assert tab.history.last.facts.circumstance == number


@pytest.mark.parametrize("typed", ["2.5", "2,5", "abc", "5 + 2", "1e3", "100", "9" * 5000], ids=lambda text: text[:9])
def test_anything_else_gets_a_message_by_the_field_and_no_roll(typed):
    tab = Tab.holding(opifex_history()).type("Circumstance", typed).tap("Roll")
    assert "from −99 to 99" in tab.screen.find(id=tab.field("Circumstance")["aria-describedby"]).text
    assert not tab.history.last


def test_a_half_filled_form_survives_a_reload():
    tab = Tab().tap("Start my own Tasks", "Next").type("Name", "Wren").reloaded()
    assert tab.tap("Save").names == ["Wren"]


def test_the_log_can_be_filtered_by_character():
    tab = Tab.trying("Opifex").tap("Roll", "Play Quill", "Roll", "Log", "Quill")
    assert "with Pick a lock" in tab.text
    assert "with Strike" not in tab.text


def test_the_dice_tray_adds_up():
    tab = Tab.trying("Opifex").go("dice").tap("d8", "Increase how many", "Decrease modifier", "Real dice", "Roll", 8, 3)
    assert "Total 10" in tab.status


def test_a_house_rule_shows_in_the_reference_and_in_play():
    tab = Tab.trying("Opifex").go("edit/rules").tap("d12", "Save")
    assert "In this campaign: d12" in tab.go("rules").text
    assert "Roll 2d12" in tab.go("").text


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_every_question_mark_opens_a_rule(game):
    tab, opened = Tab.trying(game), 0
    for route in ("", "sheet", "edit/rules", "edit/character", "edit/job"):
        for control in [control for control in tab.go(route).controls if name_of(control).startswith("About")]:
            assert tab.use(control).host.dialog, name_of(control)
            tab.tap("Close")
            opened += 1
    assert opened > 10


def test_an_undone_roll_can_be_put_back_with_its_faces():
    tab = Tab.trying("Opifex").tap("Roll")
    rolled = tab.history.last
    assert tab.tap("Undo", "Put it back").history.last == rolled
    assert next(iter(tab.tap("Undo").reloaded().tap("Log", "Correct or strike", "Put it back").history.log)) == rolled


def test_a_saved_action_stays_chosen_until_a_pool_is_tapped():
    tab = Tab.trying("Opifex")
    assert tab.tap("Roll").history.last.facts.action == "Strike"
    assert tab.tap("Action: Strike", "Roll").history.last.facts.action == "Strike"
    assert tab.tap("Use Body", "Roll").history.last.facts.action == ""


def test_a_saved_task_stays_chosen_until_check_is_tapped():
    tab = Tab.trying("Tasks")
    assert "Sable’s Mend wounds" in tab.tap("Task: Mend wounds", "Roll").status
    assert "with Psyche + Healing" in tab.tap("Check", "Roll").status


def test_leaving_a_spell_leaves_its_cast_and_effect():
    tab = Tab.trying("Tasks").tap("Might", "Roll")
    assert (tab.meters, tab.history.last.facts.effect) == ([6, 60], "power")


def test_a_check_in_between_leaves_a_jobs_bonus_alone():
    tab = Tab.trying("Tasks").tap("Play Old Cog", "Check", "Task: Spanner", "Add helper: Sable", "Roll")
    facts = tab.tap("Job: Overhaul", "Roll").history.last.facts
    assert (facts.roll.bonus, facts.roll.helpers) == (10, ())


def test_a_result_shrinks_to_a_line_while_another_character_is_up():
    tab = Tab.trying("Tasks").tap("Real dice", "Roll", 14, 90, 5)
    assert "Power 95: ×2 on a base of 55" in tab.status
    assert tab.tap("Play Old Cog").status == "Sable’s Mend wounds works on Old Cog. Success · 110 repair"


def test_typed_notes_survive_a_change_to_the_rest_of_the_sheet():
    tab = Tab.holding(opifex_history()).tap("Sheet", "Edit notes").type("Notes", "Owes Quill a favour.")
    ash, _ = tab.go("sheet").tap("Increase Body maximum", "Edit notes", "Save").history.campaign.characters
    assert (ash.notes, ash.sheet.pools[0].maximum) == ("Owes Quill a favour.", 6)
    assert tab.status == "Ash’s sheet is edited. Changed: notes."


def test_the_log_says_which_house_rules_changed():
    tab = Tab.trying("Opifex").go("edit/rules").tap("d12", "Increase a round restores", "Save", "Log")
    assert "Changed: die d10 → d12, a round restores 0 → 1." in tab.text


def test_a_counter_can_be_changed_by_tens():
    assert "Health is set to 45" in Tab.trying("Tasks").tap("Sheet", "Health −10", "Health −5").status


def test_each_rung_shows_its_chance():
    rungs = [name_of(control) for control in Tab.trying("Tasks").screen.select(".rungs button")]
    assert rungs == ["Simplistic 2, 95%", "Easy 8, 95%", "Average 14, 85%", "Hard 20, 55%", "Formidable 26, 25%"]


def test_any_other_number_can_be_the_difficulty():
    tab = Tab.trying("Tasks").tap("Other number", "Increase any number", "Increase any number", "Roll")
    assert tab.history.last.facts.roll.difficulty == 16


def test_a_difficulty_stays_for_the_same_task_and_not_for_the_next():
    tab = Tab.trying("Tasks").tap("Hard", "Task: Mind spike", "Roll", "Roll")
    assert tab.history.last.facts.roll.difficulty == 20
    assert tab.tap("Task: Mend wounds", "Roll").history.last.facts.roll.difficulty == 14
    assert tab.tap("Hard", "Roll", "Might", "Roll").history.last.facts.roll.difficulty == 14


def test_a_folded_choice_shows_by_the_roll_button_while_it_is_set():
    tab = Tab.trying("Tasks").tap("Increase extra bonus", "Add helper: just a bonus")
    assert "extra +1 · 1 direct helper" in tab.screen.select_one(".forecast").text


def test_every_die_that_was_rolled_is_drawn():
    tab = Tab.trying("Tasks").tap("Play Void drone", "Add helper: Sable", "Real dice", "Roll", 12, 15, 50, 0, 7)
    assert [die.select_one("text").text for die in tab.screen.select("#status .die")] == ["12", "15", "50", "7"]


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_chosen_actions_own_text_shows_by_its_roll(game):
    sample = Tab.trying(game)
    chip = name_of(sample.screen.select('[aria-label^="Action: "], [aria-label^="Task: "]')[-1])
    name, campaign = chip.partition(": ")[2], sample.history.campaign
    book = book_of(campaign)
    others = (action for action in book.actions if action.name != name)
    book = replace(book, actions=(*others, replace(book.actions[0], name=name, text="Mind the <gap>.")))
    tab = Tab.holding(replace(sample.history, campaign=replace(campaign, book=book)))
    assert tab.tap(chip).screen.select_one("#region-about").get_text() == f"{name} Mind the <gap>."
