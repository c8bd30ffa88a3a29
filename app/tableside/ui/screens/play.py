"""The play screen: who rolls, the game's own controls, and the dock with the result and Roll."""

import htpy as h

from tableside.core.campaign import AnyCampaign, AnyCharacter
from tableside.core.moves.campaign import NextRound
from tableside.core.view import View
from tableside.game import Desk
from tableside.ui.screens import status
from tableside.ui.screens.parts import Pane, empty, heading
from tableside.ui.session import Session
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, chip, group, link
from tableside.widgets.markup import box, remembered

_STRIP_LENGTH = 8


def pane(session: Session, view: View) -> Pane:
    campaign, character = view.campaign, session.character(view)
    if character is None:
        nobody = empty("Nobody is at the table yet.", link("New character", "edit/character", "plus", look="primary"))
        return Pane("Play", [heading(campaign.name), nobody], status.last_change(session, view))
    scene = session.scene(view, character)
    desk = session.game.desk(scene)
    between_rolls = [
        desk.upkeep,
        button("Next round", play(NextRound()), "skip-forward"),
        link("Sheet", "sheet", "user"),
        button("Share", act("share", character.id), "share-2"),
    ]
    body = [
        box(h.h1, "unseen")(character.name),
        _who(campaign, character),
        desk.controls,
        group(f"Evening {campaign.evening}, round {campaign.round}", between_rolls, look="row even"),
    ]
    dock = [
        status.last_result(session, view, scene.last, character.id),
        not session.flash.undone and desk.follow_up,
        _forecast(desk.chance, desk.forecast),
        _go(session, view, desk),
    ]
    return Pane(character.name, body, dock, "play")


def _who(campaign: AnyCampaign, current: AnyCharacter) -> h.Node:
    """In a crowd, the eight that this character is among; the party screen has everyone."""
    everyone = campaign.party + campaign.opponents
    first = next(i for i, other in enumerate(everyone) if other is current) // _STRIP_LENGTH * _STRIP_LENGTH
    return box(h.div, "strip who", role="group", aria_label="Who rolls")(
        [_name(other.id, other.name, other is current) for other in everyone[first : first + _STRIP_LENGTH]],
        len(everyone) > _STRIP_LENGTH and link("Everyone", "party", "users", look="chip"),
    )


@remembered
def _name(who: str, name: str, chosen: bool) -> h.Node:
    return chip(name, act("switch", who), chosen, name=f"Play {name}")


@remembered
def _forecast(chance: str, forecast: str) -> h.Node:
    return box(h.p, "forecast")(box(h.span)(chance and [box(h.b)(chance), " "], forecast))


def real_dice_button(session: Session) -> h.Node:
    real = session.device.real_dice
    return button("Real dice", act("prefer", {"real_dice": not real}), "hand", look="stacked", pressed=real)


def _go(session: Session, view: View, desk: Desk) -> h.Node:
    roll = button("Roll", act("roll"), look="primary roll", note=desk.dice)
    # The id keeps these very buttons, and the focus, when something appears above them.
    return box(h.div, "go", id="go")(status.undo_button(view), roll, real_dice_button(session))
