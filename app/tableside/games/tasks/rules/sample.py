"""A party to try the game with."""

from collections.abc import Callable
from dataclasses import replace

from tableside.core.campaign.campaign import Campaign
from tableside.core.campaign.sample import Sample, with_encounter
from tableside.core.characters.character import Character
from tableside.core.characters.counters import Counter
from tableside.core.characters.looks import Look
from tableside.games.tasks.rules.jobs import Job, work
from tableside.games.tasks.rules.long_job import LongJob
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import SavedTask, StandingBonus, Stat, TasksSheet
from tableside.games.tasks.rules.team import Roller, Team


def _stats(**scores: int) -> tuple[Stat, ...]:
    return tuple(Stat(index, name, score) for index, (name, score) in enumerate(scores.items(), 1))


def _health(maximum: int) -> tuple[Counter, ...]:
    return (Counter(1, "Health", maximum, vital=True),)


def sample(new_id: Callable[[], str]) -> Sample:
    healer = TasksSheet(
        traits=_stats(Might=20, Wits=40, Psyche=50),
        skills=_stats(Healing=50, Telekinesis=40),
        casts=6,
        tasks=(
            SavedTask(1, "Mend wounds", 3, 1, effect="repair", cast=True),
            SavedTask(2, "Mind spike", 3, 2, effect="damage", cast=True),
        ),
        counters=_health(60),
    )
    engineer = TasksSheet(
        traits=_stats(Might=50, Wits=60, Psyche=10),
        skills=_stats(Engineering=40, Brawling=30),
        standing=(StandingBonus(1, "Four arms", 2),),
        tasks=(SavedTask(1, "Spanner swing", 1, 2, effect="damage"),),
        counters=(Counter(1, "Health", 90, lost=60, vital=True),),
    )
    attacker = TasksSheet(_stats(Prowess=50), tasks=(SavedTask(1, "Attack", 1, effect="damage"),), counters=_health(50))
    sable, cog, drone = characters = (
        Character(
            new_id(), "Sable", healer, description="Ship’s psion. Hears the hull think.", look=Look("eye", "violet")
        ),
        Character(
            new_id(),
            "Old Cog",
            engineer,
            description="A maintenance automaton with opinions.",
            look=Look("cog", "orange"),
        ),
        Character(new_id(), "Void drone", attacker, opponent=True, look=Look("drone", "red")),
    )
    under_way = work(work(Job(20, deadline=6), 12, 10), 7, 10)
    engine = LongJob(new_id(), "Overhaul the engine", under_way, "hours", "The comet’s tail catches the ship.")
    campaign = Campaign(new_id(), "The Drifting Heron", "tasks", Settings(), (engine,), characters)
    small = replace(attacker, traits=_stats(Prowess=20), counters=_health(20))
    mite = Character("mite", "Hull mite", small, look=Look("spider", "green"))
    notes = "The drone has cut a way in, and mites follow it. They go for whoever is nearest to the engine."
    return Sample(
        with_encounter(campaign, "Breach in the hold", notes, mite, 2),
        {
            sable.id: TasksSetup(
                team=Team(Roller(trait=3, skill=1)), effect="repair", cast=True, task=1, targets=(cog.id,)
            ),
            cog.id: TasksSetup(on_job=True, job=engine.id, crew=Team(Roller(trait=2, skill=1))),
            drone.id: TasksSetup(task=1, targets=(cog.id,)),
        },
    )
