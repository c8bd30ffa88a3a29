"""The log: every change in words, newest first."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby, takewhile

import htpy as h
from markupsafe import Markup

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts
from tableside.core.basics.sentences import say
from tableside.core.gate.view import EntryView, View
from tableside.core.party.secrets import Reveal
from tableside.core.story.moves import Noted
from tableside.features.play.verdicts import all_verdicts
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.ui.open_campaign import LogWindow
from tableside.ui.parts import Pane, empty, heading
from tableside.ui.share_handlers import ShareHandlers
from tableside.ui.status import Status, recap_link, subject_of
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link
from tableside.widgets.emblems import badge
from tableside.widgets.markup import box, marked_up, remembered
from tableside.widgets.report import SUMS
from tableside.widgets.story import Reader

_BEFORE_THE_UPGRADE = "The entries below are from before an upgrade. They can be undone, but not corrected."
_NOTHING = "Nothing has happened here yet."
_NEIGHBOURS = 15  # on each side


def _rounds(view: View, game: AnyGame, entries: Iterable[EntryView], reader: Reader, sought: str = "") -> list[h.Node]:
    emblems = {character.id: badge(character.look, character.id) for character in view.campaign.characters}

    def entry(e: EntryView) -> h.Node:
        shown = emblems.get(subject_of(e))
        marks, revealable = wording.marks(e), e.secret and view.gm
        return _entry(
            game, e.id, e.facts, reader, shown, marks, e.counts, bool(e.correction), revealable, e.id == sought
        )

    return [
        [box(h.h2, "chapter")(when), box(h.ol, "entries")(*map(entry, run))]
        for when, run in groupby(entries, wording.when)
    ]


def around(view: View, game: AnyGame, evening: int, entries: Iterable[EntryView], sought: str, status: Status) -> Pane:
    """One entry among its neighbours, in the order they happened."""
    told = [entry for entry in entries if not entry.facts.is_quiet]
    at = next((index for index, entry in enumerate(told) if entry.id == sought), None)
    near = [] if at is None else told[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
    title = say("Evening {n}", n=evening)
    body = [
        box(h.div, "log-head")(heading(title), link("Recap", routes.RECAP.of(str(evening)), "book-open", look="quiet")),
        _rounds(view, game, near, status.reader, sought) or empty("That entry is not in the log."),
    ]
    return Pane(title, body, status.last_change(), "log")


def pane(view: View, game: AnyGame, window: LogWindow, status: Status) -> Pane:
    rounds = partial(_rounds, view, game, reader=status.reader)
    chosen = rows.find(view.campaign.characters, window.who)
    nothing = "No scenes, notes or great moments have been logged lately." if window.story else _NOTHING
    newer = tuple(takewhile(lambda e: not (view.gm and e.from_before_an_upgrade), view.log))
    older = view.log[len(newer) :]
    body: list[h.Node] = [
        box(h.div, "log-head")(
            heading("Log"),
            view.gm and link("Scene", routes.SCENE, "map-pin", look="quiet", name="Name the scene"),
            link("Note", routes.NOTE, "notebook-pen", look="quiet", name="Add a note"),
            link("Recap", routes.RECAP, "book-open", look="quiet"),
        ),
        all_verdicts(view, game),
        box(h.div, "log-filter")(
            chosen and badge(chosen.look, chosen.id),
            _filter(tuple((c.id, c.name) for c in view.campaign.characters), window.who, window.story),
            bool(view.campaign.notebook) and link("Notebook", routes.NOTEBOOK, "notebook-text", look="quiet"),
        ),
        rounds(newer) if view.log else empty(nothing),
        bool(older) and [h.p(".hint.upgrade")[_BEFORE_THE_UPGRADE], rounds(older)],
        view.has_older and button("Show older", act(NavigationHandlers.show_older), "chevrons-down"),
    ]
    return Pane("Log", body, status.last_change(), "log")


@remembered
def _filter(characters: tuple[tuple[str, str], ...], chosen: str, story: bool) -> h.Node:
    def whose(who: str, name: str) -> h.Node:
        return h.option(value=act(NavigationHandlers.filter_log, who), selected=who == chosen and not story)[name]

    return h.select("#log-filter", data_pick=True, aria_label="Whose entries to show")[
        whose("", "Everyone"),
        h.option(value=act(NavigationHandlers.filter_log_to_the_story), selected=story)["The story"],
        [whose(who, name) for who, name in characters],
    ]


@remembered
def _entry(
    game: AnyGame,
    entry_id: str,
    facts: Facts,
    reader: Reader,
    emblem: Markup | None,
    marks: str,
    counts: bool,
    correctable: bool,
    revealable: bool,
    sought: bool,
) -> h.Node:
    report = wording.report(game, facts, reader)
    said: h.Node = [
        h.b[report.lead or [report.title, h.span(".unseen")[":"]]],
        " ",
        h.strong(".verdict")[report.verdict],
        " ",
        " ".join(report.consequences),
    ]
    parts = [
        h.small(class_=["part", part.tone])[h.b[part.headline], ". ", *part.consequences, " ", part.particulars]
        for part in report.parts
    ]
    text: h.Node = [said, h.small[report.particulars], parts]
    if report.deed:
        text = h.details[h.summary[said, " ", h.small[report.faces, " ", SUMS]], " ", h.small[report.sums]]
    elif isinstance(facts, Noted):
        text = marked_up("Note: {element}", h.span(".notes", dir="auto")[facts.text])
    elif not report.verdict:
        text = [report.title, [[" ", h.small(".part")[part.title]] for part in report.parts]]
    return h.li(
        class_=[report.tone, not counts and "void", isinstance(facts, Noted) and "written", sought and "sought"],
        id=f"entry-{entry_id}",
        tabindex=-1 if sought else None,
    )[
        emblem or h.span(".waymark"),
        h.div(".said")[h.div(".text")[text], marks and [" ", h.em[marks]]],
        (revealable and counts and report.verdict)
        and button("Reveal the outcome", play(Reveal(entry_id)), "eye", look="bare"),
        (revealable and counts and isinstance(facts, Noted))
        and button("Reveal the note", play(Reveal(entry_id)), "eye", look="bare"),
        counts and recap_link(facts, "bare"),
        report.verdict and button("Copy for chat", act(ShareHandlers.copy_entry, entry_id), "copy", look="bare"),
        correctable and link("Correct or strike out", routes.LOG.of(entry_id), "pencil", look="bare"),
    ]
