"""The rules and odds of the Magic, Psionic and Task Rules. See docs/library.md."""

from tableside.games.tasks.rules.checks import Check, check, defence_holds
from tableside.games.tasks.rules.effects import Effect, base_effect, effect
from tableside.games.tasks.rules.job_odds import job_chances
from tableside.games.tasks.rules.jobs import Job, work
from tableside.games.tasks.rules.odds import EffectOdds, attack_chance, check_chance, effect_odds, outcome_chances
from tableside.games.tasks.rules.settings import ChartRow, Rung, Settings
from tableside.library.arguments import guard_module

__all__ = [
    "ChartRow",
    "Check",
    "Effect",
    "EffectOdds",
    "Job",
    "Rung",
    "Settings",
    "attack_chance",
    "base_effect",
    "check",
    "check_chance",
    "defence_holds",
    "effect",
    "effect_odds",
    "job_chances",
    "outcome_chances",
    "work",
]

guard_module(globals())
