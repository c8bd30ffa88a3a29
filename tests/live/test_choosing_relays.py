"""The GM's screens for relays: the community relay's offer, and the list of a live table."""

import json

import pytest

from tests.live.group import Group, Phone
from tests.tab import name_of

A, B, C, COMMUNITY = (f"wss://{name}.test" for name in ("a", "b", "c", "community"))
LOCKED = "wss://ada:hunter2@locked.test/mqtt?token=sesame"


def site(*own, community=""):
    group = Group(site_relays=own, community=community)
    group.relays = {address: group.relay.another(address) for address in (A, B, C, COMMUNITY, LOCKED)}
    return group


def asks_to_go_live(group):
    group.gm = Phone(group).tap("Try Opifex").go("live").tap("Go live")
    return group.gm


def types(gm, address):
    return gm.send('["add_typed_relay"]', address)


def test_the_community_relay_is_explained_and_takes_one_more_tap_on_the_first_evening_only():
    gm = asks_to_go_live(group := site(community=COMMUNITY))
    for words in ("community.test", "run by the Example project", "promises nothing", "no name or roll"):
        assert words in gm.text
    group.wait()
    assert (gm.line.dialled, group.hosting) == ([], None)
    assert gm.tap("Use the community relay").tab_of_the_table == "Live"
    assert (group.hosting.relays.addresses, group.hosting.community) == ((COMMUNITY,), COMMUNITY)
    assert gm.tap("Stop for tonight").reloaded().tap("Go live").tab_of_the_table == "Live"


def test_a_sites_own_relays_are_all_used_in_one_tap_and_the_community_relay_is_not():
    gm = asks_to_go_live(group := site(A, B, community=COMMUNITY))
    assert (gm.line.dialled, group.hosting.community) == ([A, B], "")
    assert "Relays: 2 of 2 connected" in gm.text
    group.relays[B].stop()
    group.wait()
    assert "Relays: 1 of 2 connected" in gm.text
    assert f"{B} Cannot be reached." in gm.text


@pytest.mark.parametrize(
    ("own", "community", "complaint"),
    [
        ((A, B, C, LOCKED), "", "lists 4 relays"),
        ((A, "b.test"), "", "not like wss://"),
        ((), "b.test", "not like wss://"),
    ],
)
def test_a_bad_relay_file_is_named_and_a_typed_relay_still_works(own, community, complaint):
    gm = asks_to_go_live(site(*own, community=community))
    assert complaint in gm.alerts
    assert gm.line.dialled == []
    assert gm.send('["go_live_through"]', C).tab_of_the_table == "Live"


def test_relays_are_added_up_to_three_and_no_password_is_on_the_page():
    group = Group.live("Opifex", site(A, community=COMMUNITY))
    phone, gm = group.seat(0), group.gm.go("live")
    assert "already" in types(gm, A).alerts
    assert "looks like wss://" in types(gm, "b.test").alerts
    assert "promises nothing" in types(gm, LOCKED).text
    gm.tap("Add the community relay")
    assert "can have 3" in types(gm, B).alerts
    group.wait()
    assert phone.guest.invitation.relays.addresses == (A, LOCKED, COMMUNITY)
    assert group.hosting.community == COMMUNITY
    page = str(gm.tap("Change the relay: wss://locked.test").screen)
    assert [secret for secret in ("hunter2", "sesame") if secret in page] == []


def test_a_dropped_relay_is_listed_until_the_phone_that_was_away_has_heard():
    group = Group.live("Opifex", site(A, B))
    away, gm = group.seat(0).signal(False), group.gm.go("live")
    gm.tap(f"Remove the relay: {A}", "Tap again to remove")
    assert "Dropped, but used" in gm.text
    assert not [name for name in map(name_of, gm.controls) if name.startswith("Remove the relay")]
    away.signal(True)
    group.wait(8)
    assert "Dropped, but used" not in gm.text
    assert list(gm.line.connections) == [B]
    gm.tap("Add this site’s relay")
    assert group.hosting.relays.addresses == (B, A)


def test_a_phone_that_knows_no_working_relay_opens_the_invitation_again_and_keeps_its_seat():
    group = Group.live("Opifex", site(A))
    phone, gm = group.seat(0), group.gm.go("live")
    seats = [(seat.id, seat.character) for seat in gm.history.seats]
    group.relays[A].stop()
    types(gm.send(json.dumps(["relay_lost", A, "password"])).tap(f"Change the relay: {A}"), B)
    phone.go(gm.field("Invitation")["value"].partition("#")[2])
    group.wait(6)
    assert phone.tab_of_the_table == "Live"
    assert [(seat.id, seat.character) for seat in gm.history.seats] == seats


@pytest.mark.parametrize("seated", [0, 1])
def test_a_table_that_drops_the_community_relay_leaves_nothing_of_its_own_there(seated):
    gm = asks_to_go_live(group := site(community=COMMUNITY)).tap("Use the community relay")
    group.invitation, group.party = gm.field("Invitation")["value"], gm.history.campaign.party
    for place in range(seated):
        group.seat(place)
    assert group.relays[COMMUNITY].retained
    types(gm.tap(f"Change the relay: {COMMUNITY}"), A)
    group.wait(8)
    assert list(gm.line.connections) == [A]
    assert not group.relays[COMMUNITY].retained
