"""Carrying out consequences in the order written (S15), with an account of each step."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.dice import Request
from tableside.core.basics.facts import NOBODY, Kept, Named, Step
from tableside.core.basics.names import same_name
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import MoveContext
from tableside.core.characters.conditions import Condition, Duration
from tableside.core.characters.effect import Effect
from tableside.core.harm.effects import inflict
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Consequence

# Tables cannot lead back to themselves, but a dozen rolls on each of a dozen would never be read.
MOST_ROLLS = 200  # on tables, in one entry: enough for one each in the largest party


class Cause(NamedTuple):
    """Whom consequences befall, and who may hear why."""

    rollers: tuple[str, ...]
    targets: tuple[str, ...] = ()
    who: Named = NOBODY  # whose roll or trigger it is; with no name, the party's
    kept: Kept = ""  # of its texts and tables. What it changes, players can see for themselves


def owner_of(counter: str, who: str, campaign: AnyCampaign) -> str:
    """Nobody in particular, if it is the party's."""
    return "" if rows.called(counter, campaign.counters) else who


def counter_step(step: Step, before: AnyCampaign, after: AnyCampaign) -> Step:
    """With whether its owner went down, and kept from players if it is an opponent's tally."""
    if not step.who.id:
        return step
    was, now = before.character(step.who.id), after.character(step.who.id)
    is_private = now.opponent and any(each.is_a_tally and each.name == step.name for each in now.sheet.counters)
    return replace(step, down=now.sheet.down_since(was.sheet), kept="always" if is_private else "")


class Chain:
    """The campaign and the account so far. It lives only while one move is applied."""

    def __init__(self, campaign: AnyCampaign, book: Rulebook, context: MoveContext, steps: Iterable[Step] = ()) -> None:
        self.campaign, self.steps = campaign, list(steps)
        self._book, self._context = book, context

    def follow(self, then: Iterable[Consequence], cause: Cause) -> None:
        """What names someone or something that is not there does nothing."""
        for each in then:
            match each.does:
                case "say":
                    self.steps.append(Step("said", who=cause.who, text=each.text, kept=cause.kept))
                case "roll":
                    self.roll_on(each.table, cause)
                case "fill":
                    self._fill(each)
                case "add" | "set" if not owner_of(each.counter, "someone", self.campaign):
                    self._move_the_partys(each)
                case _:
                    change = {"give": self._give, "end": self._end}.get(each.does, self._move)
                    for who in self._reached(each, cause):
                        change(each, who)

    def roll_on(self, name: str, cause: Cause) -> None:
        """Its dice have a seat of their own, so a corrected roll that comes to the same table keeps their faces."""
        place, table = next(each for each in enumerate(self._book.tables) if same_name(each[1].name, name))
        earlier = [step.name for step in self.steps if step.does == "table"]
        if len(earlier) >= MOST_ROLLS:
            return
        seat, telling = place * MOST_ROLLS + earlier.count(table.name), cause.kept == "always"
        [throw] = self._context.roll(Request("table", table.die, table.dice, seat, table.name, telling=telling))
        row = table.row(sum(throw.faces))
        self.steps.append(
            Step("table", table.name, cause.who, text=row.text, sides=table.die, faces=throw.faces, kept=cause.kept)
        )
        self.follow(row.then, cause)

    def _reached(self, consequence: Consequence, cause: Cause) -> list[str]:
        party = tuple(each.id for each in self.campaign.present)
        named = {"roller": cause.rollers, "targets": cause.targets, "party": party}[consequence.on]
        return [who for who in named if rows.find(self.campaign.characters, who)]

    def _move_the_partys(self, consequence: Consequence) -> None:
        old = next(each for each in self.campaign.counters if same_name(each.name, consequence.counter))
        new = old.changed_by(_points(consequence, old.current))
        self.campaign = self.campaign.with_counter("", new)
        self.steps.append(Step("moved", new.name, amount=new.current - old.current, left=new.current))

    def _move(self, consequence: Consequence, who: str) -> None:
        before, character = self.campaign, self.campaign.character(who)
        if as_it_is := character.sheet.changed_by(consequence.counter, 0):
            sheet, name, left, moved = character.sheet.changed_by(as_it_is[1], _points(consequence, as_it_is[2]))
            self.campaign = before.with_sheet(who, sheet)
            self.steps.append(counter_step(Step("moved", name, character.named, moved, left), before, self.campaign))

    def _give(self, consequence: Consequence, who: str) -> None:
        conditions = enumerate(self._book.conditions)
        place, stock = next(each for each in conditions if same_name(each[1].name, consequence.condition))
        left = None if stock.lasts is None else Duration(stock.lasts, stock.unit)
        given = Condition(f"{self._context.id}c{place}", stock.name, stock.modifier, left, stock.limited_to)
        character = self.campaign.character(who).with_condition(given)
        self.campaign = self.campaign.with_character(character)
        self.steps.append(Step("given", stock.name, character.named))

    def _end(self, consequence: Consequence, who: str) -> None:
        character = self.campaign.character(who)
        if ended := [each for each in character.conditions if same_name(each.name, consequence.condition)]:
            others = tuple(each for each in character.conditions if each not in ended)
            self.campaign = self.campaign.with_character(replace(character, conditions=others))
            self.steps.append(Step("ended", ended[0].name, character.named))

    def _fill(self, consequence: Consequence) -> None:
        running = (each for each in self.campaign.trackers if not each.is_finished)
        if clock := rows.called(consequence.clock, running):
            filling = Effect(clock.id, "fill", consequence.amount)
            self.campaign, outcome = inflict(self.campaign, [filling], self._context.id)
            if tick := outcome.tick:
                self.steps.append(Step("filled", clock.name, clock.named, tick.by, tick.segments - tick.filled))


def _points(consequence: Consequence, current: int) -> int:
    return consequence.amount - current if consequence.does == "set" else consequence.amount
