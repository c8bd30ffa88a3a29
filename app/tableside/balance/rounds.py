"""A duel's rounds, in any game. All is spent and recovered by the game's own moves, with the dice left out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import repeat

from tableside.balance.bases import Balance, Fighter, Use, table_of
from tableside.balance.duel import NO_BLOW, Blow, Round, past_armour
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.counters import Counter
from tableside.core.following.costs import pay
from tableside.core.rulebook.book import Rulebook
from tableside.core.story.time import next_round

_Turn = Callable[[AnyCampaign], tuple[Blow, AnyCampaign] | None]  # none, if no attack can be paid for


def rounds(base: Balance, book: Rulebook, archetype: Fighter, opponent: Fighter) -> Iterator[Round]:
    """They stop when the archetype runs dry."""
    table = table_of(book, archetype.character, opponent.character)
    attack, answer = _turns(base, book, archetype, opponent), _turns(base, book, opponent, archetype)
    while (first := attack(table)) or attack(_after_waiting(table)):
        dealt, after = first or (NO_BLOW, table)
        taken, after = answer(after) or (NO_BLOW, after)
        before, table = table, next_round(after).campaign
        if (table.characters, table.counters) == (before.characters, before.counters):
            yield from repeat(Round(dealt, taken))
        yield Round(dealt, taken)


def _turns(base: Balance, book: Rulebook, actor: Fighter, target: Fighter) -> _Turn:
    who, fresh, foe = actor.character.id, actor.character.sheet, target.character.id

    @cache
    def attacks(gone: frozenset[str]) -> Sequence[Use]:
        """Gear that is used up adds nothing."""
        if not gone:
            return actor.attacks
        sheet = replace(fresh, gear=tuple(item for item in fresh.gear if item.name not in gone))
        names = {use.name for use in actor.attacks}
        return [use for use in base.uses(book.rules, replace(actor.character, sheet=sheet)) if use.name in names]

    def turn(table: AnyCampaign) -> tuple[Blow, AnyCampaign] | None:
        in_force = {item.name for item in table.character(who).sheet.gear if item.is_in_force}
        gone = frozenset(item.name for item in fresh.gear if item.name not in in_force)
        means = [(round(mean, 9), use) for use in attacks(gone) if (mean := use.mean_harm(table)) is not None]
        for _, use in sorted(means, key=lambda each: -each[0]):
            blow, after = use.strike(table, foe)
            with suppress(RuleError):
                after, _ = pay(after, who, book.costs_of(use.name))
                return past_armour(blow, table.character(foe).sheet.armour), after
        return None

    return turn


def _after_waiting(table: AnyCampaign) -> AnyCampaign:
    """With all that rounds would bring back. Only a counter can need more than one of them to pay for anything."""

    def back(counters: tuple[Counter, ...]) -> tuple[Counter, ...]:
        return tuple(each.at(each.starts_at) if each.recovers == "round" else each for each in counters)

    rested = table.with_sheets(lambda sheet: replace(sheet, counters=back(sheet.counters)))
    return replace(rested, counters=back(table.counters))
