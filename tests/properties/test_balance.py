"""A game's balance against Icepool, on both base games."""

from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.balance.duel import MOST_ROUNDS
from tableside.balance.outcomes import outcomes
from tableside.games.opifex.balance import model as opifex
from tableside.games.tasks.balance import model as tasks
from tableside.games.tasks.rules.settings import DEFAULTS
from tableside.saves.game_files import load_game
from tests.designs import EXAMPLES, opifex_game, surveyed, tasks_game, template
from tests.properties import icepool_duels
from tests.properties.icepool_duels import d20, side, successes

LADDER = [asdict(rung) for rung in DEFAULTS.rungs]
ATTACKS = ["Jab", "Blast", "Hex"]


def endings(duel, rounds):
    """What ends after so many rounds counts as unfinished."""
    found = {("dry", len(duel.wins)): duel.dry}
    for fate, chances in (("win", duel.wins), ("lose", duel.losses)):
        found |= {(fate, number): chance for number, chance in enumerate(chances, 1)}
    found["unfinished", rounds] = duel.unfinished + sum(duel.endings[rounds:])
    return {(fate, number): chance for (fate, number), chance in found.items() if chance and number <= rounds}


def check_a_duel(game, row=0, column=0, rounds=8):
    """What is impossible in one is impossible in the other, since the page says so of it."""
    expected = icepool_duels.duel(game, game["archetypes"][row], game["opponents"][column], rounds)
    assert endings(surveyed(game).duels[row, column], rounds) == pytest.approx(expected, rel=1e-9, abs=0)


def rows(names, required, optional):
    return st.tuples(*(st.fixed_dictionaries({"name": st.just(n), **required}, optional=optional) for n in names)).map(
        list
    )


def perks(name, *applies_to):
    small = st.integers(-2, 2)
    return rows([name], {"modifier": small, "benefit": small}, {"applies_to": st.sampled_from(applies_to)})


def templates(name, scores, **optional):
    kit = {"gear": st.just(["Blade"]), "talents": st.just(["Knack"])}
    return st.builds(
        lambda scores, actions, more: [template(name, scores, *actions, **more)],
        st.fixed_dictionaries(scores),
        st.lists(st.sampled_from(ATTACKS), unique=True, min_size=1),
        st.fixed_dictionaries({}, optional=kit | optional),
    )


def opifex_games():
    abilities, few = st.sampled_from(["Body", "Mind"]), st.integers(1, 3)
    recovery = {"recovers": st.sampled_from(["rest", "round", "evening", "never"])}
    rules = {
        "die": st.sampled_from([4, 6, 10]),
        "per_round": st.integers(0, 1),
        "abilities": rows(["Body", "Mind"], recovery, {"points": few}),
    }
    action = {"ability": abilities, "does": st.just("harm"), "benefit": few, "effort": few}
    scores = {"Body": st.integers(1, 6), "Mind": st.integers(1, 4), "Health": st.integers(1, 5)}
    own = {"defence": abilities, "defence_effort": few, "effort": few}
    return st.builds(
        opifex_game,
        rules=st.fixed_dictionaries(rules),
        actions=rows(ATTACKS, action, {"needed": few, "counter": st.sampled_from(["Health", "Mind"])}),
        gear=perks("Blade", "Jab", "Body"),
        talents=perks("Knack", "Blast", "Mind"),
        archetypes=templates("Hero", scores, **own),
        opponents=templates("Rat", scores, **own),
    )


def tasks_games():
    traits, score = st.sampled_from(["Might", "Wits"]), st.integers(0, 45)
    rules = {
        "ladder": st.just(LADDER),
        "rounding": st.sampled_from(["down", "nearest", "up"]),
        "defence_criticals": st.booleans(),
        "chart": st.sampled_from([[], [{"score": 10, "value": 2}, {"score": 25, "value": 5}]]),
    }
    action = {"trait": traits, "effect": st.just("damage"), "cast": st.booleans()}
    numbers = {"extra": st.integers(-3, 9), "difficulty": st.integers(0, 25), "effect_bonus": st.integers(-6, 3)}
    scores = {"Might": score, "Wits": score, "Fencing": score, "Health": st.integers(1, 7)}
    return st.builds(
        tasks_game,
        rules=st.fixed_dictionaries(rules),
        traits=st.just([{"name": "Might", "score": 30}, {"name": "Wits"}]),
        skills=st.just([{"name": "Fencing"}]),
        actions=rows(ATTACKS, action, {"skill": st.just("Fencing"), **numbers}),
        gear=perks("Blade", "Fencing"),
        talents=perks("Knack", "Wits"),
        archetypes=templates("Hero", scores, casts=st.integers(1, 3), defence=traits),
        opponents=templates("Rat", scores, casts=st.integers(1, 3), defence=traits, defence_skill=st.just("Fencing")),
    )


@settings(max_examples=40)
@given(opifex_games())
def test_opifex_duels(game):
    check_a_duel(game)


@settings(max_examples=40)
@given(tasks_games())
def test_tasks_duels(game):
    check_a_duel(game)


def in_format_3(game):
    """Which refuses points for a pool that they would do nothing for."""
    for ability in game["rules"].get("abilities", []):
        if ability["recovers"] != "round":
            ability.pop("points", None)
    return game | {"format": 3}


@st.composite
def with_costs(draw, games):
    """Mana is spent and Strain is gained. The Blade has uses or is used up, and its armour goes with it."""
    game, few, recovers = draw(games), st.integers(1, 3), st.sampled_from(["round", "never"])
    mana = {"name": "Mana", "maximum": draw(few) + 1, "recovers": "round", "points": 1}
    strain = {"name": "Strain", "maximum": draw(few), "start": 0, "recovers": draw(recovers)}
    prices = [{"does": "spend", "counter": "Mana", "amount": draw(few)}, {"does": "gain", "counter": "Strain"}]
    costs = st.lists(st.sampled_from([*prices, {"does": "use", "item": "Blade"}]), max_size=2)
    supply = draw(st.sampled_from([{"number": 2}, {"uses": 2}, {"uses": 1, "recovers": "round"}]))
    return in_format_3(game) | {
        "counters": [*game["counters"], mana, strain],
        "gear": [game["gear"][0] | supply | {"armour": draw(st.integers(0, 2))}],
        "actions": [action | {"costs": draw(costs)} for action in game["actions"]],
        **{side: [game[side][0] | {"gear": ["Blade"]}] for side in ("archetypes", "opponents")},
    }


@pytest.mark.parametrize("games", [opifex_games, tasks_games])
@settings(max_examples=30)
@given(data=st.data())
def test_duels_with_costs_uses_and_armour(games, data):
    check_a_duel(data.draw(with_costs(games())), rounds=6)


def opifex_measures(hero, action):
    """Without a push, and with one."""
    maximum, die = hero.scores[action["ability"]], hero.rules["die"]
    dice = max(1, min(hero.effort(action), maximum) + hero.from_perks("modifier", action["name"], action["ability"]))
    one = successes(1, maximum, die)
    return [dice @ each - action.get("needed", 1) for each in (one, one.map({0: one}))]


def tasks_measures(hero, action):
    bonus, difficulty = hero.terms(action)

    def measure(face):
        margin = face + bonus - difficulty
        return {1: min(margin, -1), 20: max(margin, 0)}.get(face, margin)

    return d20.map(measure), d20.map(lambda face: d20 if face > 1 and measure(face) < 0 else face).map(measure)


@pytest.mark.parametrize(("games", "measures"), [(opifex_games, opifex_measures), (tasks_games, tasks_measures)])
@settings(max_examples=30)
@given(data=st.data(), edges=st.sets(st.integers(-5, 5), min_size=1, max_size=3).map(sorted))
def test_the_outcomes_with_a_push_and_without(games, measures, data, edges):
    game = in_format_3(data.draw(games()))
    game |= {"push": {"costs": [{"does": "spend", "counter": "Health"}]}}
    game["outcomes"] = [{"name": "Worst"}, *({"name": f"From {edge}", "lowest": edge} for edge in edges)]
    hero, fighter = side(game, game["archetypes"][0]), surveyed(game).archetypes[0]
    for action, use in zip(hero.actions, fighter.uses, strict=True):
        found = outcomes(load_game(game), fighter, use)
        if action.get("cast") and not hero.full:
            assert found is None
            continue
        for chances, measure in zip(found[1:], measures(hero, action), strict=True):
            bands = measure.map(lambda n: sum(n >= edge for edge in edges))
            expected = [float(bands.probability(band)) for band in range(len(edges) + 1)]
            assert chances == pytest.approx(expected, abs=1e-12)
            assert [*map(bool, chances)] == [*map(bool, expected)]


@pytest.mark.parametrize(
    ("example", "row", "column"), [("lamplighters", 1, 2), ("lamplighters", 3, 3), ("postage-due", 3, 0)]
)
def test_duels_of_the_examples(example, row, column):
    check_a_duel(EXAMPLES[example], row, column)


def test_duels_to_the_last_round():
    check_a_duel(opifex_game(rules={"die": 20, "per_round": 1, "abilities": [{"name": "Body"}]}), rounds=MOST_ROUNDS)
    check_a_duel(tasks_game(rules={"ladder": LADDER}), rounds=MOST_ROUNDS)


@given(opifex_games())
def test_what_a_full_pool_buys(game):
    hero = side(game, game["archetypes"][0])
    found = [use.purchase.benefit for use in surveyed(game).archetypes[0].uses]
    assert found == pytest.approx([float(hero.from_a_full_pool(action)) for action in hero.actions])


@given(tasks_games())
def test_what_a_roll_buys(game):
    hero = side(game, game["archetypes"][0])
    found = [use.purchase.mean for use in surveyed(game).archetypes[0].uses]
    assert found == pytest.approx([float(hero.effect(action).mean()) for action in hero.actions])


@pytest.mark.parametrize(("die", "needed"), [(4, 1), (8, 2), (20, 4)])
def test_the_chance_by_maximum_and_effort(die, needed):
    found = opifex.chances(die, needed)
    assert list(found) == list(range(1, die + 1))
    for maximum, chances in found.items():
        rolls = (successes(effort, maximum, die) for effort in range(1, min(maximum, 6) + 1))
        assert chances == pytest.approx([float(roll.probability(">=", needed)) for roll in rolls])


def test_the_chance_by_bonus_and_difficulty():
    def chance(bonus, difficulty):
        return float(d20.map(lambda face: face == 20 or (face > 1 and face + bonus >= difficulty)).probability(True))

    found = tasks.chances(DEFAULTS)
    assert found == {bonus: [chance(bonus, rung["number"]) for rung in LADDER] for bonus in range(0, 25, 2)}
