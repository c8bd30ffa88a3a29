"""A player's live screen: how the line stands, what still waits, and who else is here."""

import htpy as h

from tableside.core.basics.sentences import plural, say
from tableside.core.live.guest import Guest
from tableside.core.live.optimistic import OptimisticState
from tableside.core.live.presence import Presence
from tableside.core.live.seating import TakeSeat
from tableside.features.live.join_handlers import JoinHandlers
from tableside.features.live.relay_line import relay_line
from tableside.features.live.state import state_line, state_of
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.ui.parts import Pane, card, heading, roster
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link, row


def pane(optimistic: OptimisticState, game: AnyGame, presence: Presence) -> Pane:
    guest, campaign = optimistic.guest, optimistic.history.campaign
    here = {seat.character for seat in optimistic.history.seats if seat.id in presence.seats}
    others = [each for each in campaign.party if each.id in here]
    body = [
        heading("Your seat", campaign.name),
        state_line(state_of(presence, guest)),
        way_back(guest),
        _waiting(optimistic, game),
        bool(others) and card("Who is here", roster(others)),
        row(
            optimistic.player.character
            and button("Play someone else", play(TakeSeat(guest.seat)), "users", look="quiet"),
            link("Show the table large", routes.TV, "tv", look="quiet"),
            bool(guest.invitation)
            and button("Leave the table", act(JoinHandlers.leave_table), "log-out", look="quiet"),
        ),
        relay_line(guest.invitation),
    ]
    look = "" if guest.invitation else "primary"
    send = bool(guest.outbox) and button(
        "Send to the GM", act(JoinHandlers.send_rolls), "send", look=look, note="as a link"
    )
    return Pane("Your seat", body, send and h.div(".go.one")[send])


def way_back(guest: Guest) -> h.Node:
    return bool(guest.left) and card(
        "You have left the table",
        h.p(".hint")["Your seat and any moves that wait are kept."],
        row(button("Go back to the table", act(JoinHandlers.rejoin_table), "radio")),
    )


def _waiting(optimistic: OptimisticState, game: AnyGame) -> h.Node:
    guest = optimistic.guest
    if not (count := len(guest.outbox)):
        return card("Nothing waits", h.p(".hint")["The GM has everything that you have done."])
    titles = [h.li[h.p[wording.report(game, entry.facts).title]] for entry in optimistic.expected if entry.counts]
    by_link = "They stay here until a newer party link says that the GM has them. Sending twice does no harm."
    return card(
        say(plural(count, "Waiting for the GM: {n} move", "Waiting for the GM: {n} moves"), n=count),
        bool(titles) and h.ul(".listing")[titles],
        h.p(".hint")["They go by themselves once you and the GM are connected." if guest.invitation else by_link],
    )
