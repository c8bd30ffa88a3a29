"""Tells a player which relays an invitation uses: by host alone, since an address may hold a password."""

import re

import htpy as h

from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import plural, say
from tableside.core.live.guest import Invitation
from tableside.core.live.relays import Relays, read_relay

_ON_THIS_SITE = re.compile(r"(?!//)[\w./-]+")


def relay_line(invitation: Invitation | None) -> h.Node:
    if invitation is None:
        return None
    hosts = hosts_of(invitation.relays)
    told = plural(len(hosts), "The table’s relay is {hosts}.", "The table’s relays are {hosts} and {last}.")
    return h.p(".hint.relays")[say(told, hosts=", ".join(hosts[:-1] or hosts), last=hosts[-1])]


def hosts_of(relays: Relays) -> list[str]:
    return list(dict.fromkeys(map(_host, relays.addresses)))


def _host(address: str) -> str:
    try:
        return "this site’s own" if _ON_THIS_SITE.fullmatch(address) else read_relay(address).host
    except RuleError:
        return "one with an unreadable address"
