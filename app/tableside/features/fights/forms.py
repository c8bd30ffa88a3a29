"""The forms of what a GM prepares: an entry of the bestiary, and an encounter."""

from functools import partial

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.encounters import MOST_OF_A_KIND, Plan, Squad
from tableside.core.fights.bestiary import AddToBestiary, EditBestiary
from tableside.core.fights.encounter_moves import EditEncounter, PrepareEncounter
from tableside.core.party.moves import Profile
from tableside.features.sheet.forms import profile_fields
from tableside.game import AnyGame
from tableside.saves.game_files import book_of
from tableside.widgets import routes
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, group, row
from tableside.widgets.emblems import badge
from tableside.widgets.fields import number, secret_toggle, select, text, toggle
from tableside.widgets.forms import AnyForm, Form, editable_rows, titled
from tableside.widgets.items import item_offers, item_rows
from tableside.widgets.slots import Slot


def opponent_form(game: AnyGame, campaign: AnyCampaign, entry_id: str) -> AnyForm | None:
    fields = profile_fields(game, campaign, entry_id)[""]
    if not entry_id:
        new: object = AddToBestiary(
            "", book_of(campaign).blank_sheet(campaign.settings)
        )  # it has the fields of a profile
        return Form("New opponent", new, fields, then=routes.ENCOUNTERS)
    if (entry := rows.find(campaign.bestiary, entry_id)) is None:
        return None
    edit = partial(EditBestiary, entry_id)
    return Form(say("Edit {name}", name=entry.name), Profile.of(entry), fields, then=routes.ENCOUNTERS, edit=edit)


def encounter_form(game: AnyGame, campaign: AnyCampaign, encounter_id: str) -> AnyForm | None:
    fields = partial(_plan_fields, game, campaign)

    def new_fields(move: Slot[PrepareEncounter]) -> h.Node:
        return fields(move.at(lambda m: m.plan))

    if not encounter_id:
        return Form("New encounter", PrepareEncounter(Plan("")), new_fields, then=routes.ENCOUNTERS)
    if (encounter := rows.find(campaign.encounters, encounter_id)) is None:
        return None
    edit = partial(EditEncounter, encounter_id)
    return Form("Edit the encounter", encounter.plan, fields, then=routes.ENCOUNTERS, edit=edit)


def stock_offers(campaign: AnyCampaign) -> h.Node:
    """The game's own opponents that the bestiary does not have yet."""
    kept = {entry.name for entry in campaign.bestiary}
    offers = [
        button(
            each.name,
            play(AddToBestiary(each.name, each.sheet, look=each.look)),
            name=say("Take in {name}", name=each.name),
            lead=badge(each.look),
        )
        for each in book_of(campaign).opponents_under(campaign.settings)
        if each.name not in kept
    ]
    return bool(offers) and group("Take into the bestiary", offers, "S7")


def _plan_fields(game: AnyGame, campaign: AnyCampaign, plan: Slot[Plan]) -> h.Node:
    entries, squads = tuple((entry.id, entry.name) for entry in campaign.bestiary), plan.at(lambda p: p.squads)

    def squad_fields(squad: Slot[Squad]) -> h.Node:
        return [
            select(squad.at(lambda s: s.entry), "Opponent", entries),
            number(squad.at(lambda s: s.count), "How many", 1, MOST_OF_A_KIND),
            row(
                toggle(squad.at(lambda s: s.ally), "Ally", "users"),
                secret_toggle(squad.at(lambda s: s.secret)),
            ),
        ]

    loot = plan.at(lambda p: p.loot)
    used = {squad.entry for squad in squads.value}
    unused_first = sorted((entry_id for entry_id, _ in entries), key=used.__contains__)
    return [
        text(plan.at(lambda p: p.name), "Encounter", example="Ambush at the ford"),
        titled(
            "Opponents and allies",
            "",
            bool(entries) and editable_rows(squads, "opponent", squad_fields, Squad(0, unused_first[0])),
            stock_offers(campaign),
        ),
        _move_fields(game, campaign, plan),
        titled("Loot", "S9", item_rows(loot), bool(loot.value) and item_offers(loot, book_of(campaign).gear)),
        text(plan.at(lambda p: p.notes), "Notes", limits.NOTES, required=False, lines=True),
    ]


def _move_fields(game: AnyGame, campaign: AnyCampaign, plan: Slot[Plan]) -> h.Node:
    if game.preparable is None:
        return None
    title, noun, blank, fields = game.preparable
    moves = editable_rows(
        plan.at(lambda p: p.moves), noun, lambda move: fields(move, campaign), blank(campaign.settings)
    )
    return titled(title, "", moves)
