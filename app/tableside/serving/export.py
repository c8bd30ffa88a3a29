"""`tableside export`: the site as a folder, for a static host."""

import shutil
from pathlib import Path

from tableside.core.basics.errors import TablesideError
from tableside.core.live.relays import read_relay
from tableside.serving import relay_file


def export(site: Path, folder: Path, relay: str = "") -> None:
    offered = read_relay(relay) if relay else None
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TablesideError(f"{folder} is not an empty folder. Name a new one, or empty it first.")
    shutil.copytree(site, folder, dirs_exist_ok=True)
    if offered:
        (folder / relay_file.NAME).write_text(relay_file.text(offered.address), "utf-8")
    print(f"The site is in {folder}. Put all of it on any static host.")
    if offered and not offered.is_secure:
        print("A site on https:// cannot reach a ws:// relay. It needs a wss:// one.")
    if offered and offered.has_password:
        print("Anyone who can open the site can read the relay’s password.")
