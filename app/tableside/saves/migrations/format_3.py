"""A campaign of format 2, with its log."""

import re
from typing import Any

from tableside.saves.migrations import Data
from tableside.saves.migrations.encounters import with_what_was_set_going
from tableside.saves.migrations.games import with_todays_book
from tableside.saves.migrations.rolls import with_trackers_and_waiting
from tableside.saves.migrations.seats import once_each, with_receipts, with_relays, with_senders
from tableside.saves.migrations.setups import with_todays_setups

_NUMBER_OR_LETTER = re.compile(r" ([0-9]{1,4}|\(([a-z])\2*\))\Z")
_TRIAL_ID = re.compile("try(.{8})")
_ONLY_FOR_FORMAT_1 = {"act": "never_waits", "attempt": "by_hand"}


def to_format_3(document: Data) -> Data:
    campaign = _with_todays_moves(document["campaign"])
    campaign = with_todays_setups(campaign, campaign.get("secrets", ()))
    campaign = with_what_was_set_going(campaign, document["log"])
    party = {each["id"] for each in campaign.get("characters", ()) if not each.get("opponent")}
    beside: Data = {name: campaign.pop(name) for name in ("seats", "hosting", "guest") if name in campaign}
    log = document["log"]
    if "guest" in beside:
        beside["guest"], log = with_senders(beside["guest"]), once_each(log)
    if hosting := beside.get("hosting"):
        beside["hosting"] = with_relays(hosting)
    if "seats" in beside:
        beside["seats"] = list(map(with_receipts, beside["seats"]))
    if trial := _TRIAL_ID.fullmatch(campaign["id"]):
        beside["trial_of"] = trial[1]
    seats = tuple(seat["id"] for seat in beside.get("seats", ()))
    campaign, log = with_trackers_and_waiting(campaign, [_entry(entry, party, seats) for entry in log])
    campaign, log = with_todays_book(campaign, log)
    return {"campaign": campaign, "log": log, **beside}


def _entry(entry: Data, party: set[str], seats: tuple[str, ...]) -> Data:
    """It keeps its earlier values, but not its move, which today's rules might play differently.

    Who asked for it was not stored, so the party's own doings count as their players'.
    """
    replay = entry.get("replay")
    if replay is not None:
        replay = {"before": _with_todays_moves(replay.get("before", []))}
    makers = {"by_player": entry.get("actor") in party, "from_a_seat": entry["id"].startswith(seats)}
    return {**entry, **makers, "replay": replay, "aliases": _aliases(entry["facts"])}


def _aliases(facts: Data) -> list[Data]:
    """Hiding an opponent renumbered its namesakes, so the number that one arrived with could give it away."""
    facts = facts["after"] if facts["kind"] == "corrected" else facts
    if facts["kind"] != "joined" or not facts.get("opponent"):
        return []
    return [{**facts["who"], "name": _NUMBER_OR_LETTER.sub("", facts["who"]["name"])}]


def _with_todays_moves(data: Any) -> Any:
    """Moves that have yet to be played lie in many places: an outbox, a plan, a roll that waits."""
    if isinstance(data, list):
        return [_with_todays_moves(item) for item in data]
    if not isinstance(data, dict):
        return data
    gone = _ONLY_FOR_FORMAT_1.get(data.get("kind", ""))
    return {name: _with_todays_moves(value) for name, value in data.items() if name != gone}
