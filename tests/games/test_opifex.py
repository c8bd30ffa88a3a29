"""The rules that rule-cases.json leaves out."""

import pytest

from tableside.core.party.moves import EditCharacter
from tableside.core.story.time import NewEvening, NextRound
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.settings import Ability, Settings
from tableside.games.opifex.rules.upkeep import Advance, Rest
from tableside.saves.game_files import base_book
from tests.histories import edits, opifex_history, play, sheet


def points(history, who="ash"):
    pool = sheet(history, who).pool(1)
    return pool.current, pool.maximum


@pytest.mark.parametrize(("rest", "left"), [(None, 5), (2, 3), (9, 5)])
def test_a_rest_restores_what_the_campaign_says_and_only_for_the_one_who_rests(rest, left):
    history = play(opifex_history(current=1, rest=rest), Rest("ash"))
    assert (points(history), points(history, "bee")) == ((left, 5), (1, 5))


@pytest.mark.parametrize(("per_round", "left"), [(0, 1), (1, 2)])
def test_a_round_restores_everyone_by_the_setting(per_round, left):
    history = play(opifex_history(current=1, per_round=per_round), NextRound())
    assert (points(history), points(history, "bee"), history.campaign.round) == ((left, 5), (left, 5), 2)


def test_a_new_evening_is_not_a_rest():
    history = play(play(opifex_history(current=1), NextRound()), NewEvening())
    assert (points(history), history.campaign.evening, history.campaign.round) == ((1, 5), 2, 1)


def test_the_benefit_counts_for_each_success():
    assert play(opifex_history(), Act("ash", 1, 3, benefit=2), 1, 5, 6).last.facts.benefit == 4


@pytest.mark.parametrize(("current", "by", "after"), [(2, 1, (3, 6)), (2, -1, (2, 4)), (5, -1, (4, 4))])
def test_advancing_brings_a_point_and_lowering_caps_the_points(current, by, after):
    assert points(play(opifex_history(current=current), Advance("ash", 1, by))) == after


@pytest.mark.parametrize("steps", [(1, -1), (-1, 1), (1, 1, -1, -1), (-1, -1, -1, -1, 1, 1, 1, 1)])
def test_advancing_and_going_back_gives_no_free_point(steps):
    history = opifex_history(current=2)
    for by in steps:
        history = play(history, Advance("ash", 1, by))
    assert points(history) == (2, 5)


def test_editing_a_sheet_does_not_refill_it():
    history = play(opifex_history(current=2), EditCharacter("ash", edits({"sheet.pools.1.name": "Brawn"})))
    assert points(history) == (2, 5)


def test_a_new_character_shares_out_the_starting_total():
    pools = (
        base_book("opifex").blank_sheet(Settings(abilities=(Ability("Fire"), Ability("Ice")), starting_total=9)).pools
    )
    assert [(pool.name, pool.maximum) for pool in pools] == [("Fire", 5), ("Ice", 4)]
