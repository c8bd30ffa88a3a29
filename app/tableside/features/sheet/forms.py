"""The forms of a character: a new one, one section of its sheet, or all of it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.archetype import Archetype
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.sheet import GameSettings
from tableside.core.gate.view import View
from tableside.core.party.moves import AddCharacter, EditCharacter, Profile
from tableside.core.rulebook.book import Rulebook
from tableside.features.sheet.building import build_form
from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.saves.game_files import base_book
from tableside.ui import in_brief
from tableside.widgets import routes
from tableside.widgets.buttons import group
from tableside.widgets.emblems import badge, look_field
from tableside.widgets.fields import text
from tableside.widgets.forms import AnyForm, Form, titled
from tableside.widgets.icons import icon
from tableside.widgets.markup import flag
from tableside.widgets.routes import Route
from tableside.widgets.sections import AnySection
from tableside.widgets.slots import Slot, put

NAME, NOTES = "name", "notes"  # the sections that every game's sheet has


class SheetPlace(NamedTuple):
    character: AnyCharacter
    section: str  # none in particular means the whole sheet

    @classmethod
    def at(cls, route: Route, view: View) -> "SheetPlace | None":
        who, _, section = route.argument.partition("/")
        character = rows.find(view.playable, who)
        return cls(character, section) if character and route.screen == routes.EDIT_CHARACTER else None

    @property
    def route(self) -> Route:
        return routes.EDIT_CHARACTER.of(f"{self.character.id}/{self.section}")


def new_character(book: Rulebook, settings: GameSettings, title: str, may_overrule: bool = True) -> AnyForm:
    if book.build.points:
        return build_form(book, title, may_overrule)
    blank = Archetype("Blank", "Fill in the sheet yourself.", book.blank_sheet(settings))
    game, archetypes = GAMES[book.base], (*book.archetypes_under(settings), blank)

    def fields(new: Slot[AddCharacter]) -> h.Node:
        options = (_option(game, new, archetype, archetype is blank) for archetype in archetypes)
        return [
            text(new.at(lambda n: n.name), "Name"),
            group("Start as", options, look="archetypes"),
            h.p(".hint")[
                book is base_book(book.base) and "These are house aids, not part of the rules. ",
                "You can change all of it on the sheet.",
            ],
        ]

    first = archetypes[0]
    description = "" if first is blank else first.pitch
    return Form(title, AddCharacter("", first.sheet, look=first.look, description=description), fields)


def _option(game: AnyGame, new: Slot[AddCharacter], archetype: Archetype[Any], is_blank: bool) -> h.Node:
    sheet, look, description = new.at(lambda n: n.sheet), new.at(lambda n: n.look), new.at(lambda n: n.description)
    pitch = "" if is_blank else archetype.pitch
    pick = put(sheet.address.to(archetype.sheet), look.address.to(archetype.look), description.address.to(pitch))
    chosen = flag(sheet.holds(archetype.sheet) and look.holds(archetype.look) and description.holds(pitch))
    brief = () if is_blank else (in_brief.scores(game, archetype.sheet), in_brief.actions(game, archetype.sheet))
    return h.button(".button.chip.archetype", type="button", data_tap=pick, aria_pressed=chosen)[
        badge(archetype.look) if archetype.look.emblem else h.span(".emblem")[icon("pencil")],
        h.span[archetype.name],
        " ",
        h.small(dir="auto")[archetype.pitch],
        ([" ", h.small(".brief")[line]] for line in brief if line),
    ]


def edit_sheet(game: AnyGame, campaign: AnyCampaign, place: SheetPlace) -> AnyForm | None:
    who = place.character
    if (fields := profile_fields(game, campaign, who.id).get(place.section)) is None:
        return None
    return Form(
        say("Edit {name}", name=who.name),
        Profile.of(who),
        fields,
        then=routes.SHEET,
        edit=partial(EditCharacter, who.id),
    )


def profile_fields(game: AnyGame, campaign: AnyCampaign, who: str) -> dict[str, Callable[[Slot[Profile]], h.Node]]:
    """By section. With no section's id, all of them."""

    def name_fields(profile: Slot[Profile]) -> h.Node:
        description = profile.at(lambda p: p.description)
        return [
            text(profile.at(lambda p: p.name), "Name"),
            text(description, "In one line", limits.DESCRIPTION, required=False, example="Who is this?"),
            look_field(profile.at(lambda p: p.look), who),
        ]

    def game_fields(section: AnySection, profile: Slot[Profile]) -> h.Node:
        sheet, book = profile.at(lambda p: p.sheet), campaign.book
        return [
            section.fields(sheet, campaign.settings),
            section.offers(sheet, book) if section.offers and book else None,
        ]

    def all_fields(profile: Slot[Profile]) -> h.Node:
        wanted = (each for each in game.sections if each.is_wanted(profile.value.sheet, campaign.book))
        sections = [titled(say(each.title), each.rule, game_fields(each, profile)) for each in wanted]
        return [name_fields(profile), sections, _notes_field(profile)]

    by_section: dict[str, Callable[[Slot[Profile]], h.Node]] = {"": all_fields, NAME: name_fields, NOTES: _notes_field}
    return by_section | {section.id: partial(game_fields, section) for section in game.sections}


def _notes_field(profile: Slot[Profile]) -> h.Node:
    return text(profile.at(lambda p: p.notes), "Notes", limits.NOTES, required=False, lines=True)
