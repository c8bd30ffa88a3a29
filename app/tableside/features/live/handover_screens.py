"""The screens of a transfer between the GM's two devices, and of the copy that stays behind."""

import htpy as h

from tableside.core.basics.errors import DataError
from tableside.core.basics.sentences import plural, say
from tableside.core.live.departure import Departure
from tableside.core.live.presence import Progress
from tableside.core.live.relays import Relays
from tableside.core.live.table import Table
from tableside.features.live.connection import Connection
from tableside.features.live.receiving_handlers import ReceivingHandlers
from tableside.features.live.relay_line import hosts_of, only_here
from tableside.features.live.relay_list import about_community
from tableside.features.live.sending_handlers import Sending, SendingHandlers
from tableside.saves.links import read_ticket
from tableside.ui.host import Host
from tableside.ui.links import link_box
from tableside.ui.notice import notice
from tableside.ui.parts import Pane, bad_link, card, heading
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link, row

_TITLE = "Continue on another device"
_FILE = "The file holds this campaign alone, with its secrets. On the other device, open it under More, Your data."


def offer_button(table: Table) -> h.Node:
    return not table.trial_of and row(button(_TITLE, act(SendingHandlers.offer_campaign), "send", look="quiet"))


def first_device_pane(connection: Connection) -> Pane | None:
    table, sending = connection.campaign.stored, connection.navigation.visit.state(Sending)
    if table.departure and not (sending.mark and table.departure.is_unconfirmed):
        return _left_behind(table, table.departure, connection.host)
    if sending.transfer is None:
        return None
    save = [h.p[_FILE], row(button("Save the file", act(SendingHandlers.send_as_file), "download"))]
    body: h.Node
    if connection.errand.is_waiting:
        body = _state("The link will be here in a moment.")
    elif sending.link:
        progress = connection.presence.transfer or Progress()
        body = [
            _state(_progress(progress, "Waiting for the other device. Keep this screen open.")),
            sending.transfer.is_live and h.p(".hint")["The table is paused. The players’ rolls wait on their phones."],
            not progress.total and [_link(table, sending.link, connection.host), card("Or as a file", save)],
        ]
    elif sending.community:
        take = button("Use the community relay", act(SendingHandlers.offer_through_community), "radio", look="primary")
        about = card("This site has no relay of its own", about_community(sending.community), row(take))
        body = [about, card("Or as a file", save)]
    else:
        body = card("With no relay, it goes as a file", save)
    cancel = h.div(".go.one")[button("Cancel", act(SendingHandlers.withdraw_offer))]
    return Pane(_TITLE, [heading(_TITLE, table.campaign.name), body], cancel)


def _link(table: Table, address: str, host: Host) -> h.Node:
    return card(
        "Open this on your other device",
        h.p(".hint")["It works once, and brings your secrets too. Do not let a player scan it."],
        link_box(address, table.campaign.name, host),
        only_here(address),
    )


def _state(text: str) -> h.Node:
    return h.p(".state", aria_live="polite")[text]


def _progress(progress: Progress, before: str) -> str:
    if progress.is_cut_off:
        return "The relay cannot be reached. Check the signal."
    if progress.total:
        return say("The campaign is on its way: part {n} of {total}.", n=progress.done, total=progress.total)
    return before


def _where_it_went(departure: Departure, host: Host) -> str:
    if departure.is_unconfirmed:
        told = "This campaign was sent to another device on {time}, which has not said that it arrived."
        return say(told, time=host.local_time(departure.at))
    return say(
        "This campaign went to another device, as a file, on {time}."
        if departure.by_file
        else "This campaign went to another device on {time}.",
        time=host.local_time(departure.at),
    )


def _left_behind(table: Table, departure: Departure, host: Host) -> Pane:
    body = [
        heading("On another device", table.campaign.name),
        _state(_where_it_went(departure, host)),
        departure.is_unconfirmed and h.p["If it opened there, play on there. If it did not, all of it is still here."],
        h.p["You can read this copy. To bring the campaign back, tap “Continue on another device” over there."],
        h.p["If you play here as well, the two copies drift apart, and both are kept when it comes back."],
        row(button("Play here anyway", act(SendingHandlers.play_here), look="danger")),
    ]
    return Pane("On another device", body)


def departure_notice(connection: Connection) -> h.Node:
    opened, route = connection.campaign, connection.navigation.route
    departure = opened.stored.departure if opened.exists else None
    if departure is None or route.screen in (routes.LIVE, routes.CONTINUE, routes.JOIN, routes.DATA, routes.CAMPAIGNS):
        return None
    play = not opened.holder and button("Play here anyway", act(SendingHandlers.play_here))
    return notice(_where_it_went(departure, connection.host), play)


def _route_of(relays: Relays) -> str:
    hosts = hosts_of(relays)
    told = plural(
        len(hosts), "It comes sealed, and its relay is {hosts}.", "It comes sealed, and its relays are {hosts}."
    )
    return say(told, hosts=", ".join(hosts))


def second_device_pane(connection: Connection) -> Pane | None:
    if (route := connection.navigation.route).screen != routes.CONTINUE:
        return None
    try:
        ticket = read_ticket(route.argument)
    except DataError as error:
        return bad_link(error)
    errand = connection.errand
    is_under_way = errand.is_waiting or errand.endpoint is not None
    body = [
        heading("Continue here", ticket.name),
        h.p["This brings the whole campaign from your other device: its secrets, its log, its game and its table."],
        h.p(".hint")[_route_of(ticket.relays)],
        is_under_way and _state(_progress(connection.presence.transfer or Progress(), "Asking the other device…")),
    ]
    go = not is_under_way and button("Continue here", act(ReceivingHandlers.continue_here), "check", look="primary")
    return Pane("Continue here", body, h.div(".go.two" if go else ".go.one")[link("Cancel", routes.PLAY), go])
