"""The campaigns on this device, new ones, and deleted ones."""

from collections.abc import Callable

import htpy as h

from tableside.core.basics.sentences import plural, say
from tableside.features.campaigns import welcome
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.saves.heads import Saved
from tableside.saves.shelf import Shelf
from tableside.saves.store import Store
from tableside.ui.parts import Pane, game_name, heading
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link, row
from tableside.widgets.icons import icon
from tableside.widgets.words import dotted


def describe(saved: Saved, local_time: Callable[[int], str]) -> str:
    campaign = saved.history.campaign
    characters, entries = len(campaign.characters), len(saved.history.log)
    return dotted(
        game_name(campaign),
        "a seat at a GM’s table" if saved.history.guest else "",
        say(plural(characters, "{n} character", "{n} characters"), n=characters),
        say(plural(entries, "{n} log entry", "{n} log entries"), n=f"{entries:,}"),
        say("last played {time}", time=local_time(saved.at)),
    )


def pane(store: Store, shelf: Shelf, open_id: str, tapped_once: str, local_time: Callable[[int], str]) -> Pane:
    def entry(saved: Saved, *buttons: h.Node, is_open: bool = False) -> h.Node:
        return h.section(class_=["card", is_open and "open"], aria_current=is_open and "true")[
            h.div(".card-head")[
                h.h2(dir="auto")[saved.history.campaign.name],
                is_open and h.p(".state.good")[icon("check"), "Playing now"],
            ],
            h.p(".hint")[describe(saved, local_time)],
            row(*buttons),
        ]

    def kept(saved: Saved) -> h.Node:
        campaign = saved.history.campaign
        is_open = campaign.id == open_id
        look = "primary" if is_open else ""
        return entry(
            saved,
            button(
                "Open",
                act(CampaignHandlers.open_campaign, campaign.id),
                look=look,
                name=say("Open {name}", name=campaign.name),
            ),
            not saved.history.guest
            and link(
                "Rename", routes.EDIT_NAME.of(campaign.id), "pencil", name=say("Rename {name}", name=campaign.name)
            ),
            button(
                "Delete",
                act(CampaignHandlers.set_deleted, campaign.id, True),
                "trash-2",
                name=say("Delete {name}", name=campaign.name),
            ),
            is_open=is_open,
        )

    def deleted(saved: Saved) -> h.Node:
        campaign_id = saved.history.campaign.id
        label = "Tap again to erase it" if tapped_once == campaign_id else "Erase for good"
        return entry(
            saved,
            button("Bring back", act(CampaignHandlers.set_deleted, campaign_id, False), "undo-2"),
            button(label, act(CampaignHandlers.purge, campaign_id), "trash-2", look="danger"),
        )

    in_the_bin = store.campaigns(deleted=True)
    body: h.Node = [
        heading("Campaigns"),
        [kept(saved) for saved in store.campaigns()],
        bool(in_the_bin) and [h.h2(".label")["Deleted campaigns"], [deleted(saved) for saved in in_the_bin]],
        h.h2(".label")["Start another"],
        welcome.games(shelf.site),
        row(link("Your games", routes.GAMES, "book-open", look="quiet")),
    ]
    return Pane("Campaigns", body)
