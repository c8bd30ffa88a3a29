"""The form behind each route."""

from dataclasses import dataclass, replace

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.dice import DICE
from tableside.core.basics.sentences import say
from tableside.core.rolls.tray import MOST_DICE, RollTray
from tableside.core.versions.moves import EditSettings
from tableside.features.belongings import forms as item_forms
from tableside.features.fights.forms import encounter_form, opponent_form
from tableside.features.log import story_forms
from tableside.features.log.correction_form import correction_form
from tableside.features.notebook import forms as notebook_forms
from tableside.features.party import money
from tableside.features.party.award_form import award_form
from tableside.features.sheet import harm_forms
from tableside.features.sheet.forms import SheetPlace, edit_sheet, new_character
from tableside.saves.game_files import book_of
from tableside.saves.shelf import Shelf
from tableside.saves.store import Store
from tableside.ui.drafts import Drafts
from tableside.ui.navigation import Navigation, NewCampaign
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes
from tableside.widgets.fields import choice, die_options, number, text
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.slots import Slot


@dataclass(frozen=True)
class CampaignName:
    id: str
    name: str


def form_at(drafts: Drafts, store: Store, shelf: Shelf) -> AnyForm | None:
    """None if the route has no form, or none for whoever is looking."""
    navigation, opened = drafts.navigation, drafts.campaign
    if (not opened.exists or opened.holder is None) and (form := _founding_form(navigation, opened, store, shelf)):
        return form
    return _form_in_a_campaign(navigation, opened, store, drafts) if opened.exists else None


def _founding_form(navigation: Navigation, opened: OpenCampaign, store: Store, shelf: Shelf) -> AnyForm | None:
    """A new campaign's two steps: its name, and its first character."""
    route, back = navigation.route, routes.CAMPAIGNS if opened.exists else routes.PLAY
    if (new := navigation.visit.founding) and (book := shelf.book(new.game)):
        return replace(new_character(book, book.rules, "Your first character"), then=back)
    if route.screen == routes.NEW_CAMPAIGN and (book := shelf.book(route.argument)):
        taken = {saved.history.campaign.name for saved in store.campaigns()}
        names = (
            limits.with_suffix(book.name, say("campaign {n}", n=n) if n > 1 else "campaign")
            for n in range(1, len(taken) + 2)
        )
        new = NewCampaign(route.argument, next(name for name in names if name not in taken))
        return Form(say("New {name} campaign", name=book.name), new, _new_campaign_fields, "Next", back)
    return None


def _form_in_a_campaign(navigation: Navigation, opened: OpenCampaign, store: Store, drafts: Drafts) -> AnyForm | None:
    route, view, game = navigation.route, opened.view(), opened.game
    campaign, character = view.campaign, opened.character
    match route.screen:
        case routes.DICE:
            return Form("Dice tray", RollTray(), _tray_fields, "Roll", then=None)
        case routes.EDIT_CHARACTER if not route.argument and view.may_add_a_character:
            return new_character(book_of(campaign), campaign.settings, "New character", view.gm)
        case routes.EDIT_CHARACTER if place := SheetPlace.at(route, view):
            return edit_sheet(game, campaign, place)
        case routes.EDIT_NAME if not opened.holder and (named := store.open(route.argument or campaign.id)):
            name = CampaignName(named.campaign.id, named.campaign.name)
            return Form("Rename the campaign", name, _name_field, then=routes.CAMPAIGNS)
        case routes.EDIT_SETTINGS if view.gm:
            return Form("House rules", campaign.settings, game.settings_fields, then=routes.MORE, edit=EditSettings)
        case routes.LOG | routes.CORRECT if (entry := opened.entry(route.argument)) and entry.correction:
            then = routes.LOG if route.screen == routes.LOG else routes.PLAY
            return correction_form(game, view, entry, entry.correction, then)
        case routes.EDIT_OPPONENT if view.gm:
            return opponent_form(game, campaign, route.argument)
        case routes.EDIT_ENCOUNTER if view.gm:
            return encounter_form(game, campaign, route.argument)
        case routes.HARM | routes.CONDITION:
            return harm_forms.form_at(game, route, view)
        case routes.NEW_PAGE | routes.EDIT_PAGE | routes.ADD_TO_PAGE:
            return notebook_forms.form_at(route, view, drafts.begun_from())
        case routes.GAIN | routes.SPEND | routes.PARTY_COUNTERS:
            return money.form_at(route, view)
        case routes.AWARD if view.gm:
            return award_form(campaign, game.experience_rule)
        case routes.ADVANCE if advancing := rows.find(view.playable, route.argument):
            return game.advance_form(campaign, advancing)
        case routes.ITEM | routes.NEW_ITEM:
            return item_forms.form_at(route, view)
        case routes.PASS_TIME if view.gm:
            return harm_forms.PASS_TIME
        case screen if view.gm and character and screen in game.forms:
            return game.forms[screen](campaign, character, route.argument)
    return story_forms.form_at(route, view, game)


def _tray_fields(tray: Slot[RollTray]) -> h.Node:
    return [
        choice(tray.at(lambda t: t.sides), "Die", die_options(DICE)),
        number(tray.at(lambda t: t.count), "How many", 1, MOST_DICE),
        number(tray.at(lambda t: t.modifier), "Modifier", signed=True),
    ]


def _name_field(campaign: Slot[CampaignName]) -> h.Node:
    return text(campaign.at(lambda c: c.name), "Campaign name")


def _new_campaign_fields(campaign: Slot[NewCampaign]) -> h.Node:
    return [
        text(campaign.at(lambda c: c.name), "Campaign name"),
        h.p(".hint")["A campaign holds one group’s characters, house rules and log. You can rename it later."],
    ]
