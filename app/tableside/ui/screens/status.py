"""The last result, and Undo."""

import htpy as h

from tableside.core.log import Entry
from tableside.core.moves.secrets import Reveal
from tableside.core.view import View
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.ui.session import Session
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link
from tableside.widgets.markup import remembered
from tableside.widgets.report import Report, result


def undo_button(view: View) -> h.Node:
    return button("Undo", act("undo"), "undo-2", look="stacked", enabled=view.can_undo)


def _status(content: h.Node) -> h.Node:
    # It can scroll, so the keyboard must be able to reach it.
    return h.div("#status", role="status", tabindex=0, aria_label="Last result")[content]


def _undone(session: Session, view: View) -> h.Node:
    entry = session.flash.undone and view.entry(session.flash.undone)
    return _brief(session.game, entry, "Undone: ") if entry else None


@remembered
def _shown(report: Report, key: str) -> h.Node:
    return result(report, key)


def reveal_button(entry: Entry, look: str) -> h.Node:
    return button("Reveal", play(Reveal(entry.id)), "eye", look=look, name="Reveal the outcome")


def last_result(session: Session, view: View, last: Entry | None) -> h.Node:
    if undone := _undone(session, view):
        return h.div(".last")[_status(undone)]
    if last is None:
        return h.div(".last")[_status(h.p(".happened")["The dice are waiting."])]
    report = wording.report(session.game, last.facts)
    tools = (
        report.verdict
        and h.div(".tools")[
            last.replay is not None and link("Correct this roll", f"correct/{last.id}", "pencil", look="bare"),
            reveal_button(last, "bare")
            if last.secret and view.gm
            else button("Copy for chat", act("copy_entry", last.id), "copy", look="bare"),
        ]
    )
    return h.div(".last")[_status(_shown(report, f"result-{last.id}")), tools]


def last_change(session: Session, view: View) -> h.Node:
    """The slim dock of screens where things change but nobody rolls."""
    last = view.last
    content = _undone(session, view) or (_brief(session.game, last) if last else None)
    return content and h.div(".last.slim")[_status(content), undo_button(view)]


def _brief(game: AnyGame, entry: Entry, lead_in: str = "") -> h.Node:
    report = wording.report(game, entry.facts)
    return h.p(".happened")[lead_in, report.title, report.verdict and f": {report.verdict}"]
