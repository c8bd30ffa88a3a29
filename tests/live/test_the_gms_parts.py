"""All that a player's device receives, stores, shows and exports, read for anything that is only the GM's."""

from io import BytesIO
from zipfile import ZipFile

from tableside.saves.links import find_link, read_payload
from tests.live.steps import add_item, party_link
from tests.pages import page_called, write

MARK = "zealot"  # is in each of the GM's own texts, titles and names


def shown(tab):
    routes = ["", "party", "sheet", "log", "tv", *(f"notebook/{page.id}" for page in tab.history.campaign.notebook)]
    screens = [str(tab.go(route).screen) for route in routes]
    return [*screens, tab.exported(), tab.go("data").tap("Back up").host.downloads[-1][1]]


def notebook_files(tab):
    archive = ZipFile(BytesIO(tab.go("notebook").tap("Export").host.downloads[-1][1]))
    return [name + archive.read(name).decode() for name in archive.namelist()]


def finds(tab, query):
    return tab.go("notebook").send(tab.screen.find(type="search")["data-input"], query).screen.select(".finds li")


def write_pages(gm, phone):
    write(gm, "Stranger", "zealot kept text", "zealot kept part", kept_back=True, about="Open thread")
    write(gm, "Sable", "Sells eels to a [[stranger]].", "zealot smuggler, see [[Stranger]]")
    gm.tap("Stranger", "Edit").type("Title", "zealot Vane").tap("Save", "Undo", "Put it back")
    write(gm, "zealot removed", kept_back=True).tap("zealot removed", "Remove the page")
    write(gm, "Letter", "Come alone.", "zealot trap", kept_back=True).tap("Letter", "Show to the table")
    write(phone, "Diary", "Day one.").tap("Sable", "Add to").type("Everyone reads", "She limps.").tap("Save")
    gm.go("notebook").tap("Sable", "Edit").type("Only the GM reads", "zealot poisoner, see [[Stranger]]").tap("Save")
    phone.tap("Undo")
    write(phone, "Map", "A river.")
    gm.go("notebook").tap("Map", "Edit").type("Title", "zealot forgery").tap("Keep the whole page back", "Save")
    phone.tap("Undo")


def leave_loot(gm):
    gm.go("party").tap("Add a Guard", "Open the sheet of Guard")
    add_item(add_item(gm, "zealot key"), "zealot flask").tap("Use zealot flask")
    gm.go("encounters").tap("New encounter").type("Encounter", "Ambush").tap("Add item").type("Item", "zealot crown")
    gm.tap("Save", "Start Ambush").go("party").tap("End the encounter", "Leave it behind", "Undo")
    gm.tap("Give, sell or edit zealot crown", "Edit").type("Note", "zealot cursed").tap("Save")


def test_nothing_of_the_gms_parts_reaches_a_players_device(group):
    gm, early = group.gm, group.seat(0)
    write_pages(gm, early)
    leave_loot(gm)
    gm.go("party").tap("New evening")
    late = group.seat(1)
    group.wait()
    assert len(finds(gm, MARK)) > 4
    assert MARK not in gm.exported() + str(gm.go("tv").screen)
    secrets = (MARK, page_called(gm, "zealot Vane").id)
    sources = [[repr(read_payload(find_link(party_link(gm)).argument))], notebook_files(gm)]
    for phone in (early, late):
        received = phone.reads(group.hosting.key)
        assert len(received) == len(list(filter(None, phone.received)))
        sources += [received, [phone.all_stored], shown(phone), notebook_files(phone)]
        assert not finds(phone, MARK)
    for texts in sources:
        assert any("Sells eels" in text for text in texts)
        assert [text for text in texts if any(secret in text for secret in secrets)] == []
