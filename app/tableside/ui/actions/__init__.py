"""What each event does to the session. Importing a module registers its verbs."""

from tableside.ui.actions import campaigns, data, entering, getting_around, playing, sharing
from tableside.ui.actions.verbs import VERBS

__all__ = ["VERBS", "campaigns", "data", "entering", "getting_around", "playing", "sharing"]
