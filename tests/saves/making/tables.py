"""Whole apps at live tables, and what befalls them there."""

import json
from random import Random

from tableside.core.campaign.question import Choice
from tableside.core.gate.leave import Allow, Decline, DismissDeclined
from tableside.core.history.history import Correction
from tableside.core.live.seating import (
    AskForSeat,
    ChangeRelays,
    DeclineSeat,
    FreeSeat,
    GrantSeat,
    PutSeatAway,
    TakeSeat,
)
from tableside.core.notebook.writing import AddPage
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.calls import DropCall
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.held import Answer, DropHeld
from tableside.core.rolls.settling import Settle
from tableside.core.story.moves import AddNote
from tableside.core.story.time import NextRound
from tableside.core.versions.moves import EditSettings
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import StartClock
from tableside.games.opifex.rules.others import Helper
from tableside.games.opifex.rules.setup import OpifexSetup as Setup
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.opifex.rules.upkeep import Advance, Rest
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.saves.files import write_backup
from tableside.saves.game_files import load_game
from tableside.saves.heads import Saved
from tableside.saves.links import write_link
from tableside.saves.storage import CHUNK
from tableside.widgets.actions import play
from tests.histories import edits
from tests.live.group import Group, Phone
from tests.live.steps import A, B, attack, party_link, rolls_link, seated_by_link, table_on
from tests.mechanics import designed, game_with
from tests.saves.making.games import full_campaign
from tests.tab import ADDRESS, Tab


def fight():
    """The GM and a phone in a fight. The phone has lost the signal, and its defence and a roll wait."""
    group = Group.live("Opifex")
    player = group.seat(0).tap("Roll")
    group.gm.go("party").tap("Take turns")
    attack(group)
    player.signal(False).tap("Defend").tap("Roll")
    return group, player


def links(group, player):
    gm = group.gm
    found = {"invitation": group.invitation, "rolls": rolls_link(player), "character": gm.go("").share()}
    found["party"] = party_link(gm)
    found["handover"] = gm.go("live").tap("Continue on another device").field("Link")["value"]
    return found | {"game": write_link(load_game(game_with("tasks")), ADDRESS)}


def _seats_change_hands():
    group, _ = table_on(A)
    gm, first, second = group.gm, group.seat(0), group.seat(1)
    group.invite().tap("This screen is the TV")
    who, seat = group.party[0].id, second.guest.seat
    first.tap("Roll").signal(False).tap("Roll")
    second.send(play(AskForSeat(seat, who)))
    gm.send(play(DeclineSeat(seat, who)))
    second.send('["read_seat_news"]').signal(False).send(play(AskForSeat(seat, who))).signal(True)
    gm.send(play(GrantSeat(seat, who, left_behind=True)))
    first.signal(True).signal(False)
    gm.send(play(ChangeRelays((B,))))
    group.wait()
    for _ in range(2):
        gm.send(json.dumps(["remove_seat", seat]))
    first.signal(True)
    group.wait()
    gm.signal(False).send('["end_table"]').send('["end_table"]')


def _a_phone_falls_behind():
    group = Group.live("Opifex")
    gm, player = group.gm, group.seat(0)
    player.tap("Roll").signal(False).send(play(Correction(player.history.last.id, strike=True))).tap("Undo")
    player.signal(True).signal(False).tap("Roll")
    for _ in range(9):
        gm.tap("Roll")  # until the pool is empty, so that the phone's roll is refused
    for number in range(22):
        gm.send(play(AddNote(str(number))))
    player.signal(True)


def _the_gm_goes_back_to_a_backup():
    group = Group.live("Opifex")
    player, backup = group.seat(0), group.gm.go("data").tap("Back up").host.downloads[-1][1]
    player.tap("Roll")
    group.gm.send(play(FreeSeat(player.guest.seat)))
    group.wait()
    group.gm.put_down()
    gm = Phone(group).paste(backup).tap("Import").go("live").tap("Go live")
    group.wait(4)
    gm.tap("Go on from this copy")
    group.wait(4)


def _the_campaign_is_handed_over():
    group = Group()
    laptop = Phone(group).tap("Try Opifex")
    link = laptop.go("live").tap("Continue on another device").field("Link")["value"]
    phone = Phone(group).paste(link).tap("Continue here")
    phone.go("live").tap("Continue on another device", "Save the file")


def _the_community_relay_is_taken():
    group = Group(site_relays=(), community=A)
    group.relay.another(A)
    Phone(group).tap("Try Opifex").go("live").tap("Go live", "Use the community relay")


def _secrets_are_kept():
    group = Group.live("Opifex")
    player = group.seat(0)
    gm = attack(group)
    gm.send(play(KeepSecret(gm.history.campaign.opponents[0].id, True)))
    player.tap("Defend")
    gm.send(play(Act(gm.history.campaign.opponents[0].id, 1, 1, needed=1)))
    gm.send(play(Reveal(gm.history.last.id)))
    gm.send(play(Act(group.party[1].id, 1, 3, benefit=1, does="harm", targets=(group.party[0].id,), secret=True)))
    gm.send(play(Settle(gm.history.last.id)))
    gm.send(play(Rest()))
    secret = gm.send(play(Act(group.party[1].id, 1, 1, secret=True))).history.last
    gm.send(play(Act(group.party[1].id, 1, 1))).app.campaign.submit(Correction(secret.id, strike=True))
    group.wait()


def _a_phone_answers_with_no_signal():
    group = Group.live("Opifex")
    gm, player, (who, other, *_) = group.gm, group.seat(0), (each.id for each in group.party)
    gm.send(play(EditSettings(edits({"ask_the_gm": "always"}))))
    rolled = player.tap("Roll").history.last
    rights = player.guest.rights
    player.signal(False).send(play(Correction(rolled.id, rights.move, rights.throws))).signal(True)
    player.send(play(Rest(who)))
    [request] = gm.history.campaign.requests
    gm.send(play(Decline(request.id)))
    player.signal(False).send(play(DismissDeclined(request.id))).signal(True)
    for answer in (lambda call: DropCall(who, call), lambda call: Roll(who, Setup(), call)):
        gm.send(play(GroupCheck((who,), OpifexTerms("Body"))))
        player.signal(False).send(play(answer(gm.history.campaign.calls_made))).signal(True)
    for answer in (DropHeld, lambda roll: Answer(roll, Choice(1, 1))):
        gm.send(play(Roll(other, Setup(helpers=(Helper(who, 1),)))))
        player.signal(False).send(play(answer(gm.history.campaign.held[0].id))).signal(True)
    player.send('["leave_table"]')


def _a_character_is_taken_while_its_player_is_away():
    group = Group.live("Opifex")
    first = group.seat(0).signal(False).tap("Roll")
    group.gm.send(play(PutSeatAway(first.guest.seat)))
    group.seat(0)
    first.signal(True)


def _a_page_of_the_log_is_damaged():
    tab = Tab.trying("Opifex")
    for number in range(30):
        tab.send(play(AddNote(str(number))))
    for key in tab.storage.keys(CHUNK):
        tab.storage.set(key, "?")
    tab.reloaded().go("log")


def _a_sheet_comes_without_its_game():
    Tab().paste(Tab.holding(full_campaign("tasks")).go("").share()).tap("Import")


def _real_dice_lead_to_a_table():
    group = Group()
    trouble = {"then": [{"does": "roll", "table": "Trouble"}]}
    outcomes = [{"name": "Bad", **trouble}, {"name": "Worse", "lowest": 0, **trouble}]
    table = designed("opifex", outcomes=outcomes, version="2")
    gm = Phone(group).paste(write_backup([Saved(table, 1)])).tap("Import").go("live").tap("Go live")
    player = Phone(group).paste(gm.field("Invitation")["value"]).tap("Play as Ash", "Real dice").signal(False)
    player.tap("Target: Imp", "Roll", "1", "10", "10").signal(True)


def _a_secret_job_takes_time():
    group = Group.live("Tasks")
    group.seat(0)
    group.gm.send(play(StartJob("", "Gate", 14, "rounds", in_rounds=True, secret=True))).send(play(NextRound()))


def _rolls_reach_an_older_copy():
    gm, player = seated_by_link()
    backup = gm.go("data").tap("Back up").host.downloads[-1][1]
    gm.paste(rolls_link(player.tap("Roll"))).tap("Add to the log")
    player.paste(party_link(gm)).tap("Update the party").go("").tap("Roll")
    Tab().paste(backup).tap("Import").paste(rolls_link(player)).tap("Add to the log")


def _a_party_plays_by_links():
    gm, player = seated_by_link()
    who, other = (each.id for each in gm.history.campaign.party[:2])
    for number in range(9):  # too much for a link
        gm.send(play(AddPage("", f"Page {number}", Random(number).randbytes(200).hex())))
    player.paste(party_link(gm)).tap("Update the party")
    player.send(play(Roll(who, Setup(helpers=(Helper(other, 1),))))).send(play(Advance(who, 1, 1)))
    gm.paste(rolls_link(player)).tap("Add to the log")
    for request in gm.history.campaign.requests:
        gm.send(play(Allow(request.id)))


def _a_phone_is_restarted_a_hundred_times():
    group = Group.live("Opifex")
    player = group.seat(0)
    for _ in range(102):
        player = player.reloaded().send(play(TakeSeat(player.guest.seat, group.party[0].id)))


def _a_secret_roll_fills_a_clock():
    group = Group.live("Opifex")
    group.seat(0)
    clock = group.gm.send(play(StartClock("Gate", 4))).history.last.id
    group.gm.send(play(Act(group.party[1].id, 1, 1, 19, clock=clock, secret=True)))
    group.gm.send(play(Settle(group.gm.history.last.id)))


def _an_undo_is_refused():
    group = Group.live("Opifex")
    player = group.seat(0).tap("Roll").signal(False).tap("Undo")
    group.gm.go("live").tap("Free the seat")
    player.signal(True)


MISHAPS = [
    _seats_change_hands,
    _a_phone_falls_behind,
    _the_gm_goes_back_to_a_backup,
    _the_campaign_is_handed_over,
    _the_community_relay_is_taken,
    _secrets_are_kept,
    _a_phone_answers_with_no_signal,
    _a_character_is_taken_while_its_player_is_away,
    _a_page_of_the_log_is_damaged,
    _rolls_reach_an_older_copy,
    _a_sheet_comes_without_its_game,
    _a_secret_job_takes_time,
    _real_dice_lead_to_a_table,
    _a_party_plays_by_links,
    _a_phone_is_restarted_a_hundred_times,
    _a_secret_roll_fills_a_clock,
    _an_undo_is_refused,
]
