import json

from tests.designs import EXAMPLES
from tests.live.group import Group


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
