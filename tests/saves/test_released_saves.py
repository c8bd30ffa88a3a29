"""Saves with every kind and field of format 1 still show the values that its release showed.

`1-full-shown.json` records that release's lines. Only their values are compared, so today's may be worded in any way.
"""

import json
import re
from collections import Counter

import pytest

from tableside.core.gate.view import entries_for
from tableside.games.registry import GAMES
from tableside.ui.wording import report
from tests.saves.released import CAMPAIGNS, fixture, restored, stored, stored_and_reloaded
from tests.tab import Tab

SETTINGS_SINCE_FORMAT_1 = (
    "O17",
    "S13",
    "T28",
)
# What the users of those saves typed.
NAMES = (
    "Ash|Bee|Cyr?|Dee|Eel|Guard|Body|Mind|Spirit|Luck|Psyche|Might|Healing|Four arms|Health|Nerve|Easy|Fair|Hard|Dire|"
    "Smite|Guess|Strike|Spike|Mend|Ward|Raise the ward|Raise the wall|Dig|Tie a knot|Row|Sail|The town floods|"
    "Hours|Days|Paid — 雪|From afar|Bored|Owes Ash a boat|Every Opifex move|Every Tasks move|Opifex trial|Tasks trial"
)
VALUE = re.compile(rf"\b(?:{NAMES})\b|(?:− ?)?\d+(?:\.\d+)?")
MARKS = {"undone": "undone", "struck out": "struck", "corrected": "corrected"}
TONES = {
    "good": "Success|Critical success|Hits|Done",
    "bad": "Failure|Critical failure|Out of time|Start again|It gets",
}


def shown(name):
    return json.loads(fixture("shown.json"))[name]


def values(sheets):
    """The numbers and names in each line, in their order."""
    return {name: lines and [VALUE.findall(line) for line in lines] for name, lines in sheets.items()}


def entry_then(line):
    text, remarks = re.fullmatch(r"- (.*?)(?: \*\((.*)\)\*)?", line.replace("\\", "")).groups("")
    mark = next((mark for remark, mark in MARKS.items() if remark in remarks), "")
    tone = next((tone for tone, verdicts in TONES.items() if re.match(f"[^:]*: ({verdicts})", text)), "plain")
    return VALUE.findall(text), tone, mark, "secret" in remarks


def entry_now(game, entry):
    told = report(game, entry.facts)
    return VALUE.findall(told.line), told.tone if told.verdict else "plain", entry.mark, entry.secret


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
    return values({name: after.get(name) for name in before | after if before.get(name) != after.get(name)})


@pytest.fixture(params=[stored, stored_and_reloaded, restored])
def tab(request, name):
    tab = request.param()
    assert not tab.alerts
    return tab.go("campaigns").tap(f"Open {name}")


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_the_entries_read_as_they_did(tab, name):
    """The headings may differ, since format 1 put an undone evening or round out of order."""
    game = GAMES[tab.history.campaign.game]
    entries = [entry for entry in entries_for(tab.history, None, tab.history.log) if not entry.facts.is_quiet]
    now = [entry_now(game, entry) for entry in entries]
    then = [entry_then(line) for line in shown(name)["log"] if line.startswith("-")]
    assert [rest for _, *rest in now] == [rest for _, *rest in then]
    for entry, (told, *_), (was, *_) in zip(entries, now, then, strict=True):
        # A roll is told as a story, which names people and costs more often, and in another order.
        assert Counter(was) <= Counter(told) if report(game, entry.facts).deed else told == was
    times = [(entry.evening, entry.round) for entry in tab.history.log]
    assert times == sorted(times)
    assert values(summaries(tab)) == values(shown(name)["summaries"])


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_each_undo_changes_what_it_did(tab, name):
    tab.go("log")
    for expected in shown(name)["changed by each undo"]:
        before = summaries(tab)
        assert changed(before, summaries(tab.send('["undo"]'))) == values(expected)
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
    assert changed(before, summaries(tab.send('["undo"]'))) == values(shown(name)["changed by each undo"][0])
    assert "stops at the upgrade" in tab.tap("Put it back").alerts


def test_the_links_bring_what_they_did():
    for link, expected in zip(fixture("links.txt").decode().split(), shown("links"), strict=True):
        assert values(summaries(Tab().paste(link).tap("Import"))) == values(expected)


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
