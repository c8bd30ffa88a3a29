"""Campaigns of what takes too many steps in a row for random play to find."""

from dataclasses import replace

from tableside.core.basics.dice import CalledDice, Tally
from tableside.core.belongings.moves import AddItem, GiveItem, SellItem
from tableside.core.campaign.encounters import Plan, Squad
from tableside.core.campaign.turns import who_is_up
from tableside.core.characters.items import Item
from tableside.core.fights.bestiary import CopyToBestiary
from tableside.core.fights.encounter_moves import EndEncounter, PrepareEncounter, StartEncounter
from tableside.core.fights.turn_moves import EndTurn, PlaceInOrder
from tableside.core.gate.gate import submit
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.history.history import Correction
from tableside.core.notebook.writing import AddPage
from tableside.core.party.absences import SetAbsence
from tableside.core.party.building import BuildCharacter
from tableside.core.party.experience import Award
from tableside.core.party.money import GainOrSpend
from tableside.core.party.moves import ClearOpponents, EditCharacter, Import
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.settling import ApplyEffect
from tableside.core.rolls.tray import RollTray
from tableside.core.rulebook.parts import Score
from tableside.core.story.time import NextRound
from tableside.core.story.trackers import EditTracker
from tableside.core.versions.moves import EditSettings, UseRulebook
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import StartClock
from tableside.games.opifex.rules.others import Helper
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.opifex.rules.upkeep import Advance, Rest
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import JudgeJob, StartJob
from tableside.games.tasks.rules.jobs import FAILURES_PER_STEP
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.upkeep import RaiseScore, Sleep
from tableside.games.tasks.rules.work import Work
from tableside.saves.game_files import base_book
from tests import histories
from tests.histories import edits, loader, team
from tests.saves.making.games import full_campaign


class _Counted:
    """Real dice, of which only the successes are called."""

    def throw(self, requests):
        return [each.answered(tally=Tally(each.count, 1, each.succeeds_up_to)) for each in requests]


class _Scene:
    def __init__(self, base):
        self.table, self._steps = full_campaign(base), 0

    def play(self, *commands, face=3, phones=(), dice=None):
        """Every die shows that face. It gives the id of the last entry, and of whatever that made."""
        for command in commands:
            self._steps += 1
            thrown = dice or CalledDice([face] * 40)
            self.table = submit(self.table, None, command, f"s{self._steps}", thrown, loader(self.table), phones)
        return f"s{self._steps}"

    def rename_a_stock_action(self, part, score):
        seer = self.play(BuildCharacter("Eve", "Seer", (score,), ("Signal",), overruled=True))
        self.play(EditCharacter(seer, edits({f"sheet.{part}.1.name": "Flash"})))


def opifex_scene():
    scene = _Scene("opifex")
    play = scene.play
    play(EditSettings(edits({"experience": 1})), Award(30), Advance("ash", 1, 1), RollTray(20))
    play(AddItem("bee", Item("Mail", number=3, armour=1)), GiveItem("bee", "Mail", "ash", 2))
    play(Act("imp", 1, 1, needed=1, action="Strike", benefit=3, does="harm", targets=("bee",)))
    play(*(AddCondition("bee", "Hex", -1, hours, "hours") for hours in (9, 1)))
    play(Act("ash", 1, 1, needed=1, action="Hex", benefit=1, does="last", modifier=-1, targets=("bee",)))
    first = play(Act("ash", 1, 1, needed=1))
    play(Act("ash", 1, 1, needed=1, secret=True), Correction(first, strike=True))
    play(EditCharacter("ash", edits({"sheet.counters.1.recovers": "rest"})), Affect("ash", 5), Rest("ash"))
    scene.rename_a_stock_action("actions", Score("Body", 4))
    play(AddPage("", "The inn", "Warm.", "[[Bee]] owns it."))
    silver = edits({"sheet.counters.9": {"id": 9, "name": "Silver", "maximum": None, "start": 5}})
    play(EditCharacter("imp", silver), GainOrSpend("imp", 9, 1), EditCharacter("ash", silver))
    play(SellItem("ash", "Mail", 1, "Silver", number=2), GainOrSpend("ash", 2, 1))
    play(EditCharacter("bee", edits({"name": "Bea"})))
    play(Affect("imp", 9), Act("ash", 1, 4, needed=1, targets=("imp",)), Affect("imp", 9, heals=True), face=4)
    [page] = scene.table.campaign.notebook
    play(Import(scene.table.campaign.party[:1], pages=(replace(page, id="mill", title="The mill"),)))

    play(Rest(), GroupCheck(("bee",), OpifexTerms("Body", effort=2)))
    tide = play(StartClock("Tide", 4, 9))
    play(NextRound(), EditTracker(tide, edits({"limit": 1})))

    wolf = play(CopyToBestiary("imp"))
    plan = Plan("Ambush", (Squad(1, wolf, ally=True),), moves=(StartClock("Gate", 4, 1),))
    ambush = play(PrepareEncounter(plan))
    play(StartEncounter(ambush), EndEncounter(), StartEncounter(ambush), AddCondition("ash", "Dazed", -1, 1))
    while scene.table.campaign.round < 4:
        play(EndTurn(who_is_up(scene.table.campaign).id))
    play(EndEncounter(), StartEncounter(play(PrepareEncounter(replace(plan, name="Second wave", moves=())))))
    helped = OpifexSetup(action=1, needed=2, targets=("imp",), helpers=(Helper("bee", 1),))
    play(Roll("ash", helped), phones=("bee",))
    play(Roll("imp", OpifexSetup(needed=2, helpers=(Helper("bee", 1, 2),))), phones=("bee",), dice=_Counted())
    away = scene.table.campaign.party[-1].id
    play(SetAbsence(away, "away"), Award(1), PlaceInOrder(away, 0))
    return scene.table


def first_game_scene():
    """A campaign of a base game takes a changed copy of it."""
    origin = base_book("tasks")
    return histories.play(histories.tasks_history(), UseRulebook(replace(origin, name="Our own"), origin=origin))


def defence_scene():
    """A hard blow waits for a phone's defence."""
    table, blow = histories.opifex_fight(), Roll("imp", OpifexSetup(needed=2, targets=("bee",)))
    return submit(table, None, blow, "blow", CalledDice([3] * 9), loader(table), ("bee",))


def tasks_scene():
    scene = _Scene("tasks")
    play = scene.play
    play(EditSettings(edits({"experience": 1, "out_of_reach": "carry_on"})), Award(90))
    play(RaiseScore("ash", 1, 2, of_a_skill=True), AddItem("bee", Item("Mail", armour=1)))
    play(EditCharacter("bee", edits({"sheet.counters.1.vital": True})))
    play(Attempt(team(), 2, "damage", targets=("bee",), unaware=True))
    play(ApplyEffect(play(Attempt(team(), 2, "damage")), "bee", 1))
    play(EditCharacter("bee", edits({"sheet.counters.1.recovers": "rest"})), AdjustCounter("bee", 1, -5), Sleep("bee"))
    scene.rename_a_stock_action("tasks", Score("Psyche", 40))
    job = play(StartJob("ash", "Dig", 14, "hours", consequence="The town floods"))
    play(*[Work(team(), job)] * 4, face=1)
    job = play(StartJob("ash", "Build", 14, "hours"))
    play(*[Work(team(), job)] * FAILURES_PER_STEP, face=2)
    play(Work(team(), job), face=1)
    job = play(StartJob("ash", "Row", None, "hours", 1, "The tide turns"))
    play(Work(team(), job), JudgeJob(job, 20))
    job = play(StartJob("ash", "Sail", 20, "hours", 1, "The wind drops"))
    play(Work(team(), job))
    blow = TasksSetup(effect="damage", targets=("bee",), difficulty=2, usual_difficulty=False)
    play(ClearOpponents(), Roll("ash", blow), phones=("bee",))
    return scene.table
