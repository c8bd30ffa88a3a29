"""Format 2 did not note which clocks or jobs an encounter had set going, but their ids tell."""

from tableside.saves.migrations import Data


def with_what_was_set_going(campaign: Data, log: list[Data]) -> Data:
    shared = campaign.get("shared", {})
    ids = [each["id"] for each in (*shared.get("clocks", ()), *shared.get("jobs", ()))]
    starts = [entry for entry in log if entry["facts"]["kind"] == "encounter_started"]

    def noted(encounter: Data) -> Data:
        own = tuple(f"{entry['id'][:12]}m" for entry in starts if entry["facts"]["name"] == encounter["plan"]["name"])
        return {**encounter, "set_going": [each for each in ids if each.startswith(own)]}

    return (
        {**campaign, "encounters": list(map(noted, campaign["encounters"]))} if "encounters" in campaign else campaign
    )
