"""The forms for a scene's name, a note, and a roll that the GM asks for. The same fields correct them."""

from dataclasses import fields
from functools import partial
from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import say
from tableside.core.campaign.move import Move
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.terms import Terms
from tableside.core.story.moves import AddNote, NameScene
from tableside.game import AnyGame
from tableside.widgets import routes
from tableside.widgets.buttons import group
from tableside.widgets.emblems import character_chip
from tableside.widgets.fields import secret_toggle, text
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot
from tableside.widgets.words import dotted, percent


def _asking_form(who: str, view: View, game: AnyGame) -> AnyForm:
    """For that character, or else for the party."""
    campaign = view.campaign
    members = [each for each in campaign.characters if each.id == who] or campaign.present or campaign.characters
    check = GroupCheck(tuple(each.id for each in members), game.asking.usual(campaign.settings, members[0].sheet))
    shown = partial(_asking_fields, view=view, game=game, with_odds=True)
    return Form("Ask for a roll", check, shown, "Ask for it", routes.PLAY if view.phones else routes.LOG)


def form_at(route: Route, view: View, game: AnyGame) -> AnyForm | None:
    campaign = view.campaign
    move: Move
    match route:
        case routes.NOTE:
            move, title, submit = AddNote(), "Add a note", "Add the note"
        case routes.SCENE if view.gm:
            move, title, submit = NameScene(), "Name the scene", "Save"
        case _ if route.screen in (routes.CALL, routes.GROUP_CHECK) and view.gm and campaign.characters:
            return _asking_form(route.argument, view, game)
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
            return _asking_fields(slot, view, game)
    return None


def _note_fields(note: Slot[AddNote], gm: bool) -> h.Node:
    return [
        text(note.at(lambda n: n.text), "Note", limits.NOTES, lines=True),
        gm and secret_toggle(note.at(lambda n: n.secret)),
    ]


def _scene_fields(scene: Slot[NameScene], current: str) -> h.Node:
    return [
        text(scene.at(lambda s: s.name), "Scene", required=not current, example="The flooded crypt"),
        current and h.p(".hint")[say("The scene is now “{name}”. Leave the name empty to end it.", name=current)],
    ]


def _asking_fields(check: Slot[GroupCheck], view: View, game: AnyGame, with_odds: bool = False) -> h.Node:
    """A correction has no odds: its costs have been paid already."""
    everyone = view.campaign.present + view.campaign.opponents + view.campaign.absent
    members, terms = check.at(lambda c: c.members), check.at(lambda c: c.terms)
    chosen = [each for each in everyone if each.id in members.value]

    def toggled(who: str) -> tuple[str, ...]:
        return tuple(each.id for each in everyone if (each.id in members.value) != (each.id == who))

    def offer(each: AnyCharacter) -> h.Node:
        note = _prospect(terms, each, view, game) if with_odds and each in chosen else each.absence
        return character_chip(each, members.put(toggled(each.id)), each in chosen, dotted(each.name, note), note)

    return [
        group("Who rolls", map(offer, everyone), "S6"),
        game.asking.fields(terms, view.campaign.settings, chosen),
        text(terms.at(lambda t: t.label), "What it is for", required=False, example="Cross the rope bridge"),
        secret_toggle(terms.at(lambda t: t.secret)),
    ]


def _prospect(terms: Slot[Terms], character: AnyCharacter, view: View, game: AnyGame) -> str:
    """The draft may hold terms that are not sound yet."""
    campaign = view.campaign
    try:
        checked = game.asking.terms(
            **{each.name: getattr(terms.value, each.name) for each in fields(game.asking.terms)}
        )
        chance = game.asking.chance(checked.setup_for(campaign, character).move(character), campaign)
    except RuleError:
        return "cannot roll this"
    return dotted("" if chance is None else percent(chance), "on their phone" * (character.id in view.phones))
