"""Backups, and parcels too large for a link, as readable JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from tableside.core.errors import DataError
from tableside.core.plain import plain
from tableside.saves.formats import check_format, current_format, load_table, parse, reading
from tableside.saves.heads import Saved, saved_time
from tableside.saves.parcels import Parcel, load_parcel, plain_parcel


@dataclass(frozen=True)
class Backup:
    campaigns: tuple[Saved, ...]


def _file(kind: str, content: dict[str, Any]) -> str:
    return json.dumps({"tableside": kind, "format": current_format(), **content}, indent=1, ensure_ascii=False) + "\n"


def write_backup(campaigns: Iterable[Saved]) -> str:
    documents = [
        {"saved": saved.at, "campaign": plain(saved.table.campaign), "log": plain(list(saved.table.log))}
        for saved in campaigns
    ]
    return _file("backup", {"campaigns": documents})


def write_parcel(parcel: Parcel) -> str:
    return _file("share", plain_parcel(parcel))


def read_file(raw: bytes) -> Backup | Parcel:
    if not raw.strip():
        raise DataError("It is empty.")
    data = parse(raw)
    kind = data.get("tableside") if isinstance(data, dict) else None
    if kind not in ("backup", "share"):
        raise DataError("It is JSON, but not a backup or a shared sheet from Tableside.")
    version = check_format(data.get("format"))
    if kind == "share":
        return load_parcel(data, version)
    with reading():
        campaigns = tuple(Saved(load_table(each, version), saved_time(each["saved"])) for each in data["campaigns"])
    if len({saved.table.campaign.id for saved in campaigns}) < len(campaigns):
        raise DataError("It holds the same campaign twice.")
    return Backup(campaigns)


def file_name(title: str, ending: str) -> str:
    """Keeps a name in any script, and nothing that a file system treats as special."""
    safe = "".join(c if c.isalnum() or (c.isprintable() and not c.isascii()) else " " for c in title[:50])
    return "-".join(["tableside", *safe.split(), ending])
