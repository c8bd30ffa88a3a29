"""The GM's live screen: going live, the invitation, and who is here."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.live.guest import Invitation
from tableside.core.live.presence import Presence
from tableside.core.live.seats import Hosting
from tableside.core.live.table import Table
from tableside.features.live.connection import Start
from tableside.features.live.handover_screens import offer_button
from tableside.features.live.hosting_handlers import HostingHandlers
from tableside.features.live.relay_line import host_of, only_here
from tableside.features.live.relay_list import about_community, address_field, relay_list
from tableside.features.live.seat_list import seat_list
from tableside.features.live.state import NOT_LOADED, state_line, state_of
from tableside.saves.links import write_invitation
from tableside.ui.host import Host
from tableside.ui.links import INVITATION, link_box
from tableside.ui.navigation import Visit
from tableside.ui.parts import Pane, card, heading
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act, act_on_text
from tableside.widgets.buttons import button, fold, link, row

_ENDING = (
    "The players have not been told yet that the table has ended. They will be once this is saved and the relay can be "
    "reached, with this campaign open."
)
_PARTLY_ENDED = (
    "The table has ended, but the word has not reached every relay, so the invitation may still open through "
    "{relays}. Tableside keeps trying while this campaign is open."
)


def before_going_live(table: Table, start: Start, untold: tuple[str, ...]) -> Pane:
    pitch = (
        "The invitation that your players have still works."
        if table.hosting and not table.hosting.is_ending
        else "Players open an invitation on their own phones, with no account. Every roll shows on every screen, "
        "and your secrets stay on this device."
    )
    needed = h.p(".problem", role="alert")[
        "A live table needs a relay, and this site has none. Run “tableside serve --lan” on a laptop, or type the "
        "address of an MQTT broker below. You can also play by links."
    ]
    body = [
        heading("Live table", table.campaign.name),
        bool(table.hosting and table.hosting.is_ending) and _ending(untold),
        card("This site has no relay of its own", about_community(start.offer))
        if start.offer
        else needed
        if start.lacks_relay
        else h.p[pitch],
        _other_relay(table.hosting, start.lacks_relay and not start.offer),
        card(
            "With no relay",
            h.p["Send the party. Each player picks their character, and sends you their rolls as a link or a QR code."],
            row(button("Send the party", act(ShareHandlers.share, ""), "share-2")),
        ),
        offer_button(table),
        row(link("Show the table on a TV", routes.TV, "tv", look="quiet")),
    ]
    label, action = (
        ("Use the community relay", act(HostingHandlers.go_live_through_community))
        if start.offer
        else ("Go live", act(HostingHandlers.go_live))
    )
    go = button(label if start.relay is None else "Starting…", action, "radio", look="primary")
    return Pane("Live table", body, h.div(".go.one")[go])


def _ending(untold: tuple[str, ...]) -> h.Node:
    if not untold:
        return h.p(".problem", role="alert")[_ENDING]
    return [
        h.p(".problem", role="alert")[say(_PARTLY_ENDED, relays=", ".join(map(host_of, untold)))],
        row(button("Stop trying", act(HostingHandlers.forget_the_ended_table), "x")),
    ]


def _other_relay(hosting: Hosting | None, needed: bool) -> h.Node:
    known = hosting.relays.addresses if hosting else ()
    fields = [
        address_field(
            "Use this relay", act_on_text(HostingHandlers.go_live_through), typed=known[0] if len(known) == 1 else ""
        ),
        len(known) > 1
        and h.p(".hint")["It takes the place of all the table’s relays. To change just one, go live first."],
    ]
    return fields if needed else fold("Use another relay", "radio", fields)


def pane(table: Table, hosting: Hosting, presence: Presence, visit: Visit, host: Host) -> Pane:
    campaign = table.campaign
    relays = relay_list(hosting, presence, visit, host)
    ending = "Tap again to end it" if visit.tapped_once == "table" else "End the table"
    body = [
        heading("Live table", campaign.name),
        state_line(state_of(presence, None)),
        relays  # the invitation would hand out the address that fails
        if presence.fault
        else card("Invite your players", _invitation(campaign.name, hosting, host)),
        seat_list(table, presence, visit),
        not presence.fault and relays,
        offer_button(table),
        row(link("Show the table on a TV", routes.TV, "tv", look="quiet")),
        row(
            button("Stop for tonight", act(HostingHandlers.stop_for_tonight), "moon", note="The invitation stays"),
            button(ending, act(HostingHandlers.end_table), "x", look="danger", note="It stops working"),
        ),
    ]
    call = bool(campaign.party) and link("Ask for a roll", routes.CALL, "megaphone", look="primary")
    return Pane("Live table", body, call and h.div(".go.one")[call])


def _invitation(name: str, hosting: Hosting, host: Host) -> h.Node:
    if (state := host.load("live")) != "ready":
        return h.p(".hint")["The invitation will be here in a moment." if state == "coming" else NOT_LOADED]
    invitation = Invitation(hosting.relays, hosting.key, host.network().cipher.public_key(hosting.secret))
    return [
        link_box(write_invitation(invitation, hosting.address), name, host, wording=INVITATION),
        only_here(hosting.address),
    ]
