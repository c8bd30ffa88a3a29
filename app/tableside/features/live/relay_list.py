"""A table's relays, as the GM sees and changes them, and what the community relay is."""

import re

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.live.presence import Fault, Presence
from tableside.core.live.relays import MOST_RELAYS, read_relay
from tableside.core.live.seats import Hosting
from tableside.features.live.relay_list_handlers import RelayChoices, RelayListHandlers
from tableside.features.live.site_relays import Community
from tableside.ui.host import Host
from tableside.ui.navigation import Visit
from tableside.ui.parts import card
from tableside.widgets.actions import Action, act, act_on_text
from tableside.widgets.buttons import button, fold, row

_LINES = {"up": "Connected.", "dialling": "Connecting…", "down": "Cannot be reached."}
_REFUSALS: dict[Fault, str] = {
    "address": "This browser will not open its address.",
    "password": "It refuses the name or password.",
    "subscription": "It does not let this device listen.",
}
_DROPPED = "Dropped, but used until every seated phone has heard."
_ABOUT = (
    "The table plays on while any one relay works. Seated players follow a change by themselves, and a relay that you "
    "drop is still used until every seated phone has heard. If no relay that a phone knows works, its player opens "
    "the invitation as it is now, and keeps their seat."
)


def about_community(community: Community) -> h.Node:
    who = "The community relay, {host}, passes messages between your phones. It is run by {who}, and open to anyone."
    return [
        h.p[say(who, host=read_relay(community.address).host, who=community.run_by)],
        h.p["It promises nothing: it may be slow, or stop in the middle of an evening."],
        h.p["It sees each device’s network address, and the size and time of each message, but no name or roll."],
    ]


def address_field(label: str, action: Action, *others: h.Node, typed: str = "", name: str = "relay") -> h.Node:
    """The page leaves what is typed alone, until the field has another `name`."""
    shown = typed if "://" in typed and _without_secrets(typed) == typed else None
    return h.div(".stack")[
        h.div(".field")[
            h.label(".label", for_=name)["Relay address"],
            h.input(id=name, type="text", inputmode="url", autocapitalize="off", value=shown, data_unmanaged=True),
        ],
        h.p(".hint")["It starts with wss://. The relay can read nothing, but your players can see its address."],
        row(h.button(".button", type="button", data_tap=action, data_with=name)[label], *others),
    ]


def relay_list(hosting: Hosting, presence: Presence, visit: Visit, host: Host) -> h.Node:
    """Folded away, unless every relay refuses."""
    addresses, choices = hosting.relays.addresses, visit.state(RelayChoices)
    choices.read_site(host)
    rows = [
        _relay(each, _state(each, presence), _tools(addresses, place, visit)) for place, each in enumerate(addresses)
    ]
    dropped = [_relay(each, [_state(each, presence), " ", _DROPPED], None) for each in hosting.former_relays]
    body = [h.ul(".listing.relays")[rows, dropped], _another(hosting, choices), h.p(".hint")[_ABOUT]]
    if presence.fault:
        return card("Relays", body)
    up = sum(each.line == "up" and each.address in addresses for each in presence.relays)
    title = say("Relays: {up} of {n} connected", up=up, n=len(addresses))
    return fold(title, "radio", h.div(".stack")[body], id="relays")


def _without_secrets(address: str) -> str:
    """Some brokers take their password after a question mark."""
    return re.sub(r"\?.+", "?…", re.sub(r"(?<=://)[^/?@]*@", "", address))


def _name(address: str) -> str:
    return _without_secrets(address) if "://" in address else "This site’s relay"


def _state(address: str, presence: Presence) -> str:
    state = next((each for each in presence.relays if each.address == address), None)
    return _REFUSALS.get(state.fault, _LINES[state.line]) if state else "Not connected."


def _relay(address: str, state: h.Node, tools: h.Node) -> h.Node:
    return h.li[h.p[h.b[_name(address)], " ", h.small[state]], tools]


def _tools(addresses: tuple[str, ...], place: int, visit: Visit) -> h.Node:
    name, remove = _name(addresses[place]), act(RelayListHandlers.remove_relay, place)
    if visit.tapped_once == f"relay {place}":
        return button("Tap again to remove", remove, look="danger")
    change = act(RelayListHandlers.change_relay, place)
    return [
        button(say("Change the relay: {name}", name=name), change, "pencil", look="bare"),
        len(addresses) > 1 and button(say("Remove the relay: {name}", name=name), remove, "x", look="bare"),
    ]


def _another(hosting: Hosting, choices: RelayChoices) -> h.Node:
    """The ways to one more relay, or to another in place of the one that is being changed."""
    addresses, typed = hosting.relays.addresses, act_on_text(RelayListHandlers.add_typed_relay)
    name = f"relay-{hosting.relays.version}"
    if (old := choices.changing) in addresses:
        cancel = button("Cancel", act(RelayListHandlers.keep_relay), look="quiet")
        return [
            h.p[h.b[say("Choose a relay in place of this one: {name}", name=_name(old))]],
            address_field("Use this relay", typed, cancel, typed=old, name=f"{name}-{addresses.index(old)}"),
            _offers(addresses, choices, "Use this site’s relay", "Use the community relay"),
        ]
    if len(addresses) >= MOST_RELAYS:
        return h.p(".hint")[say("A table can have {most} relays. Change or remove one.", most=MOST_RELAYS)]
    return [
        address_field("Add this relay", typed, name=name),
        _offers(addresses, choices, "Add this site’s relay", "Add the community relay"),
    ]


def _offers(addresses: tuple[str, ...], choices: RelayChoices, own_label: str, community_label: str) -> h.Node:
    own = [
        button(own_label, act(RelayListHandlers.add_site_relay, place), note=_name(each) if "://" in each else "")
        for place, each in enumerate(choices.own)
        if each not in addresses
    ]
    offers: list[h.Node] = [choices.problem and h.p(".problem")[choices.problem], bool(own) and row(*own)]
    if (community := choices.community) and community.address not in addresses:
        offers += [about_community(community), row(button(community_label, act(RelayListHandlers.add_community_relay)))]
    return offers
