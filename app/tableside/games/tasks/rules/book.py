"""A rulebook that builds on Tasks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import MappingProxyType

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.plain import plain
from tableside.core.basics.rows import id_called
from tableside.core.characters.conditions import TimeUnit
from tableside.core.rulebook.book import (
    CONSEQUENCES,
    KIT,
    ON_EVERY_SHEET,
    PERKS,
    PRICES,
    TEMPLATES,
    TITLES,
    WHAT_FOLLOWS,
    Rulebook,
    chosen,
)
from tableside.core.rulebook.builds import build_references
from tableside.core.rulebook.parts import Score, StockAction, Template
from tableside.core.rulebook.references import Mistake, Reference, uses
from tableside.games.tasks.rules.effects import EffectKind
from tableside.games.tasks.rules.settings import DEFAULTS, Settings
from tableside.games.tasks.rules.sheet import CASTS, SavedTask, Stat, TasksSheet


@dataclass(frozen=True)
class StockStat:
    """A trait or a skill."""

    name: str
    score: int = 0  # on a blank sheet, which leaves out those at 0

    def __post_init__(self) -> None:
        Stat(0, self.name, self.score)


@dataclass(frozen=True, kw_only=True)
class TasksAction(StockAction):
    trait: str
    skill: str = ""
    extra: int = 0
    difficulty: int | None = None
    effect: EffectKind = ""
    effect_bonus: int | None = None
    cast: bool = False
    counter: str = ""
    unit: TimeUnit = "rounds"
    modifier: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.trait:
            raise RuleError("An action needs a trait to roll with.")
        self.saved(0, 0, 0)

    def saved(self, task_id: int, trait: int, skill: int) -> SavedTask:
        effect = (self.effect, self.effect_bonus, self.cast, self.counter, self.unit, self.modifier)
        return SavedTask(task_id, self.name, trait, skill, self.extra, self.difficulty, *effect)


@dataclass(frozen=True)
class TasksTemplate(Template):
    defence_skill: str = ""
    casts: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        limits.check_number("Casts a day", self.casts, 0, CASTS)


@dataclass(frozen=True, kw_only=True)
class TasksBook(Rulebook):
    base = "tasks"
    has_clocks = False
    scored = ("traits", "skills", "counters")
    titles = MappingProxyType({**TITLES, "traits": "Traits", "skills": "Skills", "rules.ladder": "Ladder"})
    references = (
        Reference(("actions",), "trait", ("traits",)),
        Reference(("actions",), "skill", ("skills",)),
        Reference(("actions",), "counter", ("counters",)),
        Reference(PERKS, "applies_to", ("traits", "skills")),
        Reference(("conditions",), "limited_to", ("traits", "skills", "actions")),
        Reference(TEMPLATES, "scores", scored),
        Reference(TEMPLATES, "defence", ("traits",)),
        Reference(TEMPLATES, "defence_skill", ("skills",)),
        PRICES,
        *KIT,
        *build_references(scored),
        Reference(CONSEQUENCES, "counter", ("counters",)),
        *WHAT_FOLLOWS,
    )
    on_sheets = MappingProxyType({"traits": "traits", "skills": "skills", "actions": "tasks", **ON_EVERY_SHEET})
    in_rules = ("rules.ladder",)
    by_id = MappingProxyType({"trait": "trait", "skill": "skill"})
    naming = MappingProxyType(
        {
            "counter": ("counters",),
            "applies_to": ("traits", "skills"),
            "task": ("actions",),
            "plays_as": ("actions",),
            "limited_to": ("traits", "skills", "actions"),
        }
    )

    rules: Settings = DEFAULTS
    traits: tuple[StockStat, ...]
    skills: tuple[StockStat, ...] = ()
    actions: tuple[TasksAction, ...] = ()
    archetypes: tuple[TasksTemplate, ...] = ()
    opponents: tuple[TasksTemplate, ...] = ()

    def _mistakes_in_what_follows(self) -> Iterator[Mistake]:
        yield from super()._mistakes_in_what_follows()
        for use in uses(plain(self, whole=True), [Reference(CONSEQUENCES, "clock", ())]):
            yield Mistake(use.path, "A game on Tasks has no clocks. Use a counter of the party’s.")

    def blank_sheet(self, rules: Settings) -> TasksSheet:
        if not any(trait.score for trait in self.traits):
            raise RuleError("At least one trait needs a starting score.")
        scores = tuple(Score(each.name, each.score) for each in self.traits + self.skills if each.score)
        return self.sheet(TasksTemplate("Blank", scores=scores), rules, opponent=False)

    def sheet(self, template: TasksTemplate, rules: Settings, opponent: bool) -> TasksSheet:
        """An action whose skill the template lacks is rolled with its trait alone."""
        traits, skills = _stats(self.traits, template), _stats(self.skills, template)

        def trait(name: str, user: str) -> int:
            if not (found := id_called(name, traits)):
                lack = "{user} is rolled with {name}, so {who} needs a score for that."
                raise RuleError(lack, user=user, name=name, who=template.name)
            return found

        tasks = tuple(
            each.saved(n, trait(each.trait, each.name), id_called(each.skill, skills))
            for n, each in enumerate(chosen(self.actions, template.actions), 1)
        )
        return TasksSheet(
            traits,
            skills,
            casts=template.casts,
            tasks=tasks,
            defence_trait=trait(template.defence, "The defence") if template.defence else 0,
            defence_skill=id_called(template.defence_skill, skills),
            **self.kit(template),
        )


def _stats(known: Iterable[StockStat], template: Template) -> tuple[Stat, ...]:
    names = {name_key(each.name): each.name for each in known}
    scores = (score for score in template.scores if name_key(score.name) in names)
    return tuple(Stat(n, names[name_key(score.name)], score.value) for n, score in enumerate(scores, 1))
