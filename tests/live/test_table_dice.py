"""A player with real dice rolls the tables that their phone could not foresee."""

import json

import pytest

from tableside.saves.game_files import plain_game
from tests.designs import heist, template
from tests.live.group import Group, Phone

SNAG = {"does": "roll", "table": "Snags"}
HEAT = {"does": "add", "counter": "Heat"}


@pytest.fixture
def table():
    """Ash has failed, and a success would lead to a table."""
    game = heist() | {
        "counters": [
            {"name": "Health", "maximum": 9, "vital": True},
            {"name": "Heat", "maximum": 9, "start": 0, "party": True},
        ],
        "actions": [{"name": "Strike", "ability": "Body", "does": "harm", "benefit": 1}],
        "outcomes": [{"name": "Botched", "then": [HEAT]}, {"name": "Noisy", "lowest": 0, "then": [SNAG]}],
        "archetypes": [template(name, {"Body": 3}, "Strike") for name in ("Ash", "Bee")],
        "opponents": [template("Rat", {"Body": 2}, "Strike", defence="Body")],
        "triggers": [],
    }
    group = Group()
    gm = group.gm = Phone(group).go("data").open_file(json.dumps(game).encode()).tap("Import the game")
    group.invitation = gm.go("").tap("Try Night Work").go("live").tap("Go live").field("Invitation")["value"]
    group.party = gm.go("").history.campaign.party
    return group, group.seat(0).tap("Real dice", "Roll", 4), group.seat(1)


def steps(tab):
    return [[step.does for step in facts.followed] for _, facts in tab.log]


def test_a_push_asks_for_them_across_a_reload_and_is_undone_whole(table):
    group, ash, bee = table
    before = group.gm.history.campaign
    assert "Your roll leads to Snags." in ash.tap("Dig deep", 1).text
    assert "Ash has yet to roll on Snags." in group.gm.text
    ash = ash.reloaded()
    group.wait()
    ash.tap("Throw", 6)
    assert "Snags (6): A bell." in bee.status
    ash.tap("Undo")
    assert group.gm.history.campaign == before


def test_the_push_is_not_offered_again_while_the_answer_is_on_its_way(table):
    group, ash, _ = table
    ash.tap("Dig deep", 1).signal(False).tap("Throw", 6)
    assert "on its way" in ash.status
    assert "Dig deep" not in ash.text
    ash.signal(True)
    group.wait(10)
    assert "Snags (6): A bell." in ash.status


def test_an_attack_that_waited_for_a_defence_asks_for_them(table):
    _, ash, bee = table
    ash.tap("Target: Rat", "Nerve 2", "Roll", 1, 1, "Throw", 6)
    assert "Snags (6): A bell." in bee.status


def test_the_apps_dice_are_not_asked_for(table):
    group, ash, bee = table
    ash.tap("Real dice", "Dig deep")
    while "Snags" not in bee.status:
        ash.tap("Undo", "Dig deep")
        assert not group.gm.history.campaign.held


def test_the_gm_can_throw_them(table):
    group, ash, _ = table
    ash.tap("Dig deep", 1)
    group.gm.tap("Real dice", "Roll for them", 6)
    assert "Snags (6): A bell." in ash.status


def test_a_push_is_not_lost_when_its_phone_plays_on_with_no_signal(table):
    group, ash, _ = table
    ash.signal(False).tap("Dig deep", 1, "Roll", 4).signal(True)
    group.wait(10)
    assert [each[0] for each in steps(group.gm)] == ["outcome", "pushed", "outcome"]
    assert ash.log == group.gm.log


@pytest.mark.parametrize("by_the_gm", [False, True])
def test_nor_when_someone_elses_roll_would_end_it(table, by_the_gm):
    group, ash, bee = table
    ash.tap("Dig deep", 1)
    (group.gm.go("party").tap("Choose Bee") if by_the_gm else bee).tap("Real dice", "Roll 1d4", 4, *[2] * by_the_gm)
    assert [each[0] for each in steps(group.gm)] == ["outcome", "pushed", "outcome"]
    assert (group.gm.history.last.facts.faces, group.gm.history.campaign.held) == ((4,), ())


def test_a_push_that_waits_does_not_block_an_update_of_the_game(table):
    group, ash, _ = table
    gm = group.gm
    ash.tap("Dig deep", 1)
    assert not gm.paste(json.dumps(plain_game(gm.history.campaign.book) | {"version": "9"})).tap("Update").alerts
    assert (steps(gm)[1][0], gm.history.campaign.book.version, gm.history.campaign.held) == ("pushed", "9", ())
