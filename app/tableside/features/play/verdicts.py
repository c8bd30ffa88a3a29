"""Rolls that wait: each with one-tap verdicts for the GM, or with those whom its effect can go to."""

from dataclasses import replace

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.unfinished import Waiting
from tableside.core.gate.view import View
from tableside.core.harm.by_hand import CounterChanged
from tableside.core.rolls.roll import RollMove
from tableside.core.rolls.settling import ApplyEffect, Settle, Withhold
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.counters import effect_buttons
from tableside.widgets.following import text_and_consequences
from tableside.widgets.markup import box
from tableside.widgets.words import dotted

_MOST_TARGETS = 8


def _for_the_gm(view: View) -> list[Waiting]:
    return [each for each in view.campaign.waiting if each.need != "target"]


def effect_targets(view: View) -> h.Node:
    """One tap for each counter that the last roll could change. In a crowd, the rest have theirs on the sheet."""
    campaign, last = view.campaign, view.last_move
    waiting = next((each for each in campaign.waiting if each.offered), None)
    if not waiting or not last:
        return None
    if last.id != waiting.id and not (isinstance(last.facts, CounterChanged) and last.facts.cause != "by_hand"):
        return None
    harms = waiting.offered[0].does == "harm"
    likely_first = campaign.opponents + campaign.present if harms else campaign.present + campaign.opponents
    reached = (c for c in likely_first if c.sheet.gauges and waiting.offered_to(c.id))
    targets = [c for c in reached if view.allows(ApplyEffect(waiting.id, c.id, 0))][:_MOST_TARGETS]
    if not targets or (harms and [c.id for c in targets] == [last.actor] and not view.gm):
        return None  # at a seat, that would offer a player only their own blow
    return box(h.div, "strip", role="group", aria_label="Apply the effect")(
        box(h.span, "label")("Apply to"), [effect_buttons(target, waiting) for target in targets]
    )


def next_verdict(view: View, game: AnyGame, in_sight: bool) -> h.Node:
    """On the play screen: the roll just made, or else the one whose effect has waited longest.

    It is named, unless it is the last result and that is `in_sight`.
    """
    waiting, last = _for_the_gm(view), view.last_move and view.last_move.id
    pressing = [each for each in waiting if each.id == last] + [each for each in waiting if not each.lapses]
    if not pressing:
        return None
    others = len({(each.id, each.actor) for each in pressing}) - 1
    return _verdict(pressing[0], view.campaign, game, named=pressing[0].id != last or not in_sight, others=others)


def all_verdicts(view: View, game: AnyGame) -> h.Node:
    waiting = _for_the_gm(view)
    return (
        bool(waiting)
        and h.section(".card")[
            h.h2["Waiting for you"], [_verdict(each, view.campaign, game, named=True) for each in waiting]
        ]
    )


def _outcome(waiting: Waiting, campaign: AnyCampaign) -> h.Node:
    """What letting a secret roll out would bring."""
    band = waiting.move.band(waiting.measure, campaign) if isinstance(waiting.move, RollMove) else None
    if band is None:
        return None
    return box(h.p, "hint", dir="auto")(box(h.b)(f"{band.name}."), " ", text_and_consequences(band.text, band.then))


def _verdict(waiting: Waiting, campaign: AnyCampaign, game: AnyGame, named: bool, others: int = 0) -> h.Node:
    assert waiting.facts
    report, roll = wording.report(game, waiting.facts), waiting.id
    offers: dict[str, Settle | Withhold]
    if waiting.need == "release":
        offers = {"Apply the effect": Settle(roll), "Apply half": Settle(roll, halved=True), "Withhold": Withhold(roll)}
    else:
        offers = {say("{Success}"): Settle(roll), "Failure": Settle(roll, succeeded=False)}
        offers |= {name: Settle(roll, number=number) for number, name in game.verdicts(campaign.settings)}
    if sum(each.id == roll for each in campaign.waiting) > 1:
        offers, named = {label: replace(move, member=waiting.actor) for label, move in offers.items()}, True
    title = dotted(
        say("Waiting: {roll}", roll=report.headline) if named else "",
        say("{n} more waiting", n=others) if others else "",
    )
    return box(h.div, "verdicts", role="group", aria_label=say("Verdict on {title}", title=report.title))(
        title and box(h.p, "hint")(title),
        _outcome(waiting, campaign),
        box(h.div, "strip")([button(label, play(move), look="chip") for label, move in offers.items()]),
    )
