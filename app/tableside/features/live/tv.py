"""A screen for the room: the party, whose turn it is, and the last roll, large. It shows only what players may know."""

from collections.abc import Iterator

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.turns import line_up, who_is_up
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.notebook.handouts import handout
from tableside.features.fights import turns
from tableside.features.live.state import TableState, state_line
from tableside.features.notebook.opening import handout_text
from tableside.features.sheet import conditions
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.ui.host import Host
from tableside.ui.parts import Pane, heading, state_marks
from tableside.ui.status import Status
from tableside.widgets.emblems import emblem, tint
from tableside.widgets.icons import icon
from tableside.widgets.report import Report, result
from tableside.widgets.words import dotted

LOG_LENGTH = 12
_LINE, _SHORT_HANDOUT = 60, 450  # characters
_IN_ONE_ROW = 4
_WAITS = {
    "roll": "Waiting for {names} to roll.",
    "defence": "Waiting for {names} to defend.",
    "table": "Waiting for {names} to roll on a table.",
    "help": "Waiting for {names} to help.",
}


def pane(view: View, game: AnyGame, state: TableState | None, way_out: h.Node, host: Host) -> Pane:
    campaign, turn_of, up = view.campaign, turns.states(view.campaign), who_is_up(view.campaign)
    everyone, waits = line_up(campaign) or campaign.present + campaign.opponents, " ".join(_waits(campaign))
    body = [
        h.div(".card-head")[
            heading(
                campaign.scene or campaign.name,
                dotted(say("Round {round}", round=campaign.round), say("{name} is up", name=up.name) if up else ""),
            ),
            state and not state.is_well and state_line(state),
            way_out,
        ],
        h.div("#status", role="status", aria_label="Last result")[_handout(view, game, host) or _last_roll(view, game)],
        h.div(aria_live="polite")[waits and h.p(".waiting-for")[icon("hourglass"), waits]],
        h.ul(class_=["cards", len(everyone) > _IN_ONE_ROW and "many"])[
            (_card(game, each, turn_of.get(each.id, "")) for each in everyone)
        ],
    ]
    return Pane("The table", body, look="tv")


def _waits(campaign: AnyCampaign) -> Iterator[str]:
    """Whose dice are wanted, and never against whom or for what, either of which may be a secret."""
    wanted = {("roll", call.id) for call in campaign.calls}
    wanted |= {(request.role, request.who) for held in campaign.held for request in held.wanted}
    for role, sentence in _WAITS.items():
        if names := [each.name for each in campaign.characters if (role, each.id) in wanted]:
            yield say(sentence, names=", ".join(names))


def _handout(view: View, game: AnyGame, host: Host) -> h.Node:
    """It gives way to the next roll."""
    page = handout(view.campaign)
    for entry in view.log if page else ():
        if page and page.showing and entry.id == page.showing.entry:
            is_long = len(page.text) + _LINE * page.text.count("\n") > _SHORT_HANDOUT
            return h.div(class_=["handout", is_long and "long"], tabindex=0)[
                h.h2(dir="auto")[page.title], handout_text(host, page, view.campaign)
            ]
        if entry.counts and wording.report(game, entry.facts).verdict:
            break
    return None


def _last_roll(view: View, game: AnyGame) -> h.Node:
    """It stays up while turns pass and notes are made, with the latest of those beneath it."""
    reader = wording.reader_of(view)
    reports = [(entry, wording.report(game, entry.facts, reader)) for entry in view.log if entry.counts]
    rolls = (
        result(report, f"result-{entry.id}", Status(view, game, None).emblem(entry))
        for entry, report in reports
        if report.verdict
    )
    latest = reports[0][1] if reports else Report("The dice are waiting.")
    return [next(rolls, None), not latest.verdict and h.p(".happened")[latest.title]]


def _card(game: AnyGame, character: AnyCharacter, turn: str) -> h.Node:
    marks = state_marks(turn, "down" * character.sheet.is_down)
    return h.li(class_=["card", "character", tint(character), turn == "up" and "up"], data_who=character.id)[
        emblem(character),
        h.div(".card-head")[h.h2(".pick", dir="auto")[character.name]],
        h.div(".vitals")[h.div(".gauges")[game.glance(character.sheet)]],
        bool(marks or character.conditions)
        and h.div(".row.marks")[marks, conditions.chips(character, removable=False)],
    ]
