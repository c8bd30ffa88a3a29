"""What a table has to tell its devices, on whichever screen they are."""

from collections.abc import Iterator
from itertools import groupby, islice

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts
from tableside.core.basics.sentences import plural, say
from tableside.core.live.guest import Refused
from tableside.core.live.presence import Presence
from tableside.core.live.seating import DeclineSeat, GrantSeat
from tableside.core.live.table import Table
from tableside.features.live import leave_notices
from tableside.features.live.connection import Connection
from tableside.features.live.handover_screens import departure_notice
from tableside.features.live.join_handlers import JoinHandlers
from tableside.game import AnyGame
from tableside.ui.messages import Notice
from tableside.ui.notice import dismiss, notice, update_button
from tableside.ui.wording import report
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link, row
from tableside.widgets.words import spaced

_MOST_NAMED = 10
_MOST_REQUESTS = 2  # on the screen at once
_LOST_A_CHANGE = "The GM has gone on from an older copy, so a change of theirs, such as an Undo, was taken back."
_PARTINGS = {
    "ended": "The GM has ended the live table.",
    "removed": "The GM has removed this device from the table.",
    "outdated": "The invitation has changed while this device was away. Ask the GM for the new one.",
}
_SEAT_NEWS = {
    "declined": "The GM has declined your request to play {name}.",
    "freed": "The GM has freed your seat, so you no longer play {name}.",
    "taken": "{name} is now played on another device.",
}


def table_notices(connection: Connection, dismissed: set[Notice], playing: bool) -> Iterator[h.Node]:
    presence, opened = connection.presence, connection.campaign
    if left_behind := departure_notice(connection):
        yield left_behind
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
        if connection.is_wanted and not opened.holder and connection.navigation.route != routes.TV:
            yield from islice(_requests(opened.stored, presence), _MOST_REQUESTS)
        if opened.exists and not opened.holder and connection.navigation.route != routes.TV:
            yield from leave_notices.for_the_gm(opened.game, opened.stored, opened.codec.load)
        return
    guest, campaign, who = optimistic.guest, optimistic.history.campaign, optimistic.player.character
    news = guest.unread_news(optimistic.history.seat(guest.seat))
    if news and news.outcome in _SEAT_NEWS and (about := rows.find(campaign.party, news.character)):
        read = button("Dismiss", act(JoinHandlers.read_seat_news), "x", look="bare")
        yield notice(say(_SEAT_NEWS[news.outcome], name=about.name), read, urgent=True)
    runs = groupby(guest.refused, lambda each: each.refusal.sentence)
    reasons = [spaced(_not_taken(opened.game, [*run]), why) for why, run in runs]
    taken_back = _taken_back(opened.game, guest.taken_back, guest.lost_moves) or _LOST_A_CHANGE * guest.lost_a_change
    if text := spaced(*reasons, taken_back, _PARTINGS.get(guest.parting, "")):
        yield notice(text, button("Dismiss", act(JoinHandlers.clear_refused), "x", look="bare"), urgent=True)
    yield from leave_notices.for_a_player(opened.game, campaign, who, opened.codec.load)
    if not playing and who and (rows.find(campaign.calls, who) or any(held.wanted_from(who) for held in campaign.held)):
        yield notice("Your dice are wanted.", link("Go and roll", routes.PLAY, "dices", look="primary"))


def _requests(table: Table, presence: Presence) -> Iterator[h.Node]:
    for seat in table.seats:
        if not (character := rows.find(table.campaign.party, seat.asks_for)):
            continue
        who, name, earlier = character.id, character.name, table.seat_playing(character.id)
        is_in_use = earlier is not None and earlier.id in presence.seats
        text = (
            "Another device asks to play {name}, whose player is connected."
            if is_in_use
            else "Another device asks to play {name}."
        )
        grant, decline = play(GrantSeat(seat.id, who, not is_in_use)), play(DeclineSeat(seat.id, who))
        answers = row(
            button("Grant", grant, look="primary", name=say("Grant the request for {name}", name=name)),
            button("Decline", decline, name=say("Decline the request for {name}", name=name)),
        )
        yield notice(say(text, name=name), answers, urgent=True)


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


def _named(game: AnyGame, move: Refused) -> str:
    if move.shown is None:
        return "your Undo" if move.is_an_undo else ""
    return say("your Undo of “{move}”" if move.is_an_undo else "“{move}”", move=_title(game, move.shown))


def _not_taken(game: AnyGame, moves: list[Refused]) -> str:
    titles = ", ".join(dict.fromkeys(filter(None, (_named(game, each) for each in moves))))
    if len(moves) > 1:
        told = (
            "The GM’s game did not take {n} of your moves: {moves}."
            if titles
            else "The GM’s game did not take {n} of your moves."
        )
        return say(told, n=len(moves), moves=titles)
    if not titles:
        return "The GM’s game did not take one of your moves."
    return say("The GM’s game did not take {move}.", move=titles)
