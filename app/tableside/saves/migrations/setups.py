"""Roll set-ups of format 2: on the device, in an outbox, in a call, and among the GM's terms."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from tableside.saves.migrations import Data

_EFFECTS_WITH_TARGETS = ("damage", "repair", "duration")


def setup_to_format_3(setup: Any, secrets: Collection[str] = ()) -> Any:
    """What the sheet said when a term was changed is not known, so the term holds as it did.

    Whoever resisted an effect was its target too. The GM's terms do not say what the effect is, and there only a secret
    defender needs the place, since the player cannot choose them.
    """
    if isinstance(setup, dict) and "overrides" not in setup:
        with suppress(TypeError, AttributeError):  # loading refuses what is garbled
            return _changed(setup, secrets)
    return setup


def _changed(setup: Data, secrets: Collection[str]) -> Data:
    changed = {name: value for name, value in setup.items() if name != "own_terms"}
    changed["overrides"] = [{"term": term} for term in setup.get("own_terms", ())]
    has_effect = setup.get("effect") in _EFFECTS_WITH_TARGETS
    defenders = (each.get("who") for each in setup.get("defenders", ()))
    if aimed_at := [who for who in defenders if who and (has_effect or who in secrets)]:
        changed["targets"] = list(dict.fromkeys([*setup.get("targets", ()), *aimed_at]))
        changed["several"] = setup.get("several", False) or len(changed["targets"]) > 1
    return changed


def with_todays_setups(data: Any, secrets: Collection[str] = ()) -> Any:
    if isinstance(data, list):
        return [with_todays_setups(item, secrets) for item in data]
    if not isinstance(data, dict):
        return data
    return {
        name: setup_to_format_3(value, secrets) if name == "setup" else with_todays_setups(value, secrets)
        for name, value in data.items()
    }
