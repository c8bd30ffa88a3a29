"""Beside Roll, in a designer's game: what the action costs, and the chance of each outcome."""

import htpy as h

from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.following.costs import pay
from tableside.game import RollPanel
from tableside.widgets.following import further_costs, outcome_chances
from tableside.widgets.markup import box
from tableside.widgets.meters import meter


def price(campaign: AnyCampaign, who: str, action: str) -> tuple[str, str]:
    """What it costs beside its effort or cast, and why that cannot be paid, if it cannot."""
    if not (costs := campaign.book.costs_of(action) if campaign.book else ()):
        return "", ""
    try:
        pay(campaign, who, costs)
    except RuleError as reason:
        return "", str(reason)
    return further_costs(costs), ""


def chances(campaign: AnyCampaign, panel: RollPanel) -> h.Node:
    bands = campaign.book.outcomes_of(panel.action) if campaign.book else ()
    if not (bands and panel.at_least):
        return None
    each = ([box(h.span)(name, " ", box(h.b)(chance)), " "] for name, chance in outcome_chances(bands, panel.at_least))
    return box(h.p, "outcomes", role="group", aria_label="Outcomes")(*each)


def shared_meters(campaign: AnyCampaign) -> h.Node:
    """The party's own, such as Heat, in a game whose rolls or triggers can move them."""
    book, gauges = campaign.book, [each for each in campaign.counters if each.maximum]
    if not (gauges and book and (book.triggers or book.outcomes or any(a.outcomes or a.costs for a in book.actions))):
        return None
    # Here the role is kept for the character's own, so that a screen reader does not mix the two.
    return box(h.div, "shared-meters")(*(meter(each.name, each.current, each.maximum, role=None) for each in gauges))
