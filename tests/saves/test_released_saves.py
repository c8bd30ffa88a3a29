"""Saves with every kind and field of format 1 still show what its release showed, which `1-full-shown.json` records."""

import json

import pytest

from tableside.games.registry import GAMES
from tests.saves.released import CAMPAIGNS, fixture, log_lines, restored, stored, stored_and_reloaded
from tests.tab import Tab

SETTINGS_SINCE_FORMAT_1 = (
    "O17",
    "T28",
)


def shown(name):
    return json.loads(fixture("shown.json"))[name]


def entry_lines(markdown):
    """Without the escapes, which no reader sees, and in today's words for a reveal, which a note can now have too."""
    return [
        line.replace("\\", "").replace("the outcome of a secret roll", "a secret")
        for line in markdown
        if line[0] == "-"
    ]


def summaries(tab):
    campaign = tab.history.campaign
    game = GAMES[campaign.game]
    lines = {
        "The campaign": [f"{campaign.name}, evening {campaign.evening}, round {campaign.round}"],
        "The house rules": [
            rule.setting(campaign.settings)
            for rule in game.reference
            if rule.setting and rule.id not in SETTINGS_SINCE_FORMAT_1
        ],
    }
    for character in campaign.characters:
        sheet = [f"{name}: {value}" for section in game.summary(character.sheet) for name, value in section.lines]
        lines[character.name] = [*sheet, character.notes]
    return lines


def changed(before, after):
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}


@pytest.fixture(params=[stored, stored_and_reloaded, restored])
def tab(request, name):
    tab = request.param()
    assert not tab.alerts
    return tab.go("campaigns").tap(f"Open {name}")


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_the_entries_read_as_they_did(tab, name):
    """The headings may differ, since format 1 put an undone evening or round out of order."""
    now, then = (entry_lines(lines) for lines in (log_lines(tab), shown(name)["log"]))
    assert now == then
    times = [(entry.evening, entry.round) for entry in tab.history.log]
    assert times == sorted(times)
    assert summaries(tab) == shown(name)["summaries"]


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_each_undo_changes_what_it_did(tab, name):
    tab.go("log")
    for expected in shown(name)["changed by each undo"]:
        before = summaries(tab)
        assert changed(before, summaries(tab.send('["undo"]'))) == expected
    assert tab.history.last is None


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_nothing_from_before_the_upgrade_is_played_again(tab, name):
    history = tab.history
    for entry in history.log:
        for command in ({"kind": "correction", "strike": entry.counts}, {"kind": "redo"}):
            assert "stops at the upgrade" in tab.send(json.dumps(["play", {**command, "entry": entry.id}])).alerts
    assert tab.history is history


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_play_since_the_upgrade_is_corrected_and_undo_goes_on_past_it(tab, name):
    first = tab.go("dice").tap("Roll").history.last
    tab.tap("Roll").go(f"log/{first.id}").tap("Strike out")
    assert tab.history.entry(first.id).mark == "struck"
    for _ in range(3):
        tab.send('["undo"]')
    before = summaries(tab)
    assert changed(before, summaries(tab.send('["undo"]'))) == shown(name)["changed by each undo"][0]
    assert "stops at the upgrade" in tab.tap("Put it back").alerts


def test_the_links_bring_what_they_did():
    for link, expected in zip(fixture("links.txt").decode().split(), shown("links"), strict=True):
        assert summaries(Tab().paste(link).tap("Import")) == expected


def test_a_deleted_campaign_is_still_there_to_bring_back():
    assert "Open Put aside" in str(stored().go("campaigns").tap("Bring back").screen)


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_roll_is_its_rollers_doing_and_damage_is_not_its_victims(tab, name):
    actors = {entry.id: entry.actor for entry in tab.history.log}
    expected = {"e19": "ash", "e25": "", "e26": "ash"} if "Opifex" in name else {"e55": "", "e57": "ash", "e68": "bee"}
    assert {entry: actors[entry] for entry in expected} == expected


@pytest.mark.parametrize("secret", [True, False])
def test_a_job_whose_start_was_undone_is_not_named_to_players(secret):
    backup = json.loads(fixture("backup.json"))
    log = next(each["log"] for each in backup["campaigns"] if each["campaign"]["game"] == "tasks")
    [dig] = (entry for entry in log if entry["id"] == "e69")
    undone = json.loads(json.dumps(dig).replace("e69", "e101").replace("Dig", "Poison the well"))
    undone["replay"]["move"]["secret"] = secret
    log.append({**undone, "mark": "undone"})
    tab = Tab(route="data").open_file(json.dumps(backup).encode()).tap("Import")
    assert "Poison the well" in tab.go("campaigns").tap("Open Every Tasks move").go("log").text
    assert "Poison the well" not in tab.go("more").tap("Players’ view").go("log").text
