"""Backups, and share too large for a link, as readable JSON."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.basics.errors import DataError
from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import say
from tableside.core.live.handover import Transfer
from tableside.saves.codec import codec
from tableside.saves.design import Design, load_design
from tableside.saves.formats import CAMPAIGNS, beside_the_campaign, compact, game_of, load_table, parse
from tableside.saves.game_files import read_game
from tableside.saves.heads import Saved, saved_time
from tableside.saves.places import GARBLED, FlawError, reading
from tableside.saves.shares import Parcel, Rolls, Share, load_parcel, plain_parcel

_INDENT = re.compile(r"^[>\xa0 ]+", re.MULTILINE)  # as mail quotes it, and chat apps keep it


@dataclass(frozen=True)
class Backup:
    campaigns: tuple[Saved, ...]
    games: tuple[Design, ...] = ()
    transfer: Transfer | None = None  # if it hands its one campaign to the GM's other device


def _file(kind: str, content: dict[str, Any]) -> str:
    return json.dumps({"tableside": kind, "format": CAMPAIGNS.current, **content}, indent=1, ensure_ascii=False) + "\n"


def _document(saved: Saved) -> dict[str, Any]:
    return {
        "saved": saved.at,
        "campaign": plain(saved.history.campaign),
        **plain(beside_the_campaign(saved.history)),
        "log": plain(list(saved.history.log)),
    }


def write_backup(
    campaigns: Iterable[Saved], games: Iterable[Design] = (), damaged: Mapping[str, str] | None = None
) -> str:
    """Damaged text goes along for someone to mend by hand. A restore passes over it."""
    content = {"campaigns": list(map(_document, campaigns)), "games": [design.document for design in games]}
    return _file("backup", {**content, "damaged": damaged} if damaged else content)


def write_handover(saved: Saved, transfer: Transfer) -> str:
    """A backup of one campaign. Players may be waiting for it, so it is not laid out for reading."""
    content = {"campaigns": [_document(saved)], "transfer": plain(transfer)}
    return compact({"tableside": "backup", "format": CAMPAIGNS.current, **content})


def write_share(share: Share | Rolls) -> str:
    return _file("share", plain_parcel(share))


def find_file(message: str) -> str:
    """The text of a file that was pasted, alone or inside a code fence or a quote. Nothing, if there is none."""
    text = _INDENT.sub(lambda indent: " " * len(indent[0]), message.removeprefix("\ufeff")).strip()
    if text.startswith("{"):
        return text
    return text[text.find("{") : text.rfind("}") + 1] if '"tableside"' in text and "{" in text else ""


def read_file(raw: bytes) -> Backup | Parcel:
    if not raw.strip():
        raise DataError("It is empty.")
    data = parse(raw)
    kind = data.get("tableside") if isinstance(data, dict) else None
    if kind == "game":
        return read_game(raw)
    if kind not in ("backup", "share"):
        raise DataError("It is JSON, but not a backup or a shared sheet from Tableside, nor a game.")
    version = CAMPAIGNS.check(data.get("format"))
    if kind == "share":
        return load_parcel(data, version)
    if not isinstance(documents := data.get("campaigns"), list):
        raise FlawError(["Its list of campaigns"], GARBLED)
    campaigns = tuple(_load_saved(each, version, number) for number, each in enumerate(documents, 1))
    if len({saved.history.campaign.id for saved in campaigns}) < len(campaigns):
        raise DataError("It holds the same campaign twice.")
    if "transfer" in data and len(campaigns) == 1:
        with reading("The file"):
            transfer = codec(game_of(campaigns[0].history.campaign)).read(data["transfer"], Transfer)
        return Backup(campaigns, transfer=transfer)
    with reading("Its list of games"):
        games = list(data.get("games", ()))
    return Backup(campaigns, tuple(map(load_design, games)))


def _load_saved(document: Any, version: int, number: int) -> Saved:
    history = load_table(document, version, say("Campaign {n}", n=number))
    with reading(history.campaign.name):
        return Saved(replace(history, trial_of=""), saved_time(document["saved"]))


def file_name(title: str, ending: str) -> str:
    """Keeps a name in any script, and nothing that a file system treats as special."""
    safe = "".join(c if c.isalnum() or (c.isprintable() and not c.isascii()) else " " for c in title[:50])
    return "-".join(["tableside", *safe.split(), ending])
