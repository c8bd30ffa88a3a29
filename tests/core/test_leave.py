"""Which of a seated player's moves wait for the GM."""

from dataclasses import replace
from itertools import count

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice
from tableside.core.belongings.holders import LOOT, NOBODY, STASH
from tableside.core.belongings.moves import AddItem, BuyItem, EditItem, EquipItem, GiveItem, HandOutLoot, UseItem
from tableside.core.campaign.move import Player
from tableside.core.characters.items import Item
from tableside.core.fights.turn_moves import BeginTurns, StopTurns
from tableside.core.gate.gate import submit
from tableside.core.gate.leave import Allow, Decline, DismissDeclined
from tableside.core.gate.view import for_players
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.harm.moves import AddCondition, Affect, RemoveCondition
from tableside.core.history.history import Correction, Undo
from tableside.core.party.experience import Award
from tableside.core.party.moves import EditCharacter
from tableside.games.opifex.rules.upkeep import AdjustPool, Advance, Rest
from tableside.games.tasks.rules.upkeep import AdjustCasts, Sleep
from tests.histories import edits, loader, opifex_fight, play, tasks_history

ASH, BEE = Player("ash", "seat0001"), Player("bee", "seat0002")
_ids = count()


def ask(history, command, player=ASH):
    return submit(history, player, command, f"r{next(_ids)}", CalledDice(()), loader(history))


def waits(history, move, player=ASH):
    after = ask(history, move, player)
    if after.campaign.requests:
        assert (replace(after.campaign, requests=()), after.log) == (history.campaign, history.log)
    return bool(after.campaign.requests)


def edit(path, value):
    return EditCharacter("ash", edits({path: value}))


def worn(history, spend):
    return play(play(history, Affect("ash", 3)), spend)


def opifex(**rules):
    return worn(opifex_fight(**rules), AdjustPool("ash", 1, -3))


def tasks(**rules):
    return worn(tasks_history(**rules), AdjustCasts("ash", -1))


def equipped(**rules):
    history = play(opifex(**rules), AddItem("ash", Item("Wand", modifier=1, uses=2, price=1, used=1)))
    return play(history, edit("sheet.counters", [{"id": 1, "name": "Silver", "maximum": None, "start": 9}]))


GAINS = [
    (opifex, AddItem("ash", Item("Mail", armour=1, stowed=True))),
    (tasks, AddItem(STASH, Item("Charm", modifier=1))),
    (equipped, AddItem("ash", Item("wand"))),
    (equipped, BuyItem("ash", Item("Mail", armour=9, price=1))),
    (equipped, EditItem("ash", "Wand", edits({"used": 0}))),
    (opifex, AdjustPool("ash", 1, 1)),
    (opifex, Advance("ash", 1, 1)),
    (opifex, Affect("ash", 1, heals=True, counter="Body")),
    (opifex, AdjustCounter("ash", 1, 1)),
    (opifex, AddCondition("ash", "Blessed", 1)),
    (opifex, edit("sheet.pools.1.maximum", 10)),
    (opifex, edit("sheet.experience", 10)),
    (opifex, edit("sheet.actions.2.benefit", 3)),
    (opifex, edit("sheet.counters.1.vital", False)),
    (opifex, edit("sheet.gear", [{"name": "Charm", "modifier": 1}])),
    (opifex, edit("sheet.pools", [{"id": 1, "name": "Other", "maximum": 1}, {"id": 2, "name": "Body", "maximum": 9}])),
    (tasks, AdjustCasts("ash", 1)),
    (tasks, edit("sheet.casts", 3)),
    (tasks, edit("sheet.skills.1.score", 51)),
    (tasks, edit("sheet.skills.1.name", "Swords")),
    (tasks, edit("sheet.traits.1.own_bonus", 9)),
    (tasks, edit("sheet.counters", [{"id": 2, "name": "Health", "maximum": 100}])),
]
HARMLESS = [
    (tasks, AddItem("ash", Item("Torch", uses=3, price=1))),
    (opifex, Rest("ash")),
    (opifex, AdjustPool("ash", 1, -1)),
    (opifex, Advance("ash", 1, -1)),
    (opifex, Affect("ash", 1)),
    (opifex, AddCondition("ash", "Dazed", -1)),
    (opifex, edit("name", "Asher")),
    (opifex, edit("notes", "Owes Bee a drink.")),
    (opifex, edit("sheet.actions.1.name", "Smite")),
    (opifex, edit("sheet.defence_effort", 3)),
    (opifex, edit("sheet.gear", [{"name": "Rope"}])),
    (tasks, Sleep("ash")),
    (tasks, edit("sheet.skills.1.score", 40)),
]


@pytest.mark.parametrize(("start", "move"), GAINS)
def test_a_free_gain_waits_but_only_from_a_seat(start, move):
    assert waits(start(), move)
    assert not waits(start(ask_the_gm="never"), move)
    assert not waits(start(), move, None)
    assert not waits(start(), move, Player("ash"))


@pytest.mark.parametrize(("start", "move"), HARMLESS)
def test_anything_else_waits_only_if_the_house_rules_say_so(start, move):
    assert not waits(start(), move)
    assert waits(start(ask_the_gm="always"), move)


def test_what_is_paid_for_does_not_wait():
    assert not waits(play(opifex(experience=1), Award(20)), Advance("ash", 1, 1))


def test_a_player_handles_their_own_items_and_no_others():
    history = play(equipped(), AddItem(STASH, Item("Mail", armour=1)))
    another = BuyItem("ash", Item("Wand", modifier=1, uses=2, price=1))
    own = (GiveItem(STASH, "Mail", "ash"), GiveItem("ash", "Wand", "bee"), UseItem("ash", "Wand"), another)
    for move in (*own, EquipItem("ash", "Wand", False)):
        after = ask(history, move)
        assert not after.campaign.requests
        assert ask(after, Undo(after.last.id)).campaign == history.campaign
    for move in (*own, GiveItem(STASH, "Mail", NOBODY), GiveItem(LOOT, "Gem", "bee"), HandOutLoot("bee")):
        with pytest.raises(RuleError, match="Only the GM"):
            ask(history, move, BEE)


def test_ending_a_penalty_waits():
    history = play(opifex(), AddCondition("ash", "Dazed", -1))
    assert waits(history, RemoveCondition("ash", history.last.id))


def test_a_correction_cannot_turn_a_loss_into_a_gain():
    history = ask(opifex(), AdjustPool("ash", 1, -1))
    with pytest.raises(RuleError, match="Only the GM"):
        ask(history, Correction(history.last.id, AdjustPool("ash", 1, 3)))


def test_only_the_gm_answers_and_only_its_player_withdraws():
    history = ask(opifex(), Advance("ash", 1, 1))
    request = history.campaign.requests[0].id
    for player, kind in ((ASH, Allow), (ASH, Decline), (ASH, DismissDeclined), (BEE, Undo), (Player("ash"), Allow)):
        with pytest.raises(RuleError, match="Only the GM"):
            ask(history, kind(request), player)
    with pytest.raises(RuleError, match="no longer waits"):
        ask(ask(history, Allow(request), None), Allow(request), None)


def test_a_request_outlasts_an_undo_of_something_earlier_but_not_the_same_move_made_freely():
    history = ask(play(opifex(), BeginTurns()), Rest("ash"))
    assert ask(history, Undo(history.last.id), None).campaign.requests
    assert not ask(play(history, StopTurns()), Rest("ash")).campaign.requests


def test_requests_are_bounded_and_players_get_no_edits():
    history = opifex()
    for maximum in range(10, 30):
        history = ask(history, edit("sheet.pools.1.maximum", maximum))
        history = ask(history, Decline(history.campaign.requests[-1].id), None)
    for maximum in range(10, 15):
        history = ask(history, edit("sheet.pools.1.maximum", maximum))
    assert [each.move for each in for_players(history.campaign).requests] == [None] * 8
    with pytest.raises(RuleError, match="Withdraw one first"):
        ask(history, Advance("ash", 1, 1))
