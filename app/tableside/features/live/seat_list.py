"""Who is here: the seats, as the GM sees them."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.live.presence import Presence
from tableside.core.live.seating import FreeSeat, PutSeatAway
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table
from tableside.features.live.hosting_handlers import HostingHandlers
from tableside.ui.navigation import Visit
from tableside.ui.parts import card
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link, row
from tableside.widgets.emblems import emblem
from tableside.widgets.icons import icon
from tableside.widgets.words import dotted


def seat_list(table: Table, presence: Presence, visit: Visit) -> h.Node:
    seats = [_seat(table.campaign, seat, presence, visit) for seat in table.seats if seat.is_live]
    return card("Who is here", h.ul(".listing.seats")[seats] if seats else h.p(".hint")["Nobody has joined yet."])


def _seat(campaign: AnyCampaign, seat: Seat, presence: Presence, visit: Visit) -> h.Node:
    character = rows.find(campaign.party, seat.character)
    name = character.name if character else "A screen" if seat.screen else "Someone who is choosing"
    note = dotted(
        "here" if seat.id in presence.seats else "away", "called" * bool(rows.find(campaign.calls, seat.character))
    )
    remove = act(HostingHandlers.remove_seat, seat.id)
    call = link(say("Ask for a roll from {name}", name=name), routes.CALL.of(seat.character), "megaphone", look="bare")
    free, put_away = say("Free the seat of {name}", name=name), say("Put away the seat: {name}", name=name)
    is_left_behind = seat.id not in presence.seats or not (character or seat.screen)
    tools = [
        bool(character) and button("Free the seat", play(FreeSeat(seat.id)), "log-out", look="quiet", name=free),
        is_left_behind and button("Put away", play(PutSeatAway(seat.id)), "archive", look="quiet", name=put_away),
    ]
    return h.li(id=f"seat-{seat.id}", class_=seat.id in presence.seats and "here")[
        emblem(character) if character else icon("tv" if seat.screen else "user"),
        h.p[h.b(dir="auto")[name], " ", h.small[note]],
        button("Tap again to remove", remove, look="danger")
        if visit.tapped_once == seat.id
        else [
            bool(character) and call,
            button(say("Remove from the table: {name}", name=name), remove, "x", look="bare"),
        ],
        any(tools) and row(*tools),
    ]
