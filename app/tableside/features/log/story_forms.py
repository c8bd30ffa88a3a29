"""The forms for a scene's name, a note, a group check and a call for a roll. The same fields correct them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.sentences import say
from tableside.core.campaign.move import Move
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.rolls.calls import CallForRoll
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.story.moves import AddNote, NameScene
from tableside.game import AnyGame
from tableside.widgets import routes
from tableside.widgets.buttons import group
from tableside.widgets.emblems import character_chip
from tableside.widgets.fields import text, toggle
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot


def call_form(who: str, view: View, game: AnyGame) -> AnyForm:
    """For that character, or else for all who have a seat."""
    party = view.campaign.party
    seated = {who} if who else set(view.seated)
    members = [each for each in party if each.id in seated] or party
    call = CallForRoll(tuple(each.id for each in members), game.asking.usual(view.campaign.settings, members[0].sheet))
    return Form("Call for a roll", call, partial(_asking_fields, everyone=party, view=view, game=game), "Call for it")


def form_at(route: Route, view: View, game: AnyGame) -> AnyForm | None:
    campaign = view.campaign
    move: Move
    match route:
        case routes.NOTE:
            move, title, submit = AddNote(), "Add a note", "Add the note"
        case routes.SCENE if view.gm:
            move, title, submit = NameScene(), "Name the scene", "Save"
        case routes.GROUP_CHECK if view.gm and campaign.characters:
            members = campaign.party or campaign.characters
            terms = game.asking.usual(campaign.settings, members[0].sheet)
            move, title, submit = GroupCheck(tuple(each.id for each in members), terms), "Group check", "Roll for all"
        case _:
            return None
    return Form(title, move, partial(move_fields, move, view=view, game=game), submit, routes.LOG)


def move_fields(move: Move | None, slot: Slot[Any], view: View, game: AnyGame) -> h.Node:
    match move:
        case AddNote():
            return _note_fields(slot, view.gm)
        case NameScene():
            return _scene_fields(slot, view.campaign.scene)
        case GroupCheck():
            return _asking_fields(slot, view.campaign.party + view.campaign.opponents, view, game)
    return None


def _note_fields(note: Slot[AddNote], gm: bool) -> h.Node:
    return [
        text(note.at(lambda n: n.text), "Note", limits.NOTES, lines=True),
        gm and toggle(note.at(lambda n: n.secret), "Secret", "eye-off"),
    ]


def _scene_fields(scene: Slot[NameScene], current: str) -> h.Node:
    return [
        text(scene.at(lambda s: s.name), "Scene", required=not current, example="The flooded crypt"),
        current and h.p(".hint")[say("The scene is now “{name}”. Leave the name empty to end it.", name=current)],
    ]


def _asking_fields(
    check: Slot[GroupCheck | CallForRoll], everyone: Sequence[AnyCharacter], view: View, game: AnyGame
) -> h.Node:
    members, terms = check.at(lambda c: c.members), check.at(lambda c: c.terms)
    chosen = [each for each in everyone if each.id in members.value]

    def toggled(who: str) -> tuple[str, ...]:
        return tuple(each.id for each in everyone if (each.id in members.value) != (each.id == who))

    chips = (character_chip(c, members.put(toggled(c.id)), c.id in members.value, c.name) for c in everyone)
    return [
        group("Who rolls", chips, "S6"),
        game.asking.fields(terms, view.campaign.settings, chosen),
        text(terms.at(lambda t: t.label), "What it is for", required=False, example="Cross the rope bridge"),
        toggle(terms.at(lambda t: t.secret), "Secret", "eye-off"),
    ]
