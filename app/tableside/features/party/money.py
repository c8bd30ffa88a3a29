"""The party's counters, and the forms for gaining and spending."""

from functools import partial

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.characters.counters import Counter
from tableside.core.gate.view import View
from tableside.core.party.money import EditPartyCounters, GainOrSpend, PartyCounters
from tableside.widgets import routes
from tableside.widgets.buttons import link
from tableside.widgets.counters import counter_adjuster, counter_meter, counter_rows, reading, tally_row
from tableside.widgets.fields import number, text
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot


def on_the_party_screen(view: View) -> h.Node:
    if not view.campaign.counters:
        return None

    def step(counter: Counter, points: int) -> GainOrSpend:
        amount = abs(counter.changed_by(points).current - counter.current)
        return GainOrSpend(_doer(view), counter.id, amount, spends=points < 0, shared=True)

    def shown(counter: Counter) -> h.Node:
        if view.at_a_seat and not view.playable:
            return counter_meter(counter)
        return tally_row(counter, "") if counter.is_a_tally else counter_adjuster(counter, partial(step, counter))

    edit = link("Edit", routes.PARTY_COUNTERS, "pencil", look="quiet", name="Edit the party’s counters")
    return h.section(".card.party-counters")[
        h.div(".card-head")[h.h2["The party’s counters"], not view.at_a_seat and edit],
        h.div(".stack")[map(shown, view.campaign.counters)],
    ]


def _doer(view: View) -> str:
    return view.player.character if view.player and view.player.seat else ""


def form_at(route: Route, view: View) -> AnyForm | None:
    if route.screen == routes.PARTY_COUNTERS:
        counters = PartyCounters.of(view.campaign)
        form = Form("The party’s counters", counters, _party_fields, then=routes.PARTY, edit=EditPartyCounters)
        return None if view.at_a_seat else form
    counter_id, _, who = route.argument.partition("/")
    owner = rows.find(view.playable, who)
    held = owner.sheet.counters if owner else () if who else view.campaign.counters
    if (counter := next((each for each in held if str(each.id) == counter_id), None)) is None:
        return None
    spends = route.screen == routes.SPEND
    has = say("{name} has {n}.", name=owner.name if owner else "The party", n=reading(counter))

    def fields(move: Slot[GainOrSpend]) -> h.Node:
        return [
            h.p(".hint")[has],
            number(move.at(lambda m: m.amount), "Amount", 1, limits.COUNT, rule="S8"),
            text(move.at(lambda m: m.reason), "What for" if spends else "Where from", required=False),
        ]

    return Form(
        say("Spend {counter}" if spends else "Gain {counter}", counter=counter.name),
        GainOrSpend(who or _doer(view), counter.id, 1, spends, shared=not who),
        fields,
        "Spend" if spends else "Gain",
        routes.SHEET if who else routes.PARTY,
    )


def _party_fields(party: Slot[PartyCounters]) -> h.Node:
    return [
        h.p(".hint")["These belong to everyone, such as a common purse or rations. They show on Party."],
        counter_rows(party.at(lambda p: p.counters), may_be_vital=False),
    ]
