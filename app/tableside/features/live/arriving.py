"""On the way to a seat: waiting for the table to answer an invitation, and choosing whom to play."""

from collections.abc import Callable, Iterable

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.errors import DataError
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.live.guest import Guest
from tableside.core.live.presence import Presence
from tableside.core.live.seating import AskForSeat, TakeSeat
from tableside.core.live.table import Table
from tableside.core.party.moves import AddCharacter
from tableside.features.live.connection import Connection
from tableside.features.live.join_handlers import JoinHandlers
from tableside.features.live.relay_line import relay_line
from tableside.features.live.seat import way_back
from tableside.features.live.state import FAULTS, NOT_LOADED, state_line, state_of
from tableside.game import AnyGame
from tableside.saves.formats import game_of
from tableside.saves.game_files import book_of
from tableside.ui import in_brief
from tableside.ui.notice import update_button
from tableside.ui.parts import Pane, bad_link, empty, heading
from tableside.widgets import routes
from tableside.widgets.actions import Action, act, play
from tableside.widgets.buttons import button, group, link, row
from tableside.widgets.emblems import badge

_MOST_TO_BRING = 12


def joining_pane(connection: Connection) -> Pane | None:
    try:
        if (invitation := connection.invitation) is None:
            return None
    except DataError as error:
        return bad_link(error)
    presence, has_update = connection.presence, connection.host.environment().update_ready
    may_help = presence.too_new or presence.line == "unloaded"
    ways_out = [may_help and not has_update and update_button(), link("Go to the app", routes.PLAY)]
    wait = empty(_wait(presence, has_update), ways_out)
    return Pane("Joining", [heading("Joining a table"), h.div(aria_live="polite")[wait], relay_line(invitation)])


def _wait(presence: Presence, has_update: bool) -> str:
    if presence.line == "unloaded":
        return "This site has a new version of Tableside. Tap Update to join." if has_update else NOT_LOADED
    if presence.too_new:
        return "The GM has a newer version of Tableside. Tap Update to join."
    if presence.turned_away == "ended":
        return "That table has ended. Ask the GM for a new invitation."
    if presence.turned_away:
        return "This invitation has been replaced. Ask the GM for a new invitation."
    if presence.fault:
        return FAULTS[presence.fault]
    if presence.line == "down":
        return "The table cannot be reached yet. Check that you have signal, or are on the GM’s network."
    return "Waiting for the GM to go live…" if presence.line == "up" else "Connecting…"


def characters(offered: Iterable[AnyCharacter], label: str, choose: Callable[[AnyCharacter], Action]) -> h.Node:
    return h.div(".seat-choices")[
        (button(say(label, name=each.name), choose(each), lead=badge(each.look, each.id)) for each in offered)
    ]


def chooser(table: Table, guest: Guest, presence: Presence, at_home: Iterable[AnyCampaign]) -> Pane:
    campaign, state = table.campaign, state_line(state_of(presence, guest))
    if presence.full:
        return Pane("No room", [heading("No room", campaign.name), state])
    unseated = [each for each in campaign.party if table.is_free(each.id, guest.seat)]
    free, absent = [each for each in unseated if not each.absence], [each for each in unseated if each.absence]
    absentees = characters(absent, "Choose {name}", lambda each: play(TakeSeat(guest.seat, each.id)))
    known = {each.id for each in campaign.party}
    own = [each for home in at_home if home.game == campaign.game for each in home.party if each.id not in known]
    body = [
        _invitation(campaign),
        way_back(guest),
        to_play(game_of(campaign), free, lambda each: play(TakeSeat(guest.seat, each.id)))
        if free
        else h.p["No character is free."],
        _asking(table, guest, [each for each in campaign.party if each not in unseated]),
        bool(absent) and group("Away or retired", [absentees], look="stack"),
        bool(own)
        and group(
            "Or bring one of your own", [characters(own[:_MOST_TO_BRING], "Bring {name}", _brought)], look="stack"
        ),
        row(
            link("Make a character", routes.EDIT_CHARACTER, "plus"),
            bool(guest.invitation)
            and button("This screen is the TV", act(JoinHandlers.watch, True), "tv", look="quiet"),
        ),
        state,
        relay_line(guest.invitation),
    ]
    return Pane("Which one are you?", body)


def _invitation(campaign: AnyCampaign) -> h.Node:
    book = book_of(campaign)
    return [
        h.hgroup[
            h.h1(dir="auto")[campaign.name],
            h.p(dir="auto")[say("A game of {game}", game=book.name)],
            book.pitch and h.p(".hint", dir="auto")[book.pitch],
        ],
        h.h2["Which one are you?"],
    ]


def to_play(game: AnyGame, offered: Iterable[AnyCharacter], choose: Callable[[AnyCharacter], Action]) -> h.Node:
    return h.div(".seat-choices")[(_free_character(game, each, choose(each)) for each in offered)]


def _free_character(game: AnyGame, character: AnyCharacter, take: Action) -> h.Node:
    name, about = say("Play as {name}", name=character.name), f"about-{character.id}"
    brief = (in_brief.strengths(game, character.sheet), in_brief.actions(game, character.sheet))
    return h.div(".button.free-character")[
        badge(character.look, character.id),
        h.span(aria_hidden="true")[name],
        h.span(".about", id=about)[
            character.description and [h.small(dir="auto")[character.description], " "],
            ([h.small(".brief")[line], " "] for line in brief if line),
        ],
        h.button(type="button", data_tap=take, aria_label=name, aria_describedby=about),
    ]


def _asking(table: Table, guest: Guest, taken: list[AnyCharacter]) -> h.Node:
    if asked := rows.find(taken, table.seat(guest.seat).asks_for):
        waiting = say("You have asked to play {name}. Waiting for the GM to answer…", name=asked.name)
        return h.div(".stack")[
            h.p(aria_live="polite")[waiting], row(button("Take back the request", play(TakeSeat(guest.seat)), "x"))
        ]
    asks = characters(taken, "Ask for {name}", lambda each: play(AskForSeat(guest.seat, each.id)))
    return bool(taken and guest.invitation) and group("Is yours on another device?", [asks], look="stack")


def _brought(character: AnyCharacter) -> Action:
    look, description = character.look.settled(character.id), character.description
    return play(AddCharacter(character.name, character.sheet, character.notes, look=look, description=description))
