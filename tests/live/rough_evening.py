"""Whole apps at one table, with everything that can go wrong there, and a record of what each player has seen."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from tableside.core.belongings.holders import STASH
from tableside.core.belongings.moves import AddItem, BuyItem, GiveItem, SellItem
from tableside.core.campaign.move import Player
from tableside.core.campaign.turns import who_is_up
from tableside.core.characters.items import Item
from tableside.core.fights.turn_moves import EndTurn
from tableside.core.gate.view import entries_for, for_players
from tableside.core.history.history import Correction
from tableside.core.live.seating import TakeSeat
from tableside.core.notebook.writing import AddPage, AddToPage
from tableside.core.party.money import GainOrSpend, Tallied
from tableside.core.party.moves import CopyCharacter
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.held import Answer
from tableside.core.story.moves import AddNote
from tableside.core.story.time import NextRound
from tableside.saves.storage import QUOTA
from tableside.widgets.actions import play
from tests.live.group import Group, Phone
from tests.live.relay import Relay
from tests.tab import MemoryStorage, Tab

HOURS = 3_600_000
GO_ON = "Go on from this copy"
GMS_MOVES = (
    "round",
    "open roll",
    "secret roll",
    "secret note",
    "secret page",
    "hide",
    "unhide",
    "reveal",
    "undo",
    "strike",
    "call",
    "stand-in",
    "end of turn",
)
PEARLS = Item("Pearl", number=6, price=1)  # few, so that two players often want the last one


class RoughRelay(Relay):
    def __init__(self, randomness, happened):
        super().__init__()
        self.randomness, self.happened, self.is_rough = randomness, happened, False

    def flush(self):
        if not self.is_rough:
            super().flush()

    def mishandle(self):
        deliveries, late = list(self.on_the_way), []
        self.on_the_way.clear()
        for delivery in deliveries:
            is_message = delivery[2][0] == "message"
            [fate] = (
                self.randomness.choices(["lost", "repeated", "late", "sound"], [1, 1, 1, 7]) if is_message else [""]
            )
            self.happened[f"message {fate}"] += 1
            if fate in ("repeated", "late"):
                late.append(delivery)
            if fate not in ("lost", "late"):
                self.deliver(delivery)
        self.on_the_way.extend(self.randomness.sample(late, len(late)))


@dataclass
class Device:
    """What outlasts a page."""

    name: str
    character: str = ""
    storage: MemoryStorage = field(default_factory=MemoryStorage)
    clock_is_off_by: int = 0
    by_links: bool = False
    backups: list = field(default_factory=list)
    let_go: list = field(default_factory=list)  # ids that have left its outbox, in order
    page: "Page" = None


class Page(Phone):
    def __init__(self, evening, device, tab_storage=None):
        self.device, self.read = device, None
        super().__init__(evening, device.storage, seed=evening.randomness.random(), tab_storage=tab_storage)

    def new_host(self, *arguments):
        host = super().new_host(*arguments)
        host.now, host.unfolded = lambda: self.group.now() + self.device.clock_is_off_by, False
        return host

    def _settle(self):
        super()._settle()
        if self.guest:
            self.group.note_what_is_told(self, self.read, self.stored)
            self.read = self.stored
        return self

    @property
    def stored(self):
        return self.app.campaign.stored

    def shows(self, text):
        return text in str(self.host.page)

    def play(self, command):
        return self.send(play(command))

    def backup(self):
        text = self.go("data").tap("Back up").host.downloads[-1][1]
        self.go("")
        return text


def lines(entries):
    return [(each.id, each.mark, each.facts) for each in entries]


class RoughEvening(Group):
    def __init__(self, game, seed, relays=("relay",)):
        super().__init__(relays)
        self.randomness, self.happened, self.story, self._clock = Random(seed), Counter(), [], 1_800_000_000_000
        self.relay = RoughRelay(self.randomness, self.happened)
        self.relays = [self.relay, *map(self.relay.another, relays[1:])]
        self.shown = {}  # by id, each move whose entry a player saw, with the device that must account for it
        self.told = set()  # ids that a player was told are refused or taken back
        self.forgotten = set()  # ids whose device has since been restored from a backup that lacks them
        self.written = {}  # by id, the text of each page or addition that a player wrote
        self.arrived = set()  # ids that were in the GM's log before it was restored
        self.host, self._gms_deck = Device("GM"), []
        gm = self.open(self.host).tap(f"Try {game}")
        if len(gm.stored.campaign.party) < 3:
            gm.play(CopyCharacter(gm.stored.campaign.party[0].id))
        gm.go("edit/party-counters").tap("Add money").type("Counter", "Silver").tap("Save")
        gm.play(AddItem(STASH, PEARLS)).play(AddPage("", "The inn", gm_text="The mayor drinks here"))
        gm.go("party").tap("Add a Guard", "Take turns").go("live").tap("Go live")
        self.party, self.setting_up = gm.stored.campaign.party, {entry.id for entry in gm.stored.log}
        self.players = [Device(each.name, each.id) for each in self.party]
        for device in self.players[:2]:
            self.open(device).paste(self.current_invitation()).play(TakeSeat(device.page.guest.seat, device.character))
        self.players[2].by_links = True
        self.open(self.players[2]).paste(self.party_link()).tap(f"Play as {self.party[2].name}")
        for device in self.devices:
            self.back_up(device)

    @property
    def gm(self):
        return self.host.page

    @property
    def devices(self):
        return [self.host, *self.players]

    def now(self):
        self._clock += 1
        return self._clock + self.waited

    def open(self, device, tab_storage=None):
        device.page = Page(self, device, tab_storage)
        return device.page

    def current_invitation(self):
        self.keep_the_table_up()
        return self.gm.go("live").field("Invitation")["value"]

    def party_link(self):
        return self.gm.go("party").share("Send the party")

    def note(self, what, device=None):
        self.happened[what] += 1
        self.story.append(f"{device.name}: {what}" if device else what)

    def note_what_is_told(self, page, before, after):
        if before is after:
            return
        for refusal in (each.refusal for each in after.guest.refused):
            self.happened["told of a refusal"] += 1
            self.told.update(f"{refusal.sender}{number}" for number in range(refusal.first, refusal.last + 1))
        if before is None:
            return
        if (count := after.guest.lost_moves - before.guest.lost_moves) > 0:
            self.told.update(page.device.let_go[-count:])
        waiting = {sent.id for sent in after.guest.outbox}
        page.device.let_go += [sent.id for sent in before.guest.outbox if sent.id not in waiting]
        if taken_back := after.guest.taken_back[len(before.guest.taken_back) :]:
            self.note("told of entries taken back", page.device)
            kept = {entry.id for entry in after.log}
            gone = {entry.id for entry in before.log if entry.id not in kept and entry.facts in taken_back}
            self.told.update(each for each in gone if self.is_at_the_seat_of(page.device, each))

    def is_at_the_seat_of(self, device, move):
        return move in self.shown and self.shown[move].character == device.character

    # Play

    def player_moves(self, device, eager=False):
        page, who = device.page, device.character
        before = {sent.id for sent in page.guest.outbox}
        owed = self.owed_by(who, page.history.campaign)
        kinds, weights = ["roll", "note", "undo", "trade", "write", "owed"], [4, 2, 2, 6, 3, 9 * bool(owed)]
        match ["owed"] if eager and owed else self.randomness.choices(kinds, weights):
            case ["owed"]:
                command = owed[0] if eager else self.randomness.choice(owed)
                self.note(f"player's {command.kind}", device)  # on a calm relay, it leaves the outbox at once
                page.play(command)
            case ["roll"]:
                page.play(Roll(who, page.app.campaign.game.setup()))
            case ["note"]:
                page.play(AddNote(f"Note {len(self.story)}"))
            case ["undo"]:
                page.send('["undo"]')
            case ["trade"]:
                page.play(self.trade(page.history.campaign, who))
            case ["write"]:
                text, some = f"Line {len(self.story)}.", self.randomness.choice([None, *page.history.campaign.notebook])
                page.play(AddToPage(who, some.id, some.title, text) if some else AddPage(who, text, text))
        seen = {entry.id for entry in page.history.log}
        for sent in page.guest.outbox:
            if sent.id not in before:
                self.note(f"player's {sent.command.kind}", device)
                self.story[-1] += f" {sent.id}"
                if sent.id in seen:
                    self.shown[sent.id] = device
                if isinstance(sent.command, AddPage | AddToPage):
                    self.written[sent.id] = sent.command.text

    @staticmethod
    def owed_by(who, campaign):
        """What the table waits for from that character, as far as this device knows."""
        owed = [Answer(held.id) for held in campaign.held if held.wanted_from(who)]
        owed += [Roll(who, call.setup, call.number) for call in campaign.calls if call.id == who]
        if (up := who_is_up(campaign)) and up.id == who:
            owed.append(EndTurn(who, campaign.evening, campaign.round, campaign.turns.began))
        return owed

    def trade(self, campaign, who):
        """A pearl is always worth one Silver, so only a gain or a spending changes the party's wealth."""
        [silver], other = campaign.counters, self.randomness.choice([each.id for each in self.party if each.id != who])
        moves = [GainOrSpend(who, silver.id, 1, shared=True)]
        if campaign.stash:
            moves += [GiveItem(STASH, PEARLS.name, who, campaign.stash[0].number // 2 + 1)] * 2
        if any(item.name == PEARLS.name for item in campaign.character(who).sheet.gear):
            moves += [
                *(GiveItem(who, PEARLS.name, to) for to in (other, STASH)),
                SellItem(who, PEARLS.name, 1, "Silver"),
            ]
        if silver.current:
            moves += [BuyItem(who, replace(PEARLS, number=1)), GainOrSpend(who, silver.id, 1, spends=True, shared=True)]
        return self.randomness.choice(moves)

    def gm_moves(self):
        gm, pick = self.gm, self.randomness.choice
        before = gm.stored
        setup, opponent = gm.app.campaign.game.setup(), pick(before.campaign.opponents)
        self._gms_deck = self._gms_deck or self.randomness.sample(GMS_MOVES, len(GMS_MOVES))
        match what := self._gms_deck.pop():
            case "round":
                gm.play(NextRound())
            case "open roll" | "secret roll":
                gm.play(Roll(opponent.id, replace(setup, secret=what == "secret roll")))
            case "secret note":
                gm.play(AddNote("The mayor lies", secret=True))
            case "secret page":
                gm.play(AddPage("", f"The mayor’s plot {len(self.story)}", kept_back=True))
            case "hide" | "unhide":
                gm.play(KeepSecret(opponent.id, what == "hide"))
            case "reveal":
                gm.play(Roll(opponent.id, replace(setup, secret=True)))  # so that there is one
                if secret := [each for each in gm.stored.log.in_reach() if each.secret and each.actor]:
                    rolled = gm.stored
                    if gm.play(Reveal(pick(secret).id)).stored is rolled:
                        return
            case "undo" if before.last.id not in self.setting_up:
                gm.send('["undo"]')
            case "strike" if rolls := [each for each in before.log.in_reach() if each.counts and each.actor]:
                gm.play(Correction(pick(rolls[:20]).id, strike=True))
            case "call":
                terms = gm.app.campaign.game.asking.usual(before.campaign.settings, self.party[0].sheet)
                gm.go("party").tap("Party ").play(GroupCheck(tuple(each.id for each in self.party), terms))
            case "stand-in" if owed := self.owed_by(pick(self.party).id, before.campaign):
                gm.play(pick(owed))
            case "end of turn" if up := who_is_up(before.campaign):
                gm.play(EndTurn(up.id))
        if gm.stored is not before:
            self.note(f"GM's {what}")

    def gm_attacks(self):
        """A fresh Guard can pay for it. Whoever it waits for answers as soon as they hear, if they do."""
        gm, device = self.gm, self.randomness.choice(self.players[:2])
        before, name = gm.stored, gm.stored.campaign.character(device.character).name
        if gm.go("party").tap("Add a Guard").stored is before:
            return
        gm.tap(f"Choose {gm.stored.campaign.opponents[-1].name}", f"Target: {name}")
        for _ in range(3):  # in Tasks, a miss needs no defence
            if gm.tap("Roll").stored.campaign.held != before.campaign.held:
                self.note("roll held")
                break
        for _ in range(3):
            self.relay.mishandle()
        self.player_moves(device, eager=True)

    def gm_writes_much(self):
        """More than a bulletin holds, and soon more than a page of the log."""
        for number in range(25):
            self.gm.play(AddNote(f"Lore {len(self.story)}.{number}"))
        self.note("GM's long run")

    def send_rolls_by_link(self, device):
        if device.page.guest.outbox:
            link = device.page.go("live").share("Send to the GM")
            device.page.go("")
            self.gm.paste(link).tap("Add to the log")
            self.note("rolls by link" if device.by_links else "rolls by link from a live seat", device)

    def send_party_by_link(self, device):
        before = device.page.stored
        device.page.paste(self.party_link()).tap("Update the party").go("")
        self.note("party by link" if device.page.stored is not before else "party link refused", device)

    # Mishaps

    def back_up(self, device):
        device.backups.append(device.page.backup())
        self.note("backup", device)

    def reload(self, device):
        if device.page.app.campaign.is_saved:  # or else its owner has been warned that closing it loses things
            device.page.put_down()
            self.open(device, MemoryStorage(device.page.host.tab_storage.texts))
            self.note("reload", device)

    def toggle_signal(self, device):
        line = device.page.line
        line.has_signal = not line.has_signal
        if not line.has_signal:
            line.cut()
        self.note("signal back" if line.has_signal else "signal lost", device)

    def toggle_room(self, device):
        device.storage.room = 0 if device.storage.room else QUOTA
        self.note("room made" if device.storage.room else "store full", device)

    def set_clock_wrong(self, device):
        device.clock_is_off_by = self.randomness.choice([-30, -3, 3, 30]) * HOURS
        self.note("clock wrong", device)
        self.reload(device)

    def restart_relay(self):
        relay = self.randomness.choice(self.relays) if len(self.relays) > 1 else self.relay
        relay.restart()
        self.note("relay restarted")

    def lose_one_relay(self, device):
        """Two devices may be left with none in common."""
        line, relay = device.page.line, self.randomness.choice(self.site_relays)
        line.out_of_reach = {relay}
        if relay in line.connections:
            line.connections[relay].cut()
        self.note("one relay out of reach", device)

    def forget_what_is_kept(self):
        self.randomness.choice(self.relays).retained.clear()
        self.note("relay forgot")

    def restore(self, device):
        """On a new device, or over what the old one has."""
        backup = self.randomness.choice(device.backups[-2:])
        if self.randomness.random() < 0.5 or not device.storage.room:
            device.page.put_down()
            device.storage = MemoryStorage()
            self.open(device).paste(backup).tap("Import")
            self.story.append("(on a new device)")
        else:
            device.page.read = None
            device.page.paste(backup).tap("Replace", "Import the backup")

    def restore_phone(self, device):
        """What waits in an outbox is nowhere else, so that phone is not given up."""
        if not device.page.guest.outbox:
            self.restore(device)
            kept = {entry.id for entry in device.page.history.log}
            lost = {move for move, owner in self.shown.items() if owner is device and move not in kept}
            self.forgotten |= lost
            for move in lost - {entry.id for entry in self.gm.stored.log}:  # both ends have now been wound back
                assert move in self.arrived or move in self.told
                del self.shown[move]
            self.note("phone restored", device)

    def copy_phone(self, device):
        if len(self.players) < 5:
            copy = Device(f"copy of {device.name}", device.character, by_links=device.by_links)
            copy.backups.append(self.randomness.choice([device.backups[-1], device.page.backup()]))
            self.open(copy).paste(copy.backups[0]).tap("Import")
            self.players.append(copy)
            self.note("phone copied", device)

    def restore_gm(self):
        log = self.gm.stored.log
        self.arrived.update(entry.id for entry in log)
        self.restore(self.host)
        kept = {entry.id for entry in self.gm.stored.log}
        for entry in log:  # nobody is left to miss a move that was struck or undone, or that its own phone has lost
            if entry.id not in kept and (not entry.counts or entry.id in self.forgotten):
                self.shown.pop(entry.id, None)
        self.gm.send('["redraw"]')  # a copy that was replaced in play stops at the next event
        self.note("GM restored")

    def leave_for_links(self, device):
        device.page.send('["leave_table"]')
        device.by_links = True
        self.note("left to play by links", device)

    def remove_player(self, device):
        if self.gm.stored.seat(seat := device.page.guest.seat).is_live and self.host.storage.room:
            for _ in range(2):
                self.gm.send(json.dumps(["remove_seat", seat]))
            assert self.gm.stored.seat(seat).removed
            self.note("player removed", device)

    # What people do about it

    def keep_the_table_up(self):
        gm = self.gm
        if gm.shows(GO_ON):
            gm.tap(GO_ON)
            self.note("GM went on")
        elif not gm.app.connection.is_wanted:
            gm.go("live").tap("Go live")

    def sit_down_again(self, device):
        """Only a phone that lacks the table's key gets the invitation again. Any other has to find its own way back."""
        page = device.page
        if page.guest.refused or page.guest.taken_back:
            page.send('["clear_refused"]')
        invitation = page.guest.invitation
        if not invitation or invitation.key != self.hosting.key:
            page.paste(self.current_invitation())
            self.note("invited again", device)
        elif not page.app.campaign.player.character:
            page.play(TakeSeat(page.guest.seat, device.character))

    def play_roughly(self):
        pick, self.relay.is_rough = self.randomness.choice, True
        anyone, player = lambda: pick(self.devices), lambda: pick(self.players)
        events = [
            (40, lambda: self.player_moves(player())),
            (20, self.gm_moves),
            (2, self.gm_writes_much),
            (3, self.gm_attacks),
            (6, lambda: self.send_rolls_by_link(player())),
            (3, lambda: self.send_party_by_link(player())),
            (3, lambda: self.back_up(anyone())),
            (3, lambda: self.reload(anyone())),
            (3, lambda: self.toggle_signal(anyone())),
            (2, lambda: self.toggle_room(anyone())),
            (2, lambda: self.set_clock_wrong(anyone())),
            (1, self.restart_relay),
            (1, lambda: self.leave_for_links(player())),
            (2, lambda: self.restore_phone(player())),
            (1, lambda: self.copy_phone(player())),
            (2, self.restore_gm),
            (1, lambda: self.remove_player(player())),
        ]
        if len(self.relays) > 1:
            events += [
                (5, lambda: self.lose_one_relay(anyone())),
                (3, self.forget_what_is_kept),
                (3, self.restart_relay),
            ]
        deck = [event for count, event in events for _ in range(count)]
        self.randomness.shuffle(deck)
        for step, event in enumerate(deck):
            self.keep_the_table_up()
            event()
            if step % 3 == 0:
                self.wait(1)
            for _ in range(2):
                self.relay.mishandle()

    def calm_down(self):
        self.relay.is_rough = False
        self.note("calm")
        for device in self.devices:
            device.page.line.has_signal, device.storage.room = True, QUOTA
            if not device.page.app.campaign.is_saved:
                device.page.play(AddNote("There is room again"))  # a store is tried again at the next change
            device.by_links = False
            if device is self.host:  # a phone may go on with only one relay
                device.page.line.out_of_reach = set()
        for _ in range(4):
            for _ in range(6):
                self.keep_the_table_up()
                self.wait(1)
            self.keep_the_table_up()
            for device in self.players:
                self.sit_down_again(device)
        self.wait(3)

    # What must then hold

    def check_moves(self):
        counts = Counter(entry.id for entry in self.gm.stored.log)
        assert max(counts.values()) == 1
        lost = [f"{by.name}: {move}" for move, by in self.shown.items() if not counts[move] and move not in self.told]
        assert not lost, "\n".join([*self.story, "Lost:", *lost])
        for device in self.players:
            assert not device.page.guest.outbox, device.name

    def check_wealth(self):
        campaign, log = self.gm.stored.campaign, self.gm.stored.log
        items = (*campaign.stash, *(item for each in campaign.party for item in each.sheet.gear))
        pearls = sum(item.number for item in items if item.name == PEARLS.name)
        gained = sum(entry.facts.points for entry in log if entry.counts and isinstance(entry.facts, Tallied))
        assert pearls + campaign.counters[0].current == PEARLS.number + gained

    def check_writing(self):
        table = self.gm.stored
        found = [each.text for page in table.campaign.notebook for each in (page, *page.additions) if each.text]
        assert sorted(found) == sorted(self.written[e.id] for e in table.log if e.counts and e.id in self.written)

    def check_nothing_is_stuck(self):
        """Whatever still waits, the GM can finish."""
        gm = self.gm
        for held in gm.stored.campaign.held:
            gm.play(Answer(held.id))
        assert not gm.stored.campaign.held
        answers = Counter((e.call, e.actor) for e in gm.stored.log if e.call and e.actor and e.counts)
        assert max(answers.values(), default=1) == 1
        assert not any(answers[call.number, call.id] for call in gm.stored.campaign.calls)

    def check_phones(self):
        table = self.gm.stored
        seen = for_players(table.campaign)
        log = lines(entries_for(table, Player(""), table.log))
        for device in self.players:
            copy = device.page.stored
            assert copy.campaign.characters == seen.characters, device.name
            assert (copy.campaign.stash, copy.campaign.counters) == (seen.stash, seen.counters), device.name
            assert (copy.campaign.calls, copy.campaign.held) == (seen.calls, seen.held), device.name
            assert (copy.campaign.turns, copy.campaign.round) == (seen.turns, seen.round), device.name
            assert copy.campaign.notebook == seen.notebook, device.name
            assert "mayor" not in device.page.all_stored, device.name
            assert lines(copy.log) == log, device.name
            assert device.page.go("").tab_of_the_table == "Live", device.name

    def check_backups(self):
        for device in self.devices:
            restored = Tab(live="coming").paste(device.page.backup()).tap("Import")
            assert lines(restored.app.campaign.stored.log) == lines(device.page.stored.log), device.name
