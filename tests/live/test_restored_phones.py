"""A move that a phone showed is carried out once, however its storage was rewound or copied."""

import json

import pytest

from tests.live.group import Group, Phone
from tests.tab import MemoryStorage, Tab


@pytest.fixture(params=["Opifex", "Tasks"])
def group(request):
    return Group.live(request.param)


def note(phone, text):
    return phone.go("edit/note").type("Note", text).tap("Add the note")


def notes(tab):
    return [entry.facts.text for entry in tab.history.log if entry.facts.kind == "noted"]


def backup_of(tab):
    return tab.go("data").tap("Back up").host.downloads[-1][1]


def restored_without_signal(group, backup):
    phone = Phone(group)
    phone.line.has_signal = False
    return phone.paste(backup).tap("Import")


def test_a_restored_phone_loses_nothing_that_it_does_before_it_hears_from_the_gm(group):
    old = group.seat(0)
    backup = backup_of(old)
    note(note(old, "one"), "two").put_down()
    new = note(note(restored_without_signal(group, backup), "three"), "four").signal(True)
    group.wait()
    assert notes(group.gm) == notes(new) == ["one", "two", "three", "four"]
    assert not new.guest.outbox


def test_what_waited_in_a_backup_is_not_carried_out_again(group):
    old = note(group.seat(0).signal(False), "once")
    backup = backup_of(old)
    old.signal(True)
    for run in range(5):
        old = note(old.reloaded(), f"run {run}")
    old.put_down()
    new = restored_without_signal(group, backup).signal(True)
    group.wait(4)
    assert notes(group.gm).count("once") == 1
    assert (new.guest.outbox, new.alerts) == ((), "")


def test_two_phones_from_one_backup_are_both_heard(group):
    one = group.seat(0)
    other = restored_without_signal(group, backup_of(one)).signal(True)
    for text in "ab":
        note(one, f"one {text}")
        note(other, f"other {text}")
    group.wait(4)
    assert sorted(notes(group.gm)) == ["one a", "one b", "other a", "other b"]
    assert notes(one) == notes(other) == notes(group.gm)


def test_a_spell_of_full_storage_costs_no_later_move(group):
    phone = group.seat(0)
    room, phone.storage.room = phone.storage.room, 0
    note(note(phone, "one"), "two").put_down()
    phone.storage.room = room
    phone = Phone(group, phone.storage)
    phone = note(phone.signal(False), "three").signal(True)
    group.wait()
    assert notes(group.gm) == ["one", "two", "three"]


def test_rolls_by_link_from_a_restored_phone_arrive():
    gm = Tab.trying("Opifex")
    old = Tab().paste(gm.go("party").share("Send the party")).tap("Play as Quill")
    backup = backup_of(old)
    gm.paste(note(old, "one").go("live").share("Send to the GM")).tap("Add to the log")
    new = Tab().paste(backup).tap("Import")
    gm.paste(note(new, "two").go("live").share("Send to the GM")).tap("Add to the log")
    assert notes(gm) == ["one", "two"]


def test_freeing_a_seat_names_how_many_moves_were_not_taken():
    group = Group.live("Opifex")
    phone = group.seat(0).signal(False)
    for _ in range(15):
        phone.tap("Roll", "Rest")
    group.gm.go("live").tap("Free the seat")
    phone.signal(True)
    group.wait(6)
    told = [each.shown.kind for each in phone.guest.refused]
    assert (told.count("acted"), told.count("rested")) == (15, 15)


def test_a_players_save_that_an_older_release_doubled_an_entry_in_is_mended(pytestconfig):
    saved = json.loads((pytestconfig.rootpath / "tests/saves/fixtures/2-table.json").read_bytes())["player"]
    key = next(key for key in saved if ":campaign:" in key)
    head = json.loads(saved[key])
    doubled = head | {"entries": head["entries"] * 2, "replays": head["replays"] * 2}
    phone = Phone(Group(), MemoryStorage(saved | {key: json.dumps(doubled)}))
    assert not phone.alerts
    assert len(phone.app.campaign.stored.log) == len(head["entries"]) > 0


def test_a_second_phone_at_a_seat_does_not_clear_the_refusals_that_the_first_has_not_read():
    group = Group.live("Opifex")
    one = group.seat(0)
    other = restored_without_signal(group, backup_of(one)).tap("Effort 7", "Roll")
    one.go("").tap("Effort 7", "Roll")
    group.gm.paste(other.go("live").share("Send to the GM")).tap("Add to the log")
    for _ in range(4):
        one.signal(False).tap("Rest")
        group.gm.go("live").tap("Free the seat")
        one.signal(True).tap("Dismiss", "Play as Brannoch")
    assert "did not take “Brannoch · Strike”" in other.signal(True).alerts
