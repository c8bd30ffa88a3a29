"""The last result, and Undo."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts, HiddenRoll
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.gate.view import EntryView, View
from tableside.core.party.secrets import Reveal
from tableside.core.story.time import EveningBegan
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.ui.play_handlers import PlayHandlers
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, link
from tableside.widgets.dice import Die
from tableside.widgets.emblems import badge
from tableside.widgets.markup import box, remembered
from tableside.widgets.report import Report, result
from tableside.widgets.story import Reader

_UNDO = act(PlayHandlers.undo)


@dataclass(frozen=True)
class Status:
    view: View
    game: AnyGame
    undone: EntryView | None  # by the last tap

    @property
    def reader(self) -> Reader:
        return wording.reader_of(self.view)

    def undo_button(self) -> Markup:
        return button("Undo", _UNDO, "undo-2", look="stacked", enabled=bool(self.view.undoable))

    def last_result(self, who: str = "", brief: bool = False) -> h.Node:
        """Once another character is up, it shrinks to a line and leaves the screen to their roll.

        Where others roll on their own phones it does not, since this is where their dice are seen.
        """
        last, campaign = self.view.last_move, self.view.campaign
        if (held := rows.find(campaign.held, self.view.undoable)) and not self.view.gm:
            return self._held(held)
        if self.undone:
            return h.div(".last")[self._undone(self.undone)]
        if last is None:
            return h.div(".last")[_status(h.p(".happened")["The dice are waiting."])]
        from_afar = self.view.at_a_seat or last.from_a_seat
        if brief or (who and last.actor not in ("", who) and not from_afar):
            correctable = last.correction and self.view.campaign.turns
            correct = (
                link("Correct this roll", routes.CORRECT.of(last.id), "pencil", look="bare") if correctable else None
            )
            return box(h.div, "last")(_status(self._brief(last)), correct)
        mark = self.emblem(last)
        may_correct, revealable = bool(last.correction), last.secret and self.view.gm
        return _result(self.game, last.id, last.facts, self.reader, mark, may_correct, revealable)

    def last_change(self) -> h.Node:
        """The slim dock of screens where things change but nobody rolls."""
        last = self.view.last
        content = self._undone(self.undone) if self.undone else _status(self._brief(last)) if last else None
        recap = recap_link(last.facts, "stacked") if last and not self.undone else None
        return content and h.div(".last.slim")[content, recap, self.undo_button()]

    def emblem(self, entry: EntryView) -> Markup | None:
        subject = rows.find(self.view.campaign.characters, subject_of(entry))
        return badge(subject.look, subject.id) if subject else None

    def _held(self, held: HeldRoll) -> h.Node:
        actor = self.view.campaign.character(held.actor)
        dice = tuple(Die(throw.sides, face) for throw in held.own_throws for face in throw.faces)
        count = sum(each.actor == held.actor for each in self.view.campaign.held)
        waits = say(plural(count, "Someone else has yet to roll", "{n} of your rolls wait for someone else"), n=count)
        if held.waits_for_a_table:
            waits = say("You have yet to roll on {table}", table=held.wanted[0].roller)
        elif held.asks_for_tables:
            waits = "The result is on its way from the GM"
        report = Report(actor.name, "Waiting", dice=dice, details=(waits,))
        return h.div(".last")[_status(result(report, f"result-{held.id}", badge(actor.look, actor.id)))]

    def _undone(self, entry: EntryView) -> h.Node:
        redo = self.view.gm and button("Put it back", act(PlayHandlers.put_back, entry.id), "redo-2", look="bare")
        return [_status(self._brief(entry, undone=True)), redo]

    def _brief(self, entry: EntryView, undone: bool = False) -> h.Node:
        return _in_a_line(self.game, entry.facts, self.reader, self.emblem(entry), undone)


def subject_of(entry: EntryView) -> str:
    """Whose emblem it bears. A roll by someone unseen must not look like their target's."""
    if entry.actor or isinstance(entry.facts, HiddenRoll):
        return entry.actor
    return entry.about[0] if len(entry.about) == 1 else ""


def recap_link(facts: Facts, look: str) -> h.Node:
    """Offered where an evening has ended."""
    if not isinstance(facts, EveningBegan):
        return None
    ended = facts.number - 1
    return link(
        "Recap",
        routes.RECAP.of(str(ended)),
        "book-open",
        look=look,
        name=say("Recap of evening {evening}", evening=ended),
    )


def _status(content: h.Node) -> h.Node:
    # It can scroll, so the keyboard must be able to reach it.
    return box(h.div, id="status", role="status", tabindex=0, aria_label="Last result")(content)


@remembered
def _in_a_line(game: AnyGame, facts: Facts, reader: Reader, mark: Markup | None, undone: bool) -> h.Node:
    line = wording.report(game, facts, reader).headline
    return box(h.p, "happened")(mark, say("Undone: {entry}", entry=line) if undone else line)


@remembered
def _result(
    game: AnyGame, entry_id: str, facts: Facts, reader: Reader, mark: Markup | None, correctable: bool, revealable: bool
) -> h.Node:
    report = wording.report(game, facts, reader)
    tools = report.verdict and box(h.div, "tools")(
        correctable and link("Correct this roll", routes.CORRECT.of(entry_id), "pencil", look="bare"),
        button("Reveal the outcome", play(Reveal(entry_id)), "eye", look="bare")
        if revealable
        else button("Copy for chat", act(ShareHandlers.copy_entry, entry_id), "copy", look="bare"),
    )
    return box(h.div, "last")(_status(result(report, f"result-{entry_id}", mark)), tools)
