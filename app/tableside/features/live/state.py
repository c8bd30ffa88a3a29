"""How the line stands, in a word for the bar of tabs and in a sentence for the screens."""

from typing import NamedTuple

import htpy as h

from tableside.core.live.guest import Guest
from tableside.core.live.presence import Presence
from tableside.core.live.seats import MOST_SEATS
from tableside.widgets.icons import Icon, icon
from tableside.widgets.words import counted


class TableState(NamedTuple):
    word: str
    icon: Icon
    sentence: str
    is_well: bool = False
    waiting: int = 0

    @property
    def spoken(self) -> str:
        return f"{self.waiting} {self.word}: {counted(self.waiting, 'move')} waiting" if self.waiting else self.word


def state_of(presence: Presence, guest: Guest | None) -> TableState:
    return _of_the_line(presence, guest)._replace(waiting=len(guest.outbox) if guest else 0)


def _of_the_line(presence: Presence, guest: Guest | None) -> TableState:
    if guest and not guest.invitation:
        return TableState("Send", "send", "This device is not at a live table. Its rolls go to the GM by link.")
    match presence.line:
        case "off":
            return TableState("Live", "radio", "Another tab has the connection. Tap anything to bring it here.")
        case "dialling":
            return TableState("Offline", "hourglass", "Connecting…")
        case "down":
            meanwhile = "Your rolls wait here" if guest else "The players’ rolls wait on their phones"
            return TableState("Offline", "wifi-off", f"Not connected. {meanwhile} until the relay can be reached.")
    if presence.full:
        advice = "Ask the GM to remove one, and then to send you the new invitation."
        return TableState("Full", "users", f"The table is full, with {MOST_SEATS} devices. {advice}")
    if not presence.gm:
        return TableState("No GM", "hourglass", "Connected, but the GM is away. Your rolls wait here.")
    return TableState("Live", "radio", "Connected, and the GM is here." if guest else "Connected.", is_well=True)


def state_line(state: TableState) -> h.Node:
    return h.p(class_=["state", state.is_well and "good"], aria_live="polite")[icon(state.icon), state.sentence]
