"""Seeded play in which a seated player asks, withdraws and is answered, among the GM's undos and corrections."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from tableside import RuleError
from tableside.core.basics.dice import AppDice
from tableside.core.basics.plain import plain
from tableside.core.campaign.campaign import LoadedCampaign
from tableside.core.campaign.move import Player
from tableside.core.gate.gate import submit
from tableside.core.gate.leave import Allow, Decline
from tableside.core.history.history import Undo
from tests.histories import loader, opifex_fight, tasks_history
from tests.properties.plays import any_command, any_move

ASH = Player("ash", "seat0001")


@pytest.mark.parametrize("start", [opifex_fight, tasks_history])
def test_a_request_changes_nothing_until_it_is_allowed_and_then_undoes_like_any_entry(start):
    history, random, allowed = start(ask_the_gm="always"), Random(0), 0
    load = loader(history)
    for step in range(500):
        choices = [(None, any_command(history, random)), *[(ASH, any_move(history.campaign, random))] * 5]
        for each in history.campaign.requests[-1:]:
            choices += [(None, Allow(each.id)), random.choice([(None, Decline(each.id)), (ASH, Undo(each.id))])]
        (player, command), before = random.choice(choices), history
        with suppress(RuleError):
            history = submit(history, player, command, f"m{step}", AppDice(random), load)
        if history.campaign.requests == before.campaign.requests:
            continue
        assert load(plain(history.campaign), LoadedCampaign) == history.campaign
        if isinstance(command, Allow):
            allowed += 1
            assert (history.last.id, history.last.actor) == (command.request, "ash")
            unchanged = submit(history, ASH, Undo(command.request), "undo", AppDice(random), load)
        else:
            unchanged = history
            assert history.log == before.log
        assert replace(unchanged.campaign, requests=()) == replace(before.campaign, requests=())
    assert allowed > 3
