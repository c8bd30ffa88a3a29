"""The benchmark's campaigns, and the room that they take in a checkout's store."""

import lzma
import subprocess
import sys
from pathlib import Path
from typing import Literal

# Backups in format 1, which every release opens. Usual: 6 characters and 500 log entries. Large: 60 and 5,000.
_CAMPAIGNS = Path(__file__).with_name("campaigns")
Size = Literal["usual", "large"]
_WEIGH = """
import sys
from tableside.saves.files import read_file
from tableside.saves.store import Store

class Storage(dict):
    set = dict.__setitem__
    def remove(self, key): self.pop(key, None)
    def keys(self, prefix): return [key for key in self if key.startswith(prefix)]
    def used(self): return sum(len(key) + len(text) for key, text in self.items())

storage = Storage()
Store(storage, lambda: 1_800_000_000_000, lambda: "revision").save_all(read_file(sys.stdin.buffer.read()).campaigns)
print(storage.used())
"""


def backup(game: str, size: Size) -> bytes:
    return lzma.decompress((_CAMPAIGNS / f"{game.lower()}-{size}.json.xz").read_bytes())


def characters_stored(checkout: Path, game: str) -> int:
    """For that game's large campaign, keys included."""
    command = [sys.executable, "-c", _WEIGH]
    return int(subprocess.check_output(command, input=backup(game, "large"), cwd=checkout / "app"))
