"""The party screen: everyone at a glance, opponents without a form, and the clock."""

import htpy as h

from tableside.core.basics.sentences import has_own_word, say, with_article
from tableside.core.characters.archetype import Archetype
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.fights.turn_moves import BeginTurns
from tableside.core.gate.view import View
from tableside.core.party.moves import AddCharacter, ClearOpponents, CopyCharacter, RemoveCharacter
from tableside.core.party.secrets import KeepSecret
from tableside.core.rulebook.book import Rulebook
from tableside.core.story.time import NewEvening, NextRound
from tableside.features.belongings import cards as belongings
from tableside.features.fights import encounters, turns
from tableside.features.party import money
from tableside.features.sheet import absences, conditions
from tableside.game import AnyGame
from tableside.saves.game_files import book_of
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.ui.parts import Pane, empty, game_name, heading, state_marks
from tableside.ui.share_handlers import ShareHandlers
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, group, link, row
from tableside.widgets.emblems import badge, emblem, tint
from tableside.widgets.icons import Icon
from tableside.widgets.markup import flag, remembered
from tableside.widgets.words import dotted


def pane(view: View, game: AnyGame, current: str, status: Status, reminder: h.Node) -> Pane:
    campaign, turn_of = view.campaign, turns.states(view.campaign)
    leads_a_group = view.gm and not view.is_alone
    timed = any(condition.left for character in campaign.characters for condition in character.conditions)

    def cards(characters: tuple[AnyCharacter, ...]) -> h.Node:
        shown = (
            _card(game, c, c.id == current, view.gm, view.plays(c), c.id in campaign.secrets, turn_of.get(c.id, ""))
            for c in characters
        )
        return bool(characters) and h.ul(class_=["cards", bool(campaign.turns) and "in-turns"])[shown]

    clock = [
        button("Next round", play(NextRound()), "skip-forward"),
        game.party_rest is not None
        and button(
            say("Party {rests}" if has_own_word("rest") else game.party_rest[0]), play(game.party_rest[1]), "bed"
        ),
        view.gm and bool(campaign.settings.experience) and link("Award experience", routes.AWARD, "sparkles"),
        view.gm and timed and link("Pass time", routes.PASS_TIME, "hourglass"),
        button("New evening", play(NewEvening()), "moon"),
        leads_a_group and not campaign.turns and button("Take turns", play(BeginTurns()), "list-ordered"),
    ]
    opponents = [(view.gm or bool(campaign.opponents)) and h.h2(".side")["Opponents"], cards(campaign.opponents)]
    body = [
        heading(
            campaign.name,
            dotted(
                game_name(campaign),
                say("evening {evening}, round {round}", evening=campaign.evening, round=campaign.round),
                campaign.scene,
            ),
        ),
        not campaign.turns and reminder,
        view.gm and turns.summary(campaign),
        belongings.loot(view),
        cards(campaign.present) or empty("Nobody of the party is here." if campaign.party else "The party is empty."),
        *(opponents if campaign.turns else ()),  # in a fight, nothing comes between the two sides
        row(
            view.may_add_a_character and link("New character", routes.EDIT_CHARACTER, "plus"),
            not view.at_a_seat and button("Send the party", act(ShareHandlers.share, ""), "share-2"),
            leads_a_group and bool(campaign.characters) and link("Ask for a roll", routes.CALL, "megaphone"),
            not view.is_alone and belongings.way_in(view),
        ),
        bool(campaign.absent)
        and h.ul(".listing", aria_label="Away or retired")[[_aside(view, c) for c in campaign.absent]],
        money.on_the_party_screen(view),
        belongings.stash(view, current),
        *(() if campaign.turns else opponents),
        view.gm and _new_opponents(book_of(campaign), campaign.settings, bool(campaign.opponents)),
        view.gm and encounters.on_the_party_screen(campaign),
        view.gm and bool(campaign.characters) and game.tracker_tools(campaign),
        not view.at_a_seat and group("Time", clock, look="row even"),
        bool(campaign.turns) and reminder,
    ]
    return Pane("Party", body, status.last_change(), "party")


def _aside(view: View, character: AnyCharacter) -> h.Node:
    name, sheet = character.name, act(NavigationHandlers.open_sheet, character.id)
    return h.li[
        emblem(character),
        h.p[h.b(dir="auto")[name], " ", state_marks(character.absence)],
        absences.may_return(view, character) and absences.way_back(character),
        view.plays(character) and button(say("Open the sheet of {name}", name=name), sheet, "user", look="bare"),
    ]


@remembered
def _new_opponents(book: Rulebook, settings: GameSettings, any_yet: bool) -> h.Node:
    def offer(stock: Archetype[Sheet]) -> h.Node:
        name, look = stock.name, stock.look
        add = play(AddCharacter(name, stock.sheet, opponent=True, look=look))
        return button(f"+ {name}", add, look="recruit", name=say("Add {one}", one=with_article(name)), lead=badge(look))

    offers = map(offer, book.opponents_under(settings))
    return row(*offers, any_yet and button("Clear opponents", play(ClearOpponents()), "trash-2", look="quiet"))


@remembered
def _card(
    game: AnyGame, character: AnyCharacter, current: bool, gm: bool, playable: bool, secret: bool, turn: str
) -> h.Node:
    who, name = character.id, character.name
    eye: Icon = "eye-off" if secret else "eye"
    tools = (character.opponent and gm) and [
        button(say("One more {name}", name=name), play(CopyCharacter(who)), "copy-plus", look="bare"),
        button(
            say("Keep {name} secret", name=name), play(KeepSecret(who, not secret)), eye, look="bare", pressed=secret
        ),
        button(say("Remove {name}", name=name), play(RemoveCharacter(who)), "x", look="bare"),
    ]
    tend = (routes.HARM if character.sheet.harmable() else routes.CONDITION).of(who)
    marks = state_marks(turn, "down" * character.sheet.is_down, "ally" * character.ally)
    sheet = button(
        say("Open the sheet of {name}", name=name), act(NavigationHandlers.open_sheet, who), "user", look="bare"
    )
    choose = {
        "data-tap": act(NavigationHandlers.switch, who),
        "aria-label": say("Choose {name}", name=name),
        "aria-current": flag(current or None),
    }
    return h.li(
        class_=["card", "character", tint(character), current and "up", bool(tools) and "crowded"], data_who=who
    )[
        emblem(character),
        h.div(".card-head")[
            h.button(".pick", choose, type="button", dir="auto")[name, secret and h.small[" secret"]]
            if playable
            else h.h2(".pick", dir="auto")[name],
            playable and h.div(".card-tools")[tools, sheet],
        ],
        h.div(".vitals")[
            h.div(".gauges")[game.glance(character.sheet)],
            playable
            and link(say("Harm, heal or add a condition: {name}", name=name), tend, "heart-pulse", look="bare"),
        ],
        bool(marks or character.conditions)
        and h.div(".row.marks")[marks, conditions.chips(character, removable=playable)],
    ]
