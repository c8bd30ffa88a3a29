"""The turn order away from the play screen: in short for the party screen, and in full to be rearranged."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.turns import line_up, who_is_up
from tableside.core.characters.character import AnyCharacter
from tableside.core.fights.encounter_moves import EndEncounter
from tableside.core.fights.turn_moves import PlaceInOrder, StopTurns
from tableside.core.gate.view import View
from tableside.ui.parts import Pane, heading
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, explain, link, row
from tableside.widgets.emblems import emblem
from tableside.widgets.icons import Icon
from tableside.widgets.words import dotted


def note(character: AnyCharacter, state: str) -> str:
    return dotted(state, "down" * character.sheet.is_down, character.absence)


def states(campaign: AnyCampaign) -> dict[str, str]:
    """By id. That someone is down says enough about their turn."""
    if campaign.turns is None:
        return {}
    done = {c.id: "done" for c in campaign.characters if c.id in campaign.turns.done and not c.sheet.is_down}
    return done | {up.id: "up"} if (up := who_is_up(campaign)) else done


def summary(campaign: AnyCampaign) -> h.Node:
    running = campaign.running
    if not campaign.turns and not running:
        return None
    encounter = rows.find(campaign.encounters, running.encounter) if running else None
    notes = encounter.plan.notes if encounter else ""
    return h.section(".card.fight")[
        h.div(".card-head")[
            h.h2(dir="auto")[running.name if running else "Taking turns"],
            bool(campaign.turns) and link("Turn order", routes.TURNS, "list-ordered", look="quiet"),
            button("End the encounter", play(EndEncounter()), look="quiet")
            if running
            else button("End the turns", play(StopTurns()), look="quiet"),
        ],
        notes and h.p(".notes", dir="auto", tabindex="0")[notes],  # long ones scroll
    ]


def pane(view: View, status: Status) -> Pane:
    campaign = view.campaign
    order, state_of = line_up(campaign), states(campaign)

    def line(place: int, character: AnyCharacter) -> h.Node:
        def mover(label: str, to: int, icon: Icon) -> h.Node:
            move, possible = play(PlaceInOrder(character.id, to)), to != place and 0 <= to < len(order)
            return button(say(label, name=character.name), move, icon, look="bare", enabled=possible)

        notes = dotted(note(character, state_of.get(character.id, "")), "secret" * (character.id in campaign.secrets))
        return h.li(id=f"turn-{character.id}")[
            emblem(character),
            h.p[h.b(dir="auto")[character.name], " ", h.small[notes]],
            mover("Move {name} to the top", 0, "chevrons-up"),
            mover("Move {name} earlier", place - 1, "arrow-up"),
            mover("Move {name} later", place + 1, "arrow-down"),
        ]

    left_out = [
        button(
            say("Give {name} a turn", name=c.name),
            play(PlaceInOrder(c.id, len(order))),
            "plus",
            look="quiet",
            note=c.absence,
        )
        for c in campaign.absent
        if campaign.turns and c not in order
    ]
    body = [
        h.div(".card-head")[
            heading("Turn order", say("Round {round}", round=campaign.round)), explain("the turn order", "S3")
        ],
        h.ol(".listing")[[line(place, character) for place, character in enumerate(order)]],
        row(link("Back to the fight", routes.PLAY, "dices", look="primary"), left_out),
    ]
    return Pane("Turn order", body, status.last_change())
