"""The hints of a sample campaign: one at a time, each making way for the next when a roll is made."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.game import AnyGame
from tableside.saves.device import Device
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.widgets.actions import act
from tableside.widgets.buttons import button
from tableside.widgets.markup import remembered


def hint(game: AnyGame, campaign_id: str, device: Device) -> h.Node:
    due = campaign_id == device.sample and not device.hints_dismissed and 0 <= device.sample_rolls < len(game.hints)
    return _hint(game, device.sample_rolls) if due else None


@remembered
def _hint(game: AnyGame, index: int) -> h.Node:
    return h.div("#hint.coach", role="note", aria_label="Hint")[
        h.p(aria_live="polite")[h.b[f"{index + 1}/{len(game.hints)}"], " ", say(game.hints[index])],
        button("Dismiss the hints", act(SettingsHandlers.dismiss_hints), "x", look="bare"),
    ]
