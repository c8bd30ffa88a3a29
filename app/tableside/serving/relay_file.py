"""The site's relay.json, which tells the app what relays to offer, and at what address other devices find the site."""

import json
from collections.abc import Mapping

NAME = "relay.json"


def text(*relays: str, address: str = "", community: Mapping[str, str] | None = None) -> str:
    offer = {"relay": relays if len(relays) > 1 else "".join(relays), "address": address}
    return json.dumps({**offer, "community": community} if community else offer) + "\n"
