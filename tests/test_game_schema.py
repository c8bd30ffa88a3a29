import json

import pytest
from jsonschema import Draft202012Validator

from tableside.gamefile import GameFileError, load, loads
from tableside.saves.game_files import write_game
from tools import game_schema
from tools.in_pyodide import ROOT

SCHEMA = json.loads(game_schema.FILE.read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)
GAME_FILES = sorted([*ROOT.glob("examples/*.json"), *ROOT.glob("app/tableside/games/*/*.json")])


def test_the_schema_is_current_and_well_formed():
    assert game_schema.FILE.read_text("utf-8") == game_schema.text(), "Run `make docs`."
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("file", GAME_FILES, ids=lambda file: file.stem)
def test_our_games_fit_it_as_kept_and_as_the_app_writes_them(file):
    VALIDATOR.validate(json.loads(file.read_bytes()))
    VALIDATOR.validate({"$schema": game_schema.FILE.name, **json.loads(write_game(load(file)))})


@pytest.mark.parametrize(
    ("example", "old", "new"),
    [
        ("lamplighters", '"tableside": "game",', ""),
        ("lamplighters", '"format": 3', '"format": 99'),
        ("lamplighters", '"base": "opifex"', '"base": "chess"'),
        ("lamplighters", '"base": "opifex"', '"base": "tasks"'),
        ("lamplighters", '"Lamplighters"', '""'),
        ("lamplighters", '"licence"', '"license"'),
        ("lamplighters", '"benefit": 3', '"benfit": 3'),
        ("lamplighters", '"die": 8', '"die": "8"'),
        ("lamplighters", '"die": 8', '"die": null'),
        ("lamplighters", '"round"', '"turn"'),
        ("lamplighters", '"gold"', '"beige"'),
        ("lamplighters", '"hammer"', '"mallet"'),
        ("lamplighters", '"ability": "Oil", ', ""),
        ("lamplighters", '["Brass-shod pole"]', '"Brass-shod pole"'),
        ("postage-due", '"trait"', '"ability"'),
        ("postage-due", '"damage"', '"harm"'),
    ],
)
def test_the_schema_and_the_reader_both_refuse_a_wrong_file(example, old, new):
    text = (ROOT / f"examples/{example}.json").read_text("utf-8").replace(old, new, 1)
    assert not VALIDATOR.is_valid(json.loads(text))
    with pytest.raises(GameFileError):
        loads(text)


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for part in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(part, dict | list):
            yield from keys_in(part)


def test_the_manual_names_every_key_and_its_game_is_sound():
    manual = (ROOT / "docs/game-file.md").read_text("utf-8")
    assert {key for key in keys_in(SCHEMA) if f"`{key}`" not in manual} == {"$schema"}
    example = manual.partition("```json")[2].partition("```")[0]
    VALIDATOR.validate(json.loads(example))
    assert loads(example).name == "Night Shift"
