"""A character's sheet. It is edited in place, a section at a time, and all but long notes prints on one page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import htpy as h

from tableside.core.basics.names import name_key
from tableside.core.basics.sentences import say
from tableside.core.characters.character import AnyCharacter
from tableside.core.fights.bestiary import CopyToBestiary
from tableside.core.gate.view import View
from tableside.core.party.moves import CopyCharacter, EditCharacter, RemoveCharacter
from tableside.core.rulebook.renamed_actions import stock_names
from tableside.features.belongings import cards as belongings
from tableside.features.sheet import absences, conditions, departures, learning
from tableside.features.sheet.forms import NAME, NOTES, SheetPlace
from tableside.game import AnyGame
from tableside.saves.game_files import book_of
from tableside.ui.parts import Pane, game_name, lines, sections
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, explain, link
from tableside.widgets.emblems import emblem
from tableside.widgets.following import with_costs
from tableside.widgets.items import BELONGINGS, PERK_SECTIONS
from tableside.widgets.routes import PAPER, Route
from tableside.widgets.sections import COUNTERS, AnySection, Lines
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
        marks = departures.marks(self.game, self.view.campaign, self.character, EditCharacter)
        in_play, actions, rest = (
            [self._game_section(section, marks.get(section.id)) for section in column] for column in self._columns()
        )
        in_play.append(conditions.on_the_sheet(self.character))
        if to_learn := learning.on_the_sheet(self.view, self.character):
            actions.append(to_learn)
        written = notes and h.p(class_=notes_look, dir="auto")[notes]
        rest.append(self._card(NOTES, "Notes", "", written, "Looks, habits, debts…"))
        may_manage = not self.editing and not self.view.at_a_seat
        body = [
            self._name(),
            absences.state(self.view, self.character),
            h.div(class_=["paper", length > _ROOMY_LINES and "dense"], data_place=f"sheet of {who}")[
                (h.div(".sheet-column")[column] for column in (in_play, actions, rest) if column)
            ],
            h.div(".screen-only.row")[
                button("Print", act(ShareHandlers.print_page), "printer", look="quiet"),
                link("Sheets to write on", PAPER, "pencil", look="quiet"),
                may_manage and self._managing(),
            ],
        ]
        return Pane(self.character.name, body, dock, "sheet")

    def _columns(self) -> tuple[list[AnySection], ...]:
        """What changes in play, what the character can do, and the rest. A phone shows them in that order."""
        sheet, book = self.character.sheet, self.view.campaign.book
        wanted = [each for each in self.game.sections if each.is_wanted(sheet, book)]
        in_play = [each for each in wanted if each.by_hand and each.lines(sheet)]
        actions = [each for each in wanted if each.holds_actions] + [each for each in wanted if each in PERK_SECTIONS]
        rest = [each for each in wanted if each not in in_play + actions]
        return sorted(in_play, key=lambda section: section is not COUNTERS), actions, rest

    def _managing(self) -> h.Node:
        who = self.character.id
        return [
            button("Make a copy", play(CopyCharacter(who)), "copy-plus", look="quiet"),
            self.character.opponent
            and button("Save to the bestiary", play(CopyToBestiary(who)), "library", look="quiet"),
            absences.ways_out(self.view, self.character),
            button("Remove", play(RemoveCharacter(who)), "trash-2", look="quiet danger"),
        ]

    def _name(self) -> h.Node:
        character, campaign = self.character, self.view.campaign
        title = h.hgroup[
            h.h1(dir="auto")[character.name],
            h.p(".hint.print-only")[dotted(campaign.name, game_name(campaign))],
        ]
        share = button("Share", act(ShareHandlers.share, character.id), "share-2", look="bare screen-only")
        description = character.description and h.p(".description", dir="auto")[character.description]
        return self._section(NAME, "Edit name and emblem", [emblem(character), title, share], description, "identity")

    def _actions(self, listed: Lines) -> h.Node:
        """An action that comes from the game has the game's text and costs."""
        book, sheet = book_of(self.view.campaign), self.character.sheet
        texts, stock = {name_key(action.name): action.text for action in book.actions}, stock_names(sheet, book)

        def shown(name: str, terms: str) -> h.Node:
            text = texts.get(name_key(stock.get(name, name)))
            return h.div[h.dt[name], h.dd[terms], text and h.dd(".action-text", dir="auto")[text]]

        return h.dl(".lines.sheet-actions")[(shown(*line) for line in with_costs(listed, sheet, book))]

    def _game_section(self, section: AnySection, marks: h.Node) -> h.Node:
        listed = section.lines(self.character.sheet)
        content = (self._actions(listed) if section.holds_actions else lines(listed)) if listed else None
        if content and section.by_hand:
            controls = section.by_hand(self.view.campaign, self.character)
            content = [h.div(".screen-only.stack")[controls], h.div(".print-only")[content]]
        if section is BELONGINGS:
            content = [
                h.div(".screen-only.stack")[belongings.on_the_sheet(self.character)],
                h.div(".print-only")[content],
            ]
        return self._card(
            section.id,
            say(section.title),
            section.rule,
            content and [content, section.footer(self.view.campaign, self.character), marks],
            say(section.when_empty),
            prints=bool(listed),
        )

    def _card(
        self, section: str, title: str, rule: str, content: h.Node, when_empty: str, prints: bool = True
    ) -> h.Node:
        head = h.div(".field-head")[h.h2[title], explain(title, rule)]
        look = "card" if content and prints else "card screen-only"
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
