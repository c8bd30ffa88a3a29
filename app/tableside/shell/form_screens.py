"""Any form, with those that need a little more: a first character, a correction and the dice tray."""

import htpy as h

from tableside.core.gate.view import EntryView
from tableside.core.history.replaying import UpgradeError
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.features.play.screen import real_dice_button
from tableside.shell.form_handlers import FormHandlers
from tableside.ui import wording
from tableside.ui.navigation import Draft, Visit
from tableside.ui.parts import Pane, heading
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.forms import AnyForm
from tableside.widgets.namesakes import new_namesakes
from tableside.widgets.report import result
from tableside.widgets.slots import Editing, Slot, Typo, unchecked


def fields_of(form: AnyForm, draft: Draft, visit: Visit) -> h.Node:
    namesakes = new_namesakes(draft.original, draft.values) if draft.submitted else ()
    marked = visit.typos | dict.fromkeys(namesakes, Typo("", "Used twice."))
    return form.fields(Slot(unchecked(draft.values), Editing("draft", marked, draft.original, draft.submitted)))


def pane(form: AnyForm, fields: h.Node, resumed: bool) -> Pane:
    return Pane(form.title, [heading(form.title), draft_body(fields, resumed)], save_or_cancel(form))


def first_character_pane(form: AnyForm, fields: h.Node, resumed: bool) -> Pane:
    skip = button("I am the GM: start with no characters", act(CampaignHandlers.start_empty), look="quiet")
    return Pane(form.title, [heading(form.title), draft_body(fields, resumed), skip], save_or_cancel(form))


def save_or_cancel(form: AnyForm) -> h.Node:
    return _dock(_submit(form))


def tray_pane(form: AnyForm, fields: h.Node, status: Status, real_dice: bool) -> Pane:
    roll = button(form.submit, act(FormHandlers.submit_roll), look="primary roll")
    go = h.div(".go")[status.undo_button(), roll, real_dice_button(real_dice)]
    return Pane(form.title, [heading(form.title), h.div(".fields.form.tray")[fields]], [status.last_result(), go])


def correction_pane(form: AnyForm, fields: h.Node, resumed: bool, status: Status, entry: EntryView) -> Pane:
    strike = entry.counts and button("Strike out", act(FormHandlers.strike), "trash-2", look="danger")
    body = [
        heading(form.title),
        _original(status, entry),
        h.p(".hint")["Nothing is charged twice. If later entries would change, you see them first."],
        draft_body(fields, resumed),
        fields and strike,
    ]
    return Pane(form.title, body, _dock(strike if strike and not fields else _submit(form)))


def before_the_upgrade_pane(status: Status, entry: EntryView) -> Pane:
    title = "Correct an entry"
    body = [heading(title), _original(status, entry), h.div(".notice", role="alert")[h.p[str(UpgradeError())]]]
    return Pane(title, body, h.div(".go.one")[link("Back to the log", routes.LOG)])


def _original(status: Status, entry: EntryView) -> h.Node:
    report = wording.report(status.game, entry.facts, status.reader)
    return h.div(".card")[result(report, "original", status.emblem(entry))]


def draft_body(fields: h.Node, resumed: bool) -> h.Node:
    discard = button("Discard them", act(FormHandlers.discard_draft), look="quiet")
    return [
        resumed and h.div(".notice")[h.p["These changes are not saved yet."], discard],
        h.div(".fields.form", data_enter=act(FormHandlers.submit))[fields],
    ]


def _submit(form: AnyForm) -> h.Node:
    return button(form.submit, act(FormHandlers.submit), "check", look="primary")


def _dock(main: h.Node) -> h.Node:
    return h.div(".go.two")[button("Cancel", act(FormHandlers.cancel)), main]
