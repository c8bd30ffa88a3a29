"""Seeded play through the gate, of which only the commands that fill something new are kept."""

from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from random import Random
from types import NoneType, UnionType
from typing import Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from tableside.core.basics.dice import AppDice, Tally, Throw
from tableside.core.basics.edits import Edit
from tableside.core.basics.errors import RuleError, TablesideError
from tableside.core.basics.facts import Facts
from tableside.core.campaign.move import Command, Move, Player
from tableside.core.campaign.question import Choice
from tableside.core.campaign.setup import Setup
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.gate.gate import submit
from tableside.core.gate.leave import Allow, Decline
from tableside.core.history.history import Correction
from tableside.core.history.log import Corrected, Entry, KnockOn, Replay
from tableside.core.rolls.calls import DropCall
from tableside.core.rolls.commands import Roll, SetTerms
from tableside.core.rolls.held import Answer, DropHeld
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.core.story.moves import Rename
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tests.properties.plays import any_command, any_move
from tests.saves.filling import filled, places_of
from tests.saves.making.rare_moves import rare_move

_CAST = {"ash", "bee", "imp"}  # whom `plays` expects
_LONGEST_LOG = 150  # so that all of it stays in undo's reach
_NUMBERS = (1, 1, 1, 2, 2, 3, -1, 9, 14)
_OF_CORRECTIONS = places_of(Corrected) | places_of(KnockOn) | places_of(Entry) | places_of(Replay) | places_of(Throw)
_hints = cache(get_type_hints)


class Step(NamedTuple):
    id: str  # it seeds the dice too
    command: Command
    player: Player | None
    phones: tuple[str, ...]


class _Dice(AppDice):
    def throw(self, requests):
        """Now and then, only the successes of real dice are called."""
        return [
            each.answered(tally=Tally(each.count, 1, each.succeeds_up_to))
            if each.succeeds_up_to and each.count and self.randomness.random() < 0.15
            else thrown
            for each, thrown in zip(requests, super().throw(requests), strict=True)
        ]


class Inventor:
    """Makes up values of any type from what a campaign has. The gate refuses those that make no sense."""

    def __init__(self, table, random):
        self.table, self.campaign, self.random, self.game = table, table.campaign, random, game_of(table.campaign)

    def _texts(self, field):
        campaign = self.campaign
        match field:
            case "who" | "to" | "holder" | "member" | "members" | "targets" | "subject" | "even_if_down" | "model":
                return [each.id for each in campaign.characters]
            case "roll":
                return [each.id for each in (*campaign.waiting, *campaign.pushable)]
            case "clock" | "job" | "tracker":
                return [each.id for each in campaign.trackers]
            case "entry":
                return [each.id for each in (*campaign.bestiary, *self.table.log.tail)]
            case "page":
                return [each.id for each in campaign.notebook]
            case "encounter":
                return [each.id for each in campaign.encounters]
            case "began":
                return [campaign.turns.began] if campaign.turns else []
        return {
            "counter": ["Health", "Stress", "Silver"],
            "item": ["Flare", "Rope", "Charm"],
            "gear": ["Flare"],
            "talent": ["Keen", "Keener"],
            "talents": ["Keen"],
            "archetype": ["Seer"],
            "table": ["Trouble", "Omens"],
            "colour": ["teal"],
            "emblem": ["key"],
            "skill": ["Healing"],
            "term": ["effort", "needed", "difficulty"],
            **dict.fromkeys(("pool", "trait", "limited_to"), ("Body", "Psyche")),
            **dict.fromkeys(("action", "actions", "task", "plays_as", "applies_to"), ("Hex", "Signal")),
        }.get(field, ["Gate", "Mist", "Owl", "Paid — 雪"])

    def value(self, hint, field=""):
        pick, origin, arguments = self.random.choice, get_origin(hint), get_args(hint)
        if isinstance(hint, TypeVar):
            return self.value(hint.__bound__)
        if origin is Literal:
            return pick(arguments)
        if origin in (Union, UnionType):
            return self.value(pick([each for each in arguments if each is not NoneType]), field)
        if origin is tuple:
            return tuple(self.value(arguments[0], field) for _ in range(pick([1, 1, 2])))
        cls = origin or hint
        if cls in (Edit, Facts, Rulebook):
            raise RuleError("That cannot be made up.")
        if cls is Move:
            return any_move(self.campaign, self.random)
        if cls in (Sheet, GameSettings):
            return self.varied(pick(self.campaign.characters).sheet if cls is Sheet else self.campaign.settings)
        if is_dataclass(cls := {Setup: self.game.setup, Terms: self.game.asking.terms}.get(cls, cls)):
            given = (each.name for each in fields(cls) if each.default is MISSING or self.random.random() < 0.3)
            return cls(**{name: self.value(_hints(cls)[name], name) for name in given})
        return pick({bool: (True, True, False), int: _NUMBERS}.get(cls) or self._texts(field) or [""])

    def varied(self, value):
        """With a few fields changed, at any depth."""
        for _ in range(self.random.choice([1, 2, 4]) if fields(value) else 0):
            with suppress(TablesideError):
                name = self.random.choice(fields(value)).name
                old = getattr(value, name)
                if is_dataclass(old):
                    new = self.varied(old)
                elif type(old) is tuple and old and is_dataclass(old[0]):
                    new = (self.varied(old[0]), *old[1:])
                else:
                    new = self.value(_hints(type(value))[name], name)
                value = replace(value, **{name: new})
        return value

    def _answers(self):
        campaign = self.campaign
        for held in campaign.held:
            for who in (each.who for each in held.wanted):
                yield from ((each, who) for each in (Answer(held.id), DropHeld(held.id)))
                yield Answer(held.id, self.value(Choice)), who
        for call in campaign.calls:
            yield from ((each, call.id) for each in (Roll(call.id, self.game.setup(), call.number), DropCall(call.id)))
        for request in campaign.requests:
            yield from ((each(request.id), "") for each in (Allow, Decline))

    def command(self, wanted):
        """With the character whose player asks for it, if it is not the GM."""
        random, someone = self.random, self.random.choice(self.campaign.characters).id
        asker = random.choice(["", "", "", "", "ash"])
        match random.choices(["usual", "varied", "made up", "rare", "roll", "answer", "fix"], [5, 5, 4, 2, 2, 2, 1]):
            case ["varied"]:
                return self.varied(any_move(self.campaign, random)), asker
            case ["made up"] if kinds := [each for each in codec(self.game).moves.values() if places_of(each) & wanted]:
                return self.value(random.choice(kinds)), asker
            case ["rare"]:
                return rare_move(self), asker
            case ["roll"]:
                return random.choice([Roll, Roll, SetTerms])(someone, self.value(Setup)), asker
            case ["answer"] if answers := list(self._answers()):
                return random.choice(answers)
            case ["fix"] if wanted & _OF_CORRECTIONS and (last := self.table.last) and last.is_correctable:
                varied = Correction(last.id, self.varied(last.replay.move), last.replay.throws)
                return random.choice([varied, any_command(self.table, random)]), asker
        return any_move(self.campaign, random), asker


def _after(table, step):
    load = codec(game_of(table.campaign)).load
    after = submit(table, step.player, step.command, step.id, _Dice(Random(step.id)), load, step.phones)
    if not {each.id for each in after.campaign.characters} >= _CAST:
        raise RuleError("They have to stay.")
    return after


def _shortened(table, steps, reached, score):
    """The table after as few of the steps as fill as much."""
    for step in reversed(steps[:-1]):
        fewer, after = [each for each in steps if each is not step], table
        with suppress(TablesideError):
            for each in fewer:
                after = _after(after, each)
            if score(after) >= score(reached):
                steps, reached = fewer, after
    return reached


def explored(table, wanted, seed, walks):
    random, known, name = Random(seed), {}, table.campaign.name

    def score(table):
        return (filled(table, known) & wanted).bit_count()

    for walk in range(walks):
        known.clear() if walk % 50 == 0 else None
        steps, after, missing = [], table, wanted & ~filled(table, known)
        for number in range(3 if walk < walks // 3 else 20):
            with suppress(TablesideError):
                command, who = Inventor(after, random).command(missing)
                phones = random.choice([(), (), ("ash", "bee"), ("bee",)])
                step = Step(f"e{walk}x{number}", command, Player(who, f"{who}phone") if who else None, phones)
                after, steps = _after(after, step), [*steps, step]
                if score(after) > score(table):
                    table = _shortened(table, steps, after, score)
                    break
        if len(table.log) > _LONGEST_LOG:
            break
    return _after(table, Step("named", Rename(name), None, ())) if table.campaign.name != name else table
