"""What format 1 kept for the device: roll set-ups, and one draft for all forms."""

from typing import Any

from tableside.saves.migrations import Data, renamed

_SET_BY_HAND = {"opifex": ["effort", "needed"], "tasks": ["difficulty"]}  # format 1 had no other games


def setup_to_format_2(setup: Any, game: str) -> Any:
    """One with neither `own_terms` nor `overrides` is of format 1, which did not note who set a number."""
    if game not in _SET_BY_HAND or not isinstance(setup, dict) or "own_terms" in setup or "overrides" in setup:
        return setup or {}
    setup = {**renamed(setup, project="job"), "own_terms": _SET_BY_HAND[game]}
    if game == "tasks":
        mode = setup.pop("mode", "check")
        defenders = setup.get("defenders", []) if mode == "contest" else []
        setup |= {"on_job": mode == "job", "defenders": defenders, "usual_difficulty": False}
    return setup


def draft_to_format_2(draft: Any) -> tuple[str, str, Data] | None:
    """Its campaign, its route and its content. A half-made correction is let go, since its fields have changed."""
    match draft:
        case {"key": str(key), "original": dict(original), "values": dict(values)} if "throws" not in values:
            campaign_id, _, route = key.partition("/")
            original, values = original.get("rules", original), values.get("rules", values)
            return campaign_id, route, {"original": original, "values": values, "typos": {}}
    return None
