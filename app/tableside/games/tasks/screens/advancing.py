"""Spending experience on a trait or a skill."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.sheet import Stat, TasksSheet
from tableside.games.tasks.rules.upkeep import RaiseScore
from tableside.widgets import routes
from tableside.widgets.buttons import chip, group, link
from tableside.widgets.experience import to_spend
from tableside.widgets.fields import number
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.slots import Slot, put


def on_the_sheet(campaign: TasksCampaign, character: Character[TasksSheet]) -> h.Node:
    if (price := campaign.settings.experience) is None or character.opponent:
        return None
    advance = character.sheet.experience >= price and link("Advance", routes.ADVANCE.of(character.id), "sparkles")
    return to_spend(character, "S13", advance)


def advance_form(campaign: TasksCampaign, character: Character[TasksSheet]) -> AnyForm | None:
    sheet, price = character.sheet, campaign.settings.experience or 0

    def fields(move: Slot[RaiseScore]) -> h.Node:
        stat, of_a_skill, by = move.at(lambda m: m.stat), move.at(lambda m: m.of_a_skill), move.at(lambda m: m.by)
        chosen = rows.find(sheet.skills if of_a_skill.value else sheet.traits, stat.value)

        def option(each: Stat, is_a_skill: bool) -> h.Node:
            pick = put(stat.address.to(each.id), of_a_skill.address.to(is_a_skill))
            return chip(each.name, pick, each is chosen, str(each.score))

        hint = "Raising {stat} to {score} costs {cost} of {earned} experience."
        terms = {"cost": price * by.value, "earned": sheet.experience}
        return [
            group("Trait", [option(each, False) for each in sheet.traits]),
            bool(sheet.skills) and group("Skill", [option(each, True) for each in sheet.skills]),
            number(by, "Points", 1, rule="S13"),
            chosen is not None and h.p(".hint")[say(hint, stat=chosen.name, score=chosen.score + by.value, **terms)],
        ]

    title, first = say("Advance {name}", name=character.name), RaiseScore(character.id, sheet.traits[0].id)
    return Form(title, first, fields, "Raise the score", routes.SHEET) if price else None
