"""A rulebook that builds on Opifex."""

from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Self, TypeVar

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import free_name, name_key
from tableside.core.basics.rows import called, id_called
from tableside.core.characters.conditions import TimeUnit
from tableside.core.characters.effect import Does
from tableside.core.characters.perks import Perk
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
from tableside.core.rulebook.references import Reference, with_names
from tableside.games.opifex.rules.fitting import fitted, heirs, scaled_if_vital, with_scaled_counters
from tableside.games.opifex.rules.settings import POOL, Settings
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool, SavedAction

ABILITIES = "rules.abilities"
_P = TypeVar("_P", bound=Perk)
_USUAL_RULES = Settings()


@dataclass(frozen=True, kw_only=True)
class OpifexAction(StockAction):
    ability: str
    effort: int = 1
    needed: int = 1
    does: Does = ""
    benefit: int = 0
    unit: str = ""
    counter: str = ""
    time_unit: TimeUnit = "rounds"
    modifier: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.ability:
            raise RuleError("An action needs an ability to draw on.")
        self.saved(0, 0)

    def saved(self, action_id: int, pool: int, effort: int | None = None) -> SavedAction:
        terms = (self.needed, self.benefit, self.unit, self.does, self.counter, self.time_unit, self.modifier)
        return SavedAction(action_id, self.name, pool, effort or self.effort, *terms)


@dataclass(frozen=True)
class OpifexTemplate(Template):
    defence_effort: int = 1
    effort: int | None = None  # for all its actions, in place of their own

    def __post_init__(self) -> None:
        super().__post_init__()
        limits.check_number("The {effort} of a defence", self.defence_effort, 1, POOL)
        limits.check_optional("Usual {effort}", self.effort, 1, POOL)


@dataclass(frozen=True, kw_only=True)
class OpifexBook(Rulebook):
    base = "opifex"
    scored = (ABILITIES, "counters")
    titles = MappingProxyType({**TITLES, ABILITIES: "Abilities"})
    references = (
        Reference(("actions",), "ability", (ABILITIES,)),
        Reference(("actions",), "counter", scored),
        Reference(PERKS, "applies_to", ("actions", ABILITIES)),
        Reference(("conditions",), "limited_to", (ABILITIES, "actions")),
        Reference(TEMPLATES, "scores", scored),
        Reference(TEMPLATES, "defence", (ABILITIES,)),
        PRICES,
        *KIT,
        *build_references(scored),
        Reference(CONSEQUENCES, "counter", scored),
        *WHAT_FOLLOWS,
    )
    on_sheets = MappingProxyType({ABILITIES: "pools", "actions": "actions", **ON_EVERY_SHEET})
    in_rules = (ABILITIES,)
    by_id = MappingProxyType({"ability": "pool"})
    naming = MappingProxyType(
        {
            "counter": scored,
            "applies_to": ("actions", ABILITIES),
            "action": ("actions",),
            "plays_as": ("actions",),
            "condition": ("actions",),
            "limited_to": (ABILITIES, "actions"),
        }
    )

    rules: Settings = _USUAL_RULES
    actions: tuple[OpifexAction, ...] = ()
    archetypes: tuple[OpifexTemplate, ...] = ()
    opponents: tuple[OpifexTemplate, ...] = ()

    def blank_sheet(self, rules: Settings) -> OpifexSheet:
        """The starting total shared out evenly, and the book's first action."""
        share, extra = divmod(rules.starting_total, len(rules.abilities))
        pools = tuple(Pool(n, each.name, min(POOL, share + (n <= extra))) for n, each in enumerate(rules.abilities, 1))
        actions = tuple(each.saved(1, id_called(each.ability, pools) or 1) for each in self.actions[:1])
        sheet = OpifexSheet(pools, actions, pools[-1].id, **self.kit(Template("Blank")))
        return with_scaled_counters(sheet, self.rules, rules)

    def sheet(self, template: OpifexTemplate, rules: Settings, opponent: bool) -> OpifexSheet:
        scores = ((n, each.name, template.score(each.name)) for n, each in enumerate(self.rules.abilities, 1))
        pools = tuple(Pool(n, name, score) for n, name, score in scores if score)

        def pool(name: str, user: str) -> int:
            if not (found := id_called(name, pools)):
                lack = "{user} draws on {name}, so {who} needs a score for that."
                raise RuleError(lack, user=user, name=name, who=template.name)
            return found

        actions = tuple(
            each.saved(n, pool(each.ability, each.name), template.effort)
            for n, each in enumerate(chosen(self.actions, template.actions), 1)
        )
        defence = pool(template.defence, "The defence") if template.defence else 0
        sheet = OpifexSheet(pools, actions, defence, template.defence_effort, **self.kit(template))
        return fitted(sheet, self.rules, rules, opponent)

    def under(self, rules: Settings) -> Self:
        """Whatever drew on an ability that the house rules lack draws on the one that new sheets use for it."""
        rules = _with_distinct_names(rules, [counter.name for counter in self.counters])
        heir_of = heirs(self.rules, rules)

        def heir(name: str) -> str:
            return heir_of.get(name_key(name), name)

        def perks(rows: tuple[_P, ...]) -> tuple[_P, ...]:
            return tuple(
                perk if called(perk.applies_to, self.actions) else replace(perk, applies_to=heir(perk.applies_to))
                for perk in rows
            )

        def template(old: OpifexTemplate, opponent: bool) -> OpifexTemplate:
            sheet = self.sheet(old, rules, opponent)
            counters = (score for score in old.scores if called(score.name, self.counters))
            held = {name_key(each.name): each.maximum or each.starts_at for each in sheet.counters}
            scores = (
                *(Score(pool.name, max(1, pool.maximum)) for pool in sheet.pools),
                *(replace(score, value=score.value and held[name_key(score.name)]) for score in counters),
            )
            return replace(old, scores=scores, defence=heir(old.defence), defence_effort=sheet.defence_effort)

        following = {part: getattr(self, part) for part in (rows.partition(".")[0] for rows in CONSEQUENCES)}
        for part, *steps in (rows.split(".") for rows in CONSEQUENCES):
            following[part] = with_names(following[part], (*steps, "counter"), heir)
        actions = following.pop("actions")
        return replace(
            self,
            **following,
            rules=rules,
            counters=tuple(scaled_if_vital(each, self.rules, rules) for each in self.counters),
            actions=tuple(replace(each, ability=heir(each.ability), counter=heir(each.counter)) for each in actions),
            build=self.build.with_scores_called(heir),
            gear=perks(self.gear),
            talents=perks(self.talents),
            conditions=tuple(
                each if called(each.limited_to, self.actions) else replace(each, limited_to=heir(each.limited_to))
                for each in self.conditions
            ),
            archetypes=tuple(template(each, opponent=False) for each in self.archetypes),
            opponents=tuple(template(each, opponent=True) for each in self.opponents),
        )


def _with_distinct_names(rules: Settings, taken: list[str]) -> Settings:
    """In a game, unlike in house rules, an ability cannot share its name with a counter or another ability."""
    abilities = []
    for each in rules.abilities:
        is_taken = name_key(each.name) in map(name_key, taken)
        abilities.append(replace(each, name=free_name(each.name, taken, "ability")) if is_taken else each)
        taken = [*taken, abilities[-1].name]
    return replace(rules, abilities=tuple(abilities))
