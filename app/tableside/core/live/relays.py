"""A table's relays, and a relay's address, as the GM types it or a host gives it to `tableside export`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tableside.core.basics.errors import RuleError

_ADDRESS = re.compile(
    r"""(?P<scheme>wss?)://
        (?:[^ #\\<>"/?@:]*(?P<password>:[^ #\\<>"/?@]+)?@)?
        (?P<host>[\w.-]+|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?
        (?:[/?][^ #\\<>"]*)?""",
    re.IGNORECASE | re.VERBOSE,
)
MOST_RELAYS = 3
_LONGEST = 300  # an invitation carries it, and must fit a QR code


@dataclass(frozen=True)
class Relays:
    """A table plays on while any one of them works."""

    addresses: tuple[str, ...]
    version: int = 0  # rises when the GM changes them, so that a phone can tell which list is the later

    def __post_init__(self) -> None:
        if not 0 < len(set(self.addresses)) == len(self.addresses) <= MOST_RELAYS:
            raise RuleError("A table has one to {most} relays, all different.", most=MOST_RELAYS)


class Relay(NamedTuple):
    address: str
    host: str
    is_secure: bool
    has_password: bool


def read_relay(text: str) -> Relay:
    text = text.strip()
    parts = len(text) <= _LONGEST and text.isprintable() and _ADDRESS.fullmatch(text)
    if not parts or not 0 < int(parts["port"] or 80) < 2**16:
        raise RuleError("That is not a relay’s address. One looks like wss://relay.example.org/mqtt.")
    scheme = parts["scheme"].lower()
    return Relay(scheme + text[len(scheme) :], parts["host"].lower(), scheme == "wss", bool(parts["password"]))
