"""The tab says "Live" only while moves can pass."""

import json

import pytest

from tableside.saves.storage import StorageError
from tests.live.group import Phone


def close(tab, watcher):
    tab.put_down()
    assert watcher.host.watched_tab == tab.host.tab_name != ""
    watcher.send(json.dumps(["tab_gone", tab.host.tab_name]))


@pytest.mark.parametrize("route", ["", "tv"])
@pytest.mark.parametrize("who", ["gm", "player"])
def test_the_first_tab_takes_the_line_back_when_the_second_closes(opifex, who, route):
    player = opifex.seat(0)
    first = opifex.gm if who == "gm" else player
    second = Phone(opifex, first.storage).go(route)
    assert first.send('["storage_changed"]').tab_of_the_table == "Standby"
    close(second, first)
    opifex.wait()
    assert opifex.gm.tab_of_the_table == player.tab_of_the_table == "Live"
    player.tap("Roll")
    assert len(opifex.gm.log) == 1


def test_a_tab_that_closes_does_not_restart_a_table_that_was_stopped(opifex):
    second = Phone(opifex, opifex.gm.storage)
    name = opifex.gm.send('["storage_changed"]').host.watched_tab
    second.go("live").tap("Stop for tonight")
    assert not opifex.gm.send(json.dumps(["tab_gone", name])).line.topics


def test_nobody_is_live_while_the_gm_cannot_save(group, monkeypatch):
    def refuse(key, text):
        raise StorageError

    gm, player = group.gm, group.seat(0)
    with monkeypatch.context() as full:
        full.setattr(gm.storage, "set", refuse)
        player.tap("Roll")
        group.wait()
        assert gm.tab_of_the_table == "Paused"
        assert player.tab_of_the_table == "1 No GM: 1 move waiting"
        player.tap("Roll")
    gm.send('["storage_changed"]').tap("Roll")
    group.wait()
    assert gm.tab_of_the_table == player.tab_of_the_table == "Live"
    assert len(gm.log) == 3
    assert player.log == gm.log


def test_a_gm_is_not_live_at_a_relay_that_passes_nothing_on(opifex, monkeypatch):
    gm = opifex.gm.go("live").tap("Stop for tonight")
    with monkeypatch.context() as read_only:
        read_only.setattr(gm.line, "publish", lambda *_: None)
        assert "nothing has got through" in gm.tap("Go live").text
        assert gm.tab_of_the_table == "Offline"
    opifex.wait()
    assert gm.tab_of_the_table == "Live"
