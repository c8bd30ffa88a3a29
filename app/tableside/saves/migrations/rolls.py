"""Format 2 kept clocks, jobs and rolls that wait in a way of its own for each game."""

from collections.abc import Iterator

from tableside.core.basics.changes import Change, earlier_values, rewound
from tableside.saves.migrations import Data, renamed

_PARTS = ("shared", "waiting")
_TRACKER_FACTS = {f"{old}_{what}": f"tracker_{what}" for old in ("clock", "job") for what in ("edited", "removed")}


def with_trackers_and_waiting(campaign: Data, log: list[Data]) -> tuple[Data, list[Data]]:
    """Earlier values are paths into the campaign, so these parts are migrated as they stood before each entry."""
    state = {"shared": campaign.get("shared", {}), "waiting": campaign.get("waiting", [])}
    campaign = {name: value for name, value in campaign.items() if name not in _PARTS} | _migrated(state)
    entries = []
    for entry in reversed(log):
        entry = {**entry, "facts": _facts(entry["facts"])}
        before = (entry.get("replay") or {}).get("before", [])
        if changes := [change for change in before if change[0][0] in _PARTS]:
            later, state = state, rewound(state, changes)
            others = [change for change in before if change[0][0] not in _PARTS]
            entry["replay"] = {"before": [*others, *_earlier(_migrated(state), _migrated(later))]}
        entries.append(entry)
    return campaign, entries[::-1]


def _earlier(old: Data, new: Data) -> Iterator[Change]:
    yield from earlier_values(old["trackers"], new["trackers"], ("trackers",))
    if old["waiting"] != new["waiting"]:
        yield Change([["waiting"], old["waiting"]])


def _facts(facts: Data) -> Data:
    if facts["kind"] == "corrected":
        return {**facts, "before": _facts(facts["before"]), "after": _facts(facts["after"])}
    kind = _TRACKER_FACTS.get(facts["kind"])
    return {**renamed(facts, job="name"), "kind": kind} if kind else facts


def _migrated(state: Data) -> Data:
    shared = state["shared"]
    waiting = [_act(each) if each["kind"] == "waiting_act" else _attempt(each) for each in state["waiting"]]
    if pending := shared.get("pending"):
        waiting.append(_offer(pending))
    return {"trackers": shared.get("clocks") or shared.get("jobs") or [], "waiting": waiting}


def _waiting(old: Data, move: Data, facts: Data, is_judged: bool, has_stakes: bool) -> Data:
    need = "release" if is_judged else "verdict"
    return {
        "id": old["id"],
        "actor": old["actor"],
        "need": need,
        "lapses": not has_stakes,
        "move": move,
        "facts": facts,
    }


def _attempt(old: Data) -> Data:
    move, facts = old["attempt"], old["facts"]
    has_stakes = move.get("effect") in ("damage", "repair", "duration") or bool(move.get("defenders"))
    return _waiting(old, move, facts, facts["roll"].get("outcome") is not None, has_stakes)


def _act(old: Data) -> Data:
    """It kept what was at stake rather than its move, so as much of the move as settling needs is put together."""
    roll, stakes = old["roll"], old["stakes"]
    benefit, hits = roll.get("benefit", 0) // max(1, roll["successes"]), stakes.get("hits", [])
    move = {
        **{name: stakes[name] for name in ("does", "counter", "time_unit", "modifier", "clock") if name in stakes},
        "kind": "act",
        "who": old["actor"],
        "pool": 0,
        "effort": roll["effort"],
        "needed": old.get("needed"),
        "secret": old.get("secret", False),
        "action": stakes.get("condition", ""),
        "benefit": benefit,
        "targets": [target["id"] for target in roll.get("targets", ())],
        "helpers": [{"who": each["who"]["id"], "pool": 0} for each in roll.get("helpers", ())],
    }
    amounts = [(hit["amount"], benefit * hit["successes"]) for hit in hits]
    if any(ruled != rolled for ruled, rolled in amounts):
        is_halved = all(ruled == max(min(rolled, 1), rolled // 2) for ruled, rolled in amounts)
        move |= {"halved": True} if is_halved else {"ruled": amounts[0][0]}
    return _waiting(old, move, roll, old.get("needed") is not None, bool(hits or stakes.get("clock")))


def _offer(pending: Data) -> Data:
    effect = {"does": "harm" if pending["points"] < 0 else "heal", "amount": abs(pending["points"])}
    about, targets = pending.get("about", []), pending["targets"]
    return {
        "id": pending["roll"],
        "actor": next(iter(about), ""),
        "need": "target",
        "about": about,
        "secret": pending.get("secret", False),
        "offered": [{"on": who, **effect} for who in ([""] if targets is None else filter(None, targets))],
        "served": pending.get("applied", []),
    }
