"""A player on a new phone, a seat that was left behind, and leaving the table."""

import pytest

from tableside.core.live.seating import GrantSeat
from tableside.widgets.actions import play
from tests.live.group import Group
from tests.tab import name_of


def choices(phone):
    return [name for name in map(name_of, phone.controls) if name.startswith(("Play as", "Ask for"))]


def seated(group):
    return [each.get_text() for each in group.gm.go("live").screen.select(".seats b")]


def test_a_new_phone_asks_for_a_taken_character_and_the_gm_grants_it_from_any_screen(opifex):
    old, new = opifex.seat(0), opifex.invite()
    assert choices(new) == ["Play as Quill", "Play as Moth", "Ask for Brannoch"]
    assert "Waiting for the GM to answer" in new.tap("Ask for Brannoch").text
    new.go("log")
    assert "asks to play" not in opifex.gm.go("tv").text
    opifex.gm = opifex.gm.go("log").reloaded()
    assert "asks to play Brannoch, whose player is connected" in opifex.gm.alerts
    assert not opifex.gm.tap("Grant").alerts
    assert "You now play Brannoch" in new.text
    assert new.tap("Roll").log == opifex.gm.log != []
    assert "Brannoch is now played on another device" in old.alerts
    assert not old.tap("Dismiss").reloaded().alerts


def test_a_request_is_declined_or_taken_back_and_only_the_gm_can_grant_it(opifex):
    old, new = opifex.seat(0), opifex.invite()
    for _ in range(2):
        new.tap("Ask for Brannoch")
        opifex.gm.tap("Decline")
        assert "declined your request to play Brannoch" in new.alerts
        new.tap("Dismiss")
    grant = play(GrantSeat(new.tap("Ask for Brannoch").guest.seat, opifex.party[0].id))
    assert new.send(grant).alerts
    new.tap("Take back the request")
    assert not opifex.gm.alerts
    assert "no longer asks" in opifex.gm.send(grant).alerts
    assert old.tap("Roll").log == opifex.gm.log != []


def test_a_phone_that_was_away_for_a_grant_leaves_the_list_and_is_told_when_it_is_back(opifex):
    old = opifex.seat(0).signal(False).tap("Roll")
    opifex.invite().tap("Ask for Brannoch")
    opifex.gm.tap("Grant")
    assert seated(opifex) == ["Brannoch"]
    assert "Brannoch is now played on another device" in old.signal(True).alerts
    assert "did not take" in old.alerts
    assert not opifex.gm.log


@pytest.mark.parametrize("is_taken_meanwhile", [False, True])
def test_a_seat_that_was_put_away_comes_back_with_each_waiting_move_once(opifex, is_taken_meanwhile):
    phone = opifex.seat(0).signal(False)
    opifex.invite().put_down()
    for _ in range(12):
        phone.tap("Rest")
    opifex.gm.go("live").tap("Put away the seat: Brannoch", "Put away the seat: Someone")
    assert (seated(opifex), opifex.gm.field("Invitation")["value"]) == ([], opifex.invitation)
    if is_taken_meanwhile:
        opifex.seat(0)
    phone.signal(True)
    assert (len(opifex.gm.log), phone.log, phone.guest.outbox) == (12, opifex.gm.log, ())
    assert phone.alerts.startswith("Brannoch is now played on another") == is_taken_meanwhile
    assert bool(choices(phone)) == is_taken_meanwhile
    assert seated(opifex).count("Brannoch") == 1


def test_a_seat_that_was_put_away_before_a_removal_needs_the_new_invitation(opifex):
    phone, _ = opifex.seat(0).signal(False).tap("Roll"), opifex.seat(1)
    opifex.gm.go("live").tap("Put away", "Remove from the table", "Tap again")
    assert "Ask the GM for the new one" in phone.signal(True).alerts
    assert phone.paste(opifex.gm.field("Invitation")["value"]).log == opifex.gm.log != []


def test_a_player_whose_seat_is_freed_is_told(opifex):
    phone = opifex.seat(0)
    assert opifex.gm.go("live").screen.select_one(".seats .row button").get_text() == "Free the seat"
    opifex.gm.tap("Free the seat")
    assert "no longer play Brannoch" in phone.alerts
    assert not phone.tap("Play as Moth").alerts


def test_leaving_empties_the_seat_and_can_be_taken_back_after_a_reload(opifex):
    phone = opifex.seat(0).go("live").tap("Leave the table")
    goodbyes, seat = opifex.relay.carried[:], phone.guest.seat
    assert seated(opifex) == []
    phone = phone.go("").tap("Roll").reloaded()
    assert not phone.line.dialled
    phone.go("live").tap("Go back to the table")
    assert (len(opifex.gm.log), phone.guest.seat, phone.tab_of_the_table) == (1, seat, "Live")
    for packet in goodbyes:
        opifex.relay.publish(packet)
    opifex.relay.flush()
    assert seated(opifex) == ["Brannoch"]


@pytest.mark.parametrize(
    ("relays", "line"),
    [
        (("relay",), "The table’s relay is this site’s own."),
        (("wss://ann:hunter2@a.test:8884/mqtt", "wss://b.test"), "The table’s relays are a.test and b.test."),
    ],
)
def test_a_player_is_told_the_relays_by_host_alone(relays, line):
    group = Group.live("Opifex", Group(site_relays=relays))
    texts = [group.invite().text, group.seat(0).go("live").text]
    group.gm.put_down()
    group.relay.restart()
    texts.append(group.invite().text)
    assert all(line in text and "hunter2" not in text for text in texts)
