"""The Tasks play screen: what is done, with which trait and skill, against what, and its odds."""

from collections.abc import Callable

import htpy as h

from tableside.core.basics.sentences import has_own_word, say
from tableside.core.rulebook.renamed_actions import stock_name
from tableside.game import RollPanel
from tableside.games.tasks.rules import odds
from tableside.games.tasks.rules.checks import joint_bonus
from tableside.games.tasks.rules.effects import DOES
from tableside.games.tasks.rules.sheet import SavedTask
from tableside.games.tasks.rules.team import HELPER_CANNOT_CAST, Part
from tableside.games.tasks.rules.upkeep import Sleep
from tableside.games.tasks.screens import choices, controls, gauges, others, words
from tableside.games.tasks.screens.context import SETUP, TasksContext
from tableside.games.tasks.screens.difficulty import Odds, chance_at, difficulty_chart
from tableside.games.tasks.screens.job_panel import job_chips, job_panel
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, chip, strip
from tableside.widgets.icons import Icon
from tableside.widgets.markup import box, remembered
from tableside.widgets.slots import put
from tableside.widgets.targets import aim_in_words, notes_no_target, target_strip
from tableside.widgets.words import dotted, percent, plus, signed


def roll_panel(context: TasksContext) -> RollPanel:
    campaign, slot, sheet, locked = context.campaign, context.setup, context.character.sheet, context.locked
    setup = slot.value
    team = setup.crew.parts(campaign) if setup.on_job else setup.attempt(context.character).parts(campaign)
    team_slot = slot.at(lambda s: s.crew if setup.on_job else s.team)
    bonuses, lead = tuple(part.bonus for part in team), team_slot.at(lambda t: t.lead)
    dice = f"{len(team) if len(team) > 1 else ''}d20 {plus(joint_bonus(bonuses, setup.rolling.assistance))}"
    unusual = tuple(choices.of_team(context, team))
    if setup.on_job:
        terms, chance, forecast = job_panel(context, None if locked else bonuses)
        targets = at_least = None
    else:
        defenders = [each.part(campaign) for each in setup.attempt(context.character).resisting(campaign)]
        against = Odds(bonuses, setup.team.assistance, defenders[0].bonus if defenders else None, campaign.settings)
        terms = _LOCKED if locked else difficulty_chart(context, against)
        targets = target_strip(campaign, context.character, slot, DOES[setup.effect], setup.team.members[1:])
        chance, forecast = _forecast(context, team, defenders, against)
        at_least = _at_least(context, bonuses, defenders) if chance else None
        dice += ", d100" if setup.effect or setup.defenders else ""
        unusual += tuple(choices.of_attempt(context))
    doing = [_saved_tasks(sheet.tasks, 0 if setup.on_job else setup.task, setup.on_job), job_chips(context)]
    # A saved task has chosen its trait and skill, and a small phone needs their room for its targets.
    aims = bool(setup.task and targets)
    return RollPanel(
        usual=[
            bool(sheet.casts or sheet.counters_in_play) and box(h.div, "gauges")(gauges.glance(sheet)),
            strip("Tasks, spells and jobs", doing, labelled=False),
            _stats_in_words(team[0]) if aims else controls.trait_and_skill(sheet, lead),
            terms,
            targets,
        ],
        rare=lambda: [
            aims and controls.trait_and_skill(sheet, lead),
            box(h.div, "fields")(controls.bonuses(sheet, lead), not setup.on_job and _effect_choices(context, team[0])),
            not locked and others.helpers(campaign, team_slot),
            not (locked or setup.on_job) and others.defenders(campaign, slot.at(lambda s: s.defenders), lead.value),
        ],
        unusual=unusual,
        upkeep=_sleep_button(context),
        dice=dice,
        chance=chance,
        forecast=dotted(forecast, "secret" if locked else ""),
        action=stock_name(task) if not setup.on_job and (task := setup.saved_action(sheet)) else "",
        lacks_a_target=setup.effect == "damage" and not (setup.on_job or setup.targets or setup.defenders),
        at_least=at_least,
    )


def _at_least(context: TasksContext, bonuses: tuple[int, ...], defenders: list[Part]) -> Callable[[int], float]:
    """A target who does not resist is reached by any success."""
    setup, resisting = context.setup.value, {part.who.id for part in defenders}
    is_open = "" not in resisting and not resisting.issuperset(setup.attempt(context.character).aimed_at)
    defences = [] if is_open else [part.bonus for part in defenders]
    terms = (bonuses, setup.difficulty or 0, defences, setup.team.assistance, context.campaign.settings)
    return lambda least: odds.measure_chance(least, *terms)


_LOCKED = box(h.p, "hint")("The GM has set the terms of this roll, and keeps them secret.")
_RANGES: dict[str, str] = {
    "damage": "{range} damage, {mean} on average",
    "repair": "{range} repair, {mean} on average",
    "rounds": "{range} rounds, {mean} on average",
    "minutes": "{range} minutes, {mean} on average",
    "hours": "{range} hours, {mean} on average",
    "days": "{range} days, {mean} on average",
}


def _stats_in_words(lead: Part) -> h.Node:
    stats = (f"{stat.name} {signed(stat.bonus)}" for stat in (lead.trait, lead.skill) if stat)
    return box(h.p, "hint")(dotted(*stats))


def _effect_choices(context: TasksContext, lead: Part) -> h.Node:
    slot, setup = context.setup, context.setup.value
    return [
        bool(context.character.sheet.casts or setup.cast) and controls.cast(slot.at(lambda s: s.cast)),
        controls.effect(slot.at(lambda s: s.effect)),
        controls.effect_terms(slot, lead.trait.bonus if lead.trait else 0),
        (setup.unaware or (bool(setup.targets) and setup.effect != "repair"))
        and controls.unaware(slot.at(lambda s: s.unaware)),
        controls.label(slot.at(lambda s: s.label)),
    ]


@remembered
def _saved_tasks(tasks: tuple[SavedTask, ...], chosen: int, on_job: bool) -> h.Node:
    off_the_job = SETUP.at(lambda s: s.on_job).to(False)
    as_saved = SETUP.at(lambda s: s.overrides).to(()), SETUP.at(lambda s: s.usual_difficulty).to(True)

    def choice(label: str, task_id: int, icon: Icon | None = None, name: str | None = None) -> h.Node:
        pressed = task_id == chosen and not on_job
        pick = SETUP.at(lambda s: s.task).to(task_id)
        return chip(
            label, put(*as_saved) if pressed and task_id else put(pick, off_the_job), pressed, icon=icon, name=name
        )

    saved = [
        choice(task.name, task.id, "sparkles" if task.cast else None, say("Task: {name}", name=task.name))
        for task in tasks
    ]
    return [choice("Check", 0), saved]


def _forecast(context: TasksContext, team: list[Part], defenders: list[Part], against: Odds) -> tuple[str, str]:
    campaign, setup = context.campaign, context.setup.value
    casters = [campaign.character(who) for who in setup.team.casters if setup.cast]
    if spent := next((caster for caster in casters if not caster.sheet.casts_left), None):
        return "", say("{name} has no casts left." if spent is casters[0] else HELPER_CANNOT_CAST, name=spent.name)

    chance, outlook = "", "The GM judges it" if context.locked else "The GM will say if it works"
    if setup.difficulty is not None:
        chance, outlook = percent(chance_at(setup.difficulty, against)), "to succeed"
    if setup.difficulty is not None and defenders:
        first, *rest = words.defenders(part.who for part in defenders)
        chances = (percent(chance_at(setup.difficulty, against._replace(defence=part.bonus))) for part in defenders[1:])
        more = (say("{chance} to hit {name}", chance=each, name=name) for each, name in zip(chances, rest, strict=True))
        outlook = ", ".join([say("to hit {name}", name=first), *more])
    cost = words.cost(len(casters))
    named = [part.who.id for part in defenders if setup.difficulty is not None]
    unnamed = [who for who in setup.attempt(context.character).aimed_at if who not in named]
    aim = aim_in_words(campaign, unnamed, DOES[setup.effect])
    effect = _effect_range(context, team[0])
    if setup.effect == "damage" and not (unnamed or defenders) and notes_no_target(campaign, context.character):
        effect = say("no target to take {damage}", damage=effect)
    return chance, dotted(outlook, choices.difficulty(context), aim, effect, cost)


def _effect_range(context: TasksContext, lead: Part) -> str:
    setup, character = context.setup.value, context.character
    if not DOES[setup.effect]:
        return ""
    settings = context.campaign.settings
    attempt = setup.attempt(character)
    aimed_at = (*attempt.aimed_at, *(each.who for each in attempt.defenders)) if setup.effect == "damage" else ()
    armours = {each.sheet.armour_for(attempt.counter) for each in context.campaign.characters if each.id in aimed_at}
    armour = max(armours) if len(armours) == 1 else 0
    spread = odds.effect_odds(attempt.base_effect(lead, settings), settings, armour)
    line = _RANGES[setup.unit if setup.effect == "duration" else setup.effect]
    told = say(line, range=f"{spread.lowest}–{spread.highest}", mean=f"{spread.mean:.0f}")
    if not any(armours):
        return told
    return say("{damage}, after armour {n}" if armour else "{damage}, before armour", damage=told, n=armour)


def _sleep_button(context: TasksContext) -> h.Node:
    book, sleeper = context.campaign.book, context.character
    sets_off = any(each.when == "rest" and not each.party for each in (book.triggers if book else ()))
    label = say("{Rest}") if has_own_word("rest") else "Sleep"
    return (sleeper.sheet.needs_sleep or sets_off) and button(label, play(Sleep(sleeper.id)), "bed")
