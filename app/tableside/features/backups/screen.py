"""Where the data lives, backups in and out, room, and damaged data."""

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.sentences import plural, say
from tableside.features.backups import notices
from tableside.features.backups.handlers import BackupHandlers, FileChecks
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.features.importing.handlers import ImportHandlers
from tableside.saves.device import Device
from tableside.saves.storage import QUOTA
from tableside.saves.store import Store
from tableside.ui.host import Environment, Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.parts import Pane, card, heading, lines
from tableside.widgets import routes
from tableside.widgets.actions import Action, act, act_on_file, act_on_text
from tableside.widgets.buttons import button, link, row


def pane(housekeeping: Housekeeping, environment: Environment, checks: FileChecks) -> Pane:
    gm = housekeeping.preferences.gm
    body = [
        heading("Your data"),
        gm and [_damaged(housekeeping.store, checks), _backup(housekeeping.preferences.device, housekeeping.host)],
        _open(gm),
        _whereabouts(environment),
        gm and _other_games(housekeeping.store),
        gm and _room(housekeeping),
        gm and housekeeping.campaign.exists and _archive(housekeeping, checks),
    ]
    return Pane("Your data", body)


def _backup(device: Device, host: Host) -> h.Node:
    at = device.backed_up
    return card(
        "Backup",
        h.p["One readable file with every campaign and game, secrets included."],
        h.p(".hint")[say("Last backed up: {time}.", time=host.local_time(at)) if at else "Last backed up: never."],
        row(button("Back up", act(BackupHandlers.back_up), "download", look="primary")),
    )


def _open(gm: bool) -> h.Node:
    return card(
        "Restore or open" if gm else "Open",
        h.p(".hint")["You see what it holds before anything is changed."],
        _file_field(
            "file", "A backup or a shared file" if gm else "A shared file", act_on_file(ImportHandlers.open_file)
        ),
        h.div(".field")[
            h.label(".label", for_="pasted")["Or paste it here"],
            h.textarea("#pasted", rows=2, data_unmanaged=True, placeholder="A link, or a file’s text"),
        ],
        row(
            h.button(".button", type="button", data_tap=act_on_text(ImportHandlers.open_pasted), data_with="pasted")[
                "Preview"
            ]
        ),
    )


def _whereabouts(environment: Environment) -> h.Node:
    return card(
        "Where it lives",
        h.p[
            "Only in this browser, on this device. There is no server and no account. Clearing the browser’s "
            "site data erases it. On an iPhone, the home-screen app and Safari each keep their own: move a "
            "backup between them."
        ],
        h.p[
            "This browser has agreed not to clear it by itself."
            if environment.persistent
            else "This browser may clear it when space runs low, or after some days unused. Keep a backup."
        ],
        notices.offline_state(environment),
    )


def _other_games(store: Store) -> h.Node:
    return bool(store.foreign()) and card(
        "Other games",
        h.p["This browser also holds campaigns of other games. This app leaves them alone, and out of its backups."],
        h.p(".hint")["If you miss one, look among them. One that you play here stays here."],
        row(button("Show their campaigns", act(CampaignHandlers.show_other_games))),
    )


def _room(housekeeping: Housekeeping) -> h.Node:
    left = housekeeping.measure_room()
    total = h.p[
        say("Room left: about {left} MB of {quota} MB.", left=f"{left / 2**20:.1f}", quota=round(QUOTA / 2**20))
    ]
    store, shelf = housekeeping.store, housekeeping.shelf
    deleted = store.campaigns(deleted=True)
    sizes = []
    for saved in (*store.campaigns(), *deleted):
        campaign, label = saved.history.campaign, "{name} (deleted)" if saved.deleted else "{name}"
        sizes.append((say(label, name=campaign.name), store.stored(campaign.id).size()))
    sizes.append(("Your games", sum(shelf.stored(design_id).size() for design_id in shelf.ids())))
    sizes.append(("Damaged data", sum(map(len, store.quarantine.texts().values()))))
    sizes.sort(key=lambda named: -named[1])
    sizes.append(("Anything else at this address", housekeeping.host.storage.used() - sum(size for _, size in sizes)))
    return card(
        "Room",
        total,
        lines([(name, _amount(size)) for name, size in sizes if size > 0]),
        bool(deleted) and row(link("Erase deleted campaigns", routes.CAMPAIGNS, "trash-2")),
    )


def _amount(size: int) -> str:
    return f"{size / 2**20:.1f} MB" if size >= 2**20 else f"{max(1, round(size / 2**10))} KB"


def _archive(housekeeping: Housekeeping, checks: FileChecks) -> h.Node:
    history = housekeeping.campaign.stored
    if history.guest and history.guest.invitation:
        return None  # the GM's device would only send those evenings again
    old = len(history.log) - len(history.log.since(history.campaign.evening))
    if not old:
        return housekeeping.room_is_short and card(
            "Make room", h.p["Start a new evening to archive the earlier ones, or erase a campaign you have backed up."]
        )
    checked = checks.checked.get(history.campaign.id) == housekeeping.last_saved
    about = plural(
        old,
        "{name} has {n} entry from earlier evenings. An archive restores like any backup.",
        "{name} has {n} entries from earlier evenings. An archive restores like any backup.",
    )
    remove = say(plural(old, "Remove {n} entry from this device", "Remove {n} entries from this device"), n=f"{old:,}")
    return card(
        "Archive old evenings",
        h.p[say(about, name=history.campaign.name, n=f"{old:,}")],
        row(button("Download the archive", act(BackupHandlers.download_archive), "archive")),
        row(button(remove, act(BackupHandlers.remove_archived), look="danger"))
        if checked
        else _check("archive", act_on_file(BackupHandlers.check_archive), checks),
    )


def _damaged(store: Store, checks: FileChecks) -> h.Node:
    return bool(store.quarantine.keys) and card(
        "Damaged data",
        h.p["The damaged text is kept just as it was found. Someone handy with JSON may be able to mend it."],
        row(button("Download the damaged text", act(BackupHandlers.download_damaged), "download")),
        row(button("Discard it", act(BackupHandlers.discard_damaged), look="danger"))
        if "damaged" in checks.checked
        else _check("damaged", act_on_file(BackupHandlers.check_damaged), checks),
    )


def _check(what: str, action: Action, checks: FileChecks) -> h.Node:
    label = "Now choose that file, so that nothing is removed until it is known to be safe"
    return what in checks.downloaded and _file_field(what, label, action)


def _file_field(name: str, label: str, action: Action) -> h.Node:
    return h.div(".field")[
        h.label(".label", for_=name)[label],
        h.input(id=name, type="file", data_file=action, data_limit=limits.IMPORT_BYTES),
    ]
