"""A table as format 2 stored it: the GM has one roll, and a player who lost the signal has two more."""

import json

import pytest

from tableside.features.live.protocol.messages import Bulletin
from tableside.features.live.protocol.migrations import migrated
from tests.live.group import Group, Phone
from tests.saves.released import FIXTURES
from tests.tab import MemoryStorage

SAVED = json.loads((FIXTURES / "2-table.json").read_bytes())


@pytest.fixture
def gm():
    return Phone(Group(), MemoryStorage(SAVED["gm"])).go("")


def test_both_ends_find_each_other_again_and_the_waiting_rolls_arrive(gm):
    assert gm.meters[0] == 6
    player = Phone(gm.group, MemoryStorage(SAVED["player"])).go("")
    gm.group.wait()
    assert gm.meters[0] == player.meters[0] == 4
    assert gm.log == player.log
    assert not player.guest.outbox


def test_its_invitation_still_seats_a_newcomer(gm):
    gm.group.invitation = SAVED["invitation"]
    gm.group.invite().tap("Play as Quill", "Roll")
    assert gm.status.startswith("Quill")


def test_its_link_of_rolls_still_opens(gm):
    assert gm.paste(SAVED["rolls"]).tap("Add to the log").go("").meters[0] == 4


def test_a_bulletin_of_the_last_protocol_is_read(gm):
    head = json.loads(next(text for key, text in SAVED["gm"].items() if ":campaign:" in key))
    campaign = {name: value for name, value in head["campaign"].items() if name != "hosting"}
    news = {"campaign": {**campaign, "characters": head["characters"]}, "entries": head["entries"]}
    old = {"kind": "bulletin", "edition": {"term": 7}, "news": news}
    bulletin = gm.app.campaign.codec.load(migrated(old, 2, 2), Bulletin)
    assert (bulletin.sequence.term, bulletin.news.seats) == (7, gm.history.seats)
    assert [entry.facts for entry in bulletin.news.entries] == [entry.facts for entry in gm.history.log]


def test_a_refusal_that_it_stored_keeps_its_names():
    key = next(key for key in SAVED["player"] if ":campaign:" in key)
    head = json.loads(SAVED["player"][key])
    head["campaign"]["guest"]["refused"] = [{"reason": "{pool}’s Body is empty."}]
    assert "{pool}’s Body is empty." in Phone(Group(), MemoryStorage(SAVED["player"] | {key: json.dumps(head)})).alerts
