"""Things that leave the app: links, chat lines, the log, a recap and the printed sheet."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Player
from tableside.core.gate.view import entries_for
from tableside.core.live.by_link import CountParties
from tableside.saves import files, shares
from tableside.ui import exports, recap, signing
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation, ShareDialog
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes

_ANY_PLAYER = Player("")


@dataclass
class ShareHandlers:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    messages: Messages

    @handler()
    def share(self, who: str) -> None:
        shares.pack(self.campaign.view().campaign, who)  # refuses a secret opponent
        signing.give_seat_a_key(self.campaign)
        if not who and not self.campaign.guest:
            self.campaign.keep(CountParties(self.campaign.stored.campaign.parties_sent + 1))
        self.navigation.visit.dialog = ShareDialog(who)

    @handler()
    def copy_text(self, text: str) -> None:
        self.host.copy(text)

    @handler(passive=True)
    def copied(self, worked: bool) -> None:
        if not worked:
            raise RuleError("This browser would not copy. Select the text and copy it by hand.")
        self.messages.note = "Copied."

    @handler()
    def send(self, title: str, link: str) -> None:
        self.host.send(title, link)

    @handler()
    def download_share(self, who: str) -> None:
        share = shares.pack(self.campaign.view().campaign, who, self.campaign.stored)
        text = files.write_share(signing.signed(share, self.campaign.stored, self.host))
        self.host.download(files.file_name(share.title, "share.json"), text)

    @handler()
    def copy_entry(self, entry_id: str) -> None:
        history = self.campaign.history
        # Whoever copies an undone roll means to tell of it, though it has left the players' log.
        wanted = replace(rows.need(reversed(history.log), entry_id, "entry"), by_player=True)
        if (entry := next(entries_for(history, _ANY_PLAYER, [wanted]), None)) is None:
            raise RuleError("That is a secret. Reveal it first.")
        self.host.copy(exports.chat_line(self.campaign.game, entry))

    @handler()
    def show_recap(self, which: str) -> None:
        self.navigation.go(routes.RECAP.of(which), replace=True)

    @handler()
    def copy_recap(self, evening: int, secrets: bool, whole: bool = False) -> None:
        game, name = self.campaign.game, self.campaign.history.campaign.name
        if whole:
            self.host.copy(exports.chat_log(game, self.campaign.whole_log(secrets)))
        else:
            self.host.copy(exports.chat_recap(name, evening, self._recap(evening, secrets)))

    @handler()
    def export_recap(self, evening: int, secrets: bool, whole: bool = False) -> None:
        game, name = self.campaign.game, self.campaign.history.campaign.name
        if whole:
            ending, text = "log.md", exports.markdown_log(game, name, self.campaign.whole_log(secrets))
        else:
            ending, text = f"evening-{evening}.md", exports.markdown_recap(name, evening, self._recap(evening, secrets))
        self.host.download(files.file_name(name, "gm-" * secrets + ending), text)

    def _recap(self, evening: int, secrets: bool) -> list[recap.Scene]:
        return recap.scenes(self.campaign.game, self.campaign.evening(evening, secrets))

    @handler()
    def print_page(self) -> None:
        self.host.print()
