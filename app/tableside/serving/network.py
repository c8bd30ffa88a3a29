"""This computer's addresses and ports. Nothing here sends a packet or looks up a name."""

import errno
import re
import socket
from ipaddress import IPv4Address

import psutil

from tableside.core.basics.errors import TablesideError

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Adapters of containers, virtual machines and VPNs, which phones at the table seldom reach.
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """The likeliest to be the table's network comes first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (IPv4Address(entry.address), bool(_VIRTUAL.match(name)))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0].is_link_local, pair[1], not pair[0].is_private))
    return [str(address) for address, _ in found if not address.is_loopback]


def listen(port: int, lan: bool) -> socket.socket:
    try:
        # Windows and macOS let one program have a port on loopback while another has it everywhere.
        for address in (_EVERYWHERE, _LOOPBACK):
            _bound(address, port).close()
        listener = _bound(_EVERYWHERE if lan else _LOOPBACK, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise TablesideError(f"Port {port} is taken. Stop what is using it, or pick another with --port.") from error
    listener.listen()
    return listener


def _bound(address: str, port: int) -> socket.socket:
    bound = socket.socket()
    try:
        # SO_REUSEADDR allows a quick restart, but on Windows it would take a port that is in use.
        bound.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
        bound.bind((address, port))
    except OSError:
        bound.close()
        raise
    return bound
