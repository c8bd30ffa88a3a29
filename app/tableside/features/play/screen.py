"""The play screen: who rolls, the game's own controls, and the dock with the result and Roll."""

import htpy as h
from markupsafe import Markup

from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.harm.by_hand import CounterChanged
from tableside.features.play import awaited, outcomes
from tableside.features.play.asked import asked_row
from tableside.features.play.push import push_row
from tableside.features.play.verdicts import effect_targets, next_verdict
from tableside.features.play.who import who_strip
from tableside.game import AnyGame, AnyPlayContext
from tableside.ui import wording
from tableside.ui.parts import Pane, empty, heading
from tableside.ui.play_handlers import PlayHandlers
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.ui.share_handlers import ShareHandlers
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, group, link
from tableside.widgets.icons import icon
from tableside.widgets.markup import box, joined, region, remembered
from tableside.widgets.targets import faces_a_foe
from tableside.widgets.words import dotted

_DOCK = Markup(joined([region(name) for name in ("hint", "result", "forecast", "go")]))


def empty_pane(view: View, status: Status) -> Pane:
    nobody = empty("Nobody is at the table yet.", link("New character", routes.EDIT_CHARACTER, "plus", look="primary"))
    return Pane("Play", [heading(view.campaign.name), nobody], status.last_change())


def pane(game: AnyGame, context: AnyPlayContext, status: Status, real_dice: bool, hint: h.Node, unfolded: bool) -> Pane:
    campaign, character, panel = context.campaign, context.character, game.roll_panel(context)
    view = status.view
    time = wording.when(campaign)
    usual = {f"usual-{index}": row for index, row in enumerate(panel.usual)}
    rare = {f"rare-{index}": row for index, row in enumerate(panel.rare() if unfolded else ())}
    call = awaited.call_row(view, character)
    gathered = asked_row(view, game, character.id)
    verdict = next_verdict(view, game, in_sight=not status.undone)
    # The offer does not name its roll, so after Undo it shows only if it is what was taken back.
    offered = (not status.undone or isinstance(status.undone.facts, CounterChanged)) and effect_targets(view)
    own_call = gathered if call and view.gm and len(campaign.calls) > 1 else call
    wanted = awaited.held_row(view, character) or own_call
    price, refusal = outcomes.price(campaign, character.id, panel.action)
    warning = _warning(campaign, character, panel.lacks_a_target and not wanted)
    follow_up = wanted or verdict or offered or gathered
    regions = {
        "who": [box(h.h1, "unseen")(character.name), who_strip(view, character)],
        **usual,
        "about": [outcomes.shared_meters(campaign), _about(campaign, panel.action)],
        "unusual": _unusual(dotted(*panel.unusual)),
        **rare,
        "between": _between_rolls(time, character.id, Markup(joined(panel.upkeep)), view.at_a_seat),
        "hint": not wanted and hint,
        "result": [status.last_result(character.id, brief=bool(call)), push_row(view, character.id), follow_up],
        "forecast": [
            not refusal and outcomes.chances(campaign, panel),
            _forecast(refusal, "", "")
            if refusal
            else _forecast(warning, panel.chance, dotted(panel.forecast, price, *panel.unusual)),
        ],
        "go": _go(status.undo_button(), panel.dice, real_dice),
    }
    return Pane(character.name, _body(tuple(usual), tuple(rare)), _DOCK, "play", regions)


@remembered
def _body(usual: tuple[str, ...], rare: tuple[str, ...]) -> h.Node:
    fold = h.details("#more-choices.fold")[h.summary[region("unusual")], h.div(".stack")[map(region, rare)]]
    return [region("who"), map(region, usual), region("about"), fold, region("between")]


def _warning(campaign: AnyCampaign, character: AnyCharacter, lacks_a_target: bool) -> str:
    if character.absence:
        told = "{name} is away tonight." if character.absence == "away" else "{name} has retired."
        return say(told, name=character.name)
    if character.sheet.is_down:
        return say("{name} is down.", name=character.name)
    return "Pick a target." if lacks_a_target and faces_a_foe(campaign, character) else ""


def _about(campaign: AnyCampaign, action: str) -> h.Node:
    """It follows the usual rows, so that choosing an action moves none of them."""
    stock = called(action, campaign.book.actions) if campaign.book and action else None
    return stock.text and box(h.p, "hint", dir="auto")(box(h.b)(action), " ", stock.text) if stock else None


@remembered
def _unusual(unusual: str) -> h.Node:
    """Rare choices that are not at their default are named on the fold itself."""
    return [icon("sliders-horizontal"), h.span["More choices", unusual and [": ", h.b[unusual]]], icon("chevron-right")]


@remembered
def _between_rolls(time: str, who: str, upkeep: Markup, at_a_seat: bool) -> h.Node:
    buttons = [
        upkeep,
        link("Sheet", routes.SHEET, "user"),
        not at_a_seat and button("Share", act(ShareHandlers.share, who), "share-2", look="bare"),
    ]
    return group(time, buttons, look="row between")


@remembered
def _forecast(warning: str, chance: str, forecast: str) -> h.Node:
    return box(h.p, "forecast")(
        box(h.span)(warning and [box(h.strong, "danger")(warning), " "], chance and [box(h.b)(chance), " "], forecast)
    )


@remembered
def _go(undo: Markup, dice: str, real_dice: bool) -> h.Node:
    roll = button("Roll", act(PlayHandlers.roll), look="primary roll", note=dice)
    return box(h.div, "go", id="go")(undo, roll, real_dice_button(real_dice))


def real_dice_button(real: bool) -> h.Node:
    return button("Real dice", act(SettingsHandlers.use_real_dice, not real), "hand", look="stacked", pressed=real)
