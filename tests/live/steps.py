"""Steps that several tests of a table take."""

from tests.live.group import Group
from tests.tab import Tab

A, B, C = (f"wss://{name}.test" for name in "abc")


def attack(group):
    """By a new opponent, on the first of the party."""
    gm, target = group.gm.go("party").tap("Add a Guard", "Choose Guard"), group.party[0].name
    if gm.screen.select_one(f'[aria-label^="Target: {target}"]')["aria-pressed"] == "false":
        gm.tap(f"Target: {target}")
    while not gm.tap("Roll").history.campaign.held:
        gm.tap("Undo")  # in Tasks, a miss needs no defence
    return gm


def party_link(gm):
    return gm.go("party").share("Send the party")


def rolls_link(player):
    return player.go("live").share("Send to the GM")


def log(tab):
    return [(entry.id, entry.facts) for entry in tab.history.log]


def seated_by_link():
    gm = Tab.trying("Opifex")
    return gm, Tab().paste(gm.go("party").share("Send the party")).tap("Play as Brannoch")


def table_on(*addresses):
    group = Group(site_relays=addresses)
    relays = {address: group.relay.another(address) for address in (A, B, C)}
    return Group.live("Opifex", group), relays


def plays(group, phone):
    before = len(group.gm.log)
    phone.go("").tap("Rest")
    group.wait(1)
    return len(group.gm.log) == before + 1 and phone.log == group.gm.log and phone.tab_of_the_table == "Live"


def add_item(tab, name):
    return tab.send(tab.screen.find(attrs={"aria-label": "Add the item"})["data-tap"], name)
