"""Names, choices, slips and idle keys in a game's file, and what becomes of format 2's."""

import json
from copy import deepcopy

import pytest

from tableside.core.basics.changes import rewound
from tableside.core.basics.errors import DataError
from tableside.core.basics.plain import plain
from tableside.saves.design import Design, load_design
from tableside.saves.formats import CAMPAIGNS, load_table
from tableside.saves.game_files import GameFileError, load_game, read_game, write_game
from tests.saves.released import FIXTURES
from tests.tab import Tab

BASES = {
    "opifex": ({}, {"ability": "Body"}),
    "tasks": ({"traits": [{"name": "Body", "score": 30}]}, {"trait": "Body"}),
}


def game(base="opifex", version=3, action=(), **parts):
    own, rolled = BASES[base]
    actions = [{"name": "Thief’s épée", **rolled, **dict(action)}]
    return {"tableside": "game", "format": version, "base": base, "name": "Trial", "actions": actions, **own, **parts}


def test_a_name_or_a_choice_is_found_however_it_is_typed():
    thief = {"name": "Thief", "scores": [{"name": "Body ", "value": 3}], "actions": ["thief's\u00a0e\u0301pe\u0301e"]}
    book = load_game(game(action={"does": "Harm", "benefit": 1}, archetypes=[thief], colour="Red") | {"base": "Opifex"})
    [action] = book.archetypes_under(book.rules)[0].sheet.actions
    assert (action.name, action.does, book.colour) == ("Thief’s épée", "harm", "red")


@pytest.mark.parametrize(
    ("line", "reason", "marked"),
    [
        ("```json", "Remove the lines of backticks", "►```json"),
        ("// mine", "JSON has no comments.", "►// mine"),
        ("“name”: 1", "straight double quotes", "►“name”: 1"),
        ('"a": 1 "b": 2', "Expecting ',' delimiter.", '"a": 1 ►"b": 2'),
        ('"a": "one\ntwo"', "Invalid control character. Close the text", '"a": "one►'),
        ('"a": +1', "Expecting value. Write a number with no plus", '"a": ►+1'),
        ('"a": [1,]', "a comma too many", '"a": [1►,]'),
        (f'"a": "{"x" * 99}" {"y" * 99}', "Expecting", f'…{"x" * 38}" ►{"y" * 40}…'),
    ],
)
def test_a_slip_is_marked_in_its_line(line, reason, marked):
    text = f"{{\r\n  {line}\r\n}}"
    with pytest.raises(DataError, match=reason) as refusal:
        read_game(text)
    assert "line 2," in str(refusal.value)
    assert str(refusal.value).endswith(f": {marked}")


def test_the_app_shows_the_mark():
    assert '"a": ►+1' in Tab(route="data").open_file(b'{"a": +1}').alerts


IDLE = [
    ("opifex", {"does": "last", "benefit": 1}, {"unit": "hours"}),
    ("opifex", {"does": "last", "benefit": 1}, {"counter": "Body"}),
    ("opifex", {"does": "Harm", "benefit": 1, "counter": "Mind"}, {"time_unit": "days"}),
    ("opifex", {}, {"modifier": 2}),
    ("tasks", {"effect": "damage", "effect_bonus": 1}, {"unit": "hours"}),
    ("tasks", {"effect": "power"}, {"effect_bonus": 0}),
    ("tasks", {}, {"modifier": 1}),
]


@pytest.mark.parametrize(("base", "terms", "idle"), IDLE)
def test_a_key_with_no_effect_is_a_mistake_that_format_2_and_the_editor_drop(base, terms, idle):
    [key], sound = idle, load_game(game(base, 3, terms))
    with pytest.raises(GameFileError, match=f"épée › {key}: This has no effect"):
        load_game(game(base, 3, terms | idle))
    assert load_game(game(base, 2, terms | idle)) == sound
    design = Design.of("a", sound)
    design.values["actions"][0] |= idle
    assert design.book == read_game(write_game(design.book)) == sound
    assert key not in json.loads(write_game(design.book))["actions"][0]


def test_names_of_format_2_that_are_now_the_same_are_kept_apart():
    talents = [{"name": "Cat’s eye", "modifier": 1}, {"name": "Cat's eye", "modifier": 2}]
    cat = {"name": "Cat", "scores": [{"name": "Body", "value": 3}], "talents": ["cat’s eye"]}
    with pytest.raises(GameFileError, match="used twice"):
        load_game(game(talents=talents))
    book = load_game(game(version=2, talents=talents, archetypes=[cat]))
    [talent] = book.archetypes_under(book.rules)[0].sheet.talents
    assert (talent.name, talent.modifier, book.talents[1].name) == ("Cat’s eye (2)", 1, "Cat's eye")
    values = plain(book, whole=True)
    values["talents"][0]["name"] = values["archetypes"][0]["talents"][0] = "Cat’s eye"
    assert load_design({**Design("a", "opifex", values).document, "format": 2}).book == book


def released_campaign():
    documents = json.loads((FIXTURES / "2-backup.json").read_bytes())["campaigns"]
    return next(each for each in documents if each["campaign"].get("book"))


def test_a_campaigns_book_sheets_and_undo_are_kept_apart_alike():
    document = released_campaign()
    campaign, twins = document["campaign"], [{"name": "Luck ", "modifier": 1}, {"name": "Luck"}]
    campaign["book"]["talents"] = [*campaign["book"].get("talents", ()), *twins]
    campaign["characters"][0] |= {"name": "Luck "}
    campaign["characters"][0]["sheet"]["talents"] = twins[1:]
    document["log"][-1]["replay"] = {"before": [[["characters", 0, "sheet", "talents", 0, "name"], "Luck "]]}
    loaded = load_table(deepcopy(document), 2).campaign
    assert [each.name for each in loaded.book.talents[-2:]] == ["Luck (2)", "Luck"]
    assert loaded.characters[0].name == "Luck "
    migrated = CAMPAIGNS.migrated(document, 2)
    undone = rewound(migrated["campaign"], migrated["log"][-1]["replay"]["before"])
    assert undone["characters"][0]["sheet"]["talents"] == [{"name": "Luck (2)"}]


def test_a_campaigns_book_loses_its_idle_keys():
    document = released_campaign()
    document["campaign"]["book"]["conditions"] = [{"name": "Damp", "unit": "days"}]
    assert load_table(document, 2).campaign.book.conditions[0].unit == "rounds"


HEAT = {"name": "Heat", "maximum": 6, "start": 0, "party": True}
ON_TARGETS = [{"does": "add", "counter": "heat", "on": "targets"}]
IDLE_IN_MECHANICS = {
    "push › label": {"push": {"label": "Dig deep"}},
    "Loud › then › number 1 › on": {"outcomes": [{"name": "Loud", "then": ON_TARGETS}]},
    "rows › number 1 › then › number 1 › on": {
        "tables": [{"name": "Snags", "rows": [{"lowest": 1, "highest": 6, "then": ON_TARGETS}]}]
    },
    "Body › step": {"build": {"points": 9, "scores": [{"name": "Body", "points": 0, "step": 2}]}},
    "Rope › used": {"gear": [{"name": "Rope", "used": 1}]},
    "Damp › limited_to": {"conditions": [{"name": "Damp", "limited_to": "Body"}]},
}


@pytest.mark.parametrize(("place", "parts"), IDLE_IN_MECHANICS.items(), ids=IDLE_IN_MECHANICS)
def test_a_key_of_the_mechanics_with_no_effect_is_a_mistake_that_the_editor_drops(place, parts):
    with pytest.raises(GameFileError, match=f"{place}: .*no (effect|push)"):
        load_game(game(counters=[HEAT], **parts))
    design = Design.of("a", load_game(game(counters=[HEAT])))
    design.values.update(parts)
    book = load_design(design.document).book
    assert read_game(write_game(book)) == book


def test_a_threshold_that_the_party_cannot_reach_is_a_mistake():
    guards = {"name": "Guards", "when": "rises", "counter": "Heat", "to": 7}
    with pytest.raises(GameFileError, match="Guards › to: Heat goes no higher than 6"):
        load_game(game(counters=[HEAT], triggers=[guards]))
