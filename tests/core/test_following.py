from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice, Throw
from tableside.core.basics.plain import plain
from tableside.core.campaign.move import Player
from tableside.core.following.tables import RollOnTable
from tableside.core.gate.dispatch import move_for
from tableside.core.gate.gate import submit
from tableside.core.gate.view import view_of
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.party.moves import EditCharacter
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.settling import Settle, Withhold
from tableside.core.rulebook import drafting
from tableside.core.story.time import NewEvening, NextRound
from tableside.core.versions.renaming import NewName, Renaming
from tableside.features.shelf.changes import changes
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import StartClock
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.sheet import SavedAction
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import SavedTask
from tableside.games.tasks.rules.team import Roller
from tableside.games.tasks.rules.upkeep import Sleep
from tableside.saves.game_files import GameFileError, load_game
from tests.histories import correct, edits, loader, play, sheet, team, undo
from tests.mechanics import HEAT, designed, game_with

OPIFEX, TASKS = designed("opifex"), designed("tasks")
ACT, CHECK = Act("ash", 1, 1, needed=1), Attempt(team(), 20)  # Ash succeeds on 9 or under, and has +10
each_base = pytest.mark.parametrize(
    ("start", "roll", "messy", "botch"), [(OPIFEX, ACT, 5, 10), (TASKS, CHECK, 10, 2)], ids=["opifex", "tasks"]
)


def steps(history):
    return [(step.does, step.name) for step in history.last.facts.steps]


def heat(history):
    return history.campaign.counters[0].current


def stress(history, who="ash"):
    return sheet(history, who).counters[1].current


def seen(history):
    return str(plain(view_of(history, Player("bee"), 20).log))


@each_base
def test_what_follows_an_outcome_is_part_of_its_entry(start, roll, messy, botch):
    history = play(start, roll, messy, 3)
    assert [name for _, name in steps(history)] == ["Messy", "Heat", "Trouble", "Shaken", "Seen"]
    assert len({each.id for each in history.campaign.character("ash").conditions}) == 2
    assert (len(history.log), heat(history), undo(history).campaign) == (1, 1, start.campaign)


@each_base
def test_a_correction_judges_again_and_the_table_keeps_its_face(start, roll, messy, botch):
    history = play(start, roll, messy, 3)
    entry, die = history.last, history.last.replay.throws[0].sides
    botched = correct(history, entry, throws=(Throw("roll", die, (botch,)),))
    assert (heat(botched), stress(botched)) == (0, 2)
    assert correct(botched, entry, throws=(Throw("roll", die, (messy,)),)).campaign == history.campaign


@each_base
def test_a_secret_outcome_waits_and_then_shows_only_what_it_changed(start, roll, messy, botch):
    for face, table, name, after in ((messy, [1], "Messy", (1, 0)), (botch, [], "Botch", (0, 2))):
        history = play(start, replace(roll, secret=True), face)
        entry = history.last.id
        assert (steps(history), heat(play(history, Withhold(entry)))) == ([], 0)
        settled = play(history, Settle(entry), *table)
        assert (heat(settled), stress(settled)) == after
        assert [word in seen(settled) for word in ("moved", name, "dog")] == [True, False, False]
        assert name in seen(play(play(history, Reveal(entry)), Settle(entry), *table))


def test_an_outcome_waits_for_the_verdict_even_past_the_next_roll():
    history = play(OPIFEX, Act("ash", 1, 3), 1, 1, 1)
    entry = history.last.id
    history = play(history, ACT, 10)
    assert steps(play(history, Settle(entry, number=1)))[0][1] == "Neat"
    assert steps(play(history, Settle(entry, number=3), 1))[0][1] == "Messy"
    assert steps(play(history, Settle(entry, succeeded=False), 1))[0][1] == "Botch"


@pytest.mark.parametrize(
    ("roll", "faces", "name"),
    [
        (Attempt(team(), 38), [20, 1], "Messy"),
        (Attempt(team(), 2), [1], "Botch"),
        (Attempt(team(), 2, defenders=(Roller("imp", 1),)), [10, 50, 20], "Botch"),
        (Attempt(team(), 2, defenders=(Roller("imp", 1), Roller("bee", 1, seat=1))), [10, 50, 20, 1], "Neat"),
    ],
)
def test_the_measure_in_tasks(roll, faces, name):
    assert steps(play(TASKS, roll, *faces))[0] == ("outcome", name)


@pytest.mark.parametrize(
    ("start", "signal", "faces"),
    [(OPIFEX, replace(ACT, action="Signal"), [10]), (TASKS, replace(CHECK, task="signal"), [2])],
)
def test_a_cost_is_paid_whatever_the_result_and_refused_if_it_cannot_be(start, signal, faces):
    history = play(start, signal, *faces)
    assert sheet(history).gear[0].uses_left == 0
    with pytest.raises(RuleError, match="Flare has no uses left"):
        play(history, signal, *faces)


def test_a_cost_can_cross_a_threshold_and_must_fit():
    hex_, strained = Act("ash", 1, 3, needed=1, action="Hex"), AdjustCounter("ash", 2, 2)
    history = play(play(OPIFEX, strained), hex_, 1, 1, 1, 1)
    assert [name for _, name in steps(history)] == ["Stress", "Neat", "Panic", "Trouble", "Stress"]
    with pytest.raises(RuleError, match="cannot take 1 more"):
        play(play(designed("opifex", triggers=[]), AdjustCounter("ash", 2, 3)), hex_, 1, 1, 1)


def test_a_trigger_fires_by_any_move_but_only_once_in_an_entry():
    again = [{"does": "set", "counter": "Stress", "amount": n} for n in (0, 3)]
    start = designed("opifex", triggers=[{"name": "Loop", "when": "rises", "counter": "Stress", "then": again}])
    history = play(start, AdjustCounter("ash", 2, 3))
    assert (steps(history).count(("trigger", "Loop")), stress(history)) == (1, 3)
    assert steps(play(history, AdjustCounter("ash", 2, 1))) == []


@pytest.mark.parametrize(("start", "rest"), [(OPIFEX, Rest), (TASKS, Sleep)])
def test_time_sets_off_triggers_which_set_off_others(start, rest):
    assert steps(play(start, rest())) == []  # nobody has Stress for Calm to take
    for each in start.campaign.party:
        stressed = each.sheet.changed_by("Stress", 1)[0]
        start = replace(start, campaign=start.campaign.with_sheet(each.id, stressed))
    assert [step.who.id for step in play(start, rest()).last.facts.steps if step.name == "Calm"] == ["ash", "bee"]
    assert [step.who.id for step in play(start, rest("bee")).last.facts.steps if step.name == "Calm"] == ["bee"]
    assert steps(play(start, NewEvening())) == []
    for _ in range(6):
        start = play(start, NextRound())
    assert ([name for _, name in steps(start)], heat(start)) == (["Patrol", "Heat", "Alarm", "Heat"], 0)


def test_each_roll_of_a_group_check_has_its_own_outcome():
    history = play(OPIFEX, GroupCheck(("ash", "bee"), OpifexTerms("Body", needed=1)), 5, 1, 5, 3)
    assert (heat(history), [bool(each.conditions) for each in history.campaign.party]) == (2, [False, True])


def test_the_outcomes_of_a_secret_group_check_are_let_out_one_by_one():
    history = play(OPIFEX, GroupCheck(("ash", "bee"), OpifexTerms("Body", needed=1, secret=True)), 5, 10)
    entry = history.last.id
    history = play(history, Settle(entry, member="bee"))
    assert (heat(history), stress(history, "bee")) == (0, 2)
    assert heat(play(history, Settle(entry), 1)) == 1


def test_what_befalls_a_secret_opponent_or_clock_stays_secret():
    history = play(play(OPIFEX, KeepSecret("imp", True)), AdjustCounter("imp", 2, 3), 1)
    assert ("trigger", "Panic") in steps(history)
    assert "Panic" not in seen(history)
    filling = [{"name": "Tick", "when": "round", "party": True, "then": [{"does": "fill", "clock": "doom"}]}]
    history = play(play(designed("opifex", triggers=filling), StartClock("Doom", 4, secret=True)), NextRound())
    assert (history.campaign.trackers[0].progress, "Doom" in seen(history)) == ((1, 4), False)


def test_a_game_on_tasks_has_no_clock_to_fill():
    with pytest.raises(GameFileError, match="no clocks"):
        designed("tasks", outcomes=[{"name": "A", "then": [{"does": "fill", "clock": "Doom"}]}])


def table(*rows, **terms):
    return {"tables": [{"name": "Trouble", "die": 4, "rows": list(rows), **terms}]}


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (table({"lowest": 1, "highest": 3}), "tables › Trouble: No row covers 4."),
        (table({"lowest": 1, "highest": 4}, {"lowest": 2}), "Two rows cover 2."),
        (table({"lowest": 1, "highest": 8}, dice=2), "2d4 cannot give 1."),
        (table({"lowest": 1, "highest": 4, "then": [{"does": "roll", "table": "Trouble"}]}), "lead back"),
        ({"outcomes": [{"name": "A"}, {"name": "B"}]}, "B needs its lowest margin."),
        ({"outcomes": [{"name": "A", "then": [{**HEAT, "counter": "Hat"}]}]}, "A › then › number 1 › counter: “Hat”"),
        ({"outcomes": [{"name": "A", "then": [{**HEAT, "text": "Hm."}]}]}, "“text” has no effect with “add”."),
        ({"push": {"costs": [{"does": "use", "item": "Rope"}]}}, "push › costs › number 1 › item: “Rope”"),
    ],
)
def test_a_mistake_is_told_with_its_place(parts, told):
    with pytest.raises(GameFileError) as refusal:
        load_game(game_with("opifex", **parts))
    assert told in str(refusal.value)


@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_a_rename_and_a_removal_reach_every_new_part(base):
    history = designed(base, push={"costs": [{"does": "gain", "counter": "Stress"}]})
    old, kind = history.campaign.book, type(history.campaign.book)
    values = plain(old, whole=True)
    values["counters"][1] |= {"name": "Dread", "was": "Stress"}
    new = loader(history)(drafting.finished(values, kind), kind)
    assert "Stress" not in str(plain(replace(new, renames=())))
    assert list(changes(old, new, Renaming(kind, [NewName("counters", "Stress", "Dread")]))) == []
    values = plain(old, whole=True)
    drafting.drop_uses(list(drafting.uses_of("Trouble", "tables", values, kind)), values)
    assert [each.does for each in loader(history)({**values, "tables": []}, kind).outcomes[1].then] == ["add"]


@pytest.mark.parametrize(
    ("start", "part", "saved", "setup", "face"),
    [
        (OPIFEX, "actions", SavedAction(1, "Signal", 1), OpifexSetup(action=1), 10),
        (TASKS, "tasks", SavedTask(1, "Signal", 1), TasksSetup(task=1), 2),
    ],
    ids=["opifex", "tasks"],
)
def test_an_action_that_is_renamed_on_a_sheet_keeps_its_costs(start, part, saved, setup, face):
    def rolled(history):
        return steps(play(history, move_for(Roll("ash", setup), history.campaign), face))[0]

    history = replace(start, campaign=start.campaign.with_sheet("ash", replace(sheet(start), **{part: (saved,)})))
    for change in ({"name": "Wave"}, {"plays_as": ""}, {"name": "Hex"}):
        history = play(
            history, EditCharacter("ash", edits({f"sheet.{part}.1.{key}": to for key, to in change.items()}))
        )
        assert rolled(history) == ("used", "Flare")
    renamed = Renaming(type(start.campaign.book), [NewName("actions", "Signal", "Beacon")]).campaign(history.campaign)
    assert getattr(renamed.character("ash").sheet, part)[0].plays_as == "Beacon"
    assert getattr(sheet(play(history, EditCharacter("ash", edits({f"sheet.{part}.1.name": "Signal"})))), part) == (
        saved,
    )


def test_a_player_rolls_at_once_on_a_table_that_changes_nothing_and_only_as_themselves():
    start = designed("opifex", **table({"lowest": 1, "highest": 4, "then": [{"does": "say", "text": "Rain."}]}))
    history = submit(start, Player("ash", "a"), RollOnTable("Trouble", "ash"), "t", CalledDice([2]), loader(start))
    assert (history.last.actor, history.last.facts.steps[0].faces) == ("ash", (2,))
    for who in ("", "bee"):
        with pytest.raises(RuleError, match="Only the GM"):
            submit(start, Player("ash", "a"), RollOnTable("Trouble", who), "t", CalledDice([2]), loader(start))
