"""Maximums, rests and units: the points that a sheet has, and the words for them."""

import pytest

from tableside.core.gate.view import for_players
from tableside.core.harm.moves import Affect
from tableside.core.party.moves import EditCharacter
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.settings import Ability
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.tasks.rules.upkeep import AdjustCasts
from tableside.saves.formats import game_of
from tableside.ui import wording
from tests.histories import edits, opifex_fight, play, sheet, tasks_history, undo
from tests.tab import Tab

either_game = pytest.mark.parametrize("start", [opifex_fight, tasks_history])


def line(history):
    return wording.report(game_of(history.campaign), history.last.facts).line


def with_maximums(history, *maximums, field="sheet.counters.1.maximum", who="ash"):
    for maximum in maximums:
        history = play(history, EditCharacter(who, edits({field: maximum})))
    return history


def health(history):
    return sheet(history).counters[0].current


@either_game
@pytest.mark.parametrize(
    ("maximums", "left"),
    [((60,), 30), ((20,), 20), ((100,), 40), ((100, 60), 40), ((60, 90), 30), ((9, 90), 30), ((20, 10, 100), 40)],
)
def test_a_lower_maximum_takes_only_what_no_longer_fits_and_raising_it_again_heals_nobody(start, maximums, left):
    hurt = play(with_maximums(start(), 90), Affect("ash", 60))
    assert health(with_maximums(hurt, *maximums)) == left
    assert undo(with_maximums(hurt, maximums[0])).campaign == hurt.campaign


def test_a_maximum_raised_after_later_harm_does_not_undo_it():
    lowered = with_maximums(play(tasks_history(), Affect("ash", 70)), 60)
    assert health(with_maximums(play(lowered, Affect("ash", 10)), 65)) == 25


def test_the_samples_health_survives_a_lower_maximum_and_a_reload():
    tab = Tab.trying("Tasks").tap("Play Old Cog", "Sheet", "Edit counters").type("Maximum", "60").tap("Save")
    assert 30 in tab.reloaded().meters


@either_game
def test_players_learn_nothing_of_an_opponents_earlier_maximum(start):
    history = with_maximums(play(start(), Affect("imp", 5)), 7, who="imp")
    assert sheet(history, "imp").counters[0].before_lowering
    assert not for_players(history.campaign).character("imp").sheet.counters[0].before_lowering


@pytest.mark.parametrize(("maximums", "left"), [((4,), 2), ((1,), 1), ((0, 6), 2), ((8,), 4)])
def test_fewer_casts_a_day_take_only_those_that_no_longer_fit(maximums, left):
    tired = play(tasks_history(casts=6), AdjustCasts("ash", -4))
    assert sheet(with_maximums(tired, *maximums, field="sheet.casts")).casts_left == left


def test_a_rest_states_what_it_gave_back():
    spent = play(play(opifex_fight(rest=3), Affect("ash", 1, counter="Body")), Affect("bee", 5, counter="Body"))
    assert line(play(spent, Rest("ash"))) == "Ash rests. Ash: Body +1, now 9."
    assert line(play(spent, Rest())) == "The party rests. Ash: Body +1, now 9. Bee: Body +3, now 7."
    assert line(play(opifex_fight(rest=3), Rest("ash"))) == "Ash rests, and gets no points back."


def test_a_rest_states_what_an_ability_with_its_own_recovery_got():
    spent = play(opifex_fight(abilities=(Ability("Body", points=2),)), Affect("ash", 5, counter="Body"))
    assert line(play(spent, Rest("ash"))) == "Ash rests. Ash: Body +2, now 6."


def test_a_roll_that_heals_its_own_pool_says_what_is_left_after_that():
    heal = Act("ash", 1, 3, needed=1, benefit=2, does="heal", counter="Body", targets=("ash",))
    assert "Body 8/9 left" in line(play(opifex_fight(), heal, 1, 10, 10))


@pytest.mark.parametrize("unit", ["damage", "cold"])
def test_an_action_switched_to_heals_is_counted_in_healing(unit):
    tab = Tab.holding(opifex_fight()).tap("Sheet", "Edit actions").type("Unit", unit).tap("Heals")
    assert tab.field("Unit")["value"] == "healing"
    assert "Strike Body, effort 3 · heals: 2 healing per success" in tab.tap("Save").text
    assert tab.tap("Edit actions", "Harms").field("Unit")["value"] == "damage"


def test_an_action_that_stops_harming_is_not_counted_in_damage():
    tab = Tab.holding(opifex_fight()).tap("Sheet", "Edit actions", "Nothing more", "Save")
    assert "Strike Body, effort 3 · 2 per success" in tab.text


def test_a_unit_that_is_typed_before_the_effect_is_picked_stays():
    tab = Tab.holding(opifex_fight()).tap("Sheet", "Edit actions", "Nothing more").type("Unit", "warmth")
    assert tab.tap("Heals").field("Unit")["value"] == "warmth"


def test_a_heal_that_was_saved_with_damage_for_its_unit_does_not_say_so():
    history = play(opifex_fight(), EditCharacter("ash", edits({"sheet.actions.1.does": "heal"})))
    assert "2 damage" not in Tab.holding(history).tap("Sheet").text
    heal = Act("ash", 1, 1, needed=1, benefit=2, unit="damage", does="heal", targets=("bee",))
    assert "Success · 2 healing" in line(play(history, heal, 1))


def test_a_partys_preview_gives_each_abilitys_own_recovery():
    abilities = (Ability("Body"), Ability("Mind", "round", 2), Ability("Luck", "evening"), Ability("Soul", "never"))
    link = Tab.holding(opifex_fight(rest=3, abilities=abilities)).go("party").share("Send the party")
    preview = Tab().paste(link).text
    assert "By a rest: Body gets 3 points, Mind refills, Luck gets nothing, Soul gets nothing" in preview
    assert "Each evening: Body gets nothing, Mind gets nothing, Luck refills, Soul gets nothing" in preview
    assert "Rounds Body gets nothing, Mind gets 2 points, Luck gets nothing, Soul gets nothing" in preview
    changes = Tab.holding(opifex_fight(rest=3, abilities=tuple(Ability(a.name) for a in abilities))).paste(link).text
    assert "3 points to each pool → By a rest: Body gets 3 points" in changes
