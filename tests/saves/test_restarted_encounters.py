"""What an encounter set going before an upgrade is still its own."""

import json
from dataclasses import replace

from tableside.core.campaign.encounters import Plan
from tableside.core.fights.encounter_moves import EndEncounter, PrepareEncounter, StartEncounter
from tableside.games.opifex.rules.clock_moves import StartClock
from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tests.histories import opifex_fight, play
from tests.tab import Tab


def test_an_encounter_that_ran_before_format_3_does_not_double_its_clock():
    history = play(opifex_fight(), PrepareEncounter(Plan("Ambush", moves=(StartClock("Gate"),))))
    history = play(play(history, StartEncounter(history.last.id)), EndEncounter())
    unnoted = tuple(replace(each, set_going=()) for each in history.campaign.encounters)
    backup = json.loads(
        write_backup([Saved(replace(history, campaign=replace(history.campaign, encounters=unnoted)), 1)])
    )
    tab = Tab(route="data").open_file(json.dumps({**backup, "format": 2}).encode()).tap("Import")
    assert len(tab.go("encounters").tap("Start").history.campaign.trackers) == 1
