"""A campaign of format 1, with its log."""

from tableside.core.basics.changes import earlier_values, rewound
from tableside.saves.migrations import Data, renamed
from tableside.saves.migrations.facts import actor_of, migrated_facts

_LEFT_OUT_IF_EMPTY: Data = {"characters": [], "secrets": [], "revealed": []}


def to_format_2(document: Data) -> Data:
    """An entry's earlier values are paths into the campaign, so every state in undo's reach is migrated too."""
    log = _in_order(document["log"], document["campaign"])
    states = _states(log, _LEFT_OUT_IF_EMPTY | document["campaign"])
    entries, last_roll, secrets = [], "", _forgotten_secrets(log, document["campaign"])
    for entry, old, new in zip(log, states, states[1:], strict=False):
        roll_before = last_roll
        if _counts(entry) and entry["facts"]["kind"] == "attempted":
            last_roll = entry["id"]
        replay = None
        if old and new and entry.get("replay"):
            replay = {"before": list(earlier_values(_campaign(old, roll_before), _campaign(new, last_roll)))}
        hidden = [subject for subject in entry.get("about", ()) if subject in secrets]
        entries.append(
            {**entry, "facts": migrated_facts(entry), "actor": actor_of(entry), "replay": replay, "hidden": hidden}
        )
    return {"campaign": _campaign(document["campaign"], last_roll), "log": entries}


def _counts(entry: Data) -> bool:
    return entry.get("mark") not in ("undone", "struck")


def _in_order(log: list[Data], campaign: Data) -> list[Data]:
    """An entry that was taken back kept the evening and round that it had led to. It takes those of its place."""
    ordered, latest = [], next(filter(_counts, log), campaign)
    for entry in log:
        latest = entry if _counts(entry) else latest
        ordered.append({**entry, "evening": latest["evening"], "round": latest["round"]})
    return ordered


def _states(log: list[Data], campaign: Data) -> list[Data | None]:
    """The campaign before each entry, and after the last. None where undo cannot reach."""
    states: list[Data | None] = [campaign]
    for entry in reversed(log):
        state, replay = states[-1], entry.get("replay")
        if state and _counts(entry):
            state = rewound(state, replay.get("before", ())) if replay else None
        states.append(state)
    return states[::-1]


def _forgotten_secrets(log: list[Data], campaign: Data) -> set[str]:
    """Jobs and opponents whose making was taken back. They may have been secret, which nothing says any more."""
    made = (entry for entry in log if entry["facts"].get("what") in ("job_started", "ritual_started", "opponent_added"))
    return {entry["id"] for entry in made if not _counts(entry) and _may_be_secret(entry, campaign)}


def _may_be_secret(entry: Data, campaign: Data) -> bool:
    move = (entry.get("replay") or {}).get("move")
    return not move or bool(move.get("secret")) or move.get("who") in campaign.get("secrets", ())


def _campaign(campaign: Data, last_roll: str) -> Data:
    board = campaign["board"]
    shared = renamed(board, projects="jobs")
    if "jobs" in shared:
        shared["jobs"] = [renamed(project, job="state") for project in shared["jobs"]]
    if board.get("pending"):
        shared["pending"] = {**board["pending"], "roll": last_roll}
    return {**renamed(campaign, rules="settings", board="shared"), "shared": shared}
