"""Everything that is not needed mid-roll: the campaign's settings, this device's, and the way to the rest."""

import htpy as h

from tableside.core.view import View
from tableside.ui.screens import notices
from tableside.ui.screens.parts import Pane, heading
from tableside.ui.session import Session
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, chip, group, link

_THEMES = {"system": "Like the device", "dark": "Dark", "light": "Light"}


def pane(session: Session, view: View) -> Pane:
    device = session.device
    places = [
        link("Dice tray", "dice", "dices", note="d4 to d100"),
        link("Rules", "rules", "book-open", note=f"{session.game.name}, in brief"),
        view.gm
        and [
            button("Players’ view", act("hand_over"), "eye-off", note="Hide secrets, and hand the phone over"),
            link("House rules", "edit/rules", "sliders-horizontal", note="This campaign’s settings"),
            link("Campaigns", "campaigns", "library", note="Switch, start, rename or delete"),
        ],
        link("Your data", "data", "database", note="Backups, links and room" if view.gm else "Open a link"),
    ]
    themes = (chip(label, act("prefer", {"theme": key}), key == device.theme) for key, label in _THEMES.items())
    awake = chip("Keep the screen awake", act("prefer", {"awake": not device.awake}), device.awake, icon="flame")
    body = [
        heading("More", view.campaign.name),
        notices.backup_reminder(session),
        h.div(".menu")[places],
        group("Theme", themes),
        session.surroundings.can_stay_awake and group("Screen", [awake]),
        notices.offline_state(session),
        h.p(".hint")[h.a(href="licences.txt")["Licences of the software that Tableside is built on"]],
    ]
    return Pane("More", body)
