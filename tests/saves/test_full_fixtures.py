"""The fixtures that `python -m tests.saves.making` writes fill their format, open whole, show the same, and undo."""

import json
from functools import cache

import pytest

from tableside.saves.files import read_file, write_backup
from tableside.saves.formats import CAMPAIGNS
from tableside.saves.links import find_link, read_ticket
from tests.live.group import Group, Phone
from tests.saves import shown
from tests.saves.filling import EVERYTHING, FILLABLE, filled, named
from tests.saves.released import FIXTURES
from tests.tab import MemoryStorage, Tab

each_format = pytest.mark.parametrize("version", range(3, CAMPAIGNS.current + 1))


def raw(version, name):
    return (FIXTURES / f"{version}-{name}.json").read_bytes()


@cache
def fixture(version, name):
    return json.loads(raw(version, name))


def stored(version):
    return Tab(MemoryStorage(dict(fixture(version, "store"))))


def restored(version):
    return Tab(route="data").open_file(raw(version, "backup")).tap("Import")


def backups(version):
    return [fixture(version, "backup"), *fixture(version, "moments").values()]


def end_of_the_table(version, name, group):
    return Phone(group, MemoryStorage(dict(fixture(version, "table")[name]))).go("")


def test_the_fixtures_fill_every_kind_and_field_and_are_written_back_as_they_are():
    """After a change to an unreleased format, run `python -m tests.saves.making`."""
    tables = [end_of_the_table(CAMPAIGNS.current, end, Group()).app.campaign.stored for end in ("gm", "player")]
    for backup in backups(CAMPAIGNS.current):
        read = read_file(json.dumps(backup).encode())
        assert json.loads(write_backup(read.campaigns, read.games)) == backup
        tables += [saved.history for saved in read.campaigns]
    places = filled(tuple(tables))
    assert named(FILLABLE & ~places) == []
    games = fixture(CAMPAIGNS.current, "backup")["games"]
    assert [field for field in games[0] if not any(game[field] for game in games)] == []
    assert named(EVERYTHING & ~FILLABLE & places) == []


@each_format
@pytest.mark.parametrize("opened", [stored, restored])
def test_each_campaign_opens_whole_shows_what_it_did_and_undoes_as_it_did(version, opened):
    tab = opened(version)
    assert not tab.alerts
    assert all(game["values"]["name"] in tab.go("games").text for game in fixture(version, "backup")["games"])
    for name, (log, sheets, undone) in fixture(version, "shown").items():
        tab.go("campaigns").tap(f"Open {name}").go("party").go("log")
        now = shown.in_the_log(tab.history)
        assert list(now) == list(log)
        assert [entry for entry in log if not set(log[entry].split()) <= set(now[entry].split())] == []
        assert shown.on_the_sheets(tab.history) == sheets
        assert shown.changed_by_each_undo(tab.history) == undone


@each_format
def test_each_moment_of_a_live_table_opens(version):
    for backup in fixture(version, "moments").values():
        tab = Tab(live="coming").paste(json.dumps(backup)).tap("Import")
        [saved], table = backup["campaigns"], tab.go("live").go("log").app.campaign.stored
        assert [entry.id for entry in table.log] == [entry["id"] for entry in saved["log"]]
        assert [seat.id for seat in table.seats] == [seat["id"] for seat in saved.get("seats", [])]


@each_format
@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_a_game_file_opens_as_the_game_that_went_on_the_shelf(version, base):
    assert read_file(raw(version, f"{base}-game")) in [each.book for each in read_file(raw(version, "backup")).games]


def has_the_phones_moves_once(gm, before):
    return [entry.actor for entry in gm.history.log][before:] == [
        each.id for each in (gm.history.campaign.opponents[0], gm.history.campaign.party[0])
    ] and not gm.history.campaign.held


@each_format
def test_both_ends_find_each_other_and_the_waiting_moves_arrive(version):
    gm = end_of_the_table(version, "gm", Group())
    before = len(gm.history.log)
    player = end_of_the_table(version, "player", gm.group)
    gm.group.wait()
    assert has_the_phones_moves_once(gm, before)
    assert (player.guest.outbox, player.history.campaign.party) == ((), gm.history.campaign.party)


@each_format
def test_each_kind_of_link_opens(version):
    links, gm = fixture(version, "links"), end_of_the_table(version, "gm", Group())
    party, before = gm.history.campaign.party, len(gm.history.log)
    assert Tab().paste(links["party"]).tap("Import").history.campaign.party == party
    assert Tab().paste(links["character"]).tap("Import").names == ["Guard"]
    assert "Test" in Tab().paste(links["game"]).tap("Import the game").go("games").text
    assert has_the_phones_moves_once(gm.paste(links["rolls"]).tap("Add to the log"), before)
    Phone(gm.group).paste(links["invitation"]).tap("Play as Quill", "Roll")
    assert gm.history.last.actor == party[1].id
    assert read_ticket(find_link(links["handover"]).argument).relays == gm.history.hosting.relays
    assert Phone(gm.group).paste(links["handover"]).tap("Continue here").line.dialled
