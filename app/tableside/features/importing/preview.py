"""What a link or a file holds, and what importing it would change. Nothing is stored until then."""

from collections.abc import Callable

import htpy as h

from tableside.core.basics.edits import Json
from tableside.core.basics.errors import DataError
from tableside.core.basics.sentences import plural, say
from tableside.core.live.handover import Transfer
from tableside.core.rulebook.book import Rulebook
from tableside.features.campaigns.screen import describe
from tableside.features.importing.dock import dock
from tableside.features.importing.handlers import ImportHandlers
from tableside.features.importing.share_preview import newer_party_pane, share_pane
from tableside.features.live import rolls
from tableside.features.live.join_handlers import JoinHandlers
from tableside.features.live.receiving_handlers import ReceivingHandlers
from tableside.features.shelf.handlers import DesignHandlers
from tableside.features.shelf.screen import arrival, described
from tableside.features.shelf.updates import Updates
from tableside.saves.files import Backup
from tableside.saves.handover import arrival as transfer_arrival
from tableside.saves.heads import Saved
from tableside.saves.restoring import continues
from tableside.saves.shares import Rolls
from tableside.ui.incoming import Incoming
from tableside.ui.parts import Pane, bad_link, card, heading, roster
from tableside.ui.signing import CipherMissingError
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, chip, row


def pane(incoming: Incoming, local_time: Callable[[int], str]) -> Pane | None:
    try:
        waiting = incoming.waiting()
        if isinstance(waiting, Rolls):
            body = rolls.preview(incoming.checked_table_for(waiting), waiting)
            return Pane("A player’s rolls", body, dock("Add to the log", act(JoinHandlers.add_rolls)))
    except CipherMissingError as reason:
        return Pane("A player’s rolls", [heading("A player’s rolls"), h.p(".hint", role="status")[str(reason)]])
    except DataError as error:
        return bad_link(error)
    if isinstance(waiting, Rulebook):
        here = [
            saved.history.campaign
            for saved in incoming.store.campaigns()
            if not (saved.history.guest or saved.history.departure)
        ]
        updates = Updates(here, incoming.campaign.id, incoming.choices.matches)
        body = [
            described(waiting),
            arrival(incoming.shelf, waiting),
            updates.cards(waiting, lambda campaign_id, names: act(DesignHandlers.import_game, campaign_id, names)),
        ]
        return Pane(waiting.name, body, dock("Import the game", act(DesignHandlers.import_game, "", Json([]))))
    if isinstance(waiting, Backup) and waiting.transfer:
        return _handed_over(incoming, waiting.campaigns[0], waiting.transfer, local_time)
    if isinstance(waiting, Backup):
        games = ", ".join(design.cover.name for design in waiting.games)
        body = [
            heading("Restore a backup"),
            [_campaign(incoming, saved, local_time) for saved in waiting.campaigns],
            games
            and card("Games", h.p[games], h.p(".hint")["They are added. None takes the place of one that is here."]),
        ]
        return Pane("Restore a backup", body, dock("Import the backup", act(ImportHandlers.restore)))
    if waiting and incoming.copy_for(waiting):
        return newer_party_pane(waiting)
    return share_pane(incoming, waiting) if waiting else None


def _handed_over(incoming: Incoming, saved: Saved, transfer: Transfer, local_time: Callable[[int], str]) -> Pane:
    body = [heading("Continue here", saved.history.campaign.name), h.p(".hint")[describe(saved, local_time)]]
    try:
        other = transfer_arrival(saved, transfer, incoming.store, "spare").other
    except DataError as error:
        back = h.div(".go.one")[button("Cancel", act(ImportHandlers.decline))]
        return Pane("Continue here", [body, h.p(".problem", role="alert")[str(error)]], back)
    outcome = (
        "The copy on this device was played on too, so both will be kept."
        if other and not other.deleted
        else "This brings the whole campaign from your other device. Nothing on this one is lost."
    )
    go = dock("Import and continue", act(ReceivingHandlers.continue_from_file))
    return Pane("Continue here", [body, h.p[outcome]], go)


def _campaign(incoming: Incoming, saved: Saved, local_time: Callable[[int], str]) -> h.Node:
    campaign = saved.history.campaign
    here, choice = incoming.restoring(saved)
    count = len(campaign.opponents)
    opponents = say(plural(count, "{n} opponent", "{n} opponents"), n=count) if count else ""
    about = [h.p(".hint")[describe(saved, local_time)], roster(campaign.party, opponents)]
    if here is None:
        return card(campaign.name, about, h.p[h.b["It is new to this device, and will be added."]])
    follows = continues(saved, here)
    if saved.at != here.at:
        verdict = "The backup is newer." if saved.at > here.at else "The one on this device is newer."
    else:
        verdict = "This device has the same version." if follows else "This device has another version."
    outcome = (
        "The backup has all that is on this device, so Replace loses nothing."
        if follows
        else "Replace moves the one on this device to Deleted campaigns."
    )
    return card(
        campaign.name,
        about,
        h.p[h.b[verdict]],
        h.p(".hint")[say("On this device: {details}", details=describe(here, local_time))],
        row(
            chip("Replace", act(ImportHandlers.choose_restoring, campaign.id, "replace"), choice == "replace"),
            chip("Keep both", act(ImportHandlers.choose_restoring, campaign.id, "both"), choice == "both"),
        ),
        h.p(".hint")[outcome],
    )
