"""What the GM hides or takes back leaves the players' phones too."""

import pytest

from tests.live.group import Group


@pytest.fixture(params=["Opifex", "Tasks"])
def table(request):
    return Group.live(request.param)


def fill_the_log(gm, count):
    for _ in range(count):
        gm.go("dice").tap("Roll")


def on_the_phone(table, phone):
    table.wait()
    return str(list(phone.history.log))


@pytest.mark.parametrize("earlier", [0, 14])
def test_an_undone_note_leaves_the_phone(table, earlier):
    phone = table.seat(0)
    fill_the_log(table.gm, earlier)
    table.gm.go("edit/note").type("Note", "The mayor lies").tap("Add the note")
    assert "mayor" in on_the_phone(table, phone)
    table.gm.tap("Undo")
    assert "mayor" not in on_the_phone(table, phone)
    assert len(phone.history.log) == earlier


@pytest.mark.parametrize("later", [0, 14])
def test_a_note_made_secret_leaves_the_phone_with_its_correction(table, later):
    phone, gm = table.seat(0), table.gm
    note = "log/" + gm.go("edit/note").type("Note", "The mayor lies").tap("Add the note").history.last.id
    gm.go(note).type("Note", "The mayor steals").tap("Save")
    fill_the_log(gm, later)
    assert "mayor steals" in on_the_phone(table, phone)
    gm.go(note).tap("Secret", "Save")
    assert "mayor" not in on_the_phone(table, phone)
    assert len(phone.history.log) == later


def test_a_players_undone_roll_stays_on_every_phone(table):
    one, other = table.seat(0), table.seat(1)
    one.tap("Roll", "Undo")
    table.wait()
    assert "undone" in other.go("log").text


def test_a_secret_calls_label_never_reaches_a_phone(table):
    phone = table.seat(0)
    table.gm.go("edit/call").type("What it is for", "Sense the lie").tap("Secret", "Ask for it")
    table.wait()
    phone.tap("Roll")
    table.wait()
    assert "Sense the lie" in table.gm.go("log").text
    assert not any("the lie" in text for text in phone.reads(table.hosting.key))
