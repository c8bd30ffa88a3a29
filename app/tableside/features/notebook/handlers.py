"""What is done with the notebook that is no move: exporting it, and having read a handout."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.gate import gate
from tableside.core.gate.view import for_players
from tableside.saves import files
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.preferences import Preferences


@dataclass
class NotebookHandlers:
    host: Host
    preferences: Preferences
    campaign: OpenCampaign

    @handler()
    def export_notebook(self, secrets: bool) -> None:
        if secrets:
            gate.require_gm(self.campaign.player)
        whole = self.campaign.history.campaign
        campaign = whole if secrets else for_players(whole)
        if not campaign.notebook:
            raise RuleError("Players can read no page yet, so there is nothing to export for them.")
        from tableside.features.notebook.export import zipped  # its button is drawn by the same part

        name = files.file_name(campaign.name, "gm-" * secrets + "notebook.zip")
        self.host.download(name, zipped(campaign, self.host.local_time(self.host.now())))

    @handler()
    def dismiss_handout(self, showing: str) -> None:
        self.preferences.change(replace(self.preferences.device, handout_read=showing))
