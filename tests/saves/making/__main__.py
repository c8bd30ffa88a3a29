"""Writes the current format's fixtures, the same each time. Run it only while that format is unreleased."""

import json
import sys
from dataclasses import replace
from random import Random
from unittest.mock import patch

from tableside.saves.files import write_backup
from tableside.saves.formats import CAMPAIGNS, compact
from tableside.saves.heads import Saved
from tests.histories import tasks_history
from tests.mechanics import game_with
from tests.saves import shown
from tests.saves.filling import FILLABLE, filled, named
from tests.saves.making import tables
from tests.saves.making.exploring import explored
from tests.saves.making.games import PARTS, full_campaign
from tests.saves.making.scenes import defence_scene, first_game_scene, opifex_scene, tasks_scene
from tests.saves.released import FIXTURES
from tests.tab import Tab

_MOST_ROUNDS = 7
_WALKS = 300


def _write(name, data):
    """With a line for each of its parts."""
    lines = ",\n".join(f"{compact(key)}:{compact(value)}" for key, value in data.items())
    (FIXTURES / f"{CAMPAIGNS.current}-{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


def _backup(table):
    return json.loads(write_backup([Saved(table, 1)]))


def _numbered(table, number):
    return replace(table, campaign=replace(table.campaign, id=f"full{number}", name=f"Campaign {number}"))


def _played_campaigns(wanted):
    """Each takes up what the others have left, since one campaign cannot be in every state at once."""
    scenes, games = [opifex_scene(), tasks_scene()], [full_campaign("opifex"), full_campaign("tasks")]
    found = [_numbered(each, number) for number, each in enumerate([*scenes, *games, tasks_history(), *games], 1)]
    for seed, place in enumerate([*range(len(scenes), len(found))] * _MOST_ROUNDS):
        if left := wanted & ~filled(tuple(found)):
            print(f"{left.bit_count()} kinds and fields to go.", flush=True)
            others = filled((*found[:place], *found[place + 1 :]))
            found[place] = explored(found[place], wanted & ~others, seed, _WALKS)
    last = enumerate([first_game_scene(), defence_scene()], len(found) + 1)
    return [*found, *(_numbered(each, number) for number, each in last)]


def _moments():
    """Each campaign that any device stores during the mishaps, if it is the first to fill something."""
    found, seen, settle = [], [0], Tab._settle

    def watched(tab):
        if settle(tab).app.campaign.exists and (places := filled(table := tab.app.campaign.stored)) & ~seen[0]:
            seen[0] |= places
            found.append((f"{mishap.__name__.strip('_').replace('_', ' ')}, {len(found)}", table, places))
        return tab

    with patch.object(Tab, "_settle", watched):
        for mishap in tables.MISHAPS:
            mishap()
    return found


def _fewest(moments, wanted):
    while gained := (best := max(moments, key=lambda moment: (moment[2] & wanted).bit_count()))[2] & wanted:
        wanted &= ~gained
        yield best[:2]


def _device(campaigns):
    """It also has games of each standing on its shelf, and a deleted campaign."""
    tab = Tab(route="data").open_file(write_backup(Saved(each, 1) for each in campaigns).encode()).tap("Import")
    for base, parts in PARTS.items():
        game = game_with(base, **parts | {"name": f"Every {base} key"})
        _write(f"{base}-game", game)
        for each in (game | {"version": "1"}, game):
            tab.go("data").open_file(json.dumps(each).encode()).tap("Import the game")
    tab.go("campaigns").tap("Try Opifex", "Roll").send('["design_from_campaign"]')
    return tab.go("campaigns").tap("Delete The Lantern Ferry")


def main():
    group, player = tables.fight()
    ends = {"gm": dict(group.gm.storage.texts), "player": dict(player.storage.texts)}
    wanted = FILLABLE & ~filled((group.gm.history, player.app.campaign.stored))
    _write("table", ends)
    _write("links", tables.links(group, player))

    moments = _moments()
    at_a_table = filled(tuple(table for _, table, _ in moments))
    campaigns = tuple(_played_campaigns(wanted & ~at_a_table))
    moments = dict(_fewest(moments, wanted & ~filled(campaigns)))
    _write("moments", {name: _backup(table) for name, table in moments.items()})

    tab = _device(campaigns)
    _write("backup", json.loads(tab.go("data").tap("Back up").host.downloads[-1][1]))
    _write("store", tab.storage.texts)
    records = (shown.in_the_log, shown.on_the_sheets, shown.changed_by_each_undo)
    _write("shown", {table.campaign.name: [record(table) for record in records] for table in campaigns})
    if left := wanted & ~filled((*campaigns, *moments.values())):
        sys.exit("\n".join(["Nothing fills these:", *named(left)]))


if __name__ == "__main__":
    keys = Random("keys")
    with (
        patch("secrets.token_hex", lambda size: keys.randbytes(size).hex()),
        patch("nacl.secret.random", keys.randbytes),
    ):
        main()
