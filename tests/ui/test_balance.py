"""The editor's Balance page."""

import json

import pytest

from tests.designs import EXAMPLES, opifex_game, surveyed, tasks_game, template
from tests.tab import Tab, words
from tests.wandering import USUAL, all_said

STRIKE = {"name": "Strike", "ability": "Body", "does": "harm", "benefit": 1}
TIRELESS = {"die": 4, "abilities": [{"name": "Body", "recovers": "round"}]}


def balance(game, picked=""):
    tab = Tab(route="data").open_file(json.dumps(game).encode()).tap("Import the game")
    return tab.go(f"design/{tab.app.shelf.designs()[0].id}/balance/{picked}")


def shown(tab, selector):
    return [words(each) for each in tab.screen.select(selector)]


def findings(game):
    return shown(balance(game), "li .finding")


def test_a_duel_shows_how_it_ends_and_when():
    tab = balance(opifex_game())
    assert shown(tab, ".fates div") == ["Wins 63%", "Loses 31%", "Runs dry 6%"]
    assert shown(tab, ".rounds tbody tr") == ["1 50% 25% 0%", "2 13% 6% 6%"]
    assert "It takes 1.2 rounds on average" in tab.text
    assert "The archetype goes first." in tab.text


def test_a_pool_that_recovers_each_round_never_runs_dry():
    fates = shown(balance(opifex_game(rules=TIRELESS)), ".fates div")
    assert fates == ["Wins 67%", "Loses 33%", "Runs dry 0%"]


def test_a_duel_that_outlasts_the_count_says_so():
    ox = template("Ox", {"Body": 2, "Health": 99})
    tab = balance(opifex_game(rules=TIRELESS, opponents=[ox]))
    assert shown(tab, ".fates div")[-1] == "Past round 50 100%"
    assert "Hero can neither beat nor lose to Ox within 50 rounds." in tab.text


def test_any_pair_can_be_picked_and_outlasts_a_reload():
    tab = balance(EXAMPLES["postage-due"]).tap("Dowser", "The Dog")
    assert shown(tab.reloaded(), ".duel h3") == ["Dowser against The Dog"]
    assert shown(tab.tap("Van pilot against Porch pirate"), ".duel h3") == ["Van pilot against Porch pirate"]
    assert shown(tab, ".fates b")[0] == shown(tab, "td [aria-current]")[0]


@pytest.mark.parametrize("picked", ["9-0", "0", "0-0-7", "a-b", "-1-0"])
def test_an_address_that_picks_nothing_shows_the_first_pair(picked):
    assert shown(balance(opifex_game(), picked), ".duel h3") == ["Hero against Rat"]


def test_the_chances_are_for_the_games_die_and_the_successes_needed():
    tab, rows = balance(opifex_game()), ".card:last-child tbody tr"
    assert shown(tab, rows)[1] == "2 50% 75% – – – –"
    assert shown(tab.tap("2 successes"), rows)[1] == "2 0% 25% – – – –"
    assert "The chance of at least 2 successes on a d4, by effort" in tab.text


def test_what_a_full_pool_buys_counts_gear():
    hero = template("Hero", {"Body": 2}, "Strike", gear=["Axe"])
    game = opifex_game(gear=[{"name": "Axe", "modifier": 1, "benefit": 2}], archetypes=[hero])
    assert shown(balance(game), ".purchases b") == ["6.0 harm", "1.0 harm"]


def test_a_game_on_tasks_has_its_own_charts():
    tab = balance(tasks_game())
    assert shown(tab, ".card:last-child tbody tr")[0] == "+0 95% 65% 35% 5% 5%"
    assert "+3 against 14 · 50% to succeed · 4 to 36" in tab.text


def test_it_speaks_the_games_own_words():
    tab = balance(EXAMPLES["lamplighters"])
    assert "What a full reserve buys" in tab.text
    assert USUAL.findall(all_said(tab)) == []


def test_it_points_out_what_is_certain_or_hopeless_on_opifex():
    actions = [STRIKE, STRIKE | {"name": "Feat", "needed": 5}, STRIKE | {"name": "Heave", "needed": 2}]
    archetypes = [template("Giant", {"Body": 4}, "Strike", "Feat", "Heave"), template("Monk", {"Body": 1})]
    assert findings(opifex_game(actions=actions, archetypes=archetypes)) == [
        "No die of Body can fail for Giant: the maximum reaches the die’s highest face.",
        "Feat cannot succeed for Giant: it needs more successes than a full pool has dice.",
        "Heave cannot succeed at the usual effort for Giant: it needs more successes than that buys dice.",
        "No action harms Health in the hands of Monk.",
        "Giant cannot lose to Rat.",
    ]
    assert findings(opifex_game()) == []
    assert findings(opifex_game(opponents=[template("Ox", {"Body": 2, "Health": 3}, "Strike")])) == [
        "Hero cannot beat Ox before running dry."
    ]


def test_it_points_out_what_is_certain_or_hopeless_on_tasks():
    odd = {"Leap": {"difficulty": 40}, "Walk": {"difficulty": 2}, "Hex": {"cast": True}}
    odd["Tickle"] = {"effect": "damage", "effect_bonus": -50}
    actions = [{"name": name, "trait": "Might", **terms} for name, terms in odd.items()]
    assert findings(tasks_game(actions=actions, archetypes=[template("Hero", {"Might": 30}, *odd)], opponents=[])) == [
        "Leap succeeds only on a natural 20 for Hero, at its usual difficulty.",
        "Walk fails only on a natural 1 for Hero, at its usual difficulty.",
        "Hex takes a cast, and there are none for Hero.",
        "Tickle always has an effect of 0 for Hero.",
    ]


@pytest.mark.parametrize(
    ("missing", "advice"),
    [("counters", "A duel needs a vital counter"), ("opponents", "Add an archetype and an opponent")],
)
def test_it_says_what_a_duel_lacks(missing, advice):
    assert advice in balance(opifex_game(**{missing: []})).text


def test_a_game_of_many_pairs_is_worked_out_a_duel_at_a_time():
    crowd = [template(f"Number {number}", {"Body": 2}, "Strike") for number in range(11)]
    game = opifex_game(archetypes=crowd, opponents=crowd)
    tab = balance(game, "10-3")
    assert surveyed(game).duels == {}
    assert "With more than 100 pairs" in tab.text
    assert shown(tab, ".fates div")[0] == "Wins 63%"


def test_a_duel_of_too_many_sums_is_refused():
    giant = template("Giant", {"Body": 19, "Health": 4_000}, "Strike", effort=19, gear=["Axe"])
    parts = {"gear": [{"name": "Axe", "modifier": 99}], "archetypes": [giant], "opponents": [giant]}
    assert "more than 3,000,000 sums" in balance(opifex_game(rules=TIRELESS | {"die": 20}, **parts)).text


def test_a_roll_of_too_many_dice_is_refused():
    gear = [{"name": name, "modifier": 99} for name in "ABC"]
    tab = balance(opifex_game(gear=gear, archetypes=[template("Hero", {"Body": 2}, "Strike", gear=[*"ABC"])]))
    assert "Hero rolls more than 200 dice for Strike, which is the limit." in tab.text


@pytest.mark.parametrize("make", [opifex_game, tasks_game])
def test_a_duel_counts_armour(make):
    game = make(gear=[{"name": "Plate", "armour": 999}])
    game["opponents"] = [{**each, "gear": ["Plate"]} for each in game["opponents"]]
    assert "Wins 0%" not in shown(balance(make()), ".fates div")
    assert "Wins 0%" in shown(balance(game), ".fates div")


def costing(*costs, counters=(), **parts):
    """Only the hero's attack has these costs, and the hero is tireless."""
    game = opifex_game(format=3, rules=TIRELESS, actions=[STRIKE | {"costs": costs}], **parts)
    return game | {"counters": [*game["counters"], *counters], "opponents": [template("Rat", {"Body": 2})]}


def test_a_duel_runs_out_of_uses():
    hero = template("Hero", {"Body": 2}, "Strike", gear=["Darts"])
    tab = balance(costing({"does": "use", "item": "Darts"}, gear=[{"name": "Darts", "uses": 1}], archetypes=[hero]))
    assert shown(tab, ".fates div") == ["Wins 50%", "Loses 0%", "Runs dry 50%"]
    assert shown(tab, ".purchases b") == ["0.5 harm"]
    assert "also costs a use of Darts · enough for 1 roll" in tab.text


def test_a_duel_pays_from_the_partys_counter():
    heat = {"name": "Heat", "maximum": 2, "start": 0, "party": True}
    tab = balance(costing({"does": "gain", "counter": "Heat"}, counters=[heat]))
    assert shown(tab, ".fates div") == ["Wins 75%", "Loses 0%", "Runs dry 25%"]


def test_an_archetype_waits_for_what_the_rounds_bring_back():
    mana = {"name": "Mana", "maximum": 2, "recovers": "round", "points": 1}
    tab = balance(costing({"does": "spend", "counter": "Mana", "amount": 2}, counters=[mana]))
    assert shown(tab, ".rounds tbody tr")[:3] == ["1 50%", "2 0%", "3 25%"]


def test_a_cost_that_cannot_be_paid_is_pointed_out():
    game = costing({"does": "use", "item": "Darts"}, gear=[{"name": "Darts"}])
    assert "Strike costs more than Hero can pay at the start." in findings(game)


def test_an_attack_that_costs_life_is_left_out_and_gets_no_figure():
    tab = balance(costing({"does": "spend", "counter": "Health"}))
    assert shown(tab, ".left-out li") == ["Attacks that cost Health: Strike."]
    assert "Hero has only attacks that duels leave out." in tab.text
    assert shown(tab, "td a") == ["–"]


def test_it_names_what_this_games_duels_leave_out():
    assert shown(balance(EXAMPLES["second-storey"]), ".left-out li") == [
        "What follows the outcomes of Scuffle and Collar.",
        "Triggers: The guards arrive.",
    ]
    assert shown(balance(EXAMPLES["low-water"]), ".left-out li") == [
        "The push: Grit your teeth.",
        "Triggers: Breaking point.",
        "Healing: Talk them down.",
    ]
    talents = shown(balance(EXAMPLES["postage-due"]), ".left-out li")[-1]
    assert "Next day" in talents
    assert "Wrote the manual" not in talents
    healing = opifex_game(format=3, counters=[{"name": "Health", "maximum": 2, "vital": True, "recovers": "round"}])
    assert shown(balance(healing), ".left-out li") == ["The Health that a new round gives back."]


def test_a_plain_game_has_nothing_left_out_and_no_outcomes():
    text = balance(opifex_game()).text
    assert "leave out" not in text
    assert "Outcomes" not in text


@pytest.mark.parametrize(
    ("price", "rows"), [(1, ["Succeeds 50% 75%", "Fails 50% 25%"]), (2, ["Succeeds 50%", "Fails 50%"])]
)
def test_a_push_is_charted_for_those_who_can_pay(price, rows):
    game = opifex_game(format=3, push={"costs": [{"does": "spend", "counter": "Health", "amount": price}]})
    assert shown(balance(game), ".outcome-charts tbody tr")[:2] == rows


def test_outcomes_are_charted_for_whoever_is_picked_even_with_no_duel():
    game = EXAMPLES["second-storey"]
    tab = balance(game | {"counters": [each | {"vital": False} for each in game["counters"]]}).tap("Sweep")
    assert shown(tab, ".outcome-charts figcaption")[:2] == ["Sweep: Slip past", "Sweep: Vanish"]
    assert shown(tab, ".outcome-charts tbody tr")[:4] == ["Clean 74%", "At a cost 22%", "Failure 4%", "Gone 89%"]


@pytest.mark.parametrize(
    ("does", "unit", "figure"),
    [("", "damage", "1 success"), ("heal", "Damage", "1.0 healing"), ("", "yards", "1.0 yards")],
)
def test_a_harmless_action_is_not_rated_in_damage(does, unit, figure):
    assert shown(balance(opifex_game(actions=[STRIKE | {"does": does, "unit": unit}])), ".purchases b")[0] == figure
