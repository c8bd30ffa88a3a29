"""`tableside export`: the site as a folder, for a static host."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from tableside.core.basics.errors import TablesideError
from tableside.core.live.relays import MOST_RELAYS, Relay, read_relay
from tableside.serving import relay_file

# Only publishing reads it, so that no site on a developer's machine can dial it.
COMMUNITY_RELAY = Path(__file__).with_name("community_relay.json")


def export(site: Path, folder: Path, relays: Sequence[str] = (), community_relay: bool = True) -> None:
    own = _read_relays(relays)
    community = json.loads(COMMUNITY_RELAY.read_bytes()) if community_relay and not own else None
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TablesideError(f"{folder} is not an empty folder. Name a new one, or empty it first.")
    shutil.copytree(site, folder, dirs_exist_ok=True)
    offer = relay_file.text(*(relay.address for relay in own), community=community)
    (folder / relay_file.NAME).write_text(offer, "utf-8")
    print(f"The site is in {folder}. Put all of it on any static host.")
    if community:
        print(f"Go live will offer a community relay, run by {community['run_by']}, which promises nothing.")
        print("Name your own with --relay, or leave the offer out with --no-community-relay.")
    if not all(relay.is_secure for relay in own):
        print("A site on https:// cannot reach a ws:// relay. It needs a wss:// one.")
    if any(relay.has_password for relay in own):
        print("Anyone who can open the site can read the relay’s password.")


def _read_relays(addresses: Sequence[str]) -> list[Relay]:
    relays = list(dict.fromkeys(read_relay(address) for address in addresses if address.strip()))
    if len(relays) > MOST_RELAYS:
        raise TablesideError(f"A site can have at most {MOST_RELAYS} relays, and {len(relays)} were given.")
    return relays
