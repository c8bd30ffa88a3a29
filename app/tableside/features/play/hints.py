"""The hints for a newcomer: one at a time, each making way for the next when a roll is made."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.game import AnyGame
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.widgets.actions import act
from tableside.widgets.buttons import button
from tableside.widgets.markup import remembered


def hint(game: AnyGame, due: int | None) -> h.Node:
    return _hint(game, due) if due is not None and 0 <= due < len(game.hints) else None


@remembered
def _hint(game: AnyGame, index: int) -> h.Node:
    return h.div("#hint.coach", role="note", aria_label="Hint")[
        h.p(aria_live="polite")[h.b[f"{index + 1}/{len(game.hints)}"], " ", say(game.hints[index])],
        button("Dismiss the hints", act(SettingsHandlers.dismiss_hints), "x", look="bare"),
    ]
