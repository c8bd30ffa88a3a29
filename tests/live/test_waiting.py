"""Moves that arrive late, and rolls that wait for someone."""

import json

import pytest

from tests.live.steps import attack


def call(group, label="Hold on"):
    group.gm.go("edit/call").type("What it is for", label).tap("Ask for it").go("")


def write_notes(tab, text):
    return tab.go("sheet").tap("Edit notes").type("Notes", text)


@pytest.mark.parametrize("meanwhile", ["End turn", "Next round"])
def test_a_late_next_ends_no_other_turn(group, meanwhile):
    phone = group.seat(0)
    group.gm.go("party").tap("Take turns").go("")
    phone.signal(False).tap("End turn")
    before = group.gm.go("party" if meanwhile == "Next round" else "").tap(meanwhile).history.campaign
    phone.signal(True)
    assert group.gm.history.campaign == before
    assert "a turn in round 1, which is over" in phone.alerts


def test_declining_an_old_call_leaves_the_new_one(group):
    phone = group.seat(0)
    call(group)
    decline = phone.screen.find(attrs={"aria-label": "Decline the call"})
    call(group, "Jump")
    assert "no longer waiting" in phone.use(decline).alerts
    assert "asks you to roll: Jump" in phone.text


def test_a_call_and_an_attack_show_after_undo(group):
    phone = group.seat(0).tap("Roll", "Undo")
    call(group)
    assert "asks you to roll" in phone.text
    attack(group)
    assert "rolls against you" in phone.text


def test_the_gms_undo_takes_back_whichever_is_newer(group):
    phone, gm = group.seat(0), attack(group)
    before = gm.log
    gm.go("party").tap("Next round", "Undo")
    assert gm.history.campaign.held
    gm.tap("Undo")
    assert gm.log == before
    assert "rolls against you" not in phone.text


def test_an_attack_leaves_with_its_attacker_and_comes_back_with_them(group):
    phone, gm = group.seat(0), attack(group)
    gm.go("party").tap("Open the sheet of Guard", "Remove")
    assert "rolls against you" not in phone.text
    gm.go("").tap("Undo")
    assert "Guard" in phone.tap("Defend").status


def test_a_roll_that_can_no_longer_be_paid_for_ends_and_says_so(opifex):
    one, helper = opifex.seat(0), opifex.seat(1)
    one.tap("Quill helps", "Roll").signal(False)
    while opifex.gm.history.campaign.party[0].sheet.pools[0].current:
        opifex.gm.send(json.dumps(["play", {"kind": "act", "who": opifex.party[0].id, "pool": 1, "effort": 1}]))
        assert not opifex.gm.alerts
    helper.tap("Help")
    assert not opifex.gm.history.campaign.held
    assert "can no longer be made" in one.signal(True).status


def test_the_gm_cannot_queue_a_second_attack(group):
    group.seat(0)
    gm = attack(group)
    gm.use(gm.screen.select_one("button.roll"))
    assert "still waits" in gm.alerts
    assert len(gm.history.campaign.held) == 1


def test_a_phone_queues_rolls_and_everyone_sees_how_many(opifex):
    one, helper = opifex.seat(0), opifex.seat(1)
    assert "2 of your rolls wait" in one.signal(False).tap("Quill helps", "Roll", "Roll").status
    one.signal(True)
    assert "1 more roll waits" in helper.text
    assert "1 more roll waits" in opifex.gm.text


def test_refusing_to_help_is_told_and_can_be_undone(opifex):
    one, helper = opifex.seat(0), opifex.seat(1)
    one.tap("Quill helps", "Roll")
    helper.tap("Do not help")
    assert "Quill does not help" in one.status
    assert "Quill does not help" in opifex.gm.reloaded().status
    opifex.wait()
    helper.tap("Undo", "Help")
    assert "Strike" in one.status


@pytest.mark.parametrize(("tap", "told"), [("Let the roll go", "lets Brannoch’s roll go"), ("Undo", "undone")])
def test_a_player_hears_that_the_gm_ended_their_roll(opifex, tap, told):
    one, _ = opifex.seat(0), opifex.seat(1)
    one.tap("Quill helps", "Roll")
    opifex.gm.tap(tap)
    assert told in one.go("log").text


@pytest.mark.parametrize("answer", ["Roll", "Decline the call"])
def test_undoing_the_answer_brings_the_call_back(group, answer):
    phone = group.seat(0)
    call(group)
    phone.tap(answer)
    assert ("Hold on" if answer == "Roll" else "declines") in group.gm.status
    assert "not as called" not in group.gm.status
    group.gm.tap("Undo")
    assert "asks you to roll" in phone.text
    group.gm.tap("Put it back")
    assert "asks you to roll" not in phone.text
    assert "asks you to roll" in phone.tap("Undo").text


def test_an_answer_with_other_terms_says_so(group):
    phone = group.seat(0)
    call(group)
    sheet = group.party[0].sheet
    phone.tap("Use Spirit" if hasattr(sheet, "pools") else sheet.traits[-1].name, "Roll")
    assert "Hold on (not as called)" in group.gm.status


@pytest.mark.parametrize("saved_first", [True, False])
def test_two_edits_of_one_note_keep_both(group, saved_first):
    phone = group.seat(0)
    write_notes(group.gm, "Owes Mara\nHas a map").tap("Save")
    write_notes(phone.signal(False), "Owes Mara\nHas a map\nFound a key").tap("Save")
    write_notes(group.gm, "Has a map\nIs cursed")
    if saved_first:
        group.gm.tap("Save")
    phone.signal(True)
    if not saved_first:
        group.gm.tap("Save")
    assert sorted(group.gm.history.campaign.party[0].notes.splitlines()) == ["Found a key", "Has a map", "Is cursed"]


def test_a_late_next_ends_no_turn_of_another_fight_in_the_same_round(group):
    phone = group.seat(0)
    group.gm.go("party").tap("Take turns")
    phone.signal(False).tap("End turn")
    before = group.gm.tap("End the turns", "Take turns").history.campaign
    assert "That turn order has ended" in phone.signal(True).alerts
    assert group.gm.history.campaign == before
    phone.tap("End turn")
    assert group.gm.history.campaign.turns.done == (group.party[0].id,)


@pytest.mark.parametrize("answer", ["Help", "Do not help"])
def test_a_helper_who_answers_too_late_is_told_so(opifex, answer):
    one, helper = opifex.seat(0), opifex.seat(1)
    one.tap("Quill helps", "Roll")
    assert "0d10" not in helper.text
    helper.signal(False).tap(answer)
    opifex.gm.tap("Roll for them")
    assert "That roll no longer waits for you" in helper.signal(True).alerts
    assert ".”." not in helper.alerts


def test_an_undo_hides_no_roll_that_comes_after_it(group):
    one, other = group.seat(0).tap("Roll", "Undo"), group.seat(1)
    gm = group.gm.tap("Roll", "Undo")
    assert one.status.startswith("Undone")
    assert gm.status.startswith("Undone")
    other.tap("Roll")
    assert one.sums == other.sums
    assert gm.status.startswith(group.party[1].name)


def test_an_undo_that_the_gms_game_refuses_is_not_shown_as_done(group):
    phone = group.seat(0).tap("Roll").signal(False).tap("Undo")
    group.gm.go("live").tap("Free the seat")
    assert f"did not take your Undo of “{group.party[0].name} · " in phone.signal(True).alerts
    assert "Undone" not in phone.go("party").text
