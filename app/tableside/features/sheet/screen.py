"""A character's sheet. It is edited in place, a section at a time, and all but long notes prints on one page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.characters.character import AnyCharacter
from tableside.core.fights.bestiary import CopyToBestiary
from tableside.core.gate.view import View
from tableside.core.party.moves import CopyCharacter, EditCharacter, RemoveCharacter
from tableside.features.sheet import conditions, departures
from tableside.features.sheet.forms import NAME, NOTES, SheetPlace
from tableside.game import AnyGame
from tableside.ui.parts import Pane, game_name, heading, lines, sections
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, explain, link
from tableside.widgets.emblems import emblem
from tableside.widgets.routes import Route
from tableside.widgets.sections import AnySection
from tableside.widgets.words import dotted

# Past so many lines of content, the printed sheet uses three columns of small type.
_ROOMY_LINES = 70
_MANY_NOTES = 12  # lines, past which they print in two columns


class OpenSection(NamedTuple):
    id: str
    fields: h.Node


@dataclass(frozen=True)
class SheetScreen:
    view: View
    game: AnyGame
    character: AnyCharacter
    has_draft: Callable[[Route], bool]
    editing: OpenSection | None = None

    def pane(self, dock: h.Node) -> Pane:
        who, notes = self.character.id, self.character.notes
        length = sum(len(part.lines) for part in sections(self.game, self.character))
        notes_look = ["notes", notes.count("\n") > _MANY_NOTES and "many"]
        # What changes in play comes first.
        wanted = (each for each in self.game.sections if each.is_wanted(self.character.sheet, self.view.campaign.book))
        ordered = sorted(wanted, key=lambda section: section.by_hand is None)
        marks = departures.marks(self.game, self.view.campaign, self.character, EditCharacter)
        body = [
            self._name(),
            h.div(".screen-only.row")[
                button("Share", act(ShareHandlers.share, who), "share-2"),
                button("Print", act(ShareHandlers.print_page), "printer"),
            ],
            conditions.on_the_sheet(self.character),
            h.div(class_=["paper", length > _ROOMY_LINES and "dense"], data_place=f"sheet of {who}")[
                [self._game_section(section, marks.get(section.id)) for section in ordered],
                self._card(
                    NOTES, "Notes", "", notes and h.p(class_=notes_look, dir="auto")[notes], "Looks, gear, debts…"
                ),
            ],
            h.div(".screen-only.row")[
                button("Make a copy", play(CopyCharacter(who)), "copy-plus", look="quiet"),
                self.character.opponent
                and button("Save to the bestiary", play(CopyToBestiary(who)), "library", look="quiet"),
                button("Remove", play(RemoveCharacter(who)), "trash-2", look="quiet danger"),
            ]
            if not self.editing and not self.view.at_a_seat
            else None,
        ]
        return Pane(self.character.name, body, dock, "sheet")

    def _name(self) -> h.Node:
        title = heading(self.character.name, dotted(self.view.campaign.name, game_name(self.view.campaign)))
        return self._section(NAME, "Edit name and emblem", [emblem(self.character), title], None, "identity")

    def _game_section(self, section: AnySection, marks: h.Node) -> h.Node:
        listed = section.lines(self.character.sheet)
        content = lines(listed) if listed else None
        if content and section.by_hand:
            controls = section.by_hand(self.view.campaign, self.character)
            content = [h.div(".screen-only.stack")[controls], h.div(".print-only")[content]]
        return self._card(
            section.id,
            say(section.title),
            section.rule,
            content and [content, marks],
            say(section.when_empty),
        )

    def _card(self, section: str, title: str, rule: str, content: h.Node, when_empty: str) -> h.Node:
        head = h.div(".field-head")[h.h2[title], explain(title, rule)]
        look = "card" if content else "card screen-only"
        edit = say("Edit {section}", section=title.lower())
        return self._section(section, edit, head, content or h.p(".hint")[when_empty], look)

    def _section(self, section: str, edit_label: str, head: h.Node, content: h.Node, look: str) -> h.Node:
        element = h.section(id=f"section-{section}", class_=f"sheet-section {look}")
        if self.editing and self.editing.id == section:
            return element[h.div(".card-head")[head], h.div(".stack", data_opened=True)[self.editing.fields]]
        route = SheetPlace(self.character, section).route
        edit = link("Edit", route, "pencil", look="quiet screen-only", name=edit_label)
        unsaved = self.has_draft(route) and h.p(".notice.screen-only")["Your changes here are not saved yet."]
        return element[h.div(".card-head")[head, edit], unsaved, content]
