"""The GM's live screen: going live, the invitation, and who is here."""

import re

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.live.guest import Invitation
from tableside.core.live.presence import Presence
from tableside.core.live.seating import TakeSeat
from tableside.core.live.seats import Hosting, Seat
from tableside.core.live.table import Table
from tableside.features.live.connection import Start
from tableside.features.live.hosting_handlers import THIS_DEVICE, HostingHandlers
from tableside.features.live.state import NOT_LOADED, state_line, state_of
from tableside.saves.links import write_invitation
from tableside.ui.host import Host
from tableside.ui.links import INVITATION, link_box
from tableside.ui.navigation import Visit
from tableside.ui.parts import Pane, card, heading
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act, act_on_text, play
from tableside.widgets.buttons import button, link, row
from tableside.widgets.emblems import emblem
from tableside.widgets.icons import icon
from tableside.widgets.words import dotted

_ENDING = (
    "The players have not been told yet that the table has ended. They will be once this is saved and the relay can be "
    "reached, with this campaign open."
)


def before_going_live(table: Table, start: Start) -> Pane:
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
        bool(table.hosting and table.hosting.is_ending) and h.p(".problem", role="alert")[_ENDING],
        needed if start.lacks_relay else h.p[pitch],
        _other_relay(table.hosting, start.lacks_relay),
        card(
            "With no relay",
            h.p["Send the party. Each player picks their character, and sends you their rolls as a link or a QR code."],
            row(button("Send the party", act(ShareHandlers.share, ""), "share-2")),
        ),
        row(link("Show the table on a TV", routes.TV, "tv", look="quiet")),
    ]
    starting = start.relay is not None
    go = button("Starting…" if starting else "Go live", act(HostingHandlers.go_live), "radio", look="primary")
    return Pane("Live table", body, h.div(".go.one")[go])


def _other_relay(hosting: Hosting | None, needed: bool) -> h.Node:
    typed = hosting.relay if hosting and "://" in hosting.relay else None
    fields = h.div(".stack")[
        h.div(".field")[
            h.label(".label", for_="relay")["Relay address"],
            h.input("#relay", type="text", inputmode="url", autocapitalize="off", value=typed, data_unmanaged=True),
        ],
        h.p(".hint")["It starts with wss://. The relay can read nothing, but your players can see its address."],
        row(
            h.button(
                ".button", type="button", data_tap=act_on_text(HostingHandlers.go_live_through), data_with="relay"
            )["Use this relay"]
        ),
    ]
    if needed:
        return fields
    return h.details(".fold")[h.summary[icon("radio"), h.span["Use another relay"], icon("chevron-right")], fields]


def pane(table: Table, hosting: Hosting, presence: Presence, visit: Visit, host: Host) -> Pane:
    campaign = table.campaign
    seats = [_seat(campaign, seat, presence, visit) for seat in table.seats if seat.is_live]
    ending = "Tap again to end it" if visit.tapped_once == "table" else "End the table"
    body = [
        heading("Live table", campaign.name),
        state_line(state_of(presence, None)),
        _other_relay(hosting, needed=True)  # the invitation would hand out the address that fails
        if presence.fault
        else card("Invite your players", _invitation(campaign.name, hosting, host)),
        card("Who is here", h.ul(".listing.seats")[seats] if seats else h.p(".hint")["Nobody has joined yet."]),
        row(link("Show the table on a TV", routes.TV, "tv", look="quiet")),
        row(
            button("Stop for tonight", act(HostingHandlers.stop_for_tonight), "moon", note="The invitation stays"),
            button(ending, act(HostingHandlers.end_table), "x", look="danger", note="It stops working"),
        ),
    ]
    call = bool(campaign.party) and link("Call for a roll", routes.CALL, "megaphone", look="primary")
    return Pane("Live table", body, call and h.div(".go.one")[call])


def _invitation(name: str, hosting: Hosting, host: Host) -> h.Node:
    if (state := host.load("live")) != "ready":
        return h.p(".hint")["The invitation will be here in a moment." if state == "coming" else NOT_LOADED]
    invitation = Invitation(hosting.relay, hosting.key, host.network().cipher.public_key(hosting.secret))
    only_here = re.split(r"(?::\d+)?/", hosting.address)[2] in THIS_DEVICE
    return [
        link_box(write_invitation(invitation, hosting.address), name, host, wording=INVITATION),
        only_here
        and h.p(".hint")["This address works only on this computer. For phones, run “tableside serve --lan”."],
    ]


def _seat(campaign: AnyCampaign, seat: Seat, presence: Presence, visit: Visit) -> h.Node:
    character = rows.find(campaign.party, seat.character)
    name = character.name if character else "A screen" if seat.screen else "Someone who is choosing"
    note = dotted(
        "here" if seat.id in presence.seats else "away", "called" * bool(rows.find(campaign.calls, seat.character))
    )
    remove = act(HostingHandlers.remove_seat, seat.id)
    tools = [
        link(say("Call for a roll from {name}", name=name), routes.CALL.of(seat.character), "megaphone", look="bare"),
        button(say("Free the seat of {name}", name=name), play(TakeSeat(seat.id)), "log-out", look="bare"),
    ]
    return h.li(id=f"seat-{seat.id}", class_=seat.id in presence.seats and "here")[
        emblem(character) if character else icon("tv" if seat.screen else "user"),
        h.p[h.b(dir="auto")[name], " ", h.small[note]],
        button("Tap again to remove", remove, look="danger")
        if visit.tapped_once == seat.id
        else [
            bool(character) and tools,
            button(say("Remove from the table: {name}", name=name), remove, "x", look="bare"),
        ],
    ]
