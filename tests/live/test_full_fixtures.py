"""The fixtures fill their format, and their live table and links still work. These need the cipher."""

import json

from tableside.saves.files import read_file, write_backup
from tableside.saves.formats import CAMPAIGNS
from tableside.saves.links import find_link, read_ticket
from tests.live.group import Group, Phone
from tests.saves.filling import EVERYTHING, FILLABLE, filled, named
from tests.saves.released import each_format, full_fixture
from tests.tab import MemoryStorage, Tab


def backups(version):
    return [full_fixture(version, "backup"), *full_fixture(version, "moments").values()]


def end_of_the_table(version, name, group):
    return Phone(group, MemoryStorage(dict(full_fixture(version, "table")[name]))).go("")


def test_the_fixtures_fill_every_kind_and_field_and_are_written_back_as_they_are():
    """After a change to an unreleased format, run `python -m tests.saves.making`."""
    tables = [end_of_the_table(CAMPAIGNS.current, end, Group()).app.campaign.stored for end in ("gm", "player")]
    for backup in backups(CAMPAIGNS.current):
        read = read_file(json.dumps(backup).encode())
        assert json.loads(write_backup(read.campaigns, read.games)) == backup
        tables += [saved.history for saved in read.campaigns]
    places = filled(tuple(tables))
    assert named(FILLABLE & ~places) == []
    games = full_fixture(CAMPAIGNS.current, "backup")["games"]
    assert [field for field in games[0] if not any(game[field] for game in games)] == []
    assert named(EVERYTHING & ~FILLABLE & places) == []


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
    links, gm = full_fixture(version, "links"), end_of_the_table(version, "gm", Group())
    party, before = gm.history.campaign.party, len(gm.history.log)
    assert Tab().paste(links["party"]).tap("Import").history.campaign.party == party
    assert Tab().paste(links["character"]).tap("Import").names == ["Guard"]
    assert "Test" in Tab().paste(links["game"]).tap("Import the game").go("games").text
    assert has_the_phones_moves_once(gm.paste(links["rolls"]).tap("Add to the log"), before)
    Phone(gm.group).paste(links["invitation"]).tap("Play as Quill", "Roll")
    assert gm.history.last.actor == party[1].id
    assert read_ticket(find_link(links["handover"]).argument).relays == gm.history.hosting.relays
    assert Phone(gm.group).paste(links["handover"]).tap("Continue here").line.dialled
