"""fixtures/ holds a store, a backup and a link as each format wrote them. They are never edited."""

import json

import pytest

from tableside.saves import formats
from tests.saves.released import FIXTURES
from tests.tab import MemoryStorage, Tab

released = pytest.mark.parametrize("version", [1, 2])


def stored(version):
    return Tab(MemoryStorage(json.loads((FIXTURES / f"{version}-store.json").read_bytes())))


def restored(version):
    return Tab(route="data").open_file((FIXTURES / f"{version}-backup.json").read_bytes()).tap("Import")


def imported(version):
    return Tab().paste((FIXTURES / f"{version}-link.txt").read_text()).tap("Import")


@released
@pytest.mark.parametrize("opened", [stored, restored])
def test_both_games_open_whole_and_undo_to_their_start(opened, version):
    tab = opened(version)
    assert not tab.alerts
    for campaign, meters, entries, start in [
        ("The Lantern", [6, 2, 3], 36, [7, 2, 3]),
        ("The Drift", [5, 60], 9, [6, 60]),
    ]:
        assert tab.go("campaigns").tap(f"Open {campaign}").meters == meters
        assert len(list(tab.history.log)) == entries
        while tab.history.last:
            tab.send('["undo"]')
        assert tab.meters == start


@pytest.mark.parametrize("opened", [stored, restored])
def test_a_fight_in_a_designers_game_opens_whole_and_undoes_to_its_start(opened):
    tab = opened(2).go("campaigns").tap("Open Postage Due")
    assert "The second post is late." in tab.go("log").text
    foe = tab.history.campaign.opponents[0].id
    assert tab.history.campaign.turns
    assert tab.history.campaign.character(foe).sheet.is_down
    while tab.history.last:
        tab.send('["undo"]')
    assert not tab.history.campaign.turns
    assert not tab.history.campaign.character(foe).sheet.is_down


@released
def test_a_link_opens(version):
    tab = imported(version)
    assert (tab.names, tab.meters) == (["Sable"], [5, 60])


@pytest.mark.parametrize("opened", [stored, restored, imported])
def test_a_migration_runs_once_on_every_way_in(opened, monkeypatch):
    def migrate(document):
        return {**document, "campaign": {**document["campaign"], "name": document["campaign"]["name"] + " II"}}

    monkeypatch.setattr(formats.CAMPAIGNS, "migrations", [*formats.CAMPAIGNS.migrations, migrate])
    tab = opened(1).tap("Party", "Next round").reloaded()
    assert tab.history.campaign.name == "The Drifting Heron II"
