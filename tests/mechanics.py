"""The small campaigns of `histories`, under a game with outcomes, costs, tables and triggers."""

from dataclasses import replace

from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item
from tableside.saves.game_files import load_game
from tests.histories import opifex_fight, tasks_history

HEAT = {"does": "add", "counter": "Heat"}
MECHANICS = {
    "counters": [
        {"name": "Health", "maximum": 10, "vital": True},
        {"name": "Stress", "maximum": 3, "start": 0},
        {"name": "Heat", "maximum": 6, "start": 0, "party": True},
    ],
    "gear": [{"name": "Flare", "uses": 1}],
    "conditions": [{"name": "Shaken", "modifier": -1, "lasts": 2}, {"name": "Seen"}],
    "outcomes": [
        {"name": "Botch", "then": [{"does": "add", "counter": "Stress", "amount": 2}]},
        {"name": "Messy", "lowest": 0, "text": "Loudly.", "then": [HEAT, {"does": "roll", "table": "Trouble"}]},
        {"name": "Neat", "lowest": 2, "text": "Quietly."},
    ],
    "push": {"costs": [{"does": "gain", "counter": "Stress"}]},
    "tables": [
        {
            "name": "Trouble",
            "die": 4,
            "rows": [
                {"lowest": 1, "highest": 2, "text": "A dog barks."},
                {"lowest": 3, "then": [{"does": "give", "condition": name} for name in ("Shaken", "Seen")]},
                {"lowest": 4, "then": [{"does": "add", "counter": "Health", "amount": -1, "on": "targets"}]},
            ],
        }
    ],
    "triggers": [
        {"name": "Alarm", "when": "rises", "counter": "Heat", "then": [{**HEAT, "does": "set", "amount": 0}]},
        {
            "name": "Panic",
            "when": "rises",
            "counter": "Stress",
            "then": [{"does": "roll", "table": "Trouble"}, {"does": "set", "counter": "Stress", "amount": 0}],
        },
        {"name": "Out cold", "when": "falls", "counter": "Health", "then": [{"does": "end", "condition": "Shaken"}]},
        {"name": "Calm", "when": "rest", "then": [{"does": "add", "counter": "Stress", "amount": -1}]},
        {"name": "Patrol", "when": "round", "party": True, "then": [HEAT]},
    ],
}
_COSTS = {"Hex": [{"does": "gain", "counter": "Stress"}], "Signal": [{"does": "use", "item": "Flare"}]}
_BASES = {
    "opifex": (opifex_fight, {"ability": "Body"}, {}),
    "tasks": (tasks_history, {"trait": "Psyche"}, {"traits": [{"name": "Psyche", "score": 50}]}),
}


def game_with(base, **parts):
    _, rolled_with, own = _BASES[base]
    actions = [{"name": name, "costs": costs, **rolled_with} for name, costs in _COSTS.items()]
    heading = {"tableside": "game", "format": 3, "base": base, "name": "Test"}
    return {**heading, **own, **MECHANICS, "actions": actions, **parts}


def designed(base, **parts):
    history, book = _BASES[base][0](), load_game(game_with(base, **parts))

    def kitted(sheet):
        stress = Counter(2, "Stress", 3, start=0)
        return replace(sheet, counters=(*sheet.counters, stress), gear=(Item("Flare", uses=1),))

    campaign = replace(history.campaign.with_sheets(kitted), book=book, counters=book.party_counters)
    return replace(history, campaign=campaign)
