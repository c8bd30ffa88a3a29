"""Where a link leads. A player is told its relays by host alone, since an address may hold a password."""

import re

import htpy as h

from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import plural, say
from tableside.core.live.guest import Invitation
from tableside.core.live.relays import Relays, read_relay
from tableside.features.live.hosting_handlers import THIS_DEVICE
from tableside.widgets.words import listed

_ON_THIS_SITE = re.compile(r"(?!//)[\w./-]+")


def relay_line(invitation: Invitation | None) -> h.Node:
    if invitation is None:
        return None
    hosts = hosts_of(invitation.relays)
    told = plural(len(hosts), "The table’s relay is {hosts}.", "The table’s relays are {hosts}.")
    return h.p(".hint.relays")[say(told, hosts=listed(hosts))]


def hosts_of(relays: Relays) -> list[str]:
    return list(dict.fromkeys(map(host_of, relays.addresses)))


def host_of(address: str) -> str:
    try:
        return "this site’s own" if _ON_THIS_SITE.fullmatch(address) else read_relay(address).host
    except RuleError:
        return "one with an unreadable address"


def only_here(address: str) -> h.Node:
    """Beside a link for other devices, if they cannot open it."""
    hint = "This address works only on this computer. For phones, run “tableside serve --lan”."
    return re.split(r"(?::\d+)?/", address)[2] in THIS_DEVICE and h.p(".hint")[hint]
