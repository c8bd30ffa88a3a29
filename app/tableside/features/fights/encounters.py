"""What the GM prepares: the encounters and the bestiary."""

import htpy as h

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.encounters import Encounter, Squad
from tableside.core.characters.character import AnyCharacter
from tableside.core.fights.bestiary import BringIn, CopyToBestiary, EditBestiary, RemoveFromBestiary
from tableside.core.fights.encounter_moves import RemoveEncounter, StartEncounter
from tableside.core.gate.view import View
from tableside.features.fights import turns
from tableside.features.fights.forms import stock_offers
from tableside.features.sheet import departures
from tableside.game import AnyGame
from tableside.ui.parts import Pane, card, heading
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, link, row
from tableside.widgets.emblems import emblem
from tableside.widgets.markup import remembered


def pane(view: View, game: AnyGame, status: Status) -> Pane:
    campaign = view.campaign
    body = [
        heading("Encounters", "The players see none of this."),
        turns.summary(campaign),
        [_encounter(campaign, encounter) for encounter in campaign.encounters],
        row(link("New encounter", routes.EDIT_ENCOUNTER, "plus")),
        h.h2["Bestiary"],
        bool(campaign.bestiary) and h.ul(".listing")[map(_entry, campaign.bestiary)],
        [_departures(game, campaign, entry) for entry in campaign.bestiary],
        row(link("New opponent", routes.EDIT_OPPONENT, "plus")),
        stock_offers(campaign),
    ]
    return Pane("Encounters", body, status.last_change())


def on_the_party_screen(campaign: AnyCampaign) -> h.Node:
    ready = () if campaign.running else campaign.encounters
    return row(
        [button(f"Start {each.plan.name}", play(StartEncounter(each.id)), "swords") for each in ready],
        link("Encounters and bestiary", routes.ENCOUNTERS, "library", look="quiet"),
    )


def _encounter(campaign: AnyCampaign, encounter: Encounter) -> h.Node:
    plan, names = encounter.plan, {entry.id: entry.name for entry in campaign.bestiary}

    def described(squad: Squad) -> str:
        how = " ".join(["secret"] * squad.secret + ["ally"] * squad.ally)
        return f"{squad.count} × {names.get(squad.entry, 'unknown')}{how and f' ({how})'}"

    return h.section(".card")[
        h.div(".card-head")[
            h.h2(dir="auto")[plan.name],
            link(f"Edit {plan.name}", routes.EDIT_ENCOUNTER.of(encounter.id), "pencil", look="bare"),
            button(f"Remove {plan.name}", play(RemoveEncounter(encounter.id)), "x", look="bare"),
        ],
        h.p(".hint")[", ".join(map(described, plan.squads)) or "No opponents."],
        plan.notes and h.p(".notes", dir="auto")[plan.notes],
        not campaign.running
        and row(button("Start", play(StartEncounter(encounter.id)), "swords", name=f"Start {plan.name}")),
    ]


def _departures(game: AnyGame, campaign: AnyCampaign, entry: AnyCharacter) -> h.Node:
    marks = departures.marks(game, campaign, entry, EditBestiary)
    return bool(marks) and card(entry.name, list(marks.values()))


@remembered
def _entry(entry: AnyCharacter) -> h.Node:
    name = entry.name
    return h.li[
        emblem(entry),
        h.p[h.b(dir="auto")[name]],
        button(f"Bring {name} to the table", play(BringIn(entry.id)), "plus", look="bare"),
        link(f"Edit {name}", routes.EDIT_OPPONENT.of(entry.id), "pencil", look="bare"),
        button(f"Copy {name}", play(CopyToBestiary(entry.id)), "copy", look="bare"),
        button(f"Remove {name}", play(RemoveFromBestiary(entry.id)), "x", look="bare"),
    ]
