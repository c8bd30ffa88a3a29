"""A newcomer gets what they need to play, or is told whose update they wait for."""

from tableside.features.live.protocol.migrations import PROTOCOL
from tableside.saves.formats import unchanged
from tests.live.group import Group
from tests.tab import name_of


def test_one_who_joins_while_the_gm_is_away_gets_the_rulebook():
    group = Group.live("Lamplighters")
    book = group.seat(1).tap("Roll").history.campaign.book
    group.gm.put_down()
    phone = group.seat(0)
    assert phone.history.campaign.book == book is not None
    assert "spark" in phone.tap("Grit 2", "Roll").text


def test_a_rulebook_that_the_relay_has_dropped_is_left_again():
    group = Group.live("Lamplighters")
    book = group.seat(1).tap("Roll").history.campaign.book
    del group.relay.retained[group.channel.topics["book"]]
    phone = group.invite()
    group.wait(12)
    assert phone.history.campaign.book == book


def test_a_newcomer_on_a_newer_release_is_told_and_so_is_the_gm(opifex, monkeypatch):
    gm, held = opifex.gm, []
    monkeypatch.setattr(gm.line, "listener", lambda *event: held.append(event))
    with monkeypatch.context() as newer:
        newer.setattr(PROTOCOL, "migrations", [*PROTOCOL.migrations, unchanged])
        phone = opifex.seat(0)
        assert "The GM has an older version" in phone.alerts
        assert "No GM" in phone.tab_of_the_table
    monkeypatch.undo()
    for event in held:
        gm.line.listener(*event)
    assert "newer version" in gm.alerts
    assert "reload" not in gm.alerts
    assert "Update" in map(name_of, gm.controls)
    gm.reloaded()
    assert (phone.alerts, phone.tab_of_the_table) == ("", "Live")
