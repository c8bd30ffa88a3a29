import json

import pytest

from tableside.core.harm.moves import AddCondition
from tableside.widgets.actions import play
from tests.designs import EXAMPLES, tasks_game
from tests.live.group import Group, Phone
from tests.live.steps import add_item, party_link, rolls_link
from tests.tab import Tab


def test_a_phone_follows_an_update_and_its_undo():
    group = Group.live("Lamplighters")
    phone = group.seat(0)
    before = phone.history.campaign
    new = json.dumps(EXAMPLES["lamplighters"] | {"version": "2"}).replace('"Legs"', '"Boots"')
    group.gm.go("data").open_file(new.encode()).tap("Update")
    group.wait()
    assert "Boots" in phone.go("sheet").text
    assert "Legs" not in phone.text.replace("Legs is now Boots", "")
    assert not phone.screen.select(".departure")
    group.gm.tap("Undo")
    group.wait()
    after = phone.history.campaign
    assert (after.book, after.settings, after.characters) == (before.book, before.settings, before.characters)


def update(gm, version, names):
    text = json.dumps(EXAMPLES["second-storey"] | {"version": version})
    for old, new in names.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    return gm.go("data").open_file(text.encode()).tap("Update")


@pytest.mark.parametrize("versions", ["23", [EXAMPLES["second-storey"]["version"]] * 2], ids=["raised", "the same"])
@pytest.mark.parametrize("way", ["live", "no signal", "link"])
def test_moves_that_wait_take_the_names_of_every_update_meanwhile(way, versions):
    group = Group.live("Second Storey")
    gm = group.gm
    phone = Tab().paste(party_link(gm)).tap("Play as Sweep") if way == "link" else group.seat(1).signal(way == "live")
    add_item(phone.go("sheet").tap("Use"), "Roll of picks").send(play(AddCondition(group.party[1].id, "Limping", -1)))
    update(gm, versions[0], {"Roll of picks": "Picks", "Limping": "Lame"})
    update(gm, versions[1], {"Roll of picks": "Wires", "Limping": "Lame", "Smoke pellets": "Smoke"})
    if way == "link":
        gm.paste(rolls_link(phone)).tap("Add to the log")
    else:
        phone.signal(True)
    assert "Sweep gets Wires (+1" in gm.go("").alerts
    sweep = gm.tap("Allow").history.campaign.party[1]
    assert [(each.name, each.used, each.is_an_advantage) for each in sweep.sheet.gear] == [
        ("Smoke", 1, False),
        ("Wires", 0, True),
    ]
    assert [each.name for each in sweep.conditions] == ["Lame"]


def test_a_move_made_after_an_update_of_the_same_version_keeps_its_names():
    group = Group.live("Second Storey")
    phone = group.seat(1)
    update(group.gm, EXAMPLES["second-storey"]["version"], {"Limping": "Lame"})
    group.wait()
    phone.send(play(AddCondition(group.party[1].id, "Limping", -1)))
    assert [each.name for each in group.gm.history.campaign.party[1].conditions] == ["Limping"]


@pytest.mark.parametrize(("before", "after", "undone"), [("1", "2", 0), ("1", "1", 0), ("", "", 0), ("1", "2", 1)])
def test_a_waiting_roll_harms_a_counter_by_its_name_of_today(before, after, undone):
    counters = [{"name": "Health", "maximum": 9, "vital": True}, {"name": "Nerve", "maximum": 90}]
    actions = [{"name": "Strike", "trait": "Might", "effect": "damage", "counter": "Nerve"}]
    text, group = json.dumps(tasks_game(format=3, version=before, counters=counters, actions=actions)), Group()
    gm = group.gm = Phone(group).go("data").open_file(text.encode()).tap("Import the game")
    group.invitation = gm.go("").tap("Try Trial").go("live").tap("Go live").field("Invitation")["value"]
    group.party = gm.history.campaign.party
    phone, new = group.seat(0), json.dumps(json.loads(text.replace("Nerve", "Wits")) | {"version": after}).encode()
    if undone:
        gm.go("data").open_file(new).tap("Update")
    phone.signal(True).signal(False).tap("Target: Rat", "Real dice", "Roll", 20, 5, 0)
    if undone:
        gm.tap("Undo")
    else:
        gm.go("data").open_file(new).tap("Update")
    phone.signal(True)
    harmed = gm.history.campaign.opponents[0].sheet.counters[1]
    assert (harmed.name, harmed.lost > 0) == ("Nerve" if undone else "Wits", True)
