"""The forms for what needs no roll: harm or healing, a condition, and time that passes."""

from functools import partial

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.rulebook.parts import StockCondition
from tableside.core.story.time import PassTime
from tableside.game import AnyGame
from tableside.saves.game_files import book_of
from tableside.widgets import routes
from tableside.widgets.buttons import chip, group, link, row
from tableside.widgets.effects import TIME_UNITS
from tableside.widgets.fields import choice, number, select, text
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot, put

_MOST_OFFERED = 8


def form_at(game: AnyGame, route: Route, view: View) -> AnyForm | None:
    who, _, back = route.argument.partition("/")
    if (character := rows.find(view.playable, who)) is None:
        return None
    then = routes.SHEET if back == routes.SHEET.path else routes.PARTY
    if route.screen == routes.CONDITION:
        fields = partial(_condition_fields, view.campaign, character)
        return Form(
            say("A condition for {name}", name=character.name), AddCondition(who, ""), fields, "Add the condition", then
        )
    move = Affect(who, 1, counter=next(iter(character.sheet.harmable()), ""))
    harm_fields = partial(_harm_fields, game, character, routes.CONDITION.of(route.argument))
    return Form(say("Harm or heal {name}", name=character.name), move, harm_fields, "Apply", then)


def _harm_fields(game: AnyGame, character: AnyCharacter, to_condition: Route, move: Slot[Affect]) -> h.Node:
    names = tuple((name, name) for name in character.sheet.harmable())
    return [
        h.div(".gauges")[game.glance(character.sheet)],
        choice(move.at(lambda m: m.heals), "Change", ((False, "Harm"), (True, "Heal")), "S2"),
        number(move.at(lambda m: m.amount), "Amount", 1, limits.AMOUNT),
        len(names) > 1 and choice(move.at(lambda m: m.counter), "What it changes", names),
        row(link("Add a condition instead", to_condition, "plus", look="quiet")),
    ]


def _condition_fields(campaign: AnyCampaign, character: AnyCharacter, move: Slot[AddCondition]) -> h.Node:
    name, modifier = move.at(lambda m: m.name), move.at(lambda m: m.modifier)
    lasts, unit = move.at(lambda m: m.lasts), move.at(lambda m: m.unit)
    stock = {each.name: each for each in book_of(campaign).conditions}
    in_play = {each.name: each for anyone in campaign.characters for each in anyone.conditions}
    others = [
        StockCondition(called, modifier=each.modifier, limited_to=each.limited_to)
        for called, each in in_play.items()
        if called not in stock
    ]
    limit = move.at(lambda m: m.limited_to)
    uses = dict.fromkeys((*(each.name for listed in character.sheet.rollable() for each in listed), limit.value))

    def offer(each: StockCondition) -> h.Node:
        terms = (
            modifier.address.to(each.modifier),
            limit.address.to(each.limited_to),
            *((lasts.address.to(each.lasts), unit.address.to(each.unit)) if campaign.book else ()),
        )
        return chip(each.name, put(name.address.to(each.name), *terms), each.name == name.value)

    offers = list(map(offer, (*others[:_MOST_OFFERED], *stock.values())))
    return [
        text(name, "Condition"),
        bool(offers) and group("Or pick one", offers),
        name.value in stock and stock[name.value].text and h.p(".hint", dir="auto")[stock[name.value].text],
        number(modifier, "Modifier", -99, 99, rule="S4", signed=True),
        select(limit, "Applies to", (("", "Every roll"), *((use, use) for use in uses if use))),
        number(lasts, "Lasts", 1, rule="S5", blank="No limit"),
        choice(unit, "Counted in", TIME_UNITS),
    ]


def _time_fields(move: Slot[PassTime]) -> h.Node:
    units = tuple((unit, name) for unit, name in TIME_UNITS if unit != "rounds")
    return [
        number(move.at(lambda m: m.amount), "How long", 1, rule="S5"),
        choice(move.at(lambda m: m.unit), "Counted in", units),
        h.p(".hint")["This also ends every condition that is counted in rounds."],
    ]


PASS_TIME = Form("Pass time", PassTime(1), _time_fields, "Pass the time", routes.PARTY)
