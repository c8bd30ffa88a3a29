"""Clocks on the play and party screens, and their form."""

from functools import partial
from typing import Any

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import plural, say
from tableside.core.characters.character import Character
from tableside.core.story.trackers import EditTracker
from tableside.game import Preparable
from tableside.games.opifex.rules.clock_moves import AdjustClock, StartClock
from tableside.games.opifex.rules.clocks import MOST_SEGMENTS, Clock
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet
from tableside.widgets.actions import play
from tableside.widgets.buttons import adjuster, button, strip
from tableside.widgets.fields import number, secret_toggle, text
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.markup import remembered
from tableside.widgets.meters import meter
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot
from tableside.widgets.trackers import tracker_list
from tableside.widgets.words import dotted

CLOCK_FORM = Route("edit/clock")  # of a clock, or else a new one


def standing(clock: Clock) -> str:
    if not clock.empty:
        return "full"
    if (left := clock.rounds_left) is None:
        return ""
    return say(plural(left, "{n} round left", "{n} rounds left"), n=left) if left else "out of time"


def clock_strip(clocks: tuple[Clock, ...], slot: Slot[str]) -> h.Node:
    """To choose the clock that a roll fills. A finished one stays only while it is chosen."""
    clocks = tuple(clock for clock in clocks if clock.is_running or clock.id == slot.value)

    def offer(clock: Clock) -> h.Node:
        chosen, note = clock.id == slot.value, dotted(f"{clock.filled}/{clock.segments}", standing(clock))
        pick = slot.put("" if chosen else clock.id)
        name = say("Clock: {name}, {note}", name=clock.name, note=note)
        return button(clock.name, pick, look="chip", note=note, name=name, pressed=chosen)

    return bool(clocks) and strip("Clock", *map(offer, clocks), rule="O16")


def clock_tools(campaign: OpifexCampaign) -> h.Node:
    return tracker_list("Clocks", "New clock", CLOCK_FORM, campaign.trackers, campaign.secrets, _adjuster)


@remembered
def _adjuster(clock: Clock) -> h.Node:
    return adjuster(
        clock.name,
        meter(dotted(clock.name, standing(clock)), clock.filled, clock.segments, role=None),
        play(AdjustClock(clock.id, -1)) if clock.filled else None,
        play(AdjustClock(clock.id, 1)) if clock.empty else None,
    )


def clock_form(campaign: OpifexCampaign, character: Character[OpifexSheet], clock_id: str) -> AnyForm:
    if clock := rows.find(campaign.trackers, clock_id):
        return Form("Edit the clock", clock.terms(), _term_fields, edit=partial(EditTracker, clock.id))
    return Form("New clock", StartClock(""), _start_fields, "Start the clock")


def _start_fields(start: Slot[StartClock]) -> h.Node:
    return [_term_fields(start), secret_toggle(start.at(lambda s: s.secret))]


def _term_fields(clock: Slot[Any]) -> h.Node:
    return [
        text(clock.at(lambda c: c.name), "Clock", example="Bar the gate"),
        number(clock.at(lambda c: c.segments), "Segments", 1, MOST_SEGMENTS, rule="O16"),
        number(clock.at(lambda c: c.limit), "Limit in rounds", 1, blank="None"),
    ]


PREPARABLE = Preparable("Clocks", "clock", lambda _: StartClock(""), lambda start, _: _start_fields(start))
