"""Small games, written as their files would be, and their balance."""

import json

from tableside.balance.survey import survey
from tableside.features.editor.balance_parts import BASES
from tableside.saves.game_files import load_game
from tools.in_pyodide import ROOT

EXAMPLES = {path.stem: json.loads(path.read_text("utf-8")) for path in sorted(ROOT.glob("examples/*.json"))}


def template(name, scores, *actions, **more):
    return {"name": name, "scores": [{"name": k, "value": v} for k, v in scores.items()], "actions": [*actions], **more}


def game(base, **parts):
    counters = [{"name": "Health", "maximum": 1, "vital": True}]
    return {"tableside": "game", "format": 2, "base": base, "name": "Trial", "counters": counters, **parts}


def opifex_game(**parts):
    """Hero and Rat each have two even chances to bring the other down."""
    usual = {
        "rules": {"die": 4, "abilities": [{"name": "Body"}]},
        "actions": [{"name": "Strike", "ability": "Body", "does": "harm", "benefit": 1}],
        "archetypes": [template("Hero", {"Body": 2}, "Strike")],
        "opponents": [template("Rat", {"Body": 2}, "Strike")],
    }
    return game("opifex", **usual | parts)


def tasks_game(**parts):
    usual = {
        "traits": [{"name": "Might", "score": 30}],
        "actions": [{"name": "Strike", "trait": "Might", "effect": "damage"}],
        "archetypes": [template("Hero", {"Might": 30}, "Strike")],
        "opponents": [template("Rat", {"Might": 30}, "Strike")],
    }
    return game("tasks", **usual | parts)


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value


def surveyed(data):
    return finish(survey(BASES[data["base"]], load_game(data)))


def heist():
    """Every part that a printed rulebook can have."""
    heat = {"does": "add", "counter": "Heat"}
    cost = {"name": "At a cost", "lowest": 0, "text": "It works, noisily.", "then": [heat]}
    snags = [{"lowest": 1, "highest": 5, "text": "A dog barks."}, {"lowest": 6, "text": "A bell.", "then": [heat]}]
    return opifex_game(
        format=3,
        name="Night Work",
        colour="violet",
        words={"effort": "nerve"},
        counters=[{"name": "Health", "maximum": 6, "vital": True}, {"name": "Heat", "maximum": 6, "start": 0}],
        actions=[{"name": "Strike", "ability": "Body", "costs": [{"does": "spend", "counter": "Health"}]}],
        outcomes=[{"name": "Botched"}, cost, {"name": "Clean", "lowest": 1}],
        push={"label": "Dig deep", "costs": [{"does": "gain", "counter": "Heat", "amount": 2}]},
        tables=[{"name": "Snags", "rows": snags}],
        triggers=[{"name": "Alarm", "when": "rises", "counter": "Heat", "then": [{"does": "roll", "table": "Snags"}]}],
        chapters=[{"name": "The city", "text": "It rains."}, {"name": "The twist", "text": "A mole.", "secret": True}],
    )
