"""The row of the play screen for a roll that was asked of several: who passed, and who has yet to roll."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.gate.view import View
from tableside.core.rolls.calls import DropCall
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.group_check import GroupChecked
from tableside.game import AnyGame
from tableside.ui import recap
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.icons import icon
from tableside.widgets.words import listed, spaced


def asked_row(view: View, game: AnyGame, current: str) -> h.Node:
    """The GM sees every call that waits, and can roll for each in turn, starting with the character in view."""
    campaign, answers = view.campaign, view.answers
    answered = answers[0].call if answers else 0
    calls = [c for c in campaign.calls if (view.gm or c.number == answered) and rows.find(campaign.party, c.id)]
    is_news = len(answers) > 1 or any(not isinstance(each.facts, GroupChecked) for each in answers)
    is_this_call = all(call.number == answered for call in calls) if calls else len(answers) > 1
    so_far = recap.together(game, answers).sums if is_news and is_this_call else ""
    names = [campaign.character(call.id).name for call in calls]
    waits = say("Waiting for {names}.", names=listed(names)) if calls else ""
    tools: h.Node = None
    if view.gm and calls:
        first = rows.find(calls, current) or calls[0]
        name = campaign.character(first.id).name
        tools = h.span(".tools")[
            button(say("Answer for {name}", name=name), play(Roll(first.id, first.setup, first.number))),
            button(say("Do not wait for {name}", name=name), play(DropCall(first.id, first.number)), "x", look="bare"),
        ]
    return (so_far or waits) and h.div(".awaited.gathered", aria_live="polite")[
        icon("megaphone"), h.p[spaced(so_far, waits)], tools
    ]
