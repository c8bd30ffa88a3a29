"""The campaigns on this device, new ones, and deleted ones."""

import htpy as h

from tableside.saves.formats import game_of
from tableside.saves.heads import Saved
from tableside.ui.screens import welcome
from tableside.ui.screens.parts import Pane, card, heading
from tableside.ui.session import Session
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link, row
from tableside.widgets.words import counted, dotted


def describe(session: Session, saved: Saved) -> str:
    campaign = saved.table.campaign
    return dotted(
        game_of(campaign).name,
        counted(len(campaign.characters), "character"),
        counted(len(saved.table.log), "log entry", "log entries"),
        f"last played {session.host.local_time(saved.at)}",
    )


def pane(session: Session) -> Pane:
    def entry(saved: Saved, *buttons: h.Node) -> h.Node:
        return card(saved.table.campaign.name, h.p(".hint")[describe(session, saved)], row(*buttons))

    def kept(saved: Saved) -> h.Node:
        campaign = saved.table.campaign
        return entry(
            saved,
            button("Open", act("open_campaign", campaign.id), look="primary", name=f"Open {campaign.name}"),
            campaign.id == session.table.campaign.id and link("Rename", "edit/name", "pencil"),
            button("Delete", act("set_deleted", campaign.id, True), "trash-2", name=f"Delete {campaign.name}"),
        )

    def deleted(saved: Saved) -> h.Node:
        campaign_id = saved.table.campaign.id
        label = "Tap again to erase it" if session.visit.purging == campaign_id else "Erase for good"
        return entry(
            saved,
            button("Bring back", act("set_deleted", campaign_id, False), "undo-2"),
            button(label, act("purge", campaign_id), "trash-2", look="danger"),
        )

    in_the_bin = session.store.campaigns(deleted=True)
    body: h.Node = [
        heading("Campaigns"),
        [kept(saved) for saved in session.store.campaigns()],
        bool(in_the_bin) and [h.h2(".label")["Deleted campaigns"], [deleted(saved) for saved in in_the_bin]],
        h.h2(".label")["Start another"],
        welcome.games(),
    ]
    return Pane("Campaigns", body)
