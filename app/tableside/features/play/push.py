"""By the result: the button that pushes a roll, with its price and its chance."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.pushable import CERTAIN
from tableside.core.gate.view import View
from tableside.core.rolls.push import Push
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.following import costs_in_words
from tableside.widgets.markup import box
from tableside.widgets.words import dotted, percent


def push_row(view: View, who: str) -> h.Node:
    campaign = view.campaign
    roll = next((each for each in campaign.pushable if each.actor == who), None)
    if not (roll and campaign.book) or any(held.actor == who for held in campaign.held):
        return None
    rule, chances = campaign.book.push, [percent(each / CERTAIN) for each in roll.chances]
    if roll.outcomes and chances:
        odds = [f"{name} {chance}" for name, chance in zip(roll.outcomes, chances, strict=False)][::-1]
    else:
        odds = [say("{chance} to succeed", chance=chance) for chance in chances]
    push = button(rule.label or "Push", play(Push(who, roll.id)), "dices", look="chip", note=costs_in_words(rule.costs))
    return box(h.div, "verdicts", role="group", aria_label="Second try")(
        box(h.div, "second-try")(push, box(h.span, "hint")(dotted(*odds)))
    )
