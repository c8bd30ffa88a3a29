"""Whether a change leaves a character better off in any way, whatever else it takes from them."""

from collections import Counter
from collections.abc import Hashable

from tableside.core.characters.character import AnyCharacter


def is_better_off(before: AnyCharacter, after: AnyCharacter) -> bool:
    old, new = _strengths(before), _strengths(after)
    return any(new[key] > old[key] for key in old.keys() | new.keys())


def _strengths(character: AnyCharacter) -> Counter[Hashable]:
    found = Counter[Hashable]()
    for key, amount in character.sheet.strengths():
        found[key] += amount
    for condition in character.conditions:
        found["condition", condition.identity] += condition.modifier
    return found
