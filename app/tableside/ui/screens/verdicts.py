"""Rolls that wait for the GM, each with one-tap verdicts."""

import htpy as h

from tableside.core.campaign import AnyCampaign, Waiting
from tableside.core.moves.verdicts import Settle, Withhold
from tableside.core.view import View
from tableside.core.vocabulary import say
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.markup import box
from tableside.widgets.words import dotted


def next_verdict(view: View, game: AnyGame, in_sight: bool) -> h.Node:
    """On the play screen: the roll just made, or else the one whose effect has waited longest.

    It is named, unless it is the last result and that is `in_sight`.
    """
    waiting, last = view.campaign.waiting, view.last_move and view.last_move.id
    pressing = [each for each in waiting if each.id == last] + [each for each in waiting if each.has_consequences]
    if not pressing:
        return None
    others = len({each.id for each in pressing}) - 1
    return _verdict(pressing[0], view.campaign, game, named=pressing[0].id != last or not in_sight, others=others)


def all_verdicts(view: View, game: AnyGame) -> h.Node:
    waiting = view.campaign.waiting
    return (
        bool(waiting)
        and h.section(".card")[
            h.h2["Waiting for you"], [_verdict(each, view.campaign, game, named=True) for each in waiting]
        ]
    )


def _verdict(waiting: Waiting, campaign: AnyCampaign, game: AnyGame, named: bool, others: int = 0) -> h.Node:
    report, roll = wording.report(game, waiting.rolled), waiting.id
    offers: dict[str, Settle | Withhold]
    if waiting.is_judged:
        offers = {"Apply the effect": Settle(roll), "Apply half": Settle(roll, halved=True), "Withhold": Withhold(roll)}
    else:
        offers = {say("Success"): Settle(roll), "Failure": Settle(roll, succeeded=False)}
        offers |= {name: Settle(roll, number=number) for number, name in game.verdicts(campaign.settings)}
    title = dotted(
        f"Waiting: {report.title}: {report.verdict}" if named else "", f"{others} more waiting" if others else ""
    )
    return box(h.div, "verdicts", role="group", aria_label=f"Verdict on {report.title}")(
        title and box(h.p, "hint")(title),
        box(h.div, "strip")([button(label, play(move), look="chip") for label, move in offers.items()]),
    )
