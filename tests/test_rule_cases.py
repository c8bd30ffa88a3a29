"""Plays each case through the moves that the app plays. RULE_CASES names another file of the same shape."""

import json
import os
from pathlib import Path

import pytest

from tableside import RuleError, opifex, tasks
from tableside.core.basics.dice import CalledDice
from tableside.core.campaign.move import MoveContext
from tableside.core.characters.character import Character
from tableside.core.live.table import Table
from tableside.core.rolls.push import Push
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.others import NO_DEFENCE, Defence, Helper
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.effects import multiplier
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.team import Roller, Team
from tableside.games.tasks.rules.work import Work
from tests.histories import loader, opifex_history, play, pushing, sheet, tasks_history, team

CASES = json.loads(Path(os.environ.get("RULE_CASES") or Path(__file__).with_name("rule-cases.json")).read_bytes())


def house_rules(ladder=None, chart=None, **rules):
    if ladder is not None:
        rules["ladder"] = tuple(tasks.Rung(f"Rung {number}", number) for number in ladder)
    return {"chart": tuple(tasks.ChartRow(*row) for row in chart or ()), **rules}


def bare_team(bonuses, assistance=None):
    lead, *helpers = (Roller(extra=bonus, seat=seat) for seat, bonus in enumerate(bonuses))
    return Team(lead, tuple(helpers), assistance)


def effort_roll(die, maximum, current, effort, circumstance, needed, faces):
    history = play(opifex_history(maximum, current, die=die), Act("ash", 1, effort, circumstance, needed), *faces)
    facts = history.last.facts
    left = sheet(history).pool(1).current
    return {"dice": len(facts.faces), "successes": facts.successes, "succeeded": facts.succeeded, "left": left}


def effort_push(die, maximum, current, effort, circumstance, needed, faces, again):
    start = pushing(opifex_history(maximum, current, die=die))
    first = play(start, Act("ash", 1, effort, circumstance, needed), *faces)
    history = play(first, Push("ash", first.last.id), *again)
    facts, left = history.last.facts, sheet(history).pool(1).current
    return {"dice": len(facts.faces), "successes": facts.successes, "succeeded": facts.succeeded, "left": left}


def effort_odds(**given):
    return {"chance": opifex.chance(**given)}


def effort_contest(die, maximum, current, effort, circumstance, needed, faces, defence, **given):
    helpers = tuple(Helper(f"helper{n}", 1, points) for n, points in enumerate(given["help"]))
    campaign = opifex_history(maximum, current, die=die).campaign
    campaign = campaign.with_sheet("bee", sheet(opifex_history(defence["maximum"], defence["current"])))
    for helper in helpers:
        campaign = campaign.with_character(Character(helper.who, "Helper", sheet(opifex_history(helper.effort))))
    chosen = Defence("bee", 1, defence["effort"]) if defence["effort"] else Defence("bee", NO_DEFENCE)
    act = Act("ash", 1, effort, circumstance, needed, targets=("bee",), defences=(chosen,), helpers=helpers)
    history = play(Table(campaign), act, *faces, *defence["faces"])
    facts, left = history.last.facts, [sheet(history, who).pool(1).current for who in ("ash", "bee")]
    found = opifex.Contest(len(facts.faces), facts.standing, facts.succeeded, *left)
    terms = {"maximum": maximum, "current": current, "effort": effort, "circumstance": circumstance, "needed": needed}
    terms |= {f"defence_{name}": defence[name] for name in ("maximum", "current", "effort")}
    assert opifex.contest(faces, defence["faces"], helpers=given["help"], die=die, **terms) == found
    return vars(found)


def effort_contest_odds(**given):
    return {"chance": opifex.contest_chance(helpers=given.pop("help"), **given)}


def effort_outcome_odds(band, **given):
    return {"chance": opifex.outcome_chances(**given)[band]}


def check_outcome_odds(difficulty, bonus, edges, band):
    return {"chance": tasks.outcome_chances([bonus], difficulty, edges)[band]}


def check(difficulty, d20s, bonuses, assistance=None):
    facts = play(tasks_history(), Attempt(bare_team(bonuses, assistance), difficulty), *d20s).last.facts
    return {"total": facts.roll.total, "outcome": facts.roll.outcome}


def check_odds(**given):
    return {"chance": tasks.check_chance(**given)}


def opposed(difficulty, d20, bonus, defence_bonus, defence_d20=None):
    attack = Attempt(bare_team([bonus]), difficulty, defenders=(Roller(extra=defence_bonus),))
    dice = CalledDice([d20, 50] if defence_d20 is None else [d20, 50, defence_d20])
    [defence] = tasks_history().play(attack, MoveContext("attack", dice, loader(tasks_history()))).last.facts.defences
    return {"defence_rolled": bool(defence.d20), "lands": defence.hit}


def opposed_odds(difficulty, bonus, defence_bonus):
    return {"chance": tasks.attack_chance([bonus], difficulty, defence_bonus)}


def effect(trait, skill, effect_bonus, d100, **rules):
    history = tasks_history(trait, skill or 0, **house_rules(**rules))
    facts = play(history, Attempt(team(), 2, effect="repair", effect_bonus=effect_bonus), 10, d100).last.facts
    return {"multiplier": multiplier(facts.d100), "amount": facts.amount}


def complex_action(difficulty, bonus, d20s, deadline=None, **rules):
    history = play(tasks_history(**house_rules(**rules)), StartJob("ash", "Job", difficulty, "hours", deadline))
    work = Work(bare_team([bonus]), history.last.id)
    for face in d20s:
        history = play(history, work, face)
    job = history.campaign.tracker(work.job).state
    names = ("status", "difficulty", "progress", "failures", "fumbles", "target", "restarts", "elapsed")
    return {name: getattr(job, name) for name in names}


def complex_odds(difficulty, bonus, within, deadline=None, **rules):
    settings = tasks.Settings(**house_rules(**rules))
    chances = tasks.job_chances(tasks.Job(difficulty), [bonus], min(within, deadline or within), settings=settings)
    return {"chance": [0, *chances][-1]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['kind']}: {case['name']}")
def test_case(case):
    try:
        found = globals()[case["kind"]](**case["given"])
    except RuleError:
        found = {"refused": True}
    assert {key: found.get(key) for key in case["expect"]} == pytest.approx(case["expect"], abs=1e-9)
