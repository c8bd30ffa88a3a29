"""How things stand on the line to the relays. None of it is stored."""

from typing import Literal, NamedTuple

from tableside.core.live.guest import Parting
from tableside.core.live.standing import Standing

Fault = Literal["", "address", "password", "subscription"]  # what was refused, when it is not the signal that fails


class RelayState(NamedTuple):
    address: str
    line: Literal["dialling", "up", "down"]
    fault: Fault = ""


# How a transfer to the GM's other device has ended.
Outcome = Literal["", "arrived", "stopped", "full", "used", "silence", "too new"]


class Progress(NamedTuple):
    is_cut_off: bool = False
    done: int = 0  # pieces
    total: int = 0
    outcome: Outcome = ""


class Presence(NamedTuple):
    line: Literal["off", "dialling", "up", "down", "unloaded", "paused"] = "off"  # paused while the GM cannot save
    gm: bool = False  # whether the GM is here
    seats: frozenset[str] = frozenset()  # those that are here
    standing: Standing = Standing()  # of the GM's device
    turned_away: Parting = ""  # why an invitation leads nowhere
    full: bool = False  # the table has no room for this device
    too_new: bool = False  # someone at the table has a newer release
    gm_is_older: bool = False  # so the GM's device cannot read what this one sends
    fault: Fault = ""
    too_large: bool = False  # the campaign does not fit a message
    relays: tuple[RelayState, ...] = ()
    transfer: Progress | None = None  # while one has the line
