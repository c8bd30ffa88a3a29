"""A GM who has archived old evenings lacks their entries, and is still on the table's own history."""

import pytest

from tests.live.group import Group


@pytest.mark.parametrize("stopped", [False, True], ids=["while live", "between evenings"])
@pytest.mark.parametrize("away", [False, True], ids=["everyone here", "a phone away"])
def test_archiving_stops_nothing_and_takes_nothing_back(stopped, away):
    group = Group.live("Opifex")
    gm, phone = group.gm, group.seat(0).tap("Roll")
    rolled = phone.history.last.id
    phone.signal(not away)
    if stopped:
        gm.go("live").tap("Stop for tonight")
    gm.go("party").tap("New evening")
    for _ in range(14 * away):
        gm.go("dice").tap("Roll")
    gm.go("data").archive().tap("Remove")
    assert rolled not in [entry.id for entry in gm.history.log]
    if stopped:
        gm.go("live").tap("Go live")
    phone.signal(True).go("").tap("Roll")
    group.wait(4)
    assert (gm.alerts, phone.alerts, phone.guest.outbox) == ("", "", ())
    assert next(iter(phone.history.log)).id == rolled
    assert gm.history.last.id == phone.history.last.id
