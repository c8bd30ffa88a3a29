"""This device's settings, and whose view it shows."""

from dataclasses import dataclass, replace

from tableside.saves.device import Theme
from tableside.ui.handlers import handler
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import LogWindow, OpenCampaign
from tableside.ui.preferences import Preferences
from tableside.ui.setups import Setups
from tableside.widgets import routes


@dataclass
class SettingsHandlers:
    preferences: Preferences
    navigation: Navigation
    campaign: OpenCampaign
    setups: Setups

    @handler()
    def set_theme(self, theme: Theme) -> None:
        self.preferences.change(replace(self.preferences.device, theme=theme))

    @handler()
    def stay_awake(self, awake: bool) -> None:
        self.preferences.change(replace(self.preferences.device, awake=awake))

    @handler()
    def use_vibration(self, vibration: bool) -> None:
        self.preferences.change(replace(self.preferences.device, vibration=vibration))

    @handler()
    def use_sound(self, sound: bool) -> None:
        self.preferences.change(replace(self.preferences.device, sound=sound))

    @handler()
    def dismiss_hints(self) -> None:
        self.preferences.change(replace(self.preferences.device, hints_dismissed=True))

    @handler()
    def put_previously_away(self) -> None:
        self.preferences.catch_up(self.campaign.id, self.campaign.history.campaign.evening)

    @handler()
    def use_real_dice(self, real: bool) -> None:
        self.preferences.change(replace(self.preferences.device, real_dice=real))

    @handler()
    def hand_over(self) -> None:
        self.setups.take_out_secrets()
        self.preferences.change(replace(self.preferences.device, audience="players"))
        self.campaign.log_window = LogWindow()
        self.navigation.go(routes.PLAY)

    @handler()
    def take_over(self) -> None:
        self.preferences.change(replace(self.preferences.device, audience="gm"))
