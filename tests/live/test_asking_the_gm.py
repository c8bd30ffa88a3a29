"""A player's free gains wait for the GM's leave."""

import pytest

from tableside.core.fights.turn_moves import BeginTurns, StopTurns
from tableside.core.harm.moves import Affect
from tableside.core.party.moves import EditCharacter
from tableside.games.opifex.rules.upkeep import AdjustPool, Advance, Rest
from tableside.games.tasks.rules.upkeep import Sleep
from tableside.widgets.actions import play
from tests.histories import edits
from tests.live.group import Group
from tests.live.steps import party_link, rolls_link, seated_by_link

WAITING = "Waiting for the GM to allow this"


def do(tab, *commands):
    for command in commands:
        tab.send(play(command))
    return tab


def sheet(tab):
    return tab.history.campaign.party[0].sheet


def fight(game="Opifex"):
    group = Group.live(game)
    phone, who = group.seat(0), group.party[0].id
    do(group.gm, AdjustPool(who, 1, -2) if game == "Opifex" else Affect(who, 2), BeginTurns())
    group.wait()
    return group, phone, who


@pytest.mark.parametrize(("game", "rest"), [("Opifex", Rest), ("Tasks", Sleep)])
def test_a_rest_in_a_fight_waits_through_reloads_and_is_then_the_players_own_entry(game, rest):
    group, phone, who = fight(game)
    before, log = sheet(phone), group.gm.log
    phone = do(phone, rest(who), rest(who)).reloaded()
    group.wait()
    assert WAITING in phone.text
    assert (sheet(phone), sheet(group.gm), group.gm.log) == (before, before, log)
    assert "asks for this" not in group.seat(1).text
    gm = group.gm.reloaded().go("log").tap("Allow")
    group.wait(5)
    assert WAITING not in phone.text
    assert "asks for this" not in gm.text
    assert len(gm.log) == len(log) + 1
    phone.go("").tap("Undo")
    group.wait()
    assert (gm.log, sheet(gm)) == (log, before)


def test_a_player_is_told_of_a_decline_until_they_dismiss_it():
    group, phone, who = fight()
    do(phone, Rest(who))
    group.gm.tap("Decline")
    group.wait()
    assert "The GM has declined this" in phone.text
    assert sheet(phone).pools[0].spent == 2
    phone.tap("Dismiss")
    group.wait()
    assert not group.gm.history.campaign.requests


@pytest.mark.parametrize("control", ["Withdraw", "Undo"])
@pytest.mark.parametrize("meanwhile", [(), (StopTurns(),)])
def test_with_no_signal_it_waits_and_can_be_taken_back(control, meanwhile):
    group, phone, who = fight()
    do(phone.signal(False), Rest(who))
    assert WAITING in phone.text
    assert sheet(phone).pools[0].spent == 2
    assert WAITING not in phone.tap(control).text
    do(group.gm, *meanwhile)
    phone.signal(True)
    group.wait(10)
    assert not phone.guest.outbox
    assert not group.gm.history.campaign.requests
    assert sheet(group.gm).pools[0].spent == 2


def test_undo_withdraws_a_request_before_it_touches_an_earlier_entry():
    group, phone, who = fight()
    do(phone, AdjustPool(who, 1, -1), Rest(who))
    group.wait()
    phone.tap("Undo")
    group.wait()
    assert not group.gm.history.campaign.requests
    assert sheet(group.gm).pools[0].spent == 3


def test_the_gm_reads_what_it_would_change_as_the_sheet_now_stands():
    group, phone, who = fight()
    pool = sheet(phone).pools[0]
    do(phone, AdjustPool(who, 1, 1), AdjustPool(who, 1, 1))
    do(group.gm, AdjustPool(who, 1, -1))
    assert f"{pool.name} {pool.current - 1} → {pool.current + 1}" in group.gm.text
    assert sheet(group.gm.tap("Allow")).pools[0].current == pool.current + 1


def test_what_no_longer_works_can_only_be_declined():
    group, phone, who = fight()
    do(phone, EditCharacter(who, edits({"sheet.counters.1.maximum": 50})))
    do(group.gm, EditCharacter(who, edits({"sheet.counters.1": None})))
    assert "no longer works" in group.gm.text
    assert not [name for name in group.gm.names if name.startswith("Allow")]
    assert "no longer works" not in group.gm.tap("Decline").text


def test_the_house_rules_can_let_everything_through():
    group, phone, who = fight()
    group.gm.go("more").tap("House rules", "Never", "Save")
    group.wait()
    do(phone, Rest(who))
    assert sheet(group.gm).pools[0].spent == 0


def test_by_links():
    gm, player = seated_by_link()
    who, maximum = gm.history.campaign.party[0].id, sheet(gm).pools[0].maximum
    assert WAITING in do(player, Advance(who, 1, 1)).text
    gm.paste(rolls_link(player))
    assert "It will wait for you to allow it" in gm.text
    gm.tap("Add to the log")
    assert sheet(gm).pools[0].maximum == maximum
    player.paste(party_link(gm.tap("Allow"))).tap("Update the party")
    assert WAITING not in player.text
    assert sheet(player).pools[0].maximum == maximum + 1


def test_a_request_reads_the_same_on_both_screens_after_the_sheet_has_changed():
    group = Group.live("Tasks")
    phone = group.seat(1).go("sheet").tap("Increase Health")
    group.gm.go("party").tap("Harm, heal or add a condition: Old Cog").type("Amount", "20").tap("Apply")
    assert all("Health is set to 11." in tab.alerts for tab in (phone, group.gm))
