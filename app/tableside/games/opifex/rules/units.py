"""The unit of an action's benefit, such as "damage", which must not contradict what the action does."""

from tableside.core.basics.names import name_key
from tableside.core.characters.effect import Does

_USUAL = {"harm": "damage", "heal": "healing"}
_OPPOSITE: dict[Does, Does] = {"harm": "heal", "heal": "harm"}


def fitting_unit(does: Does, unit: str) -> str:
    """A heal is never counted in damage, nor harm in healing."""
    contradicts = does in _OPPOSITE and _USUAL[_OPPOSITE[does]] in name_key(unit).split()
    return _USUAL[does] if contradicts else unit


def unit_after_switch(did: Does, does: Does, unit: str) -> str:
    """A word for harm, such as "cold", is none for anything else."""
    if did in _OPPOSITE and does != did:
        return _USUAL.get(does, "")
    return fitting_unit(does, unit)
