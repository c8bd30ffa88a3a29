"""formats/ describes each format. That of a released format is never written again."""

import json
import re

from tableside.saves.formats import CAMPAIGNS
from tests.saves.released import FIXTURES
from tools.formats import DESCRIPTIONS, describe

NEVER_FILLED = {
    ("opifex", "campaign", "board"),  # it has no fields
    ("tasks", "campaign.board.projects", "veiled"),  # only in the players' view
    ("tasks", "entry.replay.throws", "tally"),  # only Opifex takes a count of successes
    ("tasks", "entry.replay.throws.tally", "dice"),
    ("tasks", "entry.replay.throws.tally", "successes"),
}


def description(version):
    return json.loads((DESCRIPTIONS / f"{version}.json").read_bytes())


def test_the_code_stores_what_its_format_describes():
    """If this format is released, add a migration. Then run `python -m tools.formats`."""
    assert describe() == description(CAMPAIGNS.current)


def filled_fields(shapes, name, data):
    name = f"{name} {data['kind']}" if name in ("move", "facts") else name
    yield (name,)
    for field, value in data.items():
        if value and field != "kind":
            yield name, field
            if inner := re.search("<(.*)>", shapes[name][field]):
                for item in value if isinstance(value, list) else [value]:
                    yield from filled_fields(shapes, inner[1], item)


def test_the_fixtures_of_format_1_fill_every_field_of_every_kind():
    games = description(1)["games"]
    store = json.loads((FIXTURES / "1-full-store.json").read_bytes())
    filled = set()
    for saved in json.loads((FIXTURES / "1-full-backup.json").read_bytes())["campaigns"]:
        campaign = saved["campaign"]
        setups = [json.loads(text) for key, text in store.items() if f":setup:{campaign['id']}:" in key]
        for name, values in [("campaign", [campaign]), ("entry", saved["log"]), ("setup", setups)]:
            game = campaign["game"]
            filled |= {(game, *place) for value in values for place in filled_fields(games[game], name, value)}
    shapes = [(game, name, fields) for game in games for name, fields in games[game].items()]
    described = {(game, name, field) for game, name, fields in shapes for field in fields}
    described |= {(game, name) for game, name, fields in shapes if name.startswith("move")}
    assert described - filled == NEVER_FILLED
