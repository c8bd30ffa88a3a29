"""Seeded runs of play: moves of every kind that fit the campaign, with undo, strikes and corrections among them."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from tableside import RuleError
from tableside.core.basics import rows
from tableside.core.basics.dice import AppDice
from tableside.core.belongings import moves as belongings
from tableside.core.belongings.holders import LOOT, NOBODY, STASH, items_of, purses
from tableside.core.campaign.encounters import Plan, Squad
from tableside.core.campaign.turns import who_is_up
from tableside.core.characters.items import Item
from tableside.core.characters.perks import Perk
from tableside.core.fights.bestiary import AddToBestiary, BringIn, CopyToBestiary, EditBestiary, RemoveFromBestiary
from tableside.core.fights.encounter_moves import (
    EditEncounter,
    EndEncounter,
    PrepareEncounter,
    RemoveEncounter,
    StartEncounter,
)
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder, StopTurns
from tableside.core.following.tables import RollOnTable
from tableside.core.gate.gate import submit
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.harm.moves import AddCondition, Affect, RemoveCondition
from tableside.core.history.history import Correction, Redo, Undo
from tableside.core.notebook.handouts import PutHandoutAway, ShowPage
from tableside.core.notebook.writing import AddPage, AddToPage, EditPage, RemoveAddition, RemovePage
from tableside.core.party.absences import SetAbsence
from tableside.core.party.building import BuildCharacter, LearnTalent
from tableside.core.party.experience import Award
from tableside.core.party.money import EditPartyCounters, GainOrSpend
from tableside.core.party.moves import (
    AddCharacter,
    ClearOpponents,
    CopyCharacter,
    EditCharacter,
    Import,
    RemoveCharacter,
)
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.push import Push
from tableside.core.rolls.settling import ApplyEffect, Settle, Withhold
from tableside.core.rolls.tray import RollTray
from tableside.core.rulebook.builds import Build, TalentPrice
from tableside.core.story.moves import AddNote, NameScene, Rename
from tableside.core.story.time import NewEvening, NextRound, PassTime
from tableside.core.story.trackers import EditTracker, RemoveTracker
from tableside.core.versions.moves import EditSettings, UseRulebook
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import AdjustClock, StartClock
from tableside.games.opifex.rules.others import Defence, Helper
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.opifex.rules.upkeep import AdjustPool, Advance, Rest
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import JudgeJob, StartJob
from tableside.games.tasks.rules.team import Roller
from tableside.games.tasks.rules.terms import TasksTerms
from tableside.games.tasks.rules.upkeep import AdjustCasts, RaiseScore, Sleep
from tableside.games.tasks.rules.work import Work
from tableside.saves.game_files import base_book
from tests.histories import edits, loader, team


def _opifex_moves(campaign, who, random):
    clock = random.choice([*(clock.id for clock in campaign.trackers), ""])
    waiting = random.choice(campaign.waiting or [None])
    helper, *others = random.sample([each.id for each in campaign.characters], k=len(campaign.characters))
    act = Act(who, 1, random.randint(1, 2), random.randint(-1, 2), random.choice([None, 1, 2]), clock=clock)
    aimed = replace(
        act,
        action="Hex",
        benefit=2,
        does=random.choice(["", "harm", "heal", "last"]),
        counter=random.choice(["", "Body"]),
        modifier=-1,
        targets=tuple(others[: random.randint(0, 2)]),
        defences=(Defence(others[0], random.choice([None, 0, 1])),) if others else (),
        helpers=(Helper(helper, 1),) if helper != who and random.random() < 0.4 else (),
        secret=random.random() < 0.2,
        halved=random.random() < 0.2,
    )
    on_a_clock = [
        AdjustClock(clock, random.randint(-2, 2)),
        EditTracker(clock, edits({"limit": 3})),
        RemoveTracker(clock),
    ]
    return [
        *[act, aimed, aimed] * 2,
        waiting and Settle(waiting.id, random.random() < 0.7, random.choice([None, 1, 2])),
        waiting and random.choice([Settle(waiting.id), Withhold(waiting.id)]),
        random.choice(on_a_clock)
        if clock
        else StartClock("Gate", 4, random.choice([None, 2]), secret=random.random() < 0.3),
        Award(20) if campaign.settings.experience else EditSettings(edits({"experience": 1})),
        Rest(random.choice([who, ""])),
        AdjustPool(who, 1, random.randint(-2, 3)),
        Advance(who, 1, random.choice([-1, 1])),
        EditCharacter(who, edits({"sheet.pools.1.maximum": random.randint(3, 8)})),
        EditSettings(edits({random.choice(["per_round", "rest"]): random.randint(1, 3)})),
    ]


def _tasks_moves(campaign, who, random):
    rolling = random.choice([team(who), team("ash", "bee"), team("bee", "imp", assistance="indirect")])
    job, pending = (
        random.choice(campaign.trackers or [None]),
        next((each for each in campaign.waiting if each.offered), None),
    )
    effect, defenders = (
        random.choice(["", "power", "damage", "repair", "duration"]),
        random.choice([(), (Roller("imp", 1),)]),
    )
    attempt = Attempt(rolling, random.choice([None, 8, 20]), effect=effect, cast=random.random() < 0.2)
    on_the_job = job and [
        *[Work(rolling, job.id)] * 3,
        RemoveTracker(job.id),
        EditTracker(job.id, edits({"deadline": 9})),
    ]
    targets, waiting = random.choice([(), ("imp",), ("ash", "imp")]), random.choice(campaign.waiting or [None])
    verdicts = waiting and [Settle(waiting.id), Settle(waiting.id, number=14, halved=True), Withhold(waiting.id)]
    return [
        *[replace(attempt, defenders=defenders, targets=targets, secret=random.random() < 0.1)] * 5,
        *(verdicts or ()),
        job and JudgeJob(job.id, 14),
        StartJob("", "Gate", random.choice([None, 14]), "rounds", 3, in_rounds=True),
        *[pending and ApplyEffect(pending.id, who, 1)] * 3,
        *(on_the_job or ()),
        StartJob(who, "Job", random.randint(8, 26), "hours", ritual=random.random() < 0.3),
        Sleep(random.choice([who, ""])),
        random.choice([Award(20), RaiseScore(who, 1, 2)])
        if campaign.settings.experience
        else EditSettings(edits({"experience": 1})),
        AdjustCasts(who, random.choice([-1, 1])),
        EditCharacter(who, edits({"sheet.traits.1.score": random.randint(10, 90)})),
        EditSettings(edits({"rounding": random.choice(["up", "down"])})),
    ]


def _story_moves(campaign, random):
    members, secret = tuple(c.id for c in campaign.characters if random.random() < 0.7), random.random() < 0.3
    terms = {
        "opifex": OpifexTerms("Body", needed=random.randint(1, 2), secret=secret),
        "tasks": TasksTerms("Psyche", random.randint(8, 26), "Healing", secret=secret),
    }[campaign.game]
    return [GroupCheck(members, terms), NameScene(random.choice(["", "Inn", "Road"])), AddNote("Rain.", secret)]


def notebook_move(campaign, random):
    who, title = random.choice(["", "", campaign.characters[0].id]), f"Page {random.randrange(6)}"
    text = f"See [[Page {random.randrange(6)}]] and [[{random.choice(campaign.characters).name}]]."
    moves = [AddPage(who, title, text, "" if who else text, "thread", not who and random.random() < 0.3)]
    if campaign.notebook:
        page = random.choice(campaign.notebook)
        change = random.choice([{"title": title}, {"text": text}, {"closed": True}, {"kept_back": not page.kept_back}])
        moves += [EditPage("", page.id, edits(change)), AddToPage(campaign.characters[0].id, page.id, title, text)]
        moves += [ShowPage(page.id), random.choice([PutHandoutAway(), RemovePage("", page.id)])]
        moves += [RemoveAddition("", page.id, each.id) for each in page.additions[:1]]
    return random.choice(moves)


def _counter_move(campaign, someone, random):
    shared = random.random() < 0.5
    if rows.find(campaign.counters if shared else someone.sheet.counters, 9):
        return GainOrSpend(someone.id, 9, random.randint(1, 30), random.random() < 0.5, shared)
    silver = {
        "id": 9,
        "name": "Silver",
        "maximum": None,
        "start": 37,
        "recovers": random.choice(["never", "rest", "round"]),
    }
    if shared:
        return EditPartyCounters(edits({"counters.9": silver}))
    return EditCharacter(someone.id, edits({"sheet.counters.9": silver}))


def fight_move(campaign, random):
    someone, up = random.choice(campaign.characters), who_is_up(campaign)
    moves = [
        Affect(someone.id, random.choice([1, 30, 999]), heals=random.random() < 0.4),
        AddCondition(someone.id, "Dazed", -1, random.choice([None, 1, 2]), random.choice(["rounds", "hours"])),
        AddCondition(someone.id, "Dazed", -2, limited_to=someone.sheet.rollable()[0][0].name),
        SetAbsence(someone.id, random.choice(["", "", "away", "retired"])),
        *(RemoveCondition(someone.id, condition.id) for condition in someone.conditions),
        AdjustCounter(someone.id, 1, random.randint(-9, 9)),
        _counter_move(campaign, someone, random),
        PassTime(1),
        AddToBestiary("Wolf", someone.sheet),
        StopTurns() if campaign.turns else BeginTurns(),
        *([EndTurn(up.id)] * 6 + [PlaceInOrder(someone.id, random.randrange(4))] if up else ()),
        *[campaign.running and EndEncounter()] * 2,
    ]
    if campaign.bestiary:
        entry = random.choice(campaign.bestiary).id
        squad = Squad(1, entry, random.randint(1, 2), random.random() < 0.3, random.random() < 0.3)
        moves += [BringIn(entry), CopyToBestiary(entry), RemoveFromBestiary(entry)]
        moves += [
            EditBestiary(entry, edits({"name": "Warg"})),
            *[PrepareEncounter(Plan("Ambush", (squad,), loot=(Item("Gem"),)))] * 2,
        ]
    if campaign.encounters:
        encounter = random.choice(campaign.encounters).id
        moves += [EditEncounter(encounter, edits({"squads.1.count": 3})), RemoveEncounter(encounter)]
        moves += [StartEncounter(encounter)] * 3
    return random.choice([move for move in moves if move])


def item_move(campaign, random):
    holders = [*(each.id for each in campaign.characters), STASH]
    holder, to = random.choice([*holders, LOOT]), random.choice([*holders, NOBODY])
    purse = next((counter.name for _, counter in purses(campaign, holder)), "")
    new = random.choice(
        [Item("Rope", number=2), Item("Mail", armour=1), Item("Charm", modifier=1, uses=1, recovers="rest")]
    )
    moves = [belongings.AddItem(holder, new), belongings.BuyItem(holder, replace(new, price=1, counter=purse))]
    for name in (item.name for item in items_of(campaign, holder)):
        moves += [belongings.GiveItem(holder, name, to), belongings.UseItem(holder, name)]
        moves += [
            belongings.SellItem(holder, name, 1, purse),
            belongings.EquipItem(holder, name, random.random() < 0.5),
        ]
        moves += [belongings.EditItem(holder, name, edits({"number": 3}))]
    return belongings.HandOutLoot(to) if campaign.loot and random.random() < 0.5 else random.choice(moves)


def _build_move(campaign, random):
    if not (campaign.book and campaign.book.build.points):
        prices = (TalentPrice("Keen", 1, 0), TalentPrice("Keener", 2, 3, ("Keen",)))
        talents = tuple(Perk(each.name, modifier=1) for each in prices)
        book = campaign.book or base_book(campaign.game)
        return UseRulebook(replace(book, talents=book.talents + talents, build=Build(2, talents=prices)))
    talent, overruled = random.choice(["Keen", "Keener"]), random.random() < 0.3
    learn = LearnTalent(random.choice(campaign.characters).id, talent, overruled)
    return random.choice([learn, learn, BuildCharacter("Eve", talents=(talent,), overruled=overruled)])


def any_move(campaign, random):
    if campaign.pushable and random.random() < 0.5:
        return Push(campaign.pushable[-1].actor, campaign.pushable[-1].id)
    if campaign.book and campaign.book.tables and random.random() < 0.05:
        return RollOnTable(campaign.book.tables[0].name, random.choice(["", campaign.characters[0].id]))
    if random.random() < 0.04:
        return _build_move(campaign, random)
    if random.random() < 0.08:
        return notebook_move(campaign, random)
    if random.random() < 0.12:
        return item_move(campaign, random)
    if random.random() < 0.3:
        return fight_move(campaign, random)
    who = random.choice(campaign.characters).id
    of_the_game = {"opifex": _opifex_moves, "tasks": _tasks_moves}[campaign.game](campaign, who, random)
    shared = [NextRound(), NewEvening(), Rename("Other"), CopyCharacter(who), KeepSecret("imp", True)]
    model = campaign.character(who)
    shared += [RollTray(), Reveal(f"m{random.randrange(9)}"), AddCharacter("Dot", model.sheet), Import((model,))]
    shared += [UseRulebook(campaign.book or base_book(campaign.game))]
    rare = [ClearOpponents(), RemoveCharacter(campaign.characters[-1].id)] if len(campaign.characters) > 3 else []
    notes = EditCharacter(who, edits({"notes": str(random.randrange(9))}))
    story = random.choice(_story_moves(campaign, random))
    return random.choice([move for move in [*of_the_game, notes, story, random.choice(shared + rare)] if move])


def any_command(history, random):
    if len(history.log) < 3 or random.random() < 0.6:
        return any_move(history.campaign, random)
    entry = random.choice(list(history.log)[-12:])
    played = Correction(entry.id, entry.replay.move, entry.replay.throws)
    faces = tuple(replace(t, faces=tuple(random.randint(1, t.sides) for _ in t.faces)) for t in played.throws)
    other = any_move(history.campaign, random)
    return random.choice(
        [
            Undo((history.last or entry).id),
            Redo(entry.id),
            replace(played, strike=True),
            replace(played, throws=faces),
            replace(played, move=other) if type(other) is type(played.move) else played,
        ]
    )


def run_of_play(start, seed, length, choose=any_command):
    """The start, and then the history after each of so many commands that were accepted."""
    random, histories = Random(seed), [start]
    for attempt in range(length * 10):
        with suppress(RuleError):
            command = choose(histories[-1], random)
            histories.append(submit(histories[-1], None, command, f"m{attempt}", AppDice(random), loader(start)))
        if len(histories) > length:
            return histories
    raise AssertionError("Nearly every command was refused.")
