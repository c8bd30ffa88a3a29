"""An edit's line gives the values before and after, in the words of the form that made it."""

from dataclasses import replace

import pytest

from tableside.core.characters.items import Item
from tableside.core.characters.perks import Perk
from tableside.core.fights.bestiary import AddToBestiary, EditBestiary
from tableside.core.party.moves import EditCharacter
from tableside.core.story.time import NextRound
from tableside.core.story.trackers import EditTracker
from tableside.core.versions.moves import EditSettings
from tableside.games.opifex.rules.clock_moves import StartClock
from tableside.games.opifex.rules.sheet import Pool, SavedAction
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.settings import ChartRow
from tableside.games.tasks.rules.sheet import SavedTask, StandingBonus, Stat
from tableside.saves.formats import game_of
from tableside.ui import wording
from tests.histories import edits, opifex_fight, play, sheet, tasks_history
from tests.tab import Tab, words

PERKS = {"gear": (Item("Rope", "Long", uses=2, price=3),), "talents": (Perk("Luck", "Rare"),)}


def with_sheet(history, **parts):
    return replace(history, campaign=history.campaign.with_sheet("ash", replace(sheet(history), **parts)))


def full_opifex():
    lasting = SavedAction(3, "Ward", 1, benefit=1, does="last")
    pools, actions = (Pool(1, "Body", 9), Pool(2, "Mind", 4)), (sheet(opifex_fight()).actions[0], lasting)
    return with_sheet(opifex_fight(), pools=pools, actions=actions, **PERKS)


def full_tasks():
    tasks = (SavedTask(1, "Ward", 1, effect="duration"), SavedTask(2, "Bolt", 1, 1, effect="damage"))
    traits, standing = (Stat(1, "Psyche", 50), Stat(2, "Might", 30)), (StandingBonus(1, "Sight", 2),)
    return with_sheet(tasks_history(chart=(ChartRow(10, 4),)), traits=traits, standing=standing, tasks=tasks, **PERKS)


def line(history):
    return wording.report(game_of(history.campaign), history.last.facts).line


def shown(control):
    if control.name == "select":
        return words(control.select_one("option[selected]"))
    return control["value"] or control.get("placeholder", "")


def change(tab, control):
    if control.name == "select":
        tab.use(control.select_one("option:not([selected])"))
    else:
        tab.send(control["data-change"], "7" if control.find_parent(class_="stepper") else "Some_rest")


@pytest.mark.parametrize("start", [full_opifex, full_tasks])
@pytest.mark.parametrize("form", ["edit/character/ash", "edit/rules"])
def test_every_field_is_logged_as_its_form_shows_it(start, form):
    tab = Tab.holding(start()).go(form)
    labels = [(label["for"], words(label)) for label in tab.screen.find_all("label") if words(label) != "Notes"]
    assert len(labels) > 8
    for field, label in labels:
        control = tab.go(form).screen.find(id=field)
        change(tab, control)
        values = f"{shown(control)} → {shown(tab.screen.find(id=field))}"
        logged = line(tab.tap("Save").history)
        if field.endswith(".name"):
            assert f"name {values}" in logged
        elif field.endswith("-name"):
            assert "the name is now Some_rest" in logged
        elif label == "In one line":  # prose is not quoted
            assert logged.endswith("Changed: description.")
        elif shown(control) == "damage, metres…":  # only an example
            assert "unit none → Some_rest" in logged
        else:
            assert f"{label[0].lower()}{label[1:]} {values}" in logged
        tab.send('["undo"]')


@pytest.mark.parametrize(
    ("start", "taps", "expected"),
    [
        (opifex_fight, ["d12"], "die d10 → d12"),
        (tasks_history, ["To nearest"], "round effects Down → To nearest"),
        (tasks_history, ["Nothing"], "a failed roll on a job adds Its total → Nothing"),
        (tasks_history, ["Carries on"], "a job out of reach Starts again → Carries on"),
        (tasks_history, ["Only the total"], "a defender’s natural 20 and 1 Always decide → Only the total counts"),
        (tasks_history, ["Remove difficulty 2"], "Easy removed from the difficulty ladder"),
        (tasks_history, ["Add chart row"], "the row from 0 added to the effect chart, the row from 0 effect none → 0"),
    ],
)
def test_choices_and_rows_of_the_house_rules(start, taps, expected):
    history = Tab.holding(start()).go("edit/rules").tap(*taps, "Save").history
    assert line(history) == f"The house rules are edited. Changed: {expected}."


def test_a_renamed_pool_is_no_change_to_the_actions_that_use_it():
    history = play(opifex_fight(), EditCharacter("ash", edits({"sheet.pools.1.name": "Brawn"})))
    assert line(history) == "Ash’s sheet is edited. Changed: Body name Body → Brawn."


def test_a_bonus_that_follows_its_score_is_logged_with_it():
    history = play(tasks_history(), EditCharacter("ash", edits({"sheet.traits.1.score": 70})))
    assert line(history).endswith("Changed: Psyche score 50 → 70, Psyche bonus +5 → +7.")


def test_an_emblem_that_nobody_chose_is_logged_as_it_showed():
    shown_before = opifex_fight().campaign.character("ash").look.settled("ash").emblem
    history = play(opifex_fight(), EditCharacter("ash", edits({"look.emblem": "owl"})))
    assert line(history).endswith(f"Changed: emblem {shown_before} → owl.")


def test_two_rows_of_one_name_and_a_new_order_are_told_apart():
    ropes = with_sheet(opifex_fight(), gear=(Item("Rope"), Item("Rope")))
    gear = [{"name": "Rope"}, {"name": "Rope", "modifier": 2}]
    assert line(play(ropes, EditCharacter("ash", edits({"sheet.gear": gear})))).endswith("Rope to the roll 0 → +2.")
    abilities = [{"name": name, "recovers": "rest"} for name in ("Mind", "Body", "Spirit")]
    assert line(play(ropes, EditSettings(edits({"abilities": abilities})))).endswith("Changed: the order of abilities.")


def test_an_edit_in_the_bestiary_gives_its_values():
    history = play(tasks_history(), AddToBestiary("Wolf", sheet(tasks_history())))
    history = play(history, EditBestiary(history.last.id, edits({"sheet.casts": 5})))
    assert line(history) == "Wolf is edited in the bestiary. Changed: casts a day 2 → 5."


@pytest.mark.parametrize(
    ("start", "begin", "edit", "field", "label"),
    [
        (opifex_fight, StartClock("Gate", 4, 5), EditTracker, "limit", "limit in rounds"),
        (
            tasks_history,
            StartJob("ash", "Gate", 14, "rounds", 5, in_rounds=True),
            EditTracker,
            "deadline",
            "time limit",
        ),
    ],
)
def test_a_limit_that_is_edited_says_if_time_has_run_out(start, begin, edit, field, label):
    history = play(start(), begin)
    gate, history = history.last.id, play(history, NextRound())
    assert line(play(history, edit(gate, edits({field: None})))).endswith(f"{label} 5 → None.")
    assert line(play(history, edit(gate, edits({field: 1})))).endswith(f"{label} 5 → 1. Gate ran out of time.")
