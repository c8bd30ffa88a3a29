"""Whether a change leaves a character better off in any way, whatever else it takes from them."""

from collections import Counter
from collections.abc import Hashable

from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.sheet import Strengths


def is_better_off(before: AnyCharacter, after: AnyCharacter) -> bool:
    return is_stronger(_strengths(before), _strengths(after))


def is_stronger(before: Strengths, after: Strengths) -> bool:
    gained = Counter[Hashable]()
    for sign, strengths in ((-1, before), (1, after)):
        for key, amount in strengths:
            gained[key] += sign * amount
    return any(amount > 0 for amount in gained.values())


def _strengths(character: AnyCharacter) -> Strengths:
    yield from character.sheet.strengths()
    for condition in character.conditions:
        yield ("condition", condition.identity), condition.modifier
