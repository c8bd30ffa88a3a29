"""Our odds against Icepool, and against trying every throw."""

from dataclasses import replace
from itertools import product
from statistics import mean

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside import opifex, tasks
from tableside.core.campaign.pushable import CERTAIN
from tableside.core.rulebook.consequences import Band
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.odds import DicePool, chance_against
from tableside.games.tasks.rules.attempt import Attempt
from tests.histories import opifex_fight, play, pushing, tasks_history, team
from tools.icepool_jobs import chance_done

D20 = range(1, 21)
bonuses = st.lists(st.integers(-6, 14), min_size=1, max_size=2)
difficulties = st.integers(-2, 34)
assistance = st.sampled_from(["direct", "indirect"])


@given(st.sampled_from([4, 6, 8, 10, 12, 20]), *[st.integers(0, 14)] * 3, st.integers(-4, 4))
def test_effort_against_icepool(die, maximum, effort, needed, circumstance):
    effort, needed = effort + 1, needed + 1
    successes = max(1, effort + circumstance) @ icepool.d(die).map(lambda face: int(face <= maximum))
    found = opifex.chance(maximum=maximum, effort=effort, circumstance=circumstance, needed=needed, die=die)
    assert found == pytest.approx(float(successes.probability(">=", needed)), abs=1e-12)


def successes_of(dice, maximum, die):
    return dice @ icepool.d(die).map(lambda face: int(face <= maximum))


sides = st.sampled_from([4, 6, 8, 10, 12, 20])
defences = st.tuples(st.integers(0, 6), st.integers(0, 14))


@given(
    sides,
    st.integers(0, 14),
    *[st.integers(1, 6)] * 2,
    st.integers(-4, 4),
    st.lists(st.integers(1, 3), max_size=2),
    defences,
)
def test_a_contest_against_icepool(die, maximum, effort, needed, circumstance, helpers, defence):
    left = successes_of(max(1, effort + circumstance + sum(helpers)), maximum, die) - successes_of(*defence, die)
    found = opifex.contest_chance(
        maximum=maximum,
        effort=effort,
        defence_effort=defence[0],
        defence_maximum=defence[1],
        circumstance=circumstance,
        helpers=helpers,
        needed=needed,
        die=die,
    )
    assert found == pytest.approx(float(left.probability(">=", needed)), abs=1e-12)


@given(sides, st.integers(1, 8), st.integers(0, 14), st.integers(1, 4), st.lists(defences, min_size=2, max_size=4))
def test_getting_past_one_of_several_defenders_against_icepool(die, dice, maximum, needed, defences):
    left = successes_of(dice, maximum, die) - icepool.lowest([successes_of(*each, die) for each in defences])
    found = chance_against(DicePool(dice, maximum), tuple(DicePool(*each) for each in defences), needed, die)
    assert found == pytest.approx(float(left.probability(">=", needed)), abs=1e-12)


@given(st.lists(st.integers(-6, 14), min_size=1, max_size=6), difficulties, assistance)
def test_a_check_against_icepool(bonuses, difficulty, assistance):
    bonus = sum(bonuses) if assistance == "direct" else bonuses[0]
    passes = icepool.d20.highest(len(bonuses)).map(lambda face: face == 20 or (face > 1 and face + bonus >= difficulty))
    assert tasks.check_chance(bonuses, difficulty, assistance) == pytest.approx(
        float(passes.probability(True)), abs=1e-12
    )


@given(bonuses, difficulties, st.integers(-6, 25), assistance)
def test_an_attack_against_every_throw(bonuses, difficulty, defence, assistance):
    def defences_beaten(faces):
        attack = tasks.check(faces, bonuses, difficulty, assistance)
        if attack.allows_defence:
            return mean(not tasks.defence_holds(attack, face, defence) for face in D20)
        return attack.outcome == "critical_success"

    expected = mean(map(defences_beaten, product(D20, repeat=len(bonuses))))
    assert tasks.attack_chance(bonuses, difficulty, defence, assistance) == pytest.approx(expected, abs=1e-12)


@given(st.integers(-10, 300), st.sampled_from(["down", "nearest", "up"]))
def test_an_effect_against_every_face(halves, rounding):
    settings = tasks.Settings(rounding=rounding)
    amounts = [tasks.effect(halves / 2, face, settings).amount for face in range(1, 101)]
    odds = tasks.effect_odds(halves / 2, settings)
    assert (odds.lowest, odds.mean, odds.highest) == pytest.approx((min(amounts), mean(amounts), max(amounts)))


house_rules = st.builds(
    tasks.Settings, failures_add=st.booleans(), out_of_reach=st.sampled_from(["restart", "carry_on"])
)


@st.composite
def jobs_under_way(draw):
    difficulty = draw(st.integers(1, 14))
    progress, failures, fumbles = (draw(st.integers(0, most)) for most in (5 * difficulty - 1, 4, 1))
    return tasks.Job(difficulty, progress=progress, failures=failures, fumbles=fumbles)


@given(jobs_under_way(), st.integers(-8, 12), house_rules)
def test_a_job_against_every_run_of_two_rolls(job, bonus, settings):
    def done_by(job, rolls):
        if job.done or not rolls:
            return float(job.done)
        return mean(done_by(tasks.work(job, face, bonus, settings), rolls - 1) for face in D20)

    assert tasks.job_chances(job, [bonus], 2, settings=settings) == pytest.approx([done_by(job, 1), done_by(job, 2)])


@given(jobs_under_way(), st.integers(-8, 6), st.integers(1, 2), st.integers(3, 7), house_rules)
def test_a_job_against_icepool(job, bonus, dice, rolls, settings):
    expected = chance_done(
        job.base,
        bonus,
        rolls,
        dice=dice,
        start=(job.base, job.progress, job.failures, job.fumbles),
        failures_add=settings.failures_add,
        restart_out_of_reach=settings.out_of_reach == "restart",
    )
    assert tasks.job_chances(job, [bonus] * dice, rolls, "indirect", settings)[-1] == pytest.approx(expected, abs=1e-12)


def test_the_engine_in_20_rolls_against_icepool():
    assert tasks.job_chances(tasks.Job(20), [5], 20)[-1] == pytest.approx(chance_done(20, 5, 20), abs=1e-12)


edges = st.sets(st.integers(-6, 8), max_size=4).map(sorted)


def by_band(measures, edges, within=1e-12):
    bands = measures.map(lambda measure: sum(measure >= edge for edge in edges))
    return pytest.approx([float(bands.probability(band)) for band in range(len(edges) + 1)], abs=within)


@given(sides, st.integers(0, 14), st.integers(1, 5), st.integers(1, 3), defences, edges, st.booleans())
def test_opifex_outcomes_against_icepool(die, maximum, effort, needed, defence, edges, pushed):
    one = successes_of(1, maximum, die)
    left = effort @ (one.map({0: one}) if pushed else one) - successes_of(*defence, die)
    terms = {"defence_effort": defence[0], "defence_maximum": defence[1], "needed": needed, "pushed": pushed}
    found = opifex.outcome_chances(maximum=maximum, effort=effort, die=die, edges=edges, **terms)
    assert found == by_band(left.map(lambda n: max(n, 0) - needed), edges)


@given(bonuses, difficulties, st.lists(st.integers(-6, 14), max_size=2), edges)
def test_tasks_outcomes_against_icepool(bonuses, difficulty, defences, edges):
    def measure(face):
        total = face + sum(bonuses)
        if face in (1, 20) or total < difficulty:
            return max(total - difficulty, 0) if face == 20 else min(total - difficulty, -1)
        hits = [icepool.d20.map(lambda d, b=b: int(d == 1 or (d < 20 and d + b < total))) for b in defences]
        return sum(hits, icepool.Die([int(not defences)])).if_else(total - difficulty, -1)

    found = tasks.outcome_chances(bonuses, difficulty, edges, defences, "direct")
    assert found == by_band(icepool.d20.highest(len(bonuses)).map(measure), edges)


def on_the_push_button(history, edges, move, *faces):
    history, bands = pushing(history), (Band("Worst"), *(Band(f"From {edge}", edge) for edge in edges))
    campaign = replace(history.campaign, book=replace(history.campaign.book, outcomes=bands))
    [offer] = play(replace(history, campaign=campaign), move, *faces).campaign.pushable
    return [each / CERTAIN for each in offer.chances]


@given(st.lists(st.integers(1, 20), max_size=4), st.tuples(*[st.integers(1, 20)] * 2), st.integers(1, 3), edges)
def test_an_opifex_push_against_icepool(faces, defence, needed, edges):
    faces = [*faces, 20]
    kept, cancelled = (sum(face <= 9 for face in each) for each in (faces, defence))
    strike = Act("ash", 1, len(faces), needed=needed, does="harm", benefit=1, targets=("imp",))
    left = successes_of(len(faces) - kept, 9, 20) + kept - cancelled
    found = on_the_push_button(opifex_fight(die=20), edges, strike, *faces, *defence)
    assert found == by_band(left.map(lambda n: max(n, 0) - needed), edges, within=1e-9)


@given(st.integers(2, 19), st.integers(1, 20), st.integers(8, 32), edges)
def test_a_tasks_push_against_icepool(first, defence, difficulty, edges):
    """Ash has +10 and Imp defends with +5. A defence die that has been rolled stands."""

    def measure(face, against):
        margin = face + 10 - difficulty
        if face in (1, 20) or margin < 0:
            return max(margin, 0) if face == 20 else min(margin, -1)
        return margin if against == 1 or (against < 20 and against + 5 < face + 10) else -1

    rolled = [defence] * (first + 10 >= difficulty)
    attack = Attempt(team(), difficulty, effect="damage", targets=("imp",))
    found = on_the_push_button(tasks_history(), edges, attack, first, 50, *rolled)
    assert found == by_band(icepool.map(measure, icepool.d20, icepool.Die(rolled or D20)), edges, within=1e-9)
