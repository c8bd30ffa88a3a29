"""In words for the line by Roll: whatever is in a roll that the sheet alone would not have put there."""

from collections.abc import Iterator, Sequence

from tableside.core.basics.sentences import plural, say
from tableside.games.tasks.rules.effects import DOES
from tableside.games.tasks.rules.setup import OF_A_PLAIN_CHECK
from tableside.games.tasks.rules.team import Part
from tableside.games.tasks.screens.context import TasksContext
from tableside.widgets.words import name_of, number, signed


def difficulty(context: TasksContext) -> str:
    setup, settings = context.setup.value, context.campaign.settings
    usual = setup.sheet_terms(context.character.sheet).get("difficulty", settings.middle)
    return (
        ""
        if setup.difficulty is None or setup.difficulty == usual
        else say("difficulty {n}", n=number(setup.difficulty))
    )


def of_team(context: TasksContext, parts: Sequence[Part]) -> Iterator[str]:
    setup, character = context.setup.value, context.character
    team, sheet = setup.rolling, character.sheet
    yield from (f"{perk.name} {signed(perk.modifier)}" for perk in sheet.perks_for(*parts[0].stats) if perk.modifier)
    yield from (f"{each.name} {signed(each.modifier)}" for each in parts[0].conditions)
    yield from (f"{each.name} {signed(each.bonus)}" for each in sheet.standing if each.id in team.lead.standing)
    if team.lead.extra or (setup.is_overridden("extra") and not setup.on_job):
        yield say("extra {bonus}", bonus=signed(team.lead.extra))
    if n := len(team.helpers):
        direct = plural(n, "{n} direct helper: {names}", "{n} direct helpers: {names}")
        indirect = plural(n, "{n} indirect helper: {names}", "{n} indirect helpers: {names}")
        yield say(direct if team.assistance == "direct" else indirect, n=n, names=_rollers(parts[1:]))


def of_attempt(context: TasksContext) -> Iterator[str]:
    setup = context.setup.value
    yield setup.label
    yield from _effect_terms(context)
    if setup.defenders:
        yield say("resisted by {names}", names=_rollers([each.part(context.campaign) for each in setup.defenders]))
    if setup.unaware:
        yield "no other defence" if setup.defenders else "no defence"
    if setup.secret and not context.locked:
        yield "secret"


def _effect_terms(context: TasksContext) -> Iterator[str]:
    setup = context.setup.value
    usual, does = setup.sheet_terms(context.character.sheet) or OF_A_PLAIN_CHECK, DOES[setup.effect]
    changed = {term for term, value in usual.items() if setup.term(term) != value}
    if "cast" in changed and not setup.cast:
        yield "costs no cast"
    if not setup.effect and ("effect" in changed or not setup.defenders):
        yield "pass/fail"
    if setup.effect == "power" and "effect" in changed:
        yield "just power"
    if does and "effect_bonus" in changed:
        bonus = setup.effect_bonus
        yield "the trait’s effect bonus" if bonus is None else say("effect bonus {bonus}", bonus=signed(bonus))
    if does in ("harm", "heal") and ("counter" in changed or ("effect" in changed and setup.counter)):
        yield say("to {counter}", counter=setup.counter) if setup.counter else "to the vital counter"
    if does == "last" and ("modifier" in changed or ("effect" in changed and setup.modifier)):
        yield say("{bonus} while it lasts", bonus=signed(setup.modifier))


def _rollers(parts: Sequence[Part]) -> str:
    return ", ".join(f"{name_of(part.who, '')} {signed(part.bonus)}".strip() for part in parts)
