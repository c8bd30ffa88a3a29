"""The whole public surface refuses a wrong argument by its name, and takes every form of a right one."""

import inspect
import itertools
import pickle
import re
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from pathlib import Path

import pytest

from tableside import RuleError, gamefile, opifex, tasks
from tableside.core.basics.vocabulary import Words
from tableside.games.tasks.rules.jobs import Job

EXAMPLES = Path(__file__).parent.parent / "examples"
LAMPS, POST = gamefile.load(EXAMPLES / "lamplighters.json"), gamefile.load(EXAMPLES / "postage-due.json")
HOUSE, JOB, HIT = tasks.Settings(failures_add=False, experience=2), tasks.Job(20), tasks.Check(13, 7, "success")
POOL = {"maximum": 6, "effort": 2, "circumstance": 1, "needed": 1, "die": 10}
DEFENCE = {"defence_maximum": 4, "defence_effort": 1, "helpers": [1]}
HELPED = {"bonuses": [4, 3], "assistance": "direct"}


def parts(value):
    return {field.name: getattr(value, field.name) for field in fields(value)}


# A right call of each, with every argument.
CALLS = {
    opifex.dice_count: {"effort": 2, "circumstance": 1},
    opifex.chance: POOL,
    opifex.roll: {"faces": [2, 9, 5], "current": 4, **POOL},
    opifex.contest_chance: POOL | DEFENCE,
    opifex.outcome_chances: {"edges": [0, 1], "pushed": True, **POOL, **DEFENCE},
    opifex.contest: {
        "faces": [2, 9, 5, 1],
        "defence_faces": [4],
        "current": 4,
        "defence_current": 4,
        **POOL,
        **DEFENCE,
    },
    opifex.EffortRoll: {"dice": 3, "successes": 2, "succeeded": True, "left": 2},
    opifex.Contest: {"dice": 3, "successes": 2, "succeeded": True, "left": 2, "defender_left": 1},
    tasks.check: {"d20s": [4, 13], "difficulty": 20, **HELPED},
    tasks.check_chance: {"difficulty": 20, **HELPED},
    tasks.attack_chance: {"difficulty": 20, "defence_bonus": 5, "settings": HOUSE, **HELPED},
    tasks.outcome_chances: {"difficulty": 20, "edges": [0, 5], "defence_bonuses": [5], "settings": HOUSE, **HELPED},
    tasks.defence_holds: {"attack": HIT, "d20": 15, "bonus": 5, "settings": HOUSE},
    tasks.base_effect: {"trait": 50, "skill": 45, "bonus": 5, "settings": HOUSE},
    tasks.effect: {"base": 52.5, "d100": 62, "settings": HOUSE},
    tasks.effect_odds: {"base": 52.5, "settings": HOUSE, "armour": 3},
    tasks.work: {"job": JOB, "d20": 10, "bonus": 10, "settings": HOUSE},
    tasks.job_chances: {"job": JOB, "rolls": 8, "settings": HOUSE, **HELPED},
    tasks.Check: parts(HIT),
    tasks.Effect: {"multiplier": 0.5, "amount": 3},
    tasks.EffectOdds: {"lowest": 1, "mean": 2.5, "highest": 4},
    tasks.Job: parts(tasks.Job(20, deadline=5)),
    tasks.Rung: {"name": "Hard", "number": 20},
    tasks.ChartRow: {"score": 50, "value": 9},
    tasks.Settings: parts(HOUSE),
    HOUSE.rung_name: {"difficulty": 20},
    HOUSE.step_up: {"difficulty": 20},
    HOUSE.step_down: {"difficulty": 20},
    gamefile.load: {"path": EXAMPLES / "lamplighters.json"},
    gamefile.loads: {"text": (EXAMPLES / "lamplighters.json").read_text("utf-8")},
    gamefile.named: {"rows": LAMPS.archetypes, "name": "Poleman"},
    gamefile.GameFileError: {"lines": ["One mistake."]},
    gamefile.OpifexBook: parts(LAMPS),
    gamefile.TasksBook: parts(POST),
    LAMPS.words.own: {"usual": "effort"},
    LAMPS.archetypes[0].score: {"name": "Nerve"},
    POST.archetypes[0].score: {"name": "Nerve"},
}
MAY_BE_NONE = re.compile(r"None|Optional")
each_call = pytest.mark.parametrize("call", CALLS, ids=lambda call: call.__qualname__)


class Whole:
    """An integer as NumPy has them, with nothing but `__index__`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def wrong_values(right):
    yield from (object(), float("nan"), float("inf"), {1: 1})
    if not isinstance(right, tasks.Settings):
        yield HOUSE
    match right:
        case bool():
            yield from ("no", 2, [])
        case int():
            yield from (2.5, str(right), True, [right])
        case float():
            yield from (str(right), True, 1j, 10**400)
        case str() | Path():
            yield from (1, True, [right])
        case list() | tuple():
            yield from ("", "12", b"12", 1, [None], [True], [2.5], [[1]], itertools.count())
        case _:
            yield from (20, "direct", type(right), parts(right))


def test_these_calls_cover_the_public_surface():
    public = {getattr(module, name) for module in (opifex, tasks, gamefile) for name in module.__all__}
    assert public <= CALLS.keys()
    assert [call for call, right in CALLS.items() if right.keys() != inspect.signature(call).parameters.keys()] == []


@each_call
def test_a_wrong_argument_is_refused_with_its_name(call):
    for name, parameter in inspect.signature(call).parameters.items():
        none = [] if MAY_BE_NONE.search(str(parameter.annotation)) else [None]
        for wrong in (*wrong_values(CALLS[call][name]), *none):
            with pytest.raises(RuleError, match=rf"^`{name}(\[\d+\])?` ") as refusal:
                call(**CALLS[call] | {name: wrong})
            assert isinstance(refusal.value, TypeError)


@each_call
@pytest.mark.parametrize("several", [list, tuple, iter])
def test_any_integer_and_any_sequence_give_the_same_result(call, several):
    def disguised(value):
        if isinstance(value, list | tuple):
            return several([disguised(item) for item in value])
        return Whole(value) if type(value) is int else value

    bound = inspect.signature(call).bind(**{name: disguised(value) for name, value in CALLS[call].items()})
    assert repr(call(*bound.args, **bound.kwargs)) == repr(call(**CALLS[call]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: tasks.job_chances(JOB, [5], 8, HOUSE),
            "`assistance` must be 'direct' or 'indirect' or None, not Settings(",
        ),
        (lambda: opifex.dice_count(2.5), "`effort` must be a whole number, not 2.5."),
        (lambda: opifex.roll([2, "1"], maximum=5, current=5, effort=2), "`faces[1]` must be a whole number, not '1'."),
        (lambda: tasks.check_chance(20, [4]), "`bonuses` must be a list in which each item is a whole number, not 20."),
        (lambda: tasks.check_chance({4: 3}, 20, "direct"), "`bonuses` must be a list"),
        (lambda: tasks.check_chance([4], 20, "Direct"), "`assistance` must be"),
        (lambda: tasks.work(10, JOB, 5), "`job` must be an instance of Job, not 10."),
        (lambda: tasks.Settings(chart=[tasks.Rung("Hard", 20)]), "`chart[0]` must be an instance of ChartRow"),
        (lambda: replace(tasks.work(JOB, 10, 10), deadline=True), "`deadline` must be a whole number or None"),
        (lambda: LAMPS.words.own("mana"), "`usual` must be 'effort' or "),
    ],
)
def test_a_refusal_says_what_was_wanted_and_what_came(call, message):
    with pytest.raises(RuleError, match=f"^{re.escape(message)}"):
        call()


def test_python_still_refuses_a_call_of_the_wrong_shape():
    with pytest.raises(TypeError, match="unexpected keyword argument 'efort'"):
        opifex.dice_count(efort=2)
    with pytest.raises(TypeError, match="but 3 were given"):
        opifex.dice_count(1, 2, 3)


def test_other_right_calls_keep_their_results():
    assert opifex.roll(range(4, 7), maximum=5, current=5, effort=3, needed=None) == opifex.EffortRoll(3, 2, None, 2)
    assert tasks.check({"Ada": 4, "Bo": 13}.values(), (4, 3), None, "direct") == tasks.Check(13, 7, None)
    assert tasks.effect(Fraction(105, 2), 95) == tasks.Effect(2.0, 105)
    assert tasks.Settings(ladder=set(HOUSE.ladder)).step_up(20) == 26
    assert round(tasks.job_chances(JOB, {5}, 8.0, settings=tasks.Settings(failures_add=0))[-1], 3) == 0.058


def test_the_classes_can_be_subclassed_and_are_those_that_the_rules_return():
    @dataclass(frozen=True)
    class Repair(tasks.Job):
        ship: str = ""

    assert tasks.work(Repair(20, ship="Gull"), 10, 10) == Repair(20, progress=20, elapsed=1, ship="Gull")
    assert tasks.work(JOB, 10, 10) == tasks.Job(20, progress=20, elapsed=1)


def test_functions_values_and_errors_can_go_to_another_process():
    sent = (tasks.job_chances, opifex.roll, gamefile.load, JOB, HOUSE)
    assert pickle.loads(pickle.dumps(sent)) == sent
    assert str(pickle.loads(pickle.dumps(gamefile.GameFileError(["One.", "Two."])))) == "One. Two."


def test_the_apps_own_classes_are_left_unchecked_and_equal_the_librarys():
    assert repr(Job(20, done=0).done) == "0"
    assert not hasattr(Words.own, "__wrapped__")
    assert Job(20) == JOB == Job(20) != tasks.Job(21)
    assert hash(Job(20)) == hash(JOB)


def test_what_a_value_holds_is_of_the_librarys_classes():
    assert isinstance(HOUSE.ladder[0], tasks.Rung)
    assert isinstance(POST, gamefile.TasksBook)
    assert isinstance(POST.rules, tasks.Settings)
    assert pickle.loads(pickle.dumps((POST, LAMPS))) == (POST, LAMPS)
