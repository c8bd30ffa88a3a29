"""What the GM prepares: the encounters and the bestiary."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.encounters import Encounter, Squad
from tableside.core.characters.character import AnyCharacter
from tableside.core.fights.bestiary import BringIn, CopyToBestiary, EditBestiary, RemoveFromBestiary
from tableside.core.fights.encounter_moves import RemoveEncounter, StartEncounter
from tableside.core.gate.view import View
from tableside.features.belongings import cards as belongings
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
from tableside.widgets.items import counted
from tableside.widgets.markup import remembered
from tableside.widgets.trackers import finished

_SQUADS = {  # by whether they are secret, and whether they are allies
    (False, False): "{count} × {name}",
    (True, False): "{count} × {name} (secret)",
    (False, True): "{count} × {name} (ally)",
    (True, True): "{count} × {name} (secret ally)",
}


def pane(view: View, game: AnyGame, status: Status) -> Pane:
    campaign = view.campaign
    body = [
        heading("Encounters", "The players see none of this."),
        turns.summary(campaign),
        belongings.loot(view),
        [_encounter(campaign, encounter) for encounter in campaign.encounters if not encounter.finished],
        row(link("New encounter", routes.EDIT_ENCOUNTER, "plus")),
        finished([_encounter(campaign, each) for each in campaign.encounters if each.finished], "encounters"),
        h.h2["Bestiary"],
        bool(campaign.bestiary) and h.ul(".listing")[map(_entry, campaign.bestiary)],
        [_departures(game, campaign, entry) for entry in campaign.bestiary],
        row(link("New opponent", routes.EDIT_OPPONENT, "plus")),
        stock_offers(campaign),
    ]
    return Pane("Encounters", body, status.last_change())


def on_the_party_screen(campaign: AnyCampaign) -> h.Node:
    ready = () if campaign.running else [each for each in campaign.encounters if not each.finished]
    return row(
        [button(say("Start {name}", name=each.plan.name), play(StartEncounter(each.id)), "swords") for each in ready],
        link("Encounters and bestiary", routes.ENCOUNTERS, "library", look="quiet"),
    )


def _encounter(campaign: AnyCampaign, encounter: Encounter) -> h.Node:
    plan, names = encounter.plan, {entry.id: entry.name for entry in campaign.bestiary}
    loot = ", ".join(counted(item.name, item.number) for item in plan.loot)

    def described(squad: Squad) -> str:
        return say(_SQUADS[squad.secret, squad.ally], count=squad.count, name=names.get(squad.entry, "unknown"))

    return h.section(".card")[
        h.div(".card-head")[
            h.h2(dir="auto")[plan.name, encounter.finished and h.small[" finished"]],
            link(say("Edit {name}", name=plan.name), routes.EDIT_ENCOUNTER.of(encounter.id), "pencil", look="bare"),
            button(say("Remove {name}", name=plan.name), play(RemoveEncounter(encounter.id)), "x", look="bare"),
        ],
        h.p(".hint")[", ".join(map(described, plan.squads)) or "No opponents."],
        bool(plan.loot) and h.p(".hint", dir="auto")[say("Loot: {items}", items=loot)],
        plan.notes and h.p(".notes", dir="auto")[plan.notes],
        not campaign.running
        and row(
            button("Start", play(StartEncounter(encounter.id)), "swords", name=say("Start {name}", name=plan.name))
        ),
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
        button(say("Bring {name} to the table", name=name), play(BringIn(entry.id)), "plus", look="bare"),
        link(say("Edit {name}", name=name), routes.EDIT_OPPONENT.of(entry.id), "pencil", look="bare"),
        button(say("Copy {name}", name=name), play(CopyToBestiary(entry.id)), "copy", look="bare"),
        button(say("Remove {name}", name=name), play(RemoveFromBestiary(entry.id)), "x", look="bare"),
    ]
