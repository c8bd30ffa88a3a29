"""What a campaign shows, as its numbers alone, so that a later release may word it in any way."""

import re

from tableside.games.registry import GAMES
from tableside.ui.wording import report
from tests.histories import undo


def _numbers(text):
    return " ".join(sorted(set(re.findall(r"\d+", text))))


def in_the_log(table):
    game = GAMES[table.campaign.game]
    return {entry.id: f"{_numbers(report(game, entry.facts).line)} {entry.mark}".strip() for entry in table.log}


def on_the_sheets(table):
    campaign, found = table.campaign, {}
    for each in campaign.characters:
        lines = (str(value) for section in GAMES[campaign.game].summary(each.sheet) for _, value in section.lines)
        found[each.id] = " ".join([each.name, *re.findall(r"\d+", " ".join(lines))])
    return found | {"time": f"{campaign.evening} {campaign.round}"}


def changed_by_each_undo(table):
    found, after = {}, on_the_sheets(table)
    while last := table.last:
        table = undo(table)
        before, after = after, on_the_sheets(table)
        found[last.id] = {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
    return found
