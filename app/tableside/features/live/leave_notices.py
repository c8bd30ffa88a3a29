"""Moves that wait for the GM's leave: the question on the GM's screens, and how it stands on the player's."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.errors import TablesideError
from tableside.core.basics.facts import Facts
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.leave import LeaveRequest
from tableside.core.campaign.move import Load
from tableside.core.characters.sheet import Sheet
from tableside.core.gate.late_moves import with_new_names
from tableside.core.gate.leave import Allow, Decline, DismissDeclined, foreseen
from tableside.core.history.history import History, Undo
from tableside.game import AnyGame
from tableside.ui.notice import notice
from tableside.ui.wording import report
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, row
from tableside.widgets.words import spaced


def for_the_gm(game: AnyGame, history: History, load: Load) -> Iterator[h.Node]:
    """One at a time, oldest first, so that they never fill a phone's screen."""
    campaign = history.campaign
    waiting = [each for each in campaign.requests if each.move and rows.find(campaign.party, each.who)]
    if not waiting:
        return
    request, *others = waiting
    request = replace(request, move=request.move and with_new_names(request.move, request.game_version, history))
    name = campaign.character(request.who).name
    text, is_possible = _question(game, campaign, request, load)
    more = say(plural(len(others), "One more request waits.", "{n} more requests wait."), n=len(others))
    allow = button("Allow", play(Allow(request.id)), look="primary", name=say("Allow what {name} asks", name=name))
    decline = button("Decline", play(Decline(request.id)), name=say("Decline what {name} asks", name=name))
    yield notice(spaced(text, more if others else ""), row(is_possible and allow, decline), urgent=True)


def for_a_player(game: AnyGame, campaign: AnyCampaign, who: str, load: Load) -> Iterator[h.Node]:
    """The newest of those that wait, and the newest that was declined."""
    own = [each for each in campaign.requests if each.who == who]
    if declined := [each for each in own if each.declined]:
        text = say("The GM has declined this: “{move}”", move=report(game, declined[-1].facts).line)
        yield notice(text, button("Dismiss", play(DismissDeclined(declined[-1].id)), "x", look="bare"), urgent=True)
    if waiting := [each for each in own if not each.declined]:
        *others, newest = waiting
        move = report(game, _as_now(newest, campaign, load)).line
        text = say("Waiting for the GM to allow this: “{move}”", move=move)
        more = say(plural(len(others), "One more request waits.", "{n} more requests wait."), n=len(others))
        yield notice(spaced(text, more if others else ""), button("Withdraw", play(Undo(newest.id))), urgent=True)


def _as_now(request: LeaveRequest, campaign: AnyCampaign, load: Load) -> Facts:
    """So that the player reads what the GM does."""
    try:
        return foreseen(request.move, campaign, load).facts if request.move else request.facts
    except TablesideError:
        return request.facts


def _question(game: AnyGame, campaign: AnyCampaign, request: LeaveRequest, load: Load) -> tuple[str, bool]:
    """It is worked out afresh, since the sheet may have changed."""
    assert request.move
    character = campaign.character(request.who)
    try:
        result = foreseen(request.move, campaign, load)
    except TablesideError as reason:
        told = "{name} asks for something that no longer works: “{move}” {reason}"
        return say(told, name=character.name, move=report(game, request.facts).line, reason=reason), False
    asks = say("{name} asks for this: “{move}”", name=character.name, move=report(game, result.facts).line)
    return spaced(asks, _points(character.sheet, result.campaign.character(request.who).sheet)), True


def _points(before: Sheet, after: Sheet) -> str:
    old = dict(before.points_left())
    changes = [f"{name} {old[name]} → {now}" for name, now in after.points_left() if old.get(name, now) != now]
    return say("Points left: {changes}.", changes=", ".join(changes)) if changes else ""
