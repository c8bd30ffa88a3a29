"""Everything that is not needed mid-roll: the campaign's settings, this device's, and the way to the rest."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.basics.version import VERSION
from tableside.core.gate.view import View
from tableside.features.backups import notices
from tableside.features.settings.emblem_credits import emblem_credits
from tableside.game import AnyGame
from tableside.saves.device import Device, Theme
from tableside.ui.host import Environment
from tableside.ui.parts import Pane, game_name, heading
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, chip, group, link

_THEMES: dict[Theme, str] = {"system": "Like the device", "dark": "Dark", "light": "Light"}


def pane(view: View, game: AnyGame, device: Device, environment: Environment, reminder: h.Node) -> Pane:
    owner = device.audience == "gm"
    at_a_seat = link("Other campaigns", routes.CAMPAIGNS, "library", note="Switch to another, or start your own")
    at_home = [
        link("Campaigns", routes.CAMPAIGNS, "library", note="Switch, start, rename or delete"),
        link("Your games", routes.GAMES, "pencil", note="Make a game of your own, or open one"),
    ]
    places = [
        link("Dice tray", routes.DICE, "dices", note="d4 to d100"),
        link("Notebook", routes.NOTEBOOK, "notebook-text", note="People, places and open threads"),
        link("Rules", routes.RULES, "book-open", note=say("{game}, in brief", game=game_name(view.campaign))),
        view.gm
        and [
            link("Live table", routes.LIVE, "radio", note="Play across everyone’s phones"),
            button(
                "Players’ view",
                act(SettingsHandlers.hand_over),
                "eye-off",
                note="Hide secrets, and hand the phone over",
            ),
            link("The party’s counters", routes.PARTY_COUNTERS, "users", note="A common purse, or rations"),
            link("House rules", routes.EDIT_SETTINGS, "sliders-horizontal", note="This campaign’s settings"),
        ],
        owner and (at_a_seat if view.at_a_seat else at_home),
        link("Your data", routes.DATA, "database", note="Backups, links and room" if owner else "Open a link"),
    ]
    themes = (chip(label, act(SettingsHandlers.set_theme, key), key == device.theme) for key, label in _THEMES.items())
    awake = chip(
        "Keep the screen awake", act(SettingsHandlers.stay_awake, not device.awake), device.awake, icon="flame"
    )
    vibration = chip(
        "Vibration", act(SettingsHandlers.use_vibration, not device.vibration), device.vibration, icon="vibrate"
    )
    sound = chip("Sound", act(SettingsHandlers.use_sound, not device.sound), device.sound, icon="volume-2")
    body = [
        heading("More", view.campaign.name),
        reminder,
        h.div(".menu")[places],
        group("Theme", themes),
        group(
            "With each roll, and on your turn" if view.at_a_seat else "With each roll",
            [environment.can_vibrate and vibration, sound],
        ),
        environment.can_stay_awake and group("Screen", [awake]),
        notices.offline_state(environment),
        h.p(".hint")[say("This is Tableside {version}.", version=VERSION)],
        emblem_credits(),
        h.p(".hint")[h.a(href="licences.txt")["Licences of the software that Tableside is built on"]],
    ]
    return Pane("More", body)
