"""What a site's relay.json offers. Its host may have written it by hand."""

import re
from typing import NamedTuple

from tableside.core.basics.errors import RuleError
from tableside.core.live.relays import MOST_RELAYS, read_relay
from tableside.ui.host import Network

_ON_THE_SITE = re.compile(r"relay|\.?/[\w/-]*")  # as `tableside serve` has, or a proxy beside the site


class Community(NamedTuple):
    address: str
    run_by: str


def own_relays(network: Network) -> tuple[str, ...]:
    if len(network.relays) > MOST_RELAYS:
        raise RuleError(
            "This site lists {n} relays, and a table can have {most}. Its host needs to correct relay.json.",
            n=len(network.relays),
            most=MOST_RELAYS,
        )
    return tuple(dict.fromkeys(each if _ON_THE_SITE.fullmatch(each) else _address(each) for each in network.relays))


def community_relay(network: Network) -> Community | None:
    if not network.community:
        return None
    if not network.community_run_by:
        raise RuleError("This site does not say who runs its community relay. Its host needs to correct relay.json.")
    return Community(_address(network.community), network.community_run_by)


def _address(text: str) -> str:
    try:
        return read_relay(text).address
    except RuleError:
        raise RuleError(
            "This site lists a relay whose address is not like wss://relay.example.org/mqtt. Its host needs to "
            "correct relay.json."
        ) from None
