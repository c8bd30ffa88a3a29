"""What a table has to tell its devices, on whichever screen they are."""

from collections.abc import Iterator
from itertools import groupby

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts
from tableside.core.basics.sentences import plural, say
from tableside.features.live.connection import Connection
from tableside.features.live.join_handlers import JoinHandlers
from tableside.game import AnyGame
from tableside.ui.messages import Notice
from tableside.ui.notice import dismiss, notice, update_button
from tableside.ui.wording import report, spaced
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link

_MOST_NAMED = 10
_PARTINGS = {"ended": "The GM has ended the live table.", "removed": "The GM has removed this device from the table."}


def table_notices(connection: Connection, dismissed: set[Notice], playing: bool) -> Iterator[h.Node]:
    presence, opened = connection.presence, connection.campaign
    if presence.too_new and connection.navigation.route.screen != routes.JOIN and "newer table" not in dismissed:
        text = "Someone at the table has a newer version of Tableside. Update, or you cannot hear them."
        may_update = opened.is_saved and not connection.host.environment().update_ready  # which has its own button
        yield notice(text, may_update and update_button(), dismiss("newer table"), urgent=True)
    if presence.gm_is_older and "older table" not in dismissed:
        text = "The GM has an older version of Tableside. Ask them to update. Your moves wait here until then."
        yield notice(text, dismiss("older table"), urgent=True)
    if presence.too_large:
        yield notice("The party is too large to send to the players. Shorten some notes.", urgent=True)
    if (optimistic := opened.optimistic) is None:
        return
    guest, campaign, who = optimistic.guest, optimistic.history.campaign, optimistic.player.character
    runs = groupby(guest.refused, lambda each: each.refusal.sentence)
    reasons = [spaced(_not_taken(opened.game, [each.shown for each in run]), why) for why, run in runs]
    if text := spaced(
        *reasons, _taken_back(opened.game, guest.taken_back, guest.lost_moves), _PARTINGS.get(guest.parting, "")
    ):
        yield notice(text, button("Dismiss", act(JoinHandlers.clear_refused), "x", look="bare"), urgent=True)
    if not playing and who and (rows.find(campaign.calls, who) or any(held.wanted_from(who) for held in campaign.held)):
        yield notice("Your dice are wanted.", link("Go and roll", routes.PLAY, "dices", look="primary"))


def _title(game: AnyGame, facts: Facts) -> str:
    """Some are whole sentences, and here they stand inside another."""
    return report(game, facts).title.removesuffix(".")


def _taken_back(game: AnyGame, moves: tuple[Facts, ...], own: int) -> str:
    if not moves:
        told = plural(
            own,
            "The GM has gone on from an older copy, so one of your moves was taken back.",
            "The GM has gone on from an older copy, so {n} of your moves were taken back.",
        )
        return say(told, n=own) if own else ""
    told = plural(
        len(moves),
        "The GM has gone on from an older copy, so {n} entry was taken back: {moves}.",
        "The GM has gone on from an older copy, so {n} entries were taken back, ending with: {moves}.",
    )
    entries = say(told, n=len(moves), moves="; ".join(report(game, facts).title for facts in moves[-_MOST_NAMED:]))
    # A phone may not have had the entries of its own moves yet.
    yours = plural(own, "That copy lacks your last move.", "That copy lacks your last {n} moves.")
    return spaced(entries, say(yours, n=own) if own else "")


def _not_taken(game: AnyGame, moves: list[Facts | None]) -> str:
    if len(moves) > 1:
        titles = ", ".join(dict.fromkeys(f"“{_title(game, each)}”" for each in moves if each))
        told = (
            "The GM’s game did not take {n} of your moves: {moves}."
            if titles
            else "The GM’s game did not take {n} of your moves."
        )
        return say(told, n=len(moves), moves=titles)
    if moves[0] is None:
        return "The GM’s game did not take one of your moves."
    return say("The GM’s game did not take “{move}”.", move=_title(game, moves[0]))
