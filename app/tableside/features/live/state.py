"""How the line stands, in a word for the bar of tabs and in a sentence for the screens."""

from typing import NamedTuple

import htpy as h

from tableside.core.basics.sentences import plural, say
from tableside.core.live.guest import Guest
from tableside.core.live.presence import Fault, Presence
from tableside.core.live.seats import MOST_SEATS
from tableside.widgets.icons import Icon, icon

NOT_LOADED = "The live table could not be loaded. Check the signal, or update Tableside."
_REFUSALS: dict[Fault, str] = {
    "address": "This browser will not open the relay’s address.",
    "password": "The relay refuses the name or password in its address.",
    "subscription": "The relay does not let this device listen.",
}
FAULTS = {fault: f"{why} Ask the GM to change it and send the invitation again." for fault, why in _REFUSALS.items()}
_GM_MENDS = "Change it or add another. A player whom it refuses too opens the invitation again, and keeps their seat."


class TableState(NamedTuple):
    word: str
    icon: Icon
    sentence: str
    is_well: bool = False
    waiting: int = 0

    @property
    def spoken(self) -> str:
        label = plural(self.waiting, "{n} {state}: {n} move waiting", "{n} {state}: {n} moves waiting")
        return say(label, n=self.waiting, state=self.word) if self.waiting else self.word


def state_of(presence: Presence, guest: Guest | None) -> TableState:
    return _of_the_line(presence, guest)._replace(waiting=len(guest.outbox) if guest else 0)


def _of_the_line(presence: Presence, guest: Guest | None) -> TableState:
    if guest and not guest.invitation:
        return TableState("Send", "send", "This device is not at a live table. Its rolls go to the GM by link.")
    match presence.line:
        case "off":
            return TableState("Standby", "moon", "Another tab has the connection. Tap anything to bring it here.")
        case "paused":
            return TableState(
                "Paused",
                "triangle-alert",
                "This device cannot save, so the table is paused. The players’ rolls wait until you make room.",
            )
        case "dialling":
            return TableState("Offline", "hourglass", "Connecting…")
        case "unloaded":
            return TableState("Offline", "wifi-off", NOT_LOADED)
        case "down" if presence.fault:
            told = (
                f"{FAULTS[presence.fault]} You keep your seat." if guest else f"{_REFUSALS[presence.fault]} {_GM_MENDS}"
            )
            return TableState("Refused", "triangle-alert", told)
        case "down":
            return TableState(
                "Offline",
                "wifi-off",
                "Not connected. Your rolls wait here until the relay can be reached."
                if guest
                else "Not connected. The players’ rolls wait on their phones until the relay can be reached.",
            )
    if guest and presence.too_new:
        return TableState("Update", "triangle-alert", "The GM has a newer version of Tableside. Update to play on.")
    if presence.gm_is_older:
        return TableState("No GM", "hourglass", "The GM cannot hear this device until they update Tableside.")
    if presence.full:
        full = "The table is full, with {n} devices. Ask the GM to remove one, and then to send you the new invitation."
        return TableState("Full", "users", say(full, n=MOST_SEATS))
    if not guest and not presence.standing.has_spoken:
        return TableState("Offline", "hourglass", "Connected, but nothing has got through to the players yet.")
    if not presence.gm:
        return TableState("No GM", "hourglass", "Connected, but the GM is away. Your rolls wait here.")
    return TableState("Live", "radio", "Connected, and the GM is here." if guest else "Connected.", is_well=True)


def state_line(state: TableState) -> h.Node:
    return h.p(class_=["state", state.is_well and "good"], aria_live="polite")[icon(state.icon), state.sentence]
