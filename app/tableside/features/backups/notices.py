"""What the app has to say about its storage, its backups and its updates."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.features.backups.handlers import BackupHandlers
from tableside.ui.host import Environment
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.messages import Notice
from tableside.ui.notice import dismiss, notice, update_button
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.icons import icon
from tableside.widgets.words import spaced


def lasting(
    housekeeping: Housekeeping, environment: Environment, dismissed: set[Notice], draft_unsaved: bool
) -> h.Node:
    store, shelf, gm, shown = housekeeping.store, housekeeping.shelf, housekeeping.preferences.gm, list[h.Node]()
    if not gm:
        shown.append(notice("Players’ view", button("I am the GM", act(SettingsHandlers.take_over), look="quiet")))
    if waiting := ", ".join(saved.history.campaign.name for saved in store.not_upgraded):
        text = spaced(
            say("There is no room to upgrade {names} for this version of Tableside.", names=waiting)
            if gm
            else "There is no room to upgrade a campaign for this version of Tableside.",
            "What was saved is untouched, but new play cannot be saved until you make room.",
        )
        ways_out = [
            not store.unsaved and button("Save a backup", act(BackupHandlers.back_up)),
            link("Make room", routes.DATA),
        ]
        shown.append(notice(text, gm and ways_out, urgent=True))
    if store.unsaved:
        text = "Not saved: this browser’s storage is full or blocked. Play goes on, but only until this page closes."
        shown.append(notice(text, gm and button("Save a backup", act(BackupHandlers.back_up)), urgent=True))
    elif draft_unsaved:
        text = "This browser’s storage is full or blocked, so what you typed lasts only until this page closes."
        shown.append(notice(text, gm and link("Make room", routes.DATA), urgent=True))
    elif housekeeping.room_is_short and not waiting and gm and "room" not in dismissed:
        shown.append(notice("Storage is nearly full.", link("Archive old evenings", routes.DATA), dismiss("room")))
    if store.quarantine.keys and "damage" not in dismissed:
        download = gm and button("Download it", act(BackupHandlers.download_damaged))
        text = spaced("Saved data was damaged.", _after_damage(housekeeping), "The damaged text is kept.")
        shown.append(notice(text, download, dismiss("damage"), urgent=True))
    may_update = not (store.unsaved or shelf.unsaved or draft_unsaved)
    if (store.holds_too_new or shelf.holds_too_new) and "too new" not in dismissed:
        text = (
            "A campaign was saved by a newer version of Tableside, and is left untouched. Go online and update."
            if store.holds_too_new
            else "A game was saved by a newer version of Tableside, and is left untouched. Go online and update."
        )
        shown.append(notice(text, may_update and update_button(), dismiss("too new"), urgent=True))
    if environment.update_ready and may_update and "update" not in dismissed:
        shown.append(notice("A new version is ready.", update_button(), dismiss("update")))
    return shown


def _after_damage(housekeeping: Housekeeping) -> str:
    store = housekeeping.store
    lost = [
        "A campaign cannot be opened." * any(map(store.is_free, store.quarantine.campaigns)),
        "A game cannot be opened." * bool(housekeeping.shelf.lost),
    ]
    return spaced(*lost) or "The last good state was recovered."


def backup_reminder(housekeeping: Housekeeping, dismissed: set[Notice]) -> h.Node:
    if not housekeeping.backup_is_due or "backup" in dismissed:
        return None
    text = "No backup for some days." if housekeeping.last_in_a_file else "No backup yet of this campaign."
    return notice(text, button("Save a backup", act(BackupHandlers.back_up)), dismiss("backup"))


def offline_state(environment: Environment) -> h.Node:
    if environment.offline_ready:
        return h.p(".state.good")[icon("check"), "Ready offline"]
    if environment.offline_failed:
        return h.p(".state")[icon("triangle-alert"), "It could not be kept for offline use. Reload to try again."]
    if environment.can_work_offline:
        return h.p(".state")[icon("hourglass"), "Getting ready to work offline…"]
    return h.p(".state")[icon("triangle-alert"), "No offline use here: it needs https, and a window that allows it."]
