"""The controls for who takes part in a roll: its lead, its helpers and its defenders."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.games.tasks.rules.checks import Assistance
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.sheet import Stat, TasksSheet
from tableside.games.tasks.rules.team import Roller, Team
from tableside.games.tasks.screens.controls import standing_bonuses
from tableside.widgets.buttons import button, group, row
from tableside.widgets.emblems import badge, emblem
from tableside.widgets.fields import Options, choice, number, pick, select
from tableside.widgets.markup import box, remembered
from tableside.widgets.slots import Address, Slot
from tableside.widgets.words import signed

_MOST_CHIPS = 6
_ASSISTANCE: Options[Assistance] = (("direct", "Direct"), ("indirect", "Indirect"))


class _Role(NamedTuple):
    title: str
    rule: str
    unnamed: str
    add: str


_HELPER = _Role("Helpers", "T14", "Helper {n}", "Add helper: {name}")
_DEFENDER = _Role("Defenders", "T8", "Defender {n}", "Add defender: {name}")


def _like(model: Roller, character: Character[TasksSheet], campaign: TasksCampaign) -> tuple[int, int]:
    """Their trait and skill that have the names of another's, where they have them."""
    other, sheet = rows.find(campaign.characters, model.who), character.sheet

    def namesake(own: tuple[Stat, ...], wanted: Stat | None) -> int:
        return rows.id_called(wanted.name, own) if wanted else 0

    trait = namesake(sheet.traits, rows.find(other.sheet.traits if other else (), model.trait))
    skill = namesake(sheet.skills, rows.find(other.sheet.skills if other else (), model.skill))
    return trait or sheet.traits[0].id, skill


def who_rolled(campaign: TasksCampaign, lead: Slot[Roller]) -> h.Node:
    now = lead.value
    options = (
        (lead.put(Roller(each.id, *_like(now, each, campaign), extra=now.extra)), each.name, each.id == now.who)
        for each in campaign.characters
    )
    return pick("who", "Who rolled", options)


def helpers(campaign: TasksCampaign, team: Slot[Team]) -> h.Node:
    likely_first = campaign.present + campaign.opponents
    return [
        _others(team.at(lambda t: t.helpers), _HELPER, campaign, team.value.lead, likely_first),
        bool(team.value.helpers) and choice(team.at(lambda t: t.assistance), "Kind of help", _ASSISTANCE, "T15"),
    ]


def defenders(campaign: TasksCampaign, slot: Slot[tuple[Roller, ...]], lead: Roller) -> h.Node:
    return _others(slot, _DEFENDER, campaign, lead, campaign.opponents + campaign.present)


def _others(
    slot: Slot[tuple[Roller, ...]],
    role: _Role,
    campaign: TasksCampaign,
    lead: Roller,
    candidates: Sequence[Character[TasksSheet]],
) -> h.Node:
    """Each is a character of the campaign, or just a bonus."""
    taken = {lead.who, *(roller.who for roller in slot.value)}
    free = [character for character in candidates if character.id not in taken]
    place, next_seat = slot.next_row, slot.unused("seat")

    def newcomer(character: Character[TasksSheet], seat: int = next_seat) -> Roller:
        if role is _DEFENDER:
            return Roller(character.id, seat=seat)
        return Roller(character.id, *_like(lead, character, campaign), seat=seat)

    def offer_character(each: Character[TasksSheet]) -> h.Node:
        return _offer(place, newcomer(each), each.name, say(role.add, name=each.name), badge(each.look, each.id))

    def seated(index: int, roller: Slot[Roller]) -> h.Node:
        character = rows.find(campaign.characters, roller.value.who)
        name = character.name if character else say(role.unnamed, n=index + 1)
        heading: h.Node = h.b(".name")[emblem(character) if character else None, " ", name]
        if character and len(free) >= _MOST_CHIPS:
            swaps = (h.option(value=roller.put(newcomer(other, roller.value.seat)))[other.name] for other in free)
            heading = h.select(".name", data_pick=True, aria_label="Who")[
                h.option(value="", selected=True)[name], swaps
            ]
        bonus = number(roller.at(lambda r: r.extra), "Extra bonus" if character else "Bonus", signed=True)
        return box(h.div, "form-row", role="group", aria_label=name)(
            box(h.div, "fields")(heading, character and _stats(character.sheet, roller, role is _DEFENDER), bonus),
            button(say("Remove {name}", name=name), slot.remove(index), "x", look="bare"),
        )

    offers = row(
        [offer_character(each) for each in free[:_MOST_CHIPS]],
        _offer(place, Roller(seat=next_seat), "Just a bonus", say(role.add, name="just a bonus")),
        len(free) > _MOST_CHIPS and _offer(place, newcomer(free[_MOST_CHIPS]), "Someone else"),
    )
    absent = [(place.put(newcomer(each)), each.name, False) for each in campaign.absent if each.id not in taken]
    from_afar = bool(absent) and pick(f"absent-{role.rule}", "Away or retired", absent)
    return group(
        role.title, [[seated(*each) for each in enumerate(slot.rows())], offers, from_afar], role.rule, "stack"
    )


@remembered
def _offer(
    place: Address[Roller], roller: Roller, label: str, name: str | None = None, mark: Markup | None = None
) -> h.Node:
    return button(label, place.put(roller), None if mark else "plus", look="chip", name=name, lead=mark)


def _stats(sheet: TasksSheet, roller: Slot[Roller], defends: bool) -> h.Node:
    def options(stats: tuple[Stat, ...]) -> Options[int]:
        return tuple((stat.id, f"{stat.name} {signed(stat.bonus)}") for stat in stats)

    skills = ((0, "No skill"), *options(sheet.skills))
    traits = {0: "Usual defence"} if defends else {}
    return [
        select(roller.at(lambda r: r.trait), "Trait", tuple((traits | dict(options(sheet.traits))).items())),
        bool(sheet.skills and roller.value.trait) and select(roller.at(lambda r: r.skill), "Skill", skills),
        standing_bonuses(sheet, roller),
    ]
