"""In format 2 a seat was its only sender, and a player's log could hold an entry twice."""

from tableside.saves.migrations import Data


def _refusal(old: Data) -> Data:
    """It was a finished sentence, with users' names in it, which must not be read as a template."""
    return {"reason": "{sentence}", "places": ["sentence"], "values": [old["reason"]]}


def with_relays(keys: Data) -> Data:
    """Of a table or an invitation, which had one relay."""
    return {name: value for name, value in keys.items() if name != "relay"} | {"relays": {"addresses": [keys["relay"]]}}


def with_receipts(seat: Data) -> Data:
    seat, sender = dict(seat), seat["id"]
    count = seat.pop("settled", 0)
    refusals = [
        {**_refusal(each), "sender": sender, "first": each["number"], "last": each["number"], "at": count}
        for each in seat.pop("refusals", ())
    ]
    senders = [{"id": sender, "settled": count, "at": count}] if count else []
    return {**seat, "receipts": {"count": count, "senders": senders, "refusals": refusals}}


def with_senders(guest: Data) -> Data:
    """Nothing from before the upgrade can be corrected, so its right to correct goes."""
    sender = guest["seat"]
    if invitation := guest.get("invitation"):
        guest = {**guest, "invitation": with_relays(invitation)}
    return {
        **{name: value for name, value in guest.items() if name != "numbered"},
        "outbox": [{**sent, "sender": sender} for sent in guest.get("outbox", ())],
        "shown": [{**each, "id": f"{sender}{each['id']}"} for each in guest.get("shown", ())],
        "refused": [{"refusal": _refusal(e), "shown": e.get("shown")} for e in guest.get("refused", ())],
        "rights": {name: value for name, value in guest.get("rights", {}).items() if name in ("id", "undoable")},
    }


def once_each(log: list[Data]) -> list[Data]:
    """The later copy is the GM's later word."""
    last = {entry["id"]: entry for entry in log}
    return [entry for entry in log if last[entry["id"]] is entry]
