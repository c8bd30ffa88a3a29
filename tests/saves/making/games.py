"""For each base, a game with every key that a game file can have, and a small campaign of it."""

from tests.mechanics import HEAT, MECHANICS, designed

_KIT = {"number": 2, "armour": 1, "price": 2, "counter": "Silver", "uses": 2, "used": 1, "recovers": "rest"}
_WORDS = ("circumstance", "effort", "pool", "pools", "rest", "rests", "success", "successes")
_MISHAP = [
    {"does": "say", "text": "The lamps go out."},
    {"does": "fill", "clock": "Gate", "amount": 2},
    {**HEAT, "amount": 2},
]


def _shared(score, mishap):
    charm = {"applies_to": score, "modifier": 1, "benefit": 1, "text": "It hums."}
    return {
        "author": "Tableside",
        "version": "2",
        "licence": "CC0-1.0",
        "pitch": "One of everything.",
        "credit": "Made for the tests.",
        "emblem": "key",
        "colour": "teal",
        "counters": [
            *MECHANICS["counters"],
            {"name": "Silver", "maximum": None, "start": 9},
            {"name": "Luck", "maximum": 3, "start": 1, "recovers": "rest", "points": 1},
        ],
        "gear": [*MECHANICS["gear"], {"name": "Amulet", **charm, **_KIT, "stowed": True}],
        "talents": [{"name": "Keen", **charm}, {"name": "Keener"}],
        "conditions": [
            *MECHANICS["conditions"],
            {"name": "Cold", "text": "Brr.", "modifier": -1, "limited_to": score, "lasts": 2, "unit": "hours"},
        ],
        "build": {
            "points": 200,
            "scores": [{"name": score, "points": 2, "step": 2, "least": 1, "most": 90}],
            "gear": [{"name": "Flare", "points": 2}],
            "talents": [
                {"name": "Keen", "points": 1, "experience": 1},
                {"name": "Keener", "experience": 3, "needs": ["Keen"], "scores": [{"name": score, "value": 2}]},
            ],
        },
        "push": {**MECHANICS["push"], "label": "Dig deep"},
        "tables": [
            *MECHANICS["tables"],
            {
                "name": "Omens",
                "text": "At dusk.",
                "dice": 2,
                "die": 4,
                "rows": [{"lowest": 2, "highest": 8, "then": mishap}],
            },
        ],
        "triggers": [
            *MECHANICS["triggers"],
            {"name": "Broke", "text": "No more credit.", "when": "falls", "counter": "Silver", "to": 1},
        ],
        "chapters": [
            {"name": "The city", "text": "It rains."},
            {"name": "The twist", "text": "A mole.", "secret": True},
        ],
        "renames": [
            {"among": "gear", "name": "Flare", "was": ["Torch"]},
            {"among": "gear", "name": "Lamp", "removed": True},
        ],
    }


def _template(name, score, value, **own):
    looks = {"pitch": "Has seen things.", "emblem": "ghost", "colour": "gold"}
    kit = {"actions": ["Hex"], "gear": ["Flare"], "talents": ["Keen"]}
    return {"name": name, "scores": [{"name": score, "value": value}], "defence": score, **looks, **kit, **own}


def _action(**own):
    costs = [{"does": "gain", "counter": "Stress", "amount": 2}, {"does": "use", "item": "Flare"}]
    return {"name": "Signal", "text": "Seen for miles.", "costs": costs, "outcomes": MECHANICS["outcomes"], **own}


def _opifex():
    ability = {"name": "Body", "recovers": "round", "points": 2}
    rules = {"die": 8, "experience": 1, "per_round": 1, "rest": 3, "starting_total": 9, "ask_the_gm": "always"}
    return _shared("Body", _MISHAP) | {
        "words": dict(zip(_WORDS, ("edge", "grit", "well", "wells", "nap", "naps", "hit", "hits"), strict=True)),
        "rules": {**rules, "abilities": [ability]},
        "actions": [
            {"name": "Hex", "ability": "Body", "does": "last", "benefit": 1, "modifier": -1, "time_unit": "hours"},
            _action(ability="Body", does="harm", counter="Health", benefit=2, unit="burns", effort=2, needed=2),
        ],
        "archetypes": [_template("Seer", "Body", 9, effort=2, defence_effort=2)],
        "opponents": [_template("Ghoul", "Body", 4)],
    }


def _tasks():
    rules = {"experience": 1, "rounding": "up", "out_of_reach": "carry_on", "ask_the_gm": "always"}
    rules |= {"defence_criticals": False, "failures_add": False}
    rules |= {"chart": [{"score": 1, "value": 1}, {"score": 50, "value": 4}]}
    rules |= {"ladder": [{"name": "Easy", "number": 8}, {"name": "Fair", "number": 14}, {"name": "Dire", "number": 26}]}
    rolled = {"trait": "Psyche", "skill": "Healing", "difficulty": 8, "extra": 1}
    return _shared("Psyche", _MISHAP[::2]) | {
        "rules": rules,
        "skills": [{"name": "Healing", "score": 20}],
        "actions": [
            {"name": "Hex", **rolled, "effect": "duration", "unit": "hours", "modifier": -1, "cast": True},
            _action(**rolled, effect="damage", counter="Health", effect_bonus=2),
        ],
        "archetypes": [_template("Seer", "Psyche", 50, casts=2, defence_skill="Healing")],
        "opponents": [_template("Ghoul", "Psyche", 30)],
    }


PARTS = {"opifex": _opifex(), "tasks": _tasks()}


def full_campaign(base):
    return designed(base, **PARTS[base])
