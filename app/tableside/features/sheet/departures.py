"""The marks on the rows of a sheet that are not as its game has them, each with one tap to take the game's."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from tableside.core.basics.edits import Edit, edits_between
from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move
from tableside.core.characters.character import AnyCharacter
from tableside.core.party.moves import Profile
from tableside.core.versions.stock_rows import Departure, Stock
from tableside.game import AnyGame
from tableside.widgets.actions import play
from tableside.widgets.buttons import button
from tableside.widgets.markup import marked_up


def marks(
    game: AnyGame, campaign: AnyCampaign, character: AnyCharacter, edit: Callable[[str, tuple[Edit, ...]], Move]
) -> dict[str, list[h.Node]]:
    """By the id of the sheet's section. `edit` makes the move that edits this character."""
    if campaign.book is None or campaign.made_for:  # the sheets are from a version that has not arrived
        return {}
    profile, sections = Profile.of(character), {section.id: section for section in game.sections}

    def mark(row: Departure) -> h.Node:
        if row.dropped:
            said, label, name = "{element} is no longer in the game.", "Remove", "Remove {name}, as the game has"
        else:
            said, label, name = "{element} is not as the game has it.", "Take the game’s", "Take the game’s {name}"
        note, take = row.obstacle, None
        if row.taken:
            taken = replace(profile, sheet=row.taken)
            edits = edits_between(plain(profile, whole=True), plain(taken, whole=True))
            take = button(label, play(edit(character.id, edits)), look="quiet", name=say(name, name=row.name))
            note = "" if row.dropped else sections[row.part].lines(row.taken)[row.place][1]
            note = note and say("The game has: {note}", note=note)
        return h.div(".departure.screen-only")[
            h.p[marked_up(said, h.b(dir="auto")[row.name]), note and [" ", h.span(".hint", dir="auto")[note]]], take
        ]

    found: dict[str, list[h.Node]] = {}
    for row in Stock(campaign.book, campaign.settings, profile.sheet, character.opponent).departures():
        found.setdefault(row.part, []).append(mark(row))
    return found
