"""What cannot fail or cannot succeed in a game, in sentences."""

from collections.abc import Iterator, Sequence

from tableside.balance.bases import Oddity
from tableside.balance.duel import MOST_ROUNDS, Duel
from tableside.balance.opifex import MOST_DICE
from tableside.balance.survey import Survey
from tableside.core.basics.vocabulary import reword

_MOST_NAMED = 4
# Each takes what it is about, and then for whom it holds.
_ON_A_SHEET: dict[Oddity, str] = {
    "sure_dice": "No die of {} can fail for {}: the maximum reaches the die’s highest face.",
    "never_enough_dice": "{} cannot succeed for {}: it needs more successes than a full pool has dice.",
    "too_few_dice": "{} cannot succeed at the usual effort for {}: it needs more successes than that buys dice.",
    "past_the_limit": f"{{}} is not worked out for {{}}: it rolls more than {MOST_DICE} dice.",
    "only_on_20": "{} succeeds only on a natural 20 for {}, at its usual difficulty.",
    "all_but_1": "{} fails only on a natural 1 for {}, at its usual difficulty.",
    "no_casts": "{} takes a cast, and there are none for {}.",
    "no_effect": "{} always has an effect of 0 for {}.",
    "no_attack": "No action harms {} in the hands of {}.",
    "no_health": "With no {}, {} cannot be brought down.",
}
# Each takes archetypes, and then an opponent.
_NOBODY_WINS = "{} can neither beat nor lose to {}"
_NO_WIN = "{} cannot beat {}"
_NO_LOSS = "{} cannot lose to {}"


def sentences(found: Survey) -> Iterator[str]:
    for (kind, what), names in found.findings.items():
        yield reword(_ON_A_SHEET[kind], what, _listed(names))
    for column, opponent in enumerate(found.opponents):
        alike: dict[str, list[str]] = {}
        for row, archetype in enumerate(found.archetypes):
            if (duel := found.duels.get((row, column))) and (verdict := _verdict(duel)):
                alike.setdefault(verdict, []).append(archetype.character.name)
        for verdict, names in alike.items():
            yield reword(verdict, _listed(names), opponent.character.name)


def about_a_duel(duel: Duel, archetype: str, opponent: str) -> str:
    """Empty if either side can win it."""
    verdict = _verdict(duel)
    return verdict and reword(verdict, archetype, opponent)


def _verdict(duel: Duel) -> str:
    win, lose, dry, unfinished = duel.fates
    if (win and lose) or not duel.wins:  # one that never starts has a finding of its own
        return ""
    verdict = _NO_LOSS if win else _NO_WIN if lose else _NOBODY_WINS
    if unfinished:
        return f"{verdict} within {MOST_ROUNDS} rounds."
    return f"{verdict} before running dry." if dry else f"{verdict}."


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
