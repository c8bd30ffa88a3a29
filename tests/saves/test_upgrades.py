"""An upgrade is stored whole, or the old save stays whole."""

import json
from dataclasses import replace
from itertools import count

import pytest

from tableside.core.live.table import Table
from tableside.saves import formats
from tableside.saves.storage import HEAD, QUOTA
from tests.saves.faults import Failing, Recording, saves_in, unnamed_chunks, with_free
from tests.saves.released import CAMPAIGNS, fixture, log_lines, stored
from tests.tab import MemoryStorage, Tab
from tools.long_campaign import long_campaign


def shouted(document):
    """A migration that changes every chunk of facts."""
    log = json.loads(json.dumps(document["log"]).replace("Brannoch", "BRANNOCH"))
    return {**document, "log": log}


@pytest.fixture
def old_store(monkeypatch):
    def made(entries):
        texts = Tab.holding(long_campaign("opifex", 3, entries)).storage.texts
        monkeypatch.setattr(formats.CAMPAIGNS, "migrations", [*formats.CAMPAIGNS.migrations, shouted])
        return texts

    return made


def is_upgraded(tab):
    return json.loads(tab.storage.texts[HEAD + tab.history.campaign.id])["format"] == formats.CAMPAIGNS.current


def entries(tab):
    return len(list(tab.history.log))


def test_an_upgrade_that_does_not_fit_leaves_the_old_save_and_offers_a_backup(old_store):
    texts = old_store(320)
    tab = Tab(with_free(MemoryStorage(texts), 0.05))
    assert "no room to upgrade The Lantern Ferry" in tab.alerts
    assert len(json.loads(tab.tap("Save a backup").host.downloads[0][1])["campaigns"][0]["log"]) == 320
    assert "Not saved" in tab.go("party").tap("Next round").alerts
    assert saves_in(tab.storage.texts) == saves_in(texts)
    assert entries(tab.reloaded()) == 320

    tab.storage.room = QUOTA
    assert not tab.go("party").tap("Next round").alerts
    assert (is_upgraded(tab), entries(tab.reloaded()), unnamed_chunks(tab.storage.texts)) == (True, 322, [])


def test_archiving_makes_room_for_an_upgrade(old_store):
    tab = Tab(with_free(MemoryStorage(old_store(320)), 0.02)).tap("Make room").archive().tap("Remove")
    assert not tab.alerts
    assert is_upgraded(tab)
    assert list(tab.reloaded().history.log) == list(tab.history.log)


def test_erasing_one_old_campaign_makes_room_to_upgrade_another(old_store):
    other = long_campaign("tasks", 3, 200)
    texts = Tab.holding(Table(replace(other.campaign, id="other"), other.log)).storage.texts
    storage = MemoryStorage(texts | old_store(100))
    tab = Tab(with_free(storage, 0.01))
    assert "no room to upgrade" in tab.alerts
    assert not tab.go("campaigns").tap("Delete The Drifting", "Erase for good", "Tap again").alerts
    assert (is_upgraded(tab), entries(tab.reloaded())) == (True, 100)


def test_an_upgrade_survives_a_refusal_at_every_write(old_store):
    texts = old_store(110)
    for writes in count():
        tab = Tab(Failing(texts, writes))
        if not is_upgraded(tab):
            assert "no room to upgrade" in tab.alerts
            assert saves_in(tab.storage.texts) == saves_in(texts)
        later = Tab(MemoryStorage(tab.storage.texts))
        assert (later.alerts, entries(later), is_upgraded(later)) == ("", 110, True)
        if not tab.storage.refused:
            break
    assert writes >= 6  # four chunks, the head and its spare


def test_an_upgrade_survives_the_page_closing_after_any_write(old_store):
    storage = Recording(old_store(110))
    whole = list(Tab(storage).history.log)
    assert len(storage.moments) >= 10
    for texts in storage.moments:
        tab = Tab(MemoryStorage(texts))
        assert (tab.alerts, list(tab.history.log), unnamed_chunks(tab.storage.texts)) == ("", whole, [])


def test_a_store_of_format_1_survives_a_refusal_at_every_write():
    def logs(tab):
        return [log_lines(tab.go("campaigns").tap(f"Open {name}")) for name in CAMPAIGNS]

    whole = logs(stored())
    for writes in count():
        storage = Tab(Failing(json.loads(fixture("store.json")), writes)).storage
        later = Tab(MemoryStorage(storage.texts))
        assert (later.alerts, logs(later)) == ("", whole)
        if not storage.refused:
            break
    assert writes >= 6


def test_an_old_save_is_recovered_from_its_spare_with_no_room_to_upgrade(old_store):
    texts = old_store(110)
    [key] = (key for key in texts if key.startswith(HEAD))
    tab = Tab(with_free(MemoryStorage({**texts, key: "ruin"}), 0.05))
    assert entries(tab.reloaded()) == 110
