"""The fixtures that `python -m tests.saves.making` writes open whole, show the same, and undo."""

import json

import pytest

from tableside.saves.files import read_file
from tests.saves import shown
from tests.saves.released import each_format, full_file, full_fixture
from tests.tab import MemoryStorage, Tab


def stored(version):
    return Tab(MemoryStorage(dict(full_fixture(version, "store"))))


def restored(version):
    return Tab(route="data").open_file(full_file(version, "backup")).tap("Import")


@each_format
@pytest.mark.parametrize("opened", [stored, restored])
def test_each_campaign_opens_whole_shows_what_it_did_and_undoes_as_it_did(version, opened):
    tab = opened(version)
    assert not tab.alerts
    assert all(game["values"]["name"] in tab.go("games").text for game in full_fixture(version, "backup")["games"])
    for name, (log, sheets, undone) in full_fixture(version, "shown").items():
        tab.go("campaigns").tap(f"Open {name}").go("party").go("log")
        now = shown.in_the_log(tab.history)
        assert list(now) == list(log)
        assert [entry for entry in log if not set(log[entry].split()) <= set(now[entry].split())] == []
        assert shown.on_the_sheets(tab.history) == sheets
        assert shown.changed_by_each_undo(tab.history) == undone


@each_format
def test_each_moment_of_a_live_table_opens(version):
    for backup in full_fixture(version, "moments").values():
        tab = Tab(live="coming").paste(json.dumps(backup)).tap("Import")
        [saved], table = backup["campaigns"], tab.go("live").go("log").app.campaign.stored
        assert [entry.id for entry in table.log] == [entry["id"] for entry in saved["log"]]
        assert [seat.id for seat in table.seats] == [seat["id"] for seat in saved.get("seats", [])]


@each_format
@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_a_game_file_opens_as_the_game_that_went_on_the_shelf(version, base):
    assert read_file(full_file(version, f"{base}-game")) in [
        each.book for each in read_file(full_file(version, "backup")).games
    ]
