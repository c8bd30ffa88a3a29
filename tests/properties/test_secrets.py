"""Two campaigns that differ only in unrevealed secrets give players the same views and screens, byte for byte."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tableside import RuleError
from tableside.core.basics.dice import Throw
from tableside.core.basics.plain import plain
from tableside.core.campaign.encounters import Plan, Squad
from tableside.core.campaign.move import Player
from tableside.core.campaign.turns import who_is_up
from tableside.core.characters.counters import Counter
from tableside.core.fights.bestiary import AddToBestiary
from tableside.core.fights.encounter_moves import EndEncounter, PrepareEncounter, StartEncounter
from tableside.core.fights.turn_moves import EndTurn, PlaceInOrder
from tableside.core.gate.gate import submit
from tableside.core.gate.view import for_players, view_of
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.history.history import Correction, Redo, Undo
from tableside.core.party.moves import AddCharacter, CopyCharacter, EditCharacter, RemoveCharacter
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.commands import Roll, SetTerms
from tableside.core.rolls.group_check import GroupCheck, GroupChecked
from tableside.core.rolls.push import Push
from tableside.core.rolls.settling import Withhold
from tableside.core.story.moves import AddNote, NameScene, Noted
from tableside.core.story.time import NextRound, PassTime
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import AdjustClock, StartClock
from tableside.games.opifex.rules.others import Defence
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.team import Roller, Team
from tableside.games.tasks.rules.terms import TasksTerms
from tests.histories import edits, loader, opifex_fight, sheet, tasks_history, team
from tests.mechanics import designed
from tests.tab import Tab

ROUTES = (
    "",
    "party",
    "log",
    "sheet",
    "more",
    "data",
    "campaigns",
    "edit/rules",
    "edit/job",
    "edit/character",
    "encounters",
    "turns",
    "edit/encounter",
    "edit/opponent",
    "recap",
    "recap/1/secrets",
    "edit/note",
    "edit/group-check",
)


class FixedDice:
    """A die depends only on its step and its place in the roll, so both campaigns get the same faces."""

    def __init__(self, step):
        self.step = step

    def throw(self, requests):
        dice = (Random(f"{self.step} {request.key}") for request in requests)
        return [
            r.answered(die.randint(1, r.sides) for _ in range(r.count)) for r, die in zip(requests, dice, strict=True)
        ]


def opifex_step(history, random, secret, hidden):
    who, clock = random.choice(["ash", "bee"]), random.choice([c.id for c in history.campaign.trackers] or [""])
    defence = Defence(hidden, secret([0, 1]))
    return [
        SetTerms(who, OpifexSetup(targets=(hidden,), defences=(defence,))),
        SetTerms(who, OpifexSetup(needed=secret([1, 2]), clock=clock, secret=True)),
        AdjustClock(clock, secret([1, 2]))
        if clock
        else StartClock(secret(["Alarm", "Flood"]), secret([2, 9]), secret=True),
        Roll(hidden, OpifexSetup(action=1, needed=secret([1, 3]), targets=(who,))),
        Rest(who),
        SetTerms(who, OpifexSetup(needed=secret([1, 2, 3]), secret=True)),
        SetTerms(who, OpifexSetup(needed=2, secret=True)),
        Rest(who),
        GroupCheck(
            ("ash", "bee"), OpifexTerms("Body", needed=secret([1, 2]), label=secret(["Ambush", "Trap"]), secret=True)
        ),
        GroupCheck((who, hidden), OpifexTerms("Body", needed=secret([1, 2]))),
        Roll(hidden, OpifexSetup(needed=secret([1, 2]))),
    ]


def tasks_step(history, random, secret, hidden):
    who, stranger = random.choice(["ash", "bee"]), (Roller(hidden, 1, extra=secret([0, 9]), seat=1),)
    return [
        SetTerms(who, TasksSetup(difficulty=secret([2, 14, 26]), secret=True)),
        SetTerms(who, TasksSetup(difficulty=14, secret=True)),
        SetTerms(who, TasksSetup(difficulty=8, defenders=stranger, secret=True)),
        SetTerms(who, TasksSetup(team=Team(Roller(), stranger), secret=True)),
        StartJob(who, secret(["The vault", "The well"]), secret([2, 20]), "hours", secret([2, 9]), secret=True),
        GroupCheck(
            ("ash", "bee"), TasksTerms("Psyche", secret([8, 20]), label=secret(["Ambush", "Trap"]), secret=True)
        ),
        GroupCheck((who, hidden), TasksTerms("Psyche", secret([8, 20]))),
        StartJob(who, "The gate", secret([2, 20]), "rounds", secret([1, 3]), secret=True, in_rounds=True),
        Roll(hidden, TasksSetup(difficulty=secret([8, 20]))),
        Roll(hidden, TasksSetup(usual_difficulty=False, difficulty=secret([2, 26]), effect="damage", targets=(who,))),
        SetTerms(who, TasksSetup(difficulty=secret([2, 26]), targets=(hidden,), secret=True)),
    ]


def next_step(history, step, variant):
    """Who asks, and for what. Only what `secret` picks differs between the two campaigns."""
    random, campaign = Random(step), history.campaign

    def secret(options):
        return options[(random.randrange(9) + variant) % len(options)]

    player = Player(random.choice(["ash", "bee"]))
    hidden = random.choice([c.id for c in campaign.opponents if c.id in campaign.secrets] or ["nobody"])
    entry = random.choice(list(history.log)[-8:]).id if len(history.log) else "none"
    is_note = any(e.id == entry and isinstance(e.replay.move, AddNote) for e in history.log)
    job = random.choice([job.id for job in campaign.trackers] or [""])
    own = view_of(history, player).undoable
    blow = OpifexSetup(action=random.randint(0, 1), targets=random.choice([(), ("imp",)]))
    setup = blow if campaign.game == "opifex" else TasksSetup(random.random() < 0.4, job=job, effect="damage")
    mended = (Throw("roll", 10 if campaign.game == "opifex" else 20, (random.randint(1, 10),)),)
    if random.random() < 0.4:
        roll = Roll(player.character, setup)
        return player, [random.choice([roll, roll, roll, Undo(own), Correction(own, throws=mended)])]
    if random.random() < 0.15:
        guard = AddCharacter("Guard", sheet(history), secret(["Lies.", "Limps."]), opponent=True)
        renamed = EditCharacter(f"s{step}n0", edits({"name": secret(["Guard", "Guard 9", "Ogre"])}))
        return None, [guard, KeepSecret(f"s{step}n0", True), renamed]
    of_the_game = (opifex_step if campaign.game == "opifex" else tasks_step)(history, random, secret, hidden)
    shared = [
        NextRound(),
        NameScene(random.choice(["Inn", "Road"])),
        AddNote(secret(["The mayor lies.", "The well is dry."]), secret=True),
        Correction(entry, AddNote(secret(["One.", "Two."]), secret=True)) if is_note else NextRound(),
        AddCharacter("Guard", sheet(history), opponent=True),
        CopyCharacter(hidden),
        RemoveCharacter(hidden),
        EditCharacter(hidden, edits({"notes": secret(["Sly.", "Loud."])})),
        Reveal(entry),
        Reveal(entry),
        Correction(entry, throws=mended),
    ]
    takes_back = [Undo(history.last.id if history.last else ""), Correction(entry, strike=True), Redo(entry)]
    return None, [random.choice(of_the_game * 2 + shared + takes_back)]


def fight_step(history, step, variant):
    """The bestiary, the plans, and all about a secret opponent differ, even its place in the order and its turns."""
    random, campaign, seen = Random(step), history.campaign, for_players(history.campaign)

    def secret(options):
        return options[(random.randrange(9) + variant) % len(options)]

    def some(rows):
        return random.choice([row.id for row in rows] or ["none"])

    anyone, up = some(seen.characters), who_is_up(seen)
    hidden = some([c for c in campaign.opponents if c.id in campaign.secrets])
    mortal = replace(sheet(history), counters=(Counter(1, "Health", 5, vital=True),))
    squads = (Squad(1, f"s{step}n1", secret=True), Squad(2, f"s{step}n0", 2))
    prepare = [
        AddToBestiary("Guard", mortal),
        AddToBestiary(secret(["Ogre", "Ghost"]), mortal),
        PrepareEncounter(Plan(secret(["Trap", "Raid"]), squads, secret(["At dusk.", "At dawn."]))),
        *([EndEncounter()] if campaign.running else []),
        StartEncounter(f"s{step}n2"),
    ]
    if not campaign.running or random.random() < 0.04:
        return None, prepare
    if up and random.random() < 0.4:
        return None if up.opponent else Player(up.id), [EndTurn(up.id)]
    moves = [
        Affect(anyone, 5, heals=random.random() < 0.5),
        Affect(hidden, secret([1, 5]), heals=random.random() < 0.5),
        AddCondition(anyone, "Dazed", -1, 1),
        AddCondition(hidden, secret(["Asleep", "Enraged"]), lasts=secret([1, 2])),
        PlaceInOrder(hidden, secret([0, 2, 9])),
        # After a secret turn, someone who is up and down is skipped in plain sight.
        PassTime(2) if up and up.sheet.is_down else secret([EndTurn(hidden), PlaceInOrder(hidden, 0)]),
        PassTime(1),
        Undo(history.last.id),
    ]
    return None, [random.choice(moves)]


def push_step(history, step, variant):
    """Whom a secret opponent rolls against differs, and so does whether the GM lets a secret roll go."""
    random, campaign = Random(step), history.campaign
    who, differs = random.choice(["ash", "bee"]), (random.randrange(2) + variant) % 2
    if "imp" not in campaign.secrets:
        return None, [KeepSecret("imp", True)]
    is_opifex = campaign.game == "opifex"
    setup = OpifexSetup(needed=1) if is_opifex else TasksSetup(usual_difficulty=False, difficulty=14)
    aim = (who,) if differs else ()
    unopposed = Act("imp", 1, 1, needed=9, targets=aim, defences=tuple(Defence(each, 0) for each in aim))
    stalk = unopposed if is_opifex else Attempt(team("imp"), 99, targets=aim)
    waiting = [Withhold(each.id) for each in campaign.waiting if each.actor == who and differs]
    pushes = [Push(who, each.id) for each in campaign.pushable if each.actor == who]
    return random.choice(
        [
            (None, [SetTerms(who, replace(setup, secret=random.random() < 0.5)), Roll(who, setup)]),
            (None, [Rest("imp"), stalk] if is_opifex else [stalk]),
            (None, waiting),
            (Player(who), pushes),
            (None, [Rest(who)] if is_opifex else []),
        ]
    )


def made_public(history):
    """What the GM has let out on purpose: opponents that are not secret, and the outcomes that were revealed."""
    campaign = history.campaign
    shown = [(c.id, c.notes) for c in campaign.opponents if c.id not in campaign.secrets and c.notes]
    outcomes = [outcome(entry.facts) for entry in history.log if entry.id in campaign.revealed]
    unhidden = [e.id for e in history.log if isinstance(e.replay.move, KeepSecret) and (e.mark or e.is_correction)]
    return shown, outcomes, unhidden


def outcome(facts):
    if isinstance(facts, Noted):
        return facts.text
    if isinstance(facts, GroupChecked):
        return facts.label, [outcome(roll.facts) for roll in facts.rolls]
    roll, defences = getattr(facts, "roll", facts), getattr(facts, "defences", ())
    terms = [getattr(roll, name, None) for name in ("needed", "succeeded", "cancelled", "difficulty", "outcome")]
    return (
        terms,
        [getattr(defence, "hit", None) for defence in defences],
        getattr(facts, "progress", 0),
        getattr(facts, "status", 0),
    )


def played(history, step, variant, choose):
    player, commands = choose(history, step, variant)
    try:
        for number, command in enumerate(commands):
            history = submit(history, player, command, f"s{step}n{number}", FixedDice(step), loader(history))
    except RuleError:
        return None
    return history


def players_view(history, who):
    return json.dumps(plain(view_of(history, Player(who), log_length=200)))


def players_screens(history):
    tab = Tab.holding(history, seed=0).go("more").tap("Players’ view")
    return [tab.go(route).host.page for route in ROUTES], tab.go("log").tap("Recap", "Whole log", "File").host.downloads


@pytest.mark.parametrize(("choose", "seed"), [*product([next_step], range(8)), *product([fight_step], range(4))])
@pytest.mark.parametrize("start", [opifex_fight(), tasks_history()], ids=["opifex", "tasks"])
def test_players_cannot_tell_the_two_campaigns_apart(start, choose, seed):
    check_they_look_alike(start, choose, seed)


@pytest.mark.parametrize(("choose", "seed"), [(next_step, 0), (next_step, 1), (next_step, 2), (fight_step, 0)])
@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_nor_can_they_in_a_game_with_outcomes_and_triggers(base, choose, seed):
    check_they_look_alike(designed(base), choose, seed)


@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_nor_from_the_button_of_a_push(base):
    check_they_look_alike(designed(base), push_step, 0)


def check_they_look_alike(start, choose, seed):
    pair = [start, start]
    for step in range(seed * 1000, seed * 1000 + 120):
        after = [played(history, step, variant, choose) for variant, history in enumerate(pair)]
        if None in after or made_public(after[0]) != made_public(after[1]) or made_public(after[0])[2]:
            continue
        pair = after
        for who in ("ash", "bee"):
            assert players_view(pair[0], who) == players_view(pair[1], who)
    assert len(pair[0].log) > 40
    assert pair[0].campaign != pair[1].campaign
    assert players_screens(pair[0]) == players_screens(pair[1])
