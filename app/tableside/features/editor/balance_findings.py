"""What cannot fail or cannot succeed in a game, and what its duels leave out, in sentences."""

from collections.abc import Iterator, Sequence

from tableside.balance.duel import MOST_ROUNDS, Duel
from tableside.balance.left_out import left_out
from tableside.balance.survey import Survey, vital_counter
from tableside.core.basics.sentences import say
from tableside.core.rulebook.book import Rulebook
from tableside.widgets.words import listed

_MOST_NAMED = 4
# Each is for a duel that is fought out, one in which the archetype can run dry, and one that can outlast the count.
_NOBODY_WINS = (
    "{who} can neither beat nor lose to {foe}.",
    "{who} can neither beat nor lose to {foe} before running dry.",
    "{who} can neither beat nor lose to {foe} within {n} rounds.",
)
_NO_WIN = (
    "{who} cannot beat {foe}.",
    "{who} cannot beat {foe} before running dry.",
    "{who} cannot beat {foe} within {n} rounds.",
)
_NO_LOSS = (
    "{who} cannot lose to {foe}.",
    "{who} cannot lose to {foe} before running dry.",
    "{who} cannot lose to {foe} within {n} rounds.",
)


def sentences(found: Survey) -> Iterator[str]:
    for (sentence, what, limit), names in found.findings.items():
        yield say(sentence, what=what, who=_listed(names), limit=limit)
    for column, opponent in enumerate(found.opponents):
        alike: dict[str, list[str]] = {}
        for row, archetype in enumerate(found.archetypes):
            if (duel := found.duels.get((row, column))) and (verdict := _verdict(duel)):
                alike.setdefault(verdict, []).append(archetype.character.name)
        for verdict, names in alike.items():
            yield say(verdict, who=_listed(names), foe=opponent.character.name, n=MOST_ROUNDS)


def not_counted(book: Rulebook, found: Survey) -> list[str]:
    counter = vital_counter(book)
    return [say(sentence, names=listed(names), counter=counter) for sentence, names in left_out(book, found)]


def about_a_duel(duel: Duel, archetype: str, opponent: str) -> str:
    """Empty if either side can win it."""
    return say(_verdict(duel), who=archetype, foe=opponent, n=MOST_ROUNDS)


def _verdict(duel: Duel) -> str:
    win, lose, dry, unfinished = duel.fates
    if (win and lose) or not duel.wins:  # one that never starts has a finding of its own
        return ""
    fought_out, ran_dry, outlasted = _NO_LOSS if win else _NO_WIN if lose else _NOBODY_WINS
    return outlasted if unfinished else ran_dry if dry else fought_out


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], say("{n} others", n=len(names) - _MOST_NAMED + 1)]
    return listed(names)
